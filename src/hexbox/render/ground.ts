import { THEME } from "../../render/theme.ts";
import type { Battle } from "../rules/battle.ts";
import { type HexTile, tileName } from "../rules/hex.ts";
import { BLOCKED, heightAt } from "../rules/map.ts";
import { type BoardPoint, hexCentre, hexCorners, LIFT, SLAB } from "./geometry.ts";
import { beside, hexagon, type Pen, polygon, polyline, write } from "./pen.ts";

/** By height. Each is lighter than the last, so the order shows without colour vision too. */
export const HEIGHT_COLORS = ["#323a54", "#3d5a6c", "#4f8078", "#84a57c", "#c2c58c", "#f3e9c6"] as const;
const FIRST_LIGHT_HEIGHT = 3;
/** Leaves a seam between tiles. */
const TOP = 0.965;

function heightColor(height: number): string {
  return HEIGHT_COLORS[height] ?? THEME.background;
}

export function inkAtHeight(height: number): string {
  return height >= FIRST_LIGHT_HEIGHT ? THEME.background : THEME.text;
}

export function drawHexGround(pen: Pen, battle: Battle, tile: HexTile, radius: number): void {
  const centre = hexCentre(battle, tile, radius);
  const height = heightAt(battle, tile);
  if (height !== BLOCKED) drawColumn(pen, centre, height, radius);
  else if (battle.level.rules.pits) drawPit(pen, centre, radius);
  else drawRock(pen, centre, radius);
}

/** The tile's name and, above 0, its height. */
export function drawTileLabel(pen: Pen, battle: Battle, tile: HexTile, radius: number, named: boolean): void {
  const height = heightAt(battle, tile);
  if (height === BLOCKED) return;
  const text = `${named ? tileName(tile) : ""} ${height > 0 ? `▲${height}` : ""}`.trim();
  const point = beside(hexCentre(battle, tile, radius), radius, 0, -0.5);
  pen.globalAlpha = 0.85;
  write(pen, text, point, { size: Math.round(radius * 0.28), bold: true, color: inkAtHeight(height) });
  pen.globalAlpha = 1;
}

/** A side with a layer for each level, then the top. */
function drawColumn(pen: Pen, centre: BoardPoint, height: number, radius: number): void {
  const lowerEdge = (down: number): BoardPoint[] =>
    hexCorners(beside(centre, radius, 0, down), radius * TOP).slice(2, 5);
  const foot = lowerEdge(height * LIFT + SLAB);
  const side = [...lowerEdge(0), ...foot.toReversed()];
  polygon(pen, side, { fill: heightColor(height) });
  polygon(pen, side, { fill: "#000000", opacity: 0.42 });
  polygon(pen, [...side.slice(0, 2), ...side.slice(4)], { fill: "#000000", opacity: 0.22 });
  for (let layer = 1; layer <= height; layer++)
    polyline(pen, lowerEdge(layer * LIFT), { stroke: "#00000070", width: radius * 0.02 });
  hexagon(pen, centre, radius * TOP, {
    fill: heightColor(height),
    stroke: "#ffffff22",
    width: radius * 0.02,
  });
}

function drawPit(pen: Pen, centre: BoardPoint, radius: number): void {
  hexagon(pen, centre, radius * 0.9, { fill: "#1b0f1a", stroke: "#6b2b3a", width: radius * 0.04 });
  hexagon(pen, beside(centre, radius, 0, 0.1), radius * 0.66, { fill: "#0e070e" });
  hexagon(pen, beside(centre, radius, 0, 0.18), radius * 0.42, { fill: "#000000" });
}

function drawRock(pen: Pen, centre: BoardPoint, radius: number): void {
  const shape = (...corners: [number, number][]): BoardPoint[] =>
    corners.map(([x, y]) => beside(centre, radius, x, y));
  hexagon(pen, centre, radius * TOP, { fill: THEME.panel });
  polygon(pen, shape([-0.68, 0.42], [-0.5, -0.25], [-0.1, -0.66], [0.4, -0.42], [0.7, 0.4], [0.05, 0.62]), {
    fill: "#4a4f60",
  });
  polygon(pen, shape([-0.68, 0.42], [-0.5, -0.25], [-0.1, -0.66], [0.08, -0.05], [-0.16, 0.56]), {
    fill: "#666c80",
  });
  polygon(pen, shape([0.08, -0.05], [0.7, 0.4], [0.05, 0.62], [-0.16, 0.56]), { fill: "#383c4b" });
}
