import { inkOn } from "../../render/colors.ts";
import { THEME } from "../../render/theme.ts";
import {
  type Battle,
  type BattlePiece,
  type BattleTag,
  type Body,
  definitionOf,
  isInert,
  isUnit,
  templateOf,
  type Unit,
} from "../rules/battle.ts";
import { type Level, lookUp } from "../rules/level.ts";
import { pieceName } from "../text/names.ts";
import { type BoardPoint, hexCentre, standOf } from "./geometry.ts";
import { beside, box, disc, hexagon, type Pen, type PenStyle, polygon, signedFigure, write } from "./pen.ts";

export const SIDE_COLORS = { ally: "#5cb1ff", enemy: THEME.bad, tag: "#c9cedd" } as const;

const GRAPHEMES = new Intl.Segmenter();
const EMOJI = /^\p{Extended_Pictographic}/u;

/** A name's leading emoji, or else its first two letters; and the rest of the name. */
export function splitName(name: string): { glyph: string; words: string } {
  const [first = "", second = ""] = Array.from(GRAPHEMES.segment(name), ({ segment }) => segment);
  if (!EMOJI.test(first)) return { glyph: first.toUpperCase() + second.trim(), words: name };
  return { glyph: first, words: name.slice(first.length).trim() };
}

/** Allies are round, enemies are diamonds and objects are square, so no side is told by colour alone. */
export function drawToken(
  pen: Pen,
  level: Level,
  piece: Pick<BattlePiece, "kind" | "id">,
  centre: BoardPoint,
  size: number,
): void {
  const { color, hp } = definitionOf(level, piece);
  const shape = (grow: number, paint: PenStyle): void => {
    const reach = size * grow;
    if (piece.kind === "ally") disc(pen, centre, reach, paint);
    else if (piece.kind === "enemy") diamond(pen, centre, reach * 1.08, paint);
    else if (hp > 0) box(pen, centre, reach * 1.75, reach * 1.75, reach * 0.25, paint);
    else hexagon(pen, centre, reach * 1.1, paint);
  };
  shape(1.04, { stroke: THEME.background, width: size * 0.2 });
  shape(1, { fill: color, stroke: hp > 0 ? SIDE_COLORS[piece.kind] : color, width: size * 0.15 });
  drawGlyph(pen, pieceName(level, piece), centre, size, inkOn(color));
}

export function drawPlainTag(pen: Pen, battle: Battle, tag: BattleTag, radius: number): void {
  const { color, collectible } = lookUp(battle.level.tags, tag.id);
  const centre = hexCentre(battle, tag.at, radius);
  const stand = standOf(battle, tag.at, radius);
  const paint = { fill: color, opacity: 0.3, stroke: color, width: radius * 0.05 };
  if (collectible)
    disc(pen, stand, radius * (battle.bodies[tag.at] ? 0.7 : 0.5), { ...paint, opacity: 0.85 });
  else hexagon(pen, centre, radius * 0.92, paint);
  drawGlyph(pen, pieceName(battle.level, tag), stand, radius * 0.5, collectible ? inkOn(color) : THEME.text);
}

export function drawBody(pen: Pen, battle: Battle, body: Body, radius: number): void {
  const centre = standOf(battle, body.at, radius);
  if (isUnit(body) && templateOf(battle.level, body).flying) drawWings(pen, centre, radius);
  drawToken(pen, battle.level, body, centre, radius * 0.48);
}

/** The numbers and statuses on a tile, which go over everything else. */
export function drawBadges(pen: Pen, battle: Battle, piece: Body, radius: number): void {
  const centre = hexCentre(battle, piece.at, radius);
  if (piece.hp > 0) drawHitPoints(pen, battle.level, piece, beside(centre, radius, 0, 0.72), radius);
  const badges = isUnit(piece) ? statusBadges(battle, piece) : clockBadges(battle.level, piece);
  // A body's badges run down its right, then its left; a plain tag's go up its left, to meet them last.
  const slots = piece.hp > 0 ? SLOTS : SLOTS.toReversed();
  for (const [index, { text, color }] of badges.entries()) {
    const [right = 0, down = 0] = slots[index] ?? [];
    const point = beside(centre, radius, right, down);
    const width = radius * (text.length > 1 && !EMOJI.test(text) ? 0.54 : 0.42);
    box(pen, point, width, radius * 0.42, radius * 0.21, {
      fill: THEME.background,
      stroke: color,
      width: radius * 0.035,
    });
    write(pen, text, point, {
      size: Math.round(radius * 0.29),
      bold: true,
      color,
      maxWidth: width * 0.9,
      minSize: 6,
    });
  }
}

