import type { Draft } from "./draft.ts";
import type { Move } from "./entry.ts";
import { spreadMoves } from "./spread.ts";

/** The moves that can still be made, in their order, over at most `most` remixes. */
export function workingMoves(first: Draft, moves: readonly Move[], most: number): Move[] {
  const { remixes, blocked } = spreadMoves(first, moves, most);
  const played = remixes.flatMap((remix) => remix.moves);
  return blocked ? workingMoves(first, [...played, ...moves.slice(played.length + 1)], most) : played;
}
