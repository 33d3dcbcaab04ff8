import { plain } from "../../language/markup.ts";
import type { Text } from "../../language/text.ts";
import type { Locale } from "../../language/wording.ts";
import { newPicture } from "../canvas.ts";
import { type Box, type Canvas2D, fillBox } from "../context.ts";
import { drawShape, PADLOCK } from "../map/symbols.ts";
import type { Scene } from "../scene.ts";
import { drawText, shrinking, textWidth } from "../text.ts";
import { THEME } from "../theme.ts";

/** A phone shows a card at under half of this width, so no text that matters is smaller than `BODY`. */
export const CARD_WIDTH = 900;
export const MARGIN = 28;
export const GAP = 12;
export const BODY = 27;
export const HEADER_HEIGHT = 140;

/** A card with its header drawn, and `bodyHeight` pixels free below that. */
export function newCard(scene: Scene, heading: Text, bodyHeight: number, width = CARD_WIDTH): Canvas2D {
  const context = newPicture(width, HEADER_HEIGHT + bodyHeight + MARGIN);
  const right = width - MARGIN;
  const brand = { size: 22, bold: true, color: THEME.accent };
  drawText(context, "GRIDREMIX", MARGIN, 38, brand);
  const maxWidth = right - 2 * MARGIN - textWidth(context, "GRIDREMIX", brand);
  drawText(context, scene.title, right, 38, { size: BODY, maxWidth, color: THEME.muted, align: "right" });
  drawText(context, plain(heading, scene.locale), MARGIN, 92, {
    ...shrinking(58, right - MARGIN),
    bold: true,
  });
  return context;
}

/** Draws a panel across the card, and returns its box. */
export function drawPanel(context: Canvas2D, y: number, height: number): Box {
  const box = { x: MARGIN, y, width: context.canvas.width - 2 * MARGIN, height };
  fillBox(context, box, THEME.panel, 18);
  return box;
}

const TAG_WIDTH = 150;

export interface CardTag {
  text: Text;
  locked?: boolean;
}

/** A price or a lock, ending at `right`. Returns where it starts. */
export function drawTag(
  context: Canvas2D,
  tag: CardTag,
  right: number,
  middle: number,
  locale: Locale,
): number {
  const { locked } = tag;
  const text = plain(tag.text, locale);
  const style = {
    ...shrinking(BODY, TAG_WIDTH),
    bold: true,
    color: locked ? THEME.text : THEME.background,
    align: "right",
  } as const;
  const width = Math.min(TAG_WIDTH, textWidth(context, text, style)) + (locked ? 60 : 32);
  const x = right - width;
  fillBox(context, { x, y: middle - 21, width, height: 42 }, locked ? THEME.line : THEME.accent, 21);
  if (locked) drawShape(context, PADLOCK, x + 26, middle, 21, THEME.text);
  drawText(context, text, right - 16, middle, style);
  return x;
}
