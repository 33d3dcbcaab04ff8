import type { BoardPoint } from "../../render/geometry.ts";
import type { HexTile } from "../../rules/hex.ts";

/** A press that wanders less than this is still a click. */
const SLACK_PIXELS = 8;
/** Less than the smallest tile. */
const STEP_PIXELS = 3;

/** A pointer that is down on a board. */
export interface Stroke {
  at: BoardPoint;
  /** The tile that it came down on. */
  start: HexTile | undefined;
  isDrag: boolean;
  crossed: Set<HexTile>;
}

/** Moves on in a straight line, as a fast pointer reports few places. Gives the tiles that it has not crossed before. */
export function extendStroke(
  stroke: Stroke,
  to: BoardPoint,
  tileAt: (point: BoardPoint) => HexTile | undefined,
): HexTile[] {
  const from = stroke.at;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (!stroke.isDrag && length < SLACK_PIXELS) return [];
  const known = stroke.crossed.size;
  const steps = Math.ceil(length / STEP_PIXELS) || 1;
  for (let step = 0; step <= steps; step++) {
    const share = step / steps;
    const tile = tileAt({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    if (tile !== undefined) stroke.crossed.add(tile);
  }
  stroke.at = to;
  stroke.isDrag = true;
  return [...stroke.crossed].slice(known);
}
