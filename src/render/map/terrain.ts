import { type Board, type Tile, tileAt } from "../../game/board.ts";
import type { Cell } from "../../game/cell.ts";
import { POWERUPS, type Powerup } from "../../game/powerups/index.ts";
import { BLOCK_SIDE, type PlayerId } from "../../game/vocabulary.ts";
import { FREE_PAINT, type Paint, SEALED_PAINT } from "./paint.ts";

/** All that decides one tile's pixels. */
export interface Face {
  paint: Paint;
  /** `SIDES` and `NOTCHES` bits: where the land ends. */
  edges: number;
  /** `SIDES` bits: where it meets the land of its owner's partner in a truce. */
  stitched: number;
  defense: number;
  powerup: Powerup | null;
  /** Without its owner's mark, because a label lies on it. */
  bare: boolean;
  /** Its top is kept clear for a target's number. */
  badged: boolean;
}

export const SIDES = { top: 1, right: 2, bottom: 4, left: 8 } as const;
/** Corners where the land goes on along both sides, but not across the diagonal. */
export const NOTCHES = { topLeft: 16, topRight: 32, bottomRight: 64, bottomLeft: 128 } as const;

export function faceAt(board: Board, paints: ReadonlyMap<PlayerId, Paint>, cell: Cell): Face {
  const { owner, sealed, defense, powerup } = tileAt(board, cell) as Tile;
  const land = sealed || owner === null ? undefined : paints.get(owner);
  return {
    paint: land ?? (sealed ? SEALED_PAINT : FREE_PAINT),
    edges: land ? landEdges(board, cell, owner) : sealed ? blockEdges(board, cell) : 0,
    stitched: land?.partner === undefined ? 0 : sidesTouching(board, cell, land.partner),
    defense,
    powerup,
    bare: false,
    badged: false,
  };
}

/** Equal for faces that look the same. */
export function faceCode({ paint, edges, stitched, defense, powerup, bare, badged }: Face): number {
  const icon = powerup ? POWERUPS.indexOf(powerup) + 1 : 0;
  return (
    paint.id * 2 ** 21 +
    (stitched << 17) +
    (edges | (defense << 8) | (icon << 11) | (bare ? 1 << 15 : 0) | (badged ? 1 << 16 : 0))
  );
}

function blockEdges({ lane }: Board, { x, y }: Cell): number {
  const across = x % (BLOCK_SIDE + lane);
  const down = y % (BLOCK_SIDE + lane);
  return (
    (down === 0 ? SIDES.top : down === BLOCK_SIDE - 1 ? SIDES.bottom : 0) |
    (across === 0 ? SIDES.left : across === BLOCK_SIDE - 1 ? SIDES.right : 0)
  );
}

/** Reading outside an array is slow, hence the checks. */
function owns(owner: PlayerId | null, row: readonly Tile[] | undefined, x: number): boolean {
  return row !== undefined && x >= 0 && x < row.length && (row[x] as Tile).owner === owner;
}

/** `SIDES` bits. */
export function sidesTouching({ tiles }: Board, { x, y }: Cell, owner: PlayerId): number {
  return (
    (owns(owner, tiles[y - 1], x) ? SIDES.top : 0) |
    (owns(owner, tiles[y], x + 1) ? SIDES.right : 0) |
    (owns(owner, tiles[y + 1], x) ? SIDES.bottom : 0) |
    (owns(owner, tiles[y], x - 1) ? SIDES.left : 0)
  );
}

function landEdges({ tiles }: Board, { x, y }: Cell, owner: PlayerId | null): number {
  const above = y > 0 ? tiles[y - 1] : undefined;
  const below = tiles[y + 1];
  const top = owns(owner, above, x);
  const right = owns(owner, tiles[y], x + 1);
  const bottom = owns(owner, below, x);
  const left = owns(owner, tiles[y], x - 1);
  return (
    (top ? 0 : SIDES.top) |
    (right ? 0 : SIDES.right) |
    (bottom ? 0 : SIDES.bottom) |
    (left ? 0 : SIDES.left) |
    (top && left && !owns(owner, above, x - 1) ? NOTCHES.topLeft : 0) |
    (top && right && !owns(owner, above, x + 1) ? NOTCHES.topRight : 0) |
    (bottom && right && !owns(owner, below, x + 1) ? NOTCHES.bottomRight : 0) |
    (bottom && left && !owns(owner, below, x - 1) ? NOTCHES.bottomLeft : 0)
  );
}
