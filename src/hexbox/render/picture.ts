import { plain } from "../../language/markup.ts";
import type { Attachment } from "../../language/message.ts";
import { say, sentences, spaced, type Text } from "../../language/text.ts";
import type { Locale } from "../../language/wording.ts";
import { newPicture, pngAttachment } from "../../render/canvas.ts";
import { type Canvas2D, fillBox } from "../../render/context.ts";
import { drawText, textWidth, wrapText } from "../../render/text.ts";
import { THEME } from "../../render/theme.ts";
import { allTags, type Battle, isInert, type Unit } from "../rules/battle.ts";
import { tileName } from "../rules/hex.ts";
import { lookUp } from "../rules/level.ts";
import { battleDescription, comingUnits, tagSummary } from "../text/describe.ts";
import { levelName, pieceName } from "../text/names.ts";
import { groundLines, planLines, threatLines } from "../text/survey.ts";
import { drawBattleBoard } from "./board.ts";
import { boardSize } from "./geometry.ts";
import type { Marks } from "./marks.ts";
import { write } from "./pen.ts";
import { drawToken, splitName } from "./pieces.ts";

// Discord fits a picture into about 400 by 350, so height is what is scarce: the turn order goes beside the board,
// and the key in two columns. A large board scales the whole picture up.
const WIDTH = 1000;
const MARGIN = 16;
const MIN_RADIUS = 34;
const MAX_RADIUS = 80;
const HEADER = 68;
const ORDER_WIDTH = 132;
const ORDER_PLACE = 96;
const MIN_ORDER_PLACES = 4;
const KEY_LINE = 70;
const MAX_KEY_ENTRIES = 6;

/** The whole picture of a battle: title, board, turn order, and a key to the tags. */
export function battlePicture(
  battle: Battle,
  locale: Locale,
  marks: Marks = {},
  winner?: Text,
): Promise<Attachment> {
  const room = WIDTH - ORDER_WIDTH;
  const unscaled = boardSize(battle, 1000);
  const fitting = (1000 * (room - 2 * MARGIN)) / Math.max(unscaled.width, unscaled.height * 0.7);
  const radius = Math.min(MAX_RADIUS, fitting);
  const scale = Math.max(1, MIN_RADIUS / radius);
  const board = boardSize(battle, radius * scale);
  const tagIds = [...new Set(allTags(battle).map(({ id }) => id))].slice(0, MAX_KEY_ENTRIES);
  const middle = Math.max(board.height / scale + MARGIN, MIN_ORDER_PLACES * ORDER_PLACE);
  const keyHeight = Math.ceil(tagIds.length / 2) * KEY_LINE;

  const context = newPicture(Math.round(WIDTH * scale), Math.round((HEADER + middle + keyHeight) * scale));
  context.save();
  context.translate(Math.round((room * scale - board.width) / 2), Math.round(HEADER * scale));
  drawBattleBoard(context, battle, radius * scale, marks);
  context.restore();
  context.scale(scale, scale);
  drawHeader(context, battle, locale, winner);
  drawOrder(context, battle, middle);
  fillBox(context, { x: 0, y: HEADER + middle, width: WIDTH, height: keyHeight }, THEME.panel);
  for (const [index, id] of tagIds.entries())
    drawKey(context, battle, locale, id, index, HEADER + middle, index === tagIds.length - 1);
  const description = winner
    ? sentences(say("hexbox-picture.alt.winner", { winner }), battleDescription({ ...battle, result: null }))
    : battleDescription(battle);
  const marked = marks.threats ? threatLines(marks.threats) : planLines(marks);
  const altText = sentences(description, ...marked, ...groundLines(battle));
  return pngAttachment(context, "hexbox.png", altText);
}

