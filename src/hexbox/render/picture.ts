import { type Context, fillBox, newPicture, pngAttachment } from "../../render/canvas.ts";
import { drawText } from "../../render/text.ts";
import { THEME } from "../../render/theme.ts";
import type { Attachment } from "../../text/message.ts";
import { allTags, type Battle, isInert, type Unit } from "../rules/battle.ts";
import { tileName } from "../rules/hex.ts";
import { lookUp } from "../rules/level.ts";
import { battleDescription, comingUnits, tagSummary } from "../text/describe.ts";
import { levelName, pieceName } from "../text/names.ts";
import { drawBoard } from "./board.ts";
import { boardSize } from "./geometry.ts";
import type { Marks } from "./marks.ts";
import { write } from "./pen.ts";
import { drawToken, splitName } from "./pieces.ts";
import { textBoard } from "./text-board.ts";

/** A phone shows the picture about 400 px wide.  A large board scales the whole picture up. */
const WIDTH = 900;
const MARGIN = 24;
const MIN_RADIUS = 34;
const MAX_RADIUS = 76;
const HEADER = 84;
const GAP = 12;
const ORDER = 156;
const ORDER_PLACES = 7;
const KEY_LINE = 48;
const MAX_KEY_LINES = 6;

const RESULT_TITLES = { won: "Units win", lost: "Enemies win", draw: "Draw" } as const;

/** The whole picture of a battle: title, board, turn order, and a key to the tags. */
export async function battlePicture(battle: Battle, marks: Marks = {}): Promise<Attachment> {
  const unscaled = boardSize(battle, 1000);
  const fitting = (1000 * (WIDTH - 2 * MARGIN)) / Math.max(unscaled.width, unscaled.height * 0.7);
  const radius = Math.min(MAX_RADIUS, fitting);
  const scale = Math.max(1, MIN_RADIUS / radius);
  const board = boardSize(battle, radius * scale);
  const tagIds = [...new Set(allTags(battle).map(({ id }) => id))].slice(0, MAX_KEY_LINES);
  const below = HEADER + board.height / scale + 2 * GAP;
  const height = below + ORDER + tagIds.length * KEY_LINE + MARGIN;

  const context = newPicture(Math.round(WIDTH * scale), Math.round(height * scale));
  context.save();
  context.translate(Math.round((WIDTH * scale - board.width) / 2), Math.round((HEADER + GAP) * scale));
  drawBoard(context, battle, radius * scale, marks);
  context.restore();
  context.scale(scale, scale);
  drawHeader(context, battle);
  drawOrder(context, battle, below);
  for (const [line, id] of tagIds.entries())
    drawKey(context, battle, id, below + ORDER + (line + 0.7) * KEY_LINE);
  const picture = await pngAttachment(context, "hexbox.png", battleDescription(battle));
  return { ...picture, asText: (color) => textBoard(battle, marks, color) };
}

function drawHeader(context: Context, { level, round, result }: Battle): void {
  fillBox(context, { x: 0, y: 0, width: WIDTH, height: HEADER }, THEME.panel);
  drawText(context, levelName(level), MARGIN, HEADER / 2, {
    size: 40,
    bold: true,
    maxWidth: 570,
    minSize: 28,
  });
  const state = result ? RESULT_TITLES[result] : `Round ${round}`;
  drawText(context, state, WIDTH - MARGIN, HEADER / 2, {
    size: 36,
    bold: true,
    color: THEME.accent,
    align: "right",
  });
}

function drawOrder(context: Context, battle: Battle, top: number): void {
  const units = comingUnits(battle);
  const shown = units.length > ORDER_PLACES ? units.slice(0, ORDER_PLACES - 1) : units;
  const width = (WIDTH - 2 * MARGIN) / ORDER_PLACES;
  fillBox(context, { x: 0, y: top, width: WIDTH, height: ORDER }, THEME.panel);
  for (const [place, unit] of shown.entries())
    drawPlace(context, battle, unit, MARGIN + place * width, top, width);
  if (shown === units) return;
  const rest = { x: WIDTH - MARGIN - width / 2, y: top + ORDER / 2 };
  write(context, `+${units.length - shown.length}`, rest, { size: 36, bold: true, color: THEME.muted });
}

function drawPlace(
  context: Context,
  battle: Battle,
  unit: Unit,
  left: number,
  top: number,
  width: number,
): void {
  const { level } = battle;
  const x = left + width / 2;
  const isActive = unit.serial === battle.activation?.serial;
  if (isActive) fillBox(context, { x: left, y: top + 8, width, height: ORDER - 16 }, THEME.accent, 12);
  const color = isActive ? THEME.background : THEME.text;
  drawToken(context, level, unit, { x, y: top + 50 }, 27);
  const { words } = splitName(pieceName(level, unit));
  write(
    context,
    words,
    { x, y: top + 102 },
    { size: 25, bold: true, color, maxWidth: width - 10, minSize: 20 },
  );
  const place = `${isInert(battle, unit) ? "✦ " : ""}${tileName(unit.at)}`;
  write(context, place, { x, y: top + 130 }, { size: 24, color: isActive ? color : THEME.muted });
}

function drawKey(context: Context, { level }: Battle, id: string, y: number): void {
  const piece = { kind: "tag", id } as const;
  drawToken(context, level, piece, { x: MARGIN + 20, y }, 18);
  const { words } = splitName(pieceName(level, piece));
  drawText(context, words, MARGIN + 54, y, { size: 26, bold: true, maxWidth: 150, minSize: 20 });
  const style = { size: 25, color: THEME.muted, maxWidth: WIDTH - 2 * MARGIN - 214, minSize: 20 };
  drawText(context, tagSummary(level, lookUp(level.tags, id)), MARGIN + 214, y, style);
}
