import { MAX_SIDE, type Tile, tileAt } from "./hex.ts";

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
      if (cell !== "#") heights[tileAt(column, row)] = Number(cell);
  return { columns: cellsOf(map[0] ?? "").length, rows: map.length, heights };
}

export function writeMap({ columns, rows, heights }: Terrain): string[] {
  return Array.from({ length: rows }, (_, row) =>
    heights
      .slice(tileAt(0, row), tileAt(columns, row))
      .map((height) => (height === BLOCKED ? "#" : height))
      .join(" "),
  );
}

export function heightAt(terrain: Terrain, tile: Tile): number {
  return terrain.heights[tile] ?? BLOCKED;
}

/** On the board and not blocked. */
export function isOpen(terrain: Terrain, tile: Tile | undefined): tile is Tile {
  return tile !== undefined && heightAt(terrain, tile) !== BLOCKED;
}

export function isOnMap({ columns, rows }: Terrain, tile: Tile): boolean {
  return tile % MAX_SIDE < columns && tile < rows * MAX_SIDE;
}

/** Blocked ones too, in reading order. */
export function allTiles(terrain: Terrain): Tile[] {
  const tiles: Tile[] = [];
  for (let row = 0; row < terrain.rows; row++)
    for (let column = 0; column < terrain.columns; column++) tiles.push(tileAt(column, row));
  return tiles;
}
