/** The most columns, and the most rows, that a board may have. */
export const MAX_SIDE = 26;

/** A place on the largest board, counted along its rows from A1, so its name is the same on every board. */
export type HexTile = number;

/** An axial offset, `[q, r]`, with whatever a zone adds after it. */
export type Offset = readonly [number, number, ...unknown[]];

/** Clockwise. */
export const HEX_DIRECTIONS = ["e", "se", "sw", "w", "nw", "ne"] as const;
export type HexDirection = (typeof HEX_DIRECTIONS)[number];

export const STEPS: Record<HexDirection, Offset> = {
  e: [1, 0],
  se: [0, 1],
  sw: [-1, 1],
  w: [-1, 0],
  nw: [0, -1],
  ne: [1, -1],
};

export function hexTileAt(column: number, row: number): HexTile {
  return row * MAX_SIDE + column;
}

export function columnOf(tile: HexTile): number {
  return tile % MAX_SIDE;
}

export function rowOf(tile: HexTile): number {
  return Math.floor(tile / MAX_SIDE);
}

export function hexColumnName(column: number): string {
  return String.fromCharCode(65 + column);
}

export function tileName(tile: HexTile): string {
  return `${hexColumnName(columnOf(tile))}${rowOf(tile) + 1}`;
}

/** Reads a name such as `C4` or `c4`. */
export function readHexTile(name: string): HexTile | undefined {
  const [, letter, digits] = /^([a-z])([1-9]\d?)$/i.exec(name) ?? [];
  if (!letter || Number(digits) > MAX_SIDE) return undefined;
  return hexTileAt(letter.toUpperCase().charCodeAt(0) - 65, Number(digits) - 1);
}

/** Undefined beyond the largest board. */
export function shift(tile: HexTile, offset: Offset): HexTile | undefined {
  const row = rowOf(tile) + offset[1];
  if (row < 0 || row >= MAX_SIDE) return undefined;
  const column = columnOf(tile) + offset[0] + (row >> 1) - (rowOf(tile) >> 1);
  return column < 0 || column >= MAX_SIDE ? undefined : hexTileAt(column, row);
}

const NEIGHBOURS = Array.from({ length: MAX_SIDE ** 2 }, (_, tile) =>
  HEX_DIRECTIONS.map((direction) => shift(tile, STEPS[direction])).filter((next) => next !== undefined),
);

/** In the order of `HEX_DIRECTIONS`. */
export function hexNeighbours(tile: HexTile): readonly HexTile[] {
  return NEIGHBOURS[tile] ?? [];
}

export function offsetBetween(from: HexTile, to: HexTile): [number, number] {
  return [columnOf(to) - columnOf(from) - (rowOf(to) >> 1) + (rowOf(from) >> 1), rowOf(to) - rowOf(from)];
}

export function hexDistance(from: HexTile, to: HexTile): number {
  return lengthOf(offsetBetween(from, to));
}

export function lengthOf([q, r]: Offset): number {
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** Turns an offset that was written facing `e`. */
export function rotate(offset: Offset, facing: HexDirection): Offset {
  if (facing === "e") return offset;
  const [q, r] = offset;
  const along = STEPS[facing];
  const across = STEPS[turn("se", facing)];
  return [q * along[0] + r * across[0], q * along[1] + r * across[1]];
}

/** Turns a direction that was written facing `e`. */
export function turn(direction: HexDirection, facing: HexDirection): HexDirection {
  return (
    HEX_DIRECTIONS[(HEX_DIRECTIONS.indexOf(direction) + HEX_DIRECTIONS.indexOf(facing)) % 6] ?? direction
  );
}

/** The direction nearest to the line between two tiles. A tie goes clockwise; no line at all is `e`. */
export function facingToward(from: HexTile, to: HexTile): HexDirection {
  return facingOf(offsetBetween(from, to));
}

export function facingOf([q, r]: Offset): HexDirection {
  const closeness = (direction: HexDirection): number => {
    const [dq, dr] = STEPS[direction];
    return q * dq + r * dr + (q + r) * (dq + dr);
  };
  const best = Math.max(...HEX_DIRECTIONS.map(closeness));
  return HEX_DIRECTIONS.find((one) => closeness(one) === best && closeness(turn(one, "se")) < best) ?? "e";
}