const SLOTS = [
  [0.6, -0.18],
  [0.66, 0.26],
  [-0.6, -0.18],
  [0.64, 0.68],
  [-0.64, 0.68],
  [-0.62, 0.26],
];

interface Badge {
  text: string;
  color: string;
}

function statusBadges(battle: Battle, unit: Unit): Badge[] {
  const { speedChange } = unit;
  return [
    isInert(battle, unit) && { text: "✦", color: THEME.text },
    unit.shield && { text: "🛡️", color: THEME.freeze },
    unit.stunned && { text: "💫", color: THEME.accent },
    unit.crit && { text: "×2", color: THEME.accent },
    speedChange !== 0 && { text: signedFigure(speedChange), color: speedChange > 0 ? THEME.good : THEME.bad },
  ].filter((badge) => badge !== false);
}

function clockBadges(level: Level, { id, lifetime, countdown }: BattleTag): Badge[] {
  return [
    lifetime > 0 && { text: String(lifetime), color: THEME.text },
    lookUp(level.tags, id).periodic.every > 0 && { text: `↻${countdown}`, color: THEME.accent },
  ].filter((badge) => badge !== false);
}

/** A bar that is as full as the body is healthy, with the number on it. */
function drawHitPoints(pen: Pen, level: Level, body: Body, centre: BoardPoint, radius: number): void {
  // Any wider, and it would cover the labels of the two tiles in front.
  const width = radius * 0.66;
  const height = radius * 0.4;
  const filled = Math.max(0.12, body.hp / definitionOf(level, body).hp) * width;
  const corner = radius * 0.08;
  box(pen, centre, width, height, corner, {
    fill: THEME.line,
    stroke: THEME.background,
    width: radius * 0.07,
  });
  box(pen, { x: centre.x - (width - filled) / 2, y: centre.y }, filled, height, corner, {
    fill: BAR_COLORS[body.kind],
  });
  write(pen, String(body.hp), centre, {
    size: Math.round(radius * 0.38),
    bold: true,
    maxWidth: width,
    minSize: 6,
  });
}

/** The sides' colours, dark enough for white digits. */
const BAR_COLORS = { ally: "#1c66c4", enemy: "#c22f3c", tag: "#596078" } as const;

function drawGlyph(pen: Pen, name: string, centre: BoardPoint, size: number, color: string): void {
  const { glyph } = splitName(name);
  const scale = EMOJI.test(glyph) ? 1.2 : 0.9;
  write(pen, glyph, centre, {
    size: Math.round(size * scale),
    bold: true,
    color,
    maxWidth: size * 1.6,
    minSize: 6,
  });
}

function diamond(pen: Pen, centre: BoardPoint, reach: number, paint: PenStyle): void {
  const corners = [
    beside(centre, reach, 0, -1),
    beside(centre, reach, 1.28, 0),
    beside(centre, reach, 0, 1),
    beside(centre, reach, -1.28, 0),
  ];
  polygon(pen, corners, paint);
}

function drawWings(pen: Pen, centre: BoardPoint, radius: number): void {
  const outline = [
    [0.2, -0.1],
    [0.82, -0.5],
    [0.78, -0.2],
    [0.66, -0.14],
    [0.68, 0.04],
    [0.3, 0.2],
  ] as const;
  for (const side of [-1, 1]) {
    const wing = outline.map(([x, y]) => beside(centre, radius, side * x, y));
    polygon(pen, wing, { fill: THEME.text, stroke: THEME.background, width: radius * 0.03 });
  }
}
