import { frontier, type Tile, tileAt } from "../game/board.ts";
import { findLiving, type Player, type State } from "../game/state.ts";
import { isSpared } from "../game/targets.ts";
import { checkTruce } from "../game/truce.ts";
import type { PlayerId } from "../game/vocabulary.ts";

/** With fewer tiles than this to take elsewhere, a truce would leave its turns idle. */
const ROOM_TO_GROW = 2;
/** It gives up at most this many of the other's tiles for each of its own that the truce makes safe. */
const WORST_BARGAIN = 2;

/** Whether a computer signs a truce that is offered to it: one that is allowed, leaves it land to take, and is a fair trade. */
export function acceptsTruce(state: State, computer: PlayerId, proposer: PlayerId, now: number): boolean {
  if (checkTruce(state, computer, proposer, now)) return false;
  const own = prospects(state, computer);
  const givenUp = own.get(proposer) ?? 0;
  const elsewhere = [...own.values()].reduce((sum, tiles) => sum + tiles, 0) - givenUp;
  const madeSafe = prospects(state, proposer).get(computer) ?? 0;
  return elsewhere >= ROOM_TO_GROW && givenUp <= WORST_BARGAIN * madeSafe;
}

/** The tiles that a living player could take next, by owner. One that takes several hits counts for less. */
function prospects(state: State, id: PlayerId): Map<PlayerId | null, number> {
  const player = findLiving(state, id) as Player;
  const found = new Map<PlayerId | null, number>();
  for (const cell of frontier(state.board, id)) {
    const { owner, defense, sealed } = tileAt(state.board, cell) as Tile;
    const rival = owner === null ? undefined : findLiving(state, owner);
    if (sealed || (rival && isSpared(state.settings, rival, player))) continue;
    found.set(owner, (found.get(owner) ?? 0) + 1 / (defense + 1));
  }
  return found;
}
