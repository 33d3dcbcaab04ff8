/** The most columns, and the most rows, that a board may have. */
export const MAX_SIDE = 26;

/** A place on the largest board, counted along its rows from A1, so its name is the same on every board. */
export type Tile = number;

/** An axial offset, `[q, r]`, with whatever a zone adds after it. */
export type Offset = readonly [number, number, ...unknown[]];

/** Clockwise. */
export const DIRECTIONS = ["e", "se", "sw", "w", "nw", "ne"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const STEPS: Record<Direction, Offset> = {
  e: [1, 0],
  se: [0, 1],
  sw: [-1, 1],
  w: [-1, 0],
  nw: [0, -1],
  ne: [1, -1],
};

export function tileAt(column: number, row: number): Tile {
  return row * MAX_SIDE + column;
}

export function columnOf(tile: Tile): number {
  return tile % MAX_SIDE;
}

export function rowOf(tile: Tile): number {
  return Math.floor(tile / MAX_SIDE);
}

export function columnName(column: number): string {
  return String.fromCharCode(65 + column);
}

export function tileName(tile: Tile): string {
  return `${columnName(columnOf(tile))}${rowOf(tile) + 1}`;
}

/** Reads a name such as `C4` or `c4`. */
export function readTile(name: string): Tile | undefined {
  const [, letter, digits] = /^([a-z])([1-9]\d?)$/i.exec(name) ?? [];
  if (!letter || Number(digits) > MAX_SIDE) return undefined;
  return tileAt(letter.toUpperCase().charCodeAt(0) - 65, Number(digits) - 1);
}

/** Undefined beyond the largest board. */
export function shift(tile: Tile, offset: Offset): Tile | undefined {
  const row = rowOf(tile) + offset[1];
  if (row < 0 || row >= MAX_SIDE) return undefined;
  const column = columnOf(tile) + offset[0] + (row >> 1) - (rowOf(tile) >> 1);
  return column < 0 || column >= MAX_SIDE ? undefined : tileAt(column, row);
}

const NEIGHBOURS = Array.from({ length: MAX_SIDE ** 2 }, (_, tile) =>
  DIRECTIONS.map((direction) => shift(tile, STEPS[direction])).filter((next) => next !== undefined),
);

/** In the order of `DIRECTIONS`. */
export function neighbours(tile: Tile): readonly Tile[] {
  return NEIGHBOURS[tile] ?? [];
}

export function offsetBetween(from: Tile, to: Tile): [number, number] {
  return [columnOf(to) - columnOf(from) - (rowOf(to) >> 1) + (rowOf(from) >> 1), rowOf(to) - rowOf(from)];
}

export function distance(from: Tile, to: Tile): number {
  return lengthOf(offsetBetween(from, to));
}

export function lengthOf([q, r]: Offset): number {
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** Turns an offset that was written facing `e`. */
export function rotate(offset: Offset, facing: Direction): Offset {
  if (facing === "e") return offset;
  const [q, r] = offset;
  const along = STEPS[facing];
  const across = STEPS[turn("se", facing)];
  return [q * along[0] + r * across[0], q * along[1] + r * across[1]];
}

/** Turns a direction that was written facing `e`. */
export function turn(direction: Direction, facing: Direction): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + DIRECTIONS.indexOf(facing)) % 6] ?? direction;
}

/** The direction nearest to the line between two tiles. A tie goes clockwise; no line at all is `e`. */
export function facingToward(from: Tile, to: Tile): Direction {
  return facingOf(offsetBetween(from, to));
}

export function facingOf([q, r]: Offset): Direction {
  const closeness = (direction: Direction): number => {
    const [dq, dr] = STEPS[direction];
    return q * dq + r * dr + (q + r) * (dq + dr);
  };
  const best = Math.max(...DIRECTIONS.map(closeness));
  return DIRECTIONS.find((one) => closeness(one) === best && closeness(turn(one, "se")) < best) ?? "e";
}