function drawHeader(
  context: Canvas2D,
  { level, round, result }: Battle,
  locale: Locale,
  winner: Text | undefined,
): void {
  const style = { size: 40, bold: true, minSize: 24 };
  const state = winner
    ? spaced("🏆", winner)
    : result
      ? say(`hexbox-picture.title.${result}`)
      : say("hexbox-picture.round", { round });
  const stateWidth = Math.min(460, Math.ceil(textWidth(context, plain(state, locale), style)));
  fillBox(context, { x: 0, y: 0, width: WIDTH, height: HEADER }, THEME.panel);
  drawText(context, plain(levelName(level), locale), MARGIN, HEADER / 2, {
    ...style,
    maxWidth: WIDTH - stateWidth - 3 * MARGIN,
  });
  drawText(context, plain(state, locale), WIDTH - MARGIN, HEADER / 2, {
    ...style,
    color: THEME.accent,
    align: "right",
    maxWidth: stateWidth,
  });
}

function drawOrder(context: Canvas2D, battle: Battle, height: number): void {
  const units = comingUnits(battle);
  const places = Math.floor(height / ORDER_PLACE);
  const shown = units.length > places ? units.slice(0, places - 1) : units;
  fillBox(context, { x: WIDTH - ORDER_WIDTH, y: HEADER, width: ORDER_WIDTH, height }, THEME.panel);
  for (const [place, unit] of shown.entries()) drawPlace(context, battle, unit, HEADER + place * ORDER_PLACE);
  if (shown === units) return;
  const rest = { x: WIDTH - ORDER_WIDTH / 2, y: HEADER + (places - 0.5) * ORDER_PLACE };
  write(context, `+${units.length - shown.length}`, rest, { size: 36, bold: true, color: THEME.muted });
}

function drawPlace(context: Canvas2D, battle: Battle, unit: Unit, top: number): void {
  const { level } = battle;
  const left = WIDTH - ORDER_WIDTH;
  const isActive = unit.serial === battle.activation?.serial;
  if (isActive)
    fillBox(context, { x: left + 4, y: top, width: ORDER_WIDTH - 8, height: ORDER_PLACE }, THEME.accent, 12);
  const style = { size: 26, bold: true, color: isActive ? THEME.background : THEME.text, minSize: 14 };
  drawToken(context, level, unit, { x: left + 42, y: top + 34 }, 23);
  const place = `${isInert(battle, unit) ? "✦" : ""}${tileName(unit.at)}`;
  write(context, place, { x: left + 101, y: top + 34 }, { ...style, maxWidth: 52 });
  const { words } = splitName(pieceName(level, unit));
  write(context, words, { x: left + ORDER_WIDTH / 2, y: top + 77 }, { ...style, maxWidth: ORDER_WIDTH - 14 });
}

function drawKey(
  context: Canvas2D,
  { level }: Battle,
  locale: Locale,
  id: string,
  index: number,
  top: number,
  isLast: boolean,
): void {
  const piece = { kind: "tag", id } as const;
  const left = MARGIN + ((index % 2) * WIDTH) / 2;
  const y = top + (Math.floor(index / 2) + 0.5) * KEY_LINE;
  const maxWidth = (isLast ? WIDTH : left - MARGIN + WIDTH / 2) - left - 68;
  drawToken(context, level, piece, { x: left + 22, y }, 20);
  const { words } = splitName(pieceName(level, piece));
  const name = { size: 26, bold: true, maxWidth, minSize: 20 };
  const style = { size: 25, color: THEME.soft, maxWidth, minSize: 14 };
  // What doesn't fit one line begins beside the name.
  const summary = plain(tagSummary(level, lookUp(level.tags, id)), locale);
  const indent = textWidth(context, words, name) + 12;
  const fits = textWidth(context, summary, style) <= maxWidth || indent > maxWidth / 2;
  const split = (size: number): { size: number; start: string; rest: string } => {
    const [start = ""] = wrapText(context, summary, { size, maxWidth: maxWidth - indent });
    return { size, start, rest: summary.slice(start.length).trim() };
  };
  const { size, start, rest } = fits
    ? { size: style.size, start: "", rest: summary }
    : ([22, 20, 18].map(split).find((each) => textWidth(context, each.rest, each) <= maxWidth) ?? split(16));
  drawText(context, words, left + 56, y - 15, name);
  drawText(context, start, left + 56 + indent, y - 14, { ...style, size, maxWidth: maxWidth - indent });
  drawText(context, rest, left + 56, y + 15, { ...style, size });
}
