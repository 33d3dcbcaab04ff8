import type { Canvas2D } from "../context.ts";
import { THEME } from "../theme.ts";
import { SIDES } from "./terrain.ts";

/** Below this tile size, there is room for only one stitch on a side. */
const TWO_STITCHES = 20;

/**
 * A tile's half of the seam between two lands in a truce: white bars across a dark band, on whole pixels.
 * It shows on any colour, and without colour.
 */
export function drawStitches(context: Canvas2D, sides: number, x: number, y: number, size: number): void {
  const count = size < TWO_STITCHES ? 1 : 2;
  const width = Math.max(1, Math.round(size / (count === 1 ? 2.6 : 5)));
  // Any deeper, and it would run into a tower.
  const depth = Math.max(1, Math.round(size / (count === 1 ? 6 : 9)));
  const fill = (side: number, start: number, length: number, deep: number): void => {
    const inset = side & (SIDES.right | SIDES.bottom) ? size - deep : 0;
    if (side & (SIDES.top | SIDES.bottom)) context.fillRect(x + start, y + inset, length, deep);
    else context.fillRect(x + inset, y + start, deep, length);
  };
  const stitched = Object.values(SIDES).filter((side) => sides & side);
  context.fillStyle = THEME.background;
  for (const side of stitched) fill(side, 0, size, depth);
  context.fillStyle = "#ffffff";
  for (const side of stitched) {
    for (let stitch = 0; stitch < count; stitch++)
      fill(side, Math.round(((stitch + 0.5) * size) / count - width / 2), width, depth);
  }
}
