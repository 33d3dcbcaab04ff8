import { type HexTile, hexTileAt, MAX_SIDE } from "./hex.ts";

export const MAX_HEIGHT = 5;
export const BLOCKED = -1;

export interface Terrain {
  columns: number;
  rows: number;
  /** By tile. Tiles beyond the last column are `BLOCKED` too. */
  heights: number[];
}

export function cellsOf(row: string): string[] {
  return row.trim().split(" ");
}

export function readMap(map: readonly string[]): Terrain {
  const heights = new Array<number>(map.length * MAX_SIDE).fill(BLOCKED);
  for (const [row, text] of map.entries())
    for (const [column, cell] of cellsOf(text).entries())
      if (cell !== "#") heights[hexTileAt(column, row)] = Number(cell);
  return { columns: cellsOf(map[0] ?? "").length, rows: map.length, heights };
}

export function writeMap({ columns, rows, heights }: Terrain): string[] {
  return Array.from({ length: rows }, (_, row) =>
    heights
      .slice(hexTileAt(0, row), hexTileAt(columns, row))
      .map((height) => (height === BLOCKED ? "#" : height))
      .join(" "),
  );
}

export function heightAt(terrain: Terrain, tile: HexTile): number {
  return terrain.heights[tile] ?? BLOCKED;
}

/** On the board and not blocked. */
export function isOpen(terrain: Terrain, tile: HexTile | undefined): tile is HexTile {
  return tile !== undefined && heightAt(terrain, tile) !== BLOCKED;
}

export function isOnMap({ columns, rows }: Terrain, tile: HexTile): boolean {
  return tile % MAX_SIDE < columns && tile < rows * MAX_SIDE;
}

/** Blocked ones too, in reading order. */
export function allTiles(terrain: Terrain): HexTile[] {
  const tiles: HexTile[] = [];
  for (let row = 0; row < terrain.rows; row++)
    for (let column = 0; column < terrain.columns; column++) tiles.push(hexTileAt(column, row));
  return tiles;
}
