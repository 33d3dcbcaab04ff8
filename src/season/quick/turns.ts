import { eq } from "drizzle-orm";
import { nextPlayer } from "../../game/rounds.ts";
import { updateMember } from "../../store/members.ts";
import { outbox } from "../../store/post-schema.ts";
import { gameInThread } from "../../store/seasons.ts";
import type { Closing } from "../../text/notices/game.ts";
import { append } from "../append.ts";
import { playComputer } from "../computers.ts";
import { type OpenDraft, openDraft } from "../drafts.ts";
import { isComputer, storeDraft } from "../players.ts";
import { type SeasonView, type Tx, viewSeason } from "../view.ts";
import { callTurn, readClock, turnKey } from "./clock.ts";
import { type Game, isAway, missesOf, updateGame } from "./games.ts";

/** Ends a running game with no result. */
export function closeGame(tx: Tx, view: SeasonView, closed: Closing): void {
  updateGame(tx.db, view.season.id, { closed });
  append(tx, view, { type: "end" }, {});
}

/** For a thread that is deleted or stays shut: its game ends, and nothing waits to be posted there. */
export function abandonThread(tx: Tx, threadId: string): void {
  const season = gameInThread(tx.db, threadId);
  if (!season) return;
  const view = viewSeason(tx, season);
  if (!view.state.over) closeGame(tx, view, "unreachable");
  tx.db.delete(outbox).where(eq(outbox.channelId, threadId)).run();
}

/** When the last person is knocked out, the computers still play to a result. */
function isDeserted({ db }: Tx, { season, state }: SeasonView): boolean {
  const people = state.players.filter(({ id }) => !isComputer(id));
  const living = people.filter(({ size }) => size > 0);
  return living.length > 0
    ? living.every(({ id }) => isAway(db, season.id, id))
    : people.every(({ left }) => left);
}

function addMiss({ db }: Tx, { season }: SeasonView, player: string): void {
  updateMember(db, season.id, player, { misses: missesOf(db, season.id, player) + 1 });
}

/** As far as it is legal, which may be a pass. */
function publishFor(tx: Tx, { view, player, remixes }: OpenDraft): void {
  const after = append(tx, view, { type: "remix", player: player.id, moves: [...remixes[0].moves] }, {});
  if ("refusal" in after) throw new Error(`a draft's legal moves were refused: ${after.refusal.code}`);
}

function advanceComputer(tx: Tx, view: SeasonView, game: Game, player: string): boolean {
  if (tx.countdowns.left(game.seasonId, `gap ${turnKey(view, player)}`, game.computerGap) > 0) return false;
  if (!isComputer(player)) addMiss(tx, view, player);
  playComputer(tx, view, player, game.level, { now: view.now, endsAt: null, grants: 1 });
  return true;
}

function advancePerson(tx: Tx, view: SeasonView, game: Game, player: string): boolean {
  const open = openDraft(tx, view, player);
  if ("refusal" in open) throw new Error(`the next player has no draft: ${open.refusal.code}`);
  if (open.saved.queued !== null) {
    // One that the others have spoilt is a draft again, and its player has their turn to mend it.
    if (open.blocked) storeDraft(tx, view, player, open.saved.moves);
    else publishFor(tx, open);
    return true;
  }
  if (game.seconds === null) return false;
  if (game.calledTurn !== turnKey(view, player)) {
    callTurn(tx, view, game, player, game.seconds);
    return true;
  }
  const clock = readClock(tx, view, game, game.seconds);
  if (clock === "unreachable") abandonThread(tx, view.season.boardChannelId);
  if (clock === "up") {
    addMiss(tx, view, player);
    publishFor(tx, open);
  }
  return clock !== "running";
}

/** Takes the game's next step, if one is due, and says whether it did. Otherwise its countdown will ring. */
export function advanceGame(tx: Tx, view: SeasonView, game: Game): boolean {
  const player = nextPlayer(view.state);
  if (!player) return false;
  if (isDeserted(tx, view)) {
    closeGame(tx, view, "deserted");
    return true;
  }
  return isComputer(player) || isAway(tx.db, game.seasonId, player)
    ? advanceComputer(tx, view, game, player)
    : advancePerson(tx, view, game, player);
}
