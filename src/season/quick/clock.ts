import { DAY } from "../../game/vocabulary.ts";
import type { Storage } from "../../runtime/transaction.ts";
import { type WaitingPost, waitingPosts } from "../../store/outbox.ts";
import type { GameNotice } from "../../text/notices/game.ts";
import { reschedule, SEASON_CHANGED } from "../changes.ts";
import { amend, enqueuePost } from "../posts.ts";
import type { SeasonView, Tx } from "../view.ts";
import { type Game, gameOf, updateGame } from "./games.ts";
import { roundFactsOf, untoldNews } from "./telling.ts";

// A person's turn in a thread: its one post, and its countdown.

/** A post that arrives this soon keeps the time that it names. After that the turn gets its whole time again. */
const PROMPT = 3000;

/** How long a game waits for a thread that takes no posts. */
const POST_PATIENCE = DAY;

/** Names one turn of a game. */
export function turnKey({ state }: SeasonView, player: string): string {
  return `${state.remix} ${player}`;
}

/** Discord's countdowns go by whole seconds. */
function timeIn(tx: Tx, span: number): number {
  return Math.round((tx.now() + span) / 1000) * 1000;
}

/** Posts all that has happened since the last post, and calls the player. */
export function callTurn(tx: Tx, view: SeasonView, game: Game, player: string, seconds: number): void {
  const { season, state, seq } = view;
  const endsAt = timeIn(tx, seconds * 1000);
  const news = untoldNews(tx.db, view, game);
  const notices: GameNotice[] = [
    ...news.notices,
    { code: "game.round", ...roundFactsOf(state) },
    { code: "game.turn", player, endsAt },
  ];
  enqueuePost(tx, season, "board", {
    notices,
    pings: [...news.pings, player],
    picture: { kind: "turn", seq, after: game.toldSeq },
    buttons: game.calledTurn === null ? ["play", "rules"] : ["play"],
  });
  updateGame(tx.db, season.id, {
    toldSeq: seq,
    calledTurn: turnKey(view, player),
    turnEndsAt: endsAt,
    turnNotices: notices,
    turnMessageId: null,
  });
  tx.commits.emit(SEASON_CHANGED, season.id);
}

/** The clock of a turn waits for its post. */
export function noteTurnPosted(app: Storage, { seasonId, picture }: WaitingPost, messageId?: string): void {
  if (seasonId === null || picture?.kind !== "turn") return;
  if (gameOf(app.db, seasonId)?.toldSeq === picture.seq)
    updateGame(app.db, seasonId, { turnMessageId: messageId ?? null });
  reschedule(app, seasonId);
}

/** How the turn that was called stands. Nobody loses a turn that they couldn't be told of. */
export function readClock(
  tx: Tx,
  { season }: SeasonView,
  game: Game,
  seconds: number,
): "running" | "up" | "unreachable" {
  const { id, guildId, boardChannelId } = season;
  const { calledTurn, turnMessageId } = game;
  if (turnMessageId === null && waitingPosts(tx.db, boardChannelId, false, 1).posts.length > 0)
    return tx.countdowns.left(id, `post ${calledTurn}`, POST_PATIENCE) > 0 ? "running" : "unreachable";

  const whole = seconds * 1000;
  const named = (game.turnEndsAt ?? 0) - tx.now();
  const left = tx.countdowns.left(
    id,
    `turn ${calledTurn}`,
    Math.abs(whole - named) <= PROMPT ? named : whole,
  );
  if (left === 0) return "up";
  if (Math.abs(left - named) <= PROMPT) return "running";

  // After a late post, a restart or a step of the clock, the post names the wrong time.
  const endsAt = timeIn(tx, left);
  const turnNotices = game.turnNotices?.map((each) =>
    each.code === "game.turn" ? { ...each, endsAt } : each,
  );
  updateGame(tx.db, id, { turnEndsAt: endsAt, turnNotices });
  if (turnMessageId) amend(tx, guildId, id, boardChannelId, { action: "retime", messageId: turnMessageId });
  tx.commits.emit(SEASON_CHANGED, id);
  return "running";
}
