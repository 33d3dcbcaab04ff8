import { THEME } from "../../render/theme.ts";
import type { Recap } from "../recap.ts";
import type { Battle } from "../rules/battle.ts";
import type { HexTile } from "../rules/hex.ts";
import { type BoardPoint, hexCentre, standOf } from "./geometry.ts";
import { drawArrow, ZONE_COLORS } from "./marks.ts";
import { beside, box, disc, hexagon, type Pen, signedFigure, write } from "./pen.ts";
import { SIDE_COLORS } from "./pieces.ts";

/** Between the dots of a trail, in radii. */
const DOT_GAP = 0.3;

/** The line between two tiles: its length, and the point at any distance along it, both in radii. */
function lineBetween(
  battle: Battle,
  [from, to]: [HexTile, HexTile],
  radius: number,
): { length: number; at(along: number): BoardPoint } {
  const [start, end] = [standOf(battle, from, radius), standOf(battle, to, radius)];
  const length = Math.hypot(end.x - start.x, end.y - start.y) / radius;
  return { length, at: (along) => beside(start, along / length, end.x - start.x, end.y - start.y) };
}

/** A ring where each piece was, and dots to where it went. */
export function drawRecapTrails(pen: Pen, battle: Battle, { side, moves }: Recap, radius: number): void {
  const color = SIDE_COLORS[side];
  for (const move of moves) {
    const { length, at } = lineBetween(battle, move, radius);
    disc(pen, standOf(battle, move[0], radius), radius * 0.26, { stroke: color, width: radius * 0.09 });
    for (let along = 0.5; along < length; along += DOT_GAP)
      disc(pen, at(along), radius * 0.09, { fill: color, stroke: THEME.background, width: radius * 0.02 });
  }
}

export function drawRecapCasts(pen: Pen, battle: Battle, { casts }: Recap, radius: number): void {
  const color = ZONE_COLORS.tag;
  for (const cast of casts) {
    const [from, aim] = cast;
    const { length, at } = lineBetween(battle, cast, radius);
    if (from !== aim) drawArrow(pen, [at(0.5), at(length - 0.42)], radius, color);
    else hexagon(pen, hexCentre(battle, aim, radius), radius * 0.84, { stroke: color, width: radius * 0.09 });
  }
}

/** Hit points lost or gained, or a skull. */
export function drawRecapChanges(pen: Pen, battle: Battle, { changes }: Recap, radius: number): void {
  for (const { tile, amount, died } of changes) {
    if (amount === 0 && !died) continue;
    const point = beside(hexCentre(battle, tile, radius), radius, died ? -0.58 : 0.62, -0.62);
    const width = radius * (died ? 0.6 : 0.76);
    const fill = died ? THEME.background : THEME.text;
    box(pen, point, width, radius * 0.54, radius * 0.27, {
      fill,
      stroke: died ? THEME.text : THEME.background,
      width: radius * 0.04,
    });
    write(pen, died ? "💀" : signedFigure(amount), point, {
      size: Math.round(radius * 0.44),
      bold: true,
      color: amount < 0 ? "#c4142b" : "#0b7a3b",
      maxWidth: width * 0.9,
      minSize: 6,
    });
  }
}
