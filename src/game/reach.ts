import { type Board, tileAt } from "./board.ts";
import { type Cell, neighbours, square, step } from "./cell.ts";
import type { Draft } from "./draft.ts";
import type { Move } from "./entry.ts";
import { isFrozen, type State } from "./state.ts";
import { type Direction, ZONE_SIDES } from "./vocabulary.ts";

/** The other half of a bare island of two, if the cell is in one. */
export function islandTwin(board: Board, cell: Cell): Cell | undefined {
  const tile = tileAt(board, cell);
  if (!tile?.owner || tile.defense > 0) return undefined;
  const kin = (of: Cell): Cell[] =>
    neighbours(of).filter((next) => tileAt(board, next)?.owner === tile.owner);
  const [twin, another] = kin(cell);
  return twin && !another && kin(twin).length === 1 && tileAt(board, twin)?.defense === 0 ? twin : undefined;
}

/** On the board, and neither sealed nor frozen. */
function isExposed(state: State, cell: Cell): boolean {
  const tile = tileAt(state.board, cell);
  return tile !== undefined && !tile.sealed && !isFrozen(state, tile.owner);
}

export function boltHits(
  { state, player }: Draft,
  origin: Cell,
  direction: Direction,
  reach = state.settings["bolt.reach"] || Number.POSITIVE_INFINITY,
): Cell[] {
  const hits: Cell[] = [];
  for (let cell = step(origin, direction); hits.length < reach; cell = step(cell, direction)) {
    if (tileAt(state.board, cell)?.owner === player) continue;
    if (!isExposed(state, cell)) break;
    hits.push(cell);
  }
  return hits;
}

/** The tiles that a move acts on. */
export function reachOf(draft: Draft, move: Move): Cell[] {
  if (move.verb === "defend" || move.verb === "buy") return [move.cell];
  if (move.verb !== "use") {
    const twin = islandTwin(draft.state.board, move.cell);
    return twin ? [move.cell, twin] : [move.cell];
  }
  switch (move.kind) {
    case "freeze":
    case "burst":
      return [];
    case "drill":
    case "block":
      return [move.cell];
    case "boom":
    case "nuke":
      return square(move.cell, ZONE_SIDES[move.kind]).filter((cell) => isExposed(draft.state, cell));
    case "charge":
      return move.cells;
    case "bolt":
      return boltHits(draft, move.cell, move.direction);
  }
}
