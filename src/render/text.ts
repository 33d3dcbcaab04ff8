import { isolateRuns, oneLine } from "../language/strings.ts";
import type { Context } from "./context.ts";
import { drawable, GRAPHEMES } from "./glyphs.ts";
import { font, THEME } from "./theme.ts";

export interface TextStyle {
  size: number;
  bold?: boolean;
  color?: string;
  align?: "left" | "center" | "right";
  /** Longer text shrinks as far as `minSize`, then ends in an ellipsis. */
  maxWidth?: number;
  minSize?: number;
}

/** Half the height of Inter's capitals, in ems. */
const HALF_CAPITAL = 0.364;
const MAX_CHARACTERS = 400;

export function isAscii(text: string): boolean {
  return /^[ -~]*$/.test(text);
}

/** One line, without what can't be drawn, or the stacks of accents that would spill over other lines. */
function tidy(context: Context, text: string): string {
  const line = oneLine(text).replace(/(\p{M}{3})\p{M}+/gu, "$1");
  return isAscii(line) ? line : drawable(context, line) || "?";
}

/** Laying text out takes half the time without the fallback fonts, which ASCII never needs. */
function fontFor(text: string, size: number, bold?: boolean): string {
  return font(size, bold ? "bold" : "regular", isAscii(text) ? "Inter" : undefined);
}

export function textWidth(context: Context, text: string, { size, bold }: TextStyle): number {
  const line = isAscii(text) ? text : tidy(context, text);
  context.font = fontFor(line, size, bold);
  return context.measureText(line).width;
}

/** Cuts text to a width in the context's current font, between whole characters. */
function fitText(context: Context, text: string, maxWidth: number): string {
  if (context.measureText(text).width <= maxWidth) return text;
  const characters = Array.from(GRAPHEMES.segment(text.slice(0, MAX_CHARACTERS)), ({ segment }) => segment);
  const cut = (count: number): string => `${characters.slice(0, count).join("").trimEnd()}…`;
  let fits = 0;
  let tooMany = characters.length;
  while (tooMany - fits > 1) {
    const count = (fits + tooMany) >> 1;
    if (context.measureText(cut(count)).width <= maxWidth) fits = count;
    else tooMany = count;
  }
  return cut(fits);
}

/** Draws one line, with its capitals centred on `y`. */
export function drawText(context: Context, text: string, x: number, y: number, style: TextStyle): void {
  const { maxWidth, minSize } = style;
  let line = tidy(context, text);
  let size = style.size;
  const fitting =
    maxWidth === undefined ? size : (size * maxWidth) / Math.max(1, textWidth(context, line, style));
  // Even sizes only: each size in use takes room in the glyph cache.
  if (fitting < size) size = Math.min(size, Math.max(minSize ?? size, 2 * Math.floor(fitting / 2)));
  context.font = fontFor(line, size, style.bold);
  if (maxWidth !== undefined && fitting < style.size) line = fitText(context, line, maxWidth);
  context.fillStyle = style.color ?? THEME.text;
  context.textAlign = style.align ?? "left";
  context.textBaseline = "alphabetic";
  context.fillText(isolateRuns(line), x, Math.round(y + size * HALF_CAPITAL));
}

/** Breaks text at spaces into lines no wider than `maxWidth`; a single longer word keeps its own line. */
export function wrapText(context: Context, text: string, style: TextStyle & { maxWidth: number }): string[] {
  const lines: string[] = [];
  for (const word of tidy(context, text).split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(context, longer, style) <= style.maxWidth)
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  // A short word alone on the last line looks lost, so it gets company.
  const [, before, moved, last] = /^(.+) (\S+)\n(\S{1,9})$/.exec(lines.slice(-2).join("\n")) ?? [];
  if (before && textWidth(context, `${moved} ${last}`, style) <= style.maxWidth)
    lines.splice(-2, 2, before, `${moved} ${last}`);
  return lines;
}
