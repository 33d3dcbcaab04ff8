import { type Board, landOf, tileAt } from "../game/board.ts";
import { type Cell, neighbours } from "../game/cell.ts";
import type { Draft } from "../game/draft.ts";
import type { Move } from "../game/entry.ts";
import { chargesOn, distinct, frontier, legalMoves } from "../game/legal.ts";
import { reachOf } from "../game/reach.ts";
import type { PlayerId } from "../game/vocabulary.ts";
import { bestFirst } from "./best.ts";
import { worthOf } from "./worth.ts";

/** A longer border has too many charges to weigh while someone waits: 76 shapes cover each of its tiles. */
const CHARGE_ANCHORS = 150;

/** Legal moves, best first; ties keep their order. Purchases go by how safe their tile is. */
export function rankMoves(draft: Draft, moves: readonly Move[]): Move[] {
  let depthOf: ((cell: Cell) => number) | undefined;
  return bestFirst(moves, (move) => {
    if (move.verb !== "buy") return worthOf(draft, move);
    depthOf ??= measureDepths(draft.state.board, draft.player);
    return worthOf(draft, move) * (1 - 1 / (1 + depthOf(move.cell)));
  });
}

/** The charges on `wanted` and on the player's border, best first. Of a long border, only the best tiles count. */
export function bestCharges(draft: Draft, wanted: readonly Cell[] = []): Move[] {
  const charge = (cells: Cell[]): Move => ({ verb: "use", kind: "charge", cells });
  const targets = legalMoves(draft, { verb: "claim" }).concat(legalMoves(draft, { verb: "attack" }));
  const border = distinct(
    rankMoves(draft, targets)
      .slice(0, CHARGE_ANCHORS)
      .flatMap((move) => reachOf(draft, move).slice(0, 1)),
  );
  return rankMoves(draft, chargesOn(draft, [...border, ...wanted]).map(charge));
}

/** The player's tiles with no powerup, farthest first from any tile that isn't theirs; ties in reading order. */
export function safestCells(board: Board, player: PlayerId): Cell[] {
  const empty = landOf(board, player).filter((cell) => !tileAt(board, cell)?.powerup);
  return bestFirst(empty, measureDepths(board, player));
}

/** How many steps each of the player's tiles lies from the nearest tile that isn't theirs. */
function measureDepths(board: Board, player: PlayerId): (cell: Cell) => number {
  const key = ({ x, y }: Cell): number => y * board.width + x;
  const depths = new Map<number, number>();
  const depthOf = (cell: Cell): number => depths.get(key(cell)) ?? 0;
  const queue = frontier(board, player);
  for (const cell of queue) {
    for (const next of neighbours(cell)) {
      if (tileAt(board, next)?.owner !== player || depths.has(key(next))) continue;
      depths.set(key(next), depthOf(cell) + 1);
      queue.push(next);
    }
  }
  return depthOf;
}
