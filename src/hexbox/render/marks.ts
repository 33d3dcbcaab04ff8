import { THEME } from "../../render/theme.ts";
import type { Recap } from "../recap.ts";
import type { Battle } from "../rules/battle.ts";
import { type HexDirection, type HexTile, STEPS, tileName } from "../rules/hex.ts";
import type { Footprint } from "../rules/zones.ts";
import { type BoardPoint, hexCentre, hexCorners, offsetPoint, standOf } from "./geometry.ts";
import { beside, box, disc, hexagon, type Pen, polygon, polyline, signedFigure, write } from "./pen.ts";

/** What a player is choosing between, or about to do. */
export interface Marks {
  /** Where the active unit can move. */
  reach?: readonly HexTile[];
  /** Where it can aim. */
  range?: readonly HexTile[];
  /** A move, with its start. */
  path?: readonly HexTile[];
  /** A cast. `helps` colours its damage zone as a blessing. */
  cast?: { aim: HexTile; zones: Footprint; helps: boolean };
  /** How many foes could strike each tile. */
  threats?: ReadonlyMap<HexTile, number>;
  /** What has just happened. */
  recap?: Recap | null;
}

export const ZONE_COLORS = {
  cast: THEME.accent,
  damage: THEME.bad,
  tag: "#ff9f43",
  spawn: "#c58bff",
  height: "#f3e9c6",
  push: THEME.text,
} as const;

/** The tints on one tile's top. */
export function drawTints(
  pen: Pen,
  battle: Battle,
  tile: HexTile,
  radius: number,
  { reach, range, cast }: Marks,
): void {
  const colors = [
    reach?.includes(tile) && THEME.freeze,
    range?.includes(tile) && ZONE_COLORS.cast,
    cast?.zones.damage.includes(tile) && (cast.helps ? THEME.good : ZONE_COLORS.damage),
    cast?.zones.tag.includes(tile) && ZONE_COLORS.tag,
    cast?.zones.spawn.includes(tile) && ZONE_COLORS.spawn,
    cast?.zones.height.some((entry) => entry.tile === tile) && ZONE_COLORS.height,
  ].filter((color) => typeof color === "string");
  for (const [index, color] of colors.entries()) {
    // Faint where it only offers a choice, so that the height still shows through.
    const opacity = index > 0 ? 0 : cast ? 0.45 : 0.08;
    const paint = { fill: color, opacity, stroke: color, width: radius * 0.055 };
    hexagon(pen, hexCentre(battle, tile, radius), radius * (0.92 - index * 0.08), paint);
  }
}

/** The most dots that fit a tile. */
const THREAT_DOTS = 4;

export function drawThreat(pen: Pen, centre: BoardPoint, radius: number): void {
  hexagon(pen, centre, radius * 0.92, { fill: "#e01e37", opacity: 0.5 });
}

/** Down the tile's left side, clear of its name and of any body. */
export function drawThreatDots(pen: Pen, centre: BoardPoint, foes: number, radius: number): void {
  const dots = Math.min(foes, THREAT_DOTS);
  for (let dot = 0; dot < dots; dot++)
    disc(pen, beside(centre, radius, -0.64, 0.25 * (dot - (dots - 1) / 2)), radius * 0.11, {
      fill: THEME.text,
      stroke: THEME.background,
      width: radius * 0.04,
    });
}

/** A tile on offer shows its name large, to match the menu, if nothing is on it. */
export function showsLargeName(battle: Battle, tile: HexTile, { reach, range }: Marks): boolean {
  return !battle.bodies[tile] && !battle.tags[tile] && !!(reach?.includes(tile) || range?.includes(tile));
}

export function drawLargeName(
  pen: Pen,
  centre: BoardPoint,
  tile: HexTile,
  radius: number,
  color: string,
): void {
  write(pen, tileName(tile), beside(centre, radius, 0, 0.06), {
    size: Math.round(radius * 0.5),
    bold: true,
    color,
  });
}

export function drawPath(pen: Pen, battle: Battle, path: readonly HexTile[], radius: number): void {
  const points = path.map((tile) => standOf(battle, tile, radius));
  drawArrow(pen, points, radius, THEME.freeze);
}

export function drawCast(
  pen: Pen,
  battle: Battle,
  { aim, zones }: NonNullable<Marks["cast"]>,
  radius: number,
): void {
  const centre = (tile: HexTile): BoardPoint => standOf(battle, tile, radius);
  for (const corner of hexCorners(hexCentre(battle, aim, radius), radius * 0.94))
    disc(pen, corner, radius * 0.1, {
      fill: ZONE_COLORS.cast,
      stroke: THEME.background,
      width: radius * 0.03,
    });
  for (const { tile, amount } of zones.height) {
    const point = beside(centre(tile), radius, 0, battle.bodies[tile] ? -0.68 : 0);
    box(pen, point, radius * 0.95, radius * 0.44, radius * 0.1, { fill: ZONE_COLORS.height });
    const style = { size: Math.round(radius * 0.33), bold: true, color: THEME.background, maxWidth: radius };
    write(pen, `${amount < 0 ? "▼" : "▲"}${signedFigure(amount)}`, point, style);
  }
}

export function drawPushArrow(pen: Pen, centre: BoardPoint, direction: HexDirection, radius: number): void {
  const { x, y } = offsetPoint(STEPS[direction], 1);
  const along = (share: number): BoardPoint => beside(centre, radius * share, x, y);
  drawArrow(pen, [along(0.33), along(0.8)], radius, ZONE_COLORS.push);
}

export function drawArrow(pen: Pen, points: readonly BoardPoint[], radius: number, color: string): void {
  const [before, tip] = points.slice(-2);
  if (!before || !tip) return;
  const length = Math.hypot(tip.x - before.x, tip.y - before.y);
  const x = (tip.x - before.x) / length;
  const y = (tip.y - before.y) / length;
  const neck = beside(tip, radius * 0.36, -x, -y);
  const head = [tip, beside(neck, radius * 0.24, -y, x), beside(neck, radius * 0.24, y, -x)];
  for (const [stroke, outline] of [
    [THEME.background, 0.1],
    [color, 0.01],
  ] as const) {
    polyline(pen, [...points.slice(0, -1), neck], { stroke, width: radius * (0.14 + outline) });
    polygon(pen, head, { fill: stroke, stroke, width: radius * outline });
  }
}
