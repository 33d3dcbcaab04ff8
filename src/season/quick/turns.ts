import { nextPlayer } from "../../game/rounds.ts";
import { append } from "../append.ts";
import { playComputer } from "../computers.ts";
import { isComputer } from "../players.ts";
import type { SeasonView, Tx } from "../view.ts";
import { type Game, updateGame } from "./games.ts";
import type { Closing } from "./schema.ts";

/** Ends a running game with no result. */
export function closeGame(tx: Tx, view: SeasonView, closed: Closing): void {
  updateGame(tx.db, view.season.id, { closed });
  append(tx, view, { type: "end" }, {});
}

/** Takes the game's next step, if one is due, and says whether it did. Otherwise its countdown will ring. */
export function advanceGame(tx: Tx, view: SeasonView, game: Game): boolean {
  const player = nextPlayer(view.state);
  if (!player || !isComputer(player)) return false;
  if (tx.countdowns.left(game.seasonId, `${view.state.remix}`, game.computerGap) > 0) return false;
  playComputer(tx, view, player, game.level, { now: view.now, endsAt: null, grants: 1 });
  return true;
}
