import type { Cell } from "../../game/cell.ts";
import { checkIntent } from "../../game/check.ts";
import { beginDraft, type Draft, turnsLeft } from "../../game/draft.ts";
import type { Move } from "../../game/entry.ts";
import { applyMove } from "../../game/move.ts";
import type { Powerup } from "../../game/powerups/index.ts";
import { findLiving, type State } from "../../game/state.ts";
import type { PlayerId } from "../../game/vocabulary.ts";
import { bestUse } from "../powerup-hints.ts";
import type { Random } from "../random.ts";
import { bestFirst, bestTakes, safestCells } from "../ranking.ts";
import { senseOf } from "../sense.ts";

export interface Option {
  move: Move;
  worth: number;
}

/** A claim or an attack. */
export interface Take extends Option {
  cell: Cell;
}

/** Best first. */
export function rankedTakes(draft: Draft): Take[] {
  const takes = bestTakes(draft).flatMap((move) =>
    "cell" in move ? [{ move, cell: move.cell, worth: senseOf(draft, move) }] : [],
  );
  return takes.sort((a, b) => b.worth - a.worth);
}

/** Fills a remix with the moves that `next` gives, until it has none or the turns are used. `takes` come best first. */
export function fillRemix(
  state: State,
  player: PlayerId,
  now: number,
  next: (draft: Draft, takes: readonly Take[]) => Move | undefined,
): Move[] {
  const living = findLiving(state, player);
  if (!living) return [];
  let draft = beginDraft(state, living, now);
  while (turnsLeft(draft) > 0) {
    const move = next(draft, rankedTakes(draft));
    if (!move) break;
    draft = applyMove(draft, move);
  }
  return [...draft.moves];
}

/** The best use of those of `kinds` that the player may fire. */
export function bestHeld(
  draft: Draft,
  kinds: readonly Powerup[],
  takes: readonly Take[],
  random: Random,
): Option | undefined {
  const border = takes.map(({ cell }) => cell);
  const held = kinds.filter((kind) => !checkIntent(draft, { verb: "use", kind }));
  return bestFirst(
    held.flatMap((kind) => bestUse(draft, kind, border, random)),
    ({ worth }) => worth,
  )[0];
}

/** Buys a kind onto the player's safest tile, if they may. */
export function purchase(draft: Draft, kind: Powerup): Move | undefined {
  if (checkIntent(draft, { verb: "buy", kind })) return undefined;
  const [cell] = safestCells(draft.state.board, draft.player);
  return cell && { verb: "buy", kind, cell };
}
