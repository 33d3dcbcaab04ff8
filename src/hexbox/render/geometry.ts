import { columnOf, type HexTile, type Offset, rowOf } from "../rules/hex.ts";
import { allTiles, heightAt, MAX_HEIGHT, type Terrain } from "../rules/map.ts";

export interface BoardPoint {
  x: number;
  y: number;
}

// Lengths are in radii, from a hex's centre to a corner, until multiplied by one.
export const HEX_WIDTH = Math.sqrt(3);
const ROW_PITCH = 1.5;
/** How far each level of height raises a tile's top. */
export const LIFT = 0.12;
/** The thickness of a tile of height 0. */
export const SLAB = 0.1;
/** Room for the highest tile of the first row, so that the board never changes size. */
const HEADROOM = MAX_HEIGHT * LIFT;

export function boardSize({ columns, rows }: Terrain, radius: number): { width: number; height: number } {
  return {
    width: Math.ceil((columns + (rows > 1 ? 0.5 : 0)) * HEX_WIDTH * radius),
    height: Math.ceil((HEADROOM + 2 + (rows - 1) * ROW_PITCH + SLAB) * radius),
  };
}

/** The middle of a tile's top, from the board's top left corner. */
export function hexCentre(terrain: Terrain, tile: HexTile, radius: number): BoardPoint {
  const row = rowOf(tile);
  return {
    x: (columnOf(tile) + 0.5 + (row % 2) / 2) * HEX_WIDTH * radius,
    y: (HEADROOM + 1 + row * ROW_PITCH - Math.max(0, heightAt(terrain, tile)) * LIFT) * radius,
  };
}

/** Where a piece stands on a tile: a little low, to leave room for the tile's name. */
export function standOf(terrain: Terrain, tile: HexTile, radius: number): BoardPoint {
  const { x, y } = hexCentre(terrain, tile, radius);
  return { x, y: y + 0.16 * radius };
}

/** Where an offset lies from its centre, on level ground. */
export function offsetPoint([q, r]: Offset, radius: number): BoardPoint {
  return { x: (q + r / 2) * HEX_WIDTH * radius, y: r * ROW_PITCH * radius };
}

/** Clockwise from the top. */
export function hexCorners({ x, y }: BoardPoint, radius: number): BoardPoint[] {
  return [0, 1, 2, 3, 4, 5].map((corner) => ({
    x: x + radius * Math.sin((corner * Math.PI) / 3),
    y: y - radius * Math.cos((corner * Math.PI) / 3),
  }));
}

/** The tile that shows at a point of the board, by its top or its side; blocked tiles too. */
export function tileAtPoint(terrain: Terrain, { x, y }: BoardPoint, radius: number): HexTile | undefined {
  return allTiles(terrain).findLast((tile) => {
    const centre = hexCentre(terrain, tile, radius);
    const across = Math.abs(x - centre.x) / radius;
    const down = (y - centre.y) / radius;
    const edge = 1 - across / HEX_WIDTH;
    return (
      across <= HEX_WIDTH / 2 && down >= -edge && down <= edge + Math.max(0, heightAt(terrain, tile)) * LIFT
    );
  });
}
