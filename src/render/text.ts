import { isolateRuns, oneLine } from "../language/strings.ts";
import type { Canvas2D } from "./context.ts";
import { FONT_FAMILIES, font, THEME } from "./theme.ts";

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

/** The style for a label in a fixed place, which has room for a translation half as long again. */
export function shrinking(size: number, maxWidth: number): TextStyle & { maxWidth: number } {
  return { size, maxWidth, minSize: Math.floor(size * 0.6) };
}

/** A browser finds its own fonts. */
let moreFamiliesFor = (_text: string): string[] => [];

export function setFontSource(source: typeof moreFamiliesFor): void {
  moreFamiliesFor = source;
}

function familiesFor(text: string): string {
  return [...FONT_FAMILIES, ...moreFamiliesFor(text), "sans-serif"].join(", ");
}

function isAscii(text: string): boolean {
  return /^[ -~]*$/.test(text);
}

/** In ems: no letter of ASCII is wider. */
export const WIDEST_LETTER = 1.05;

/** Measuring takes longer than drawing, and most text is plainly short enough. */
export function widestOf(text: string, size: number): number {
  return isAscii(text) ? text.length * size * WIDEST_LETTER : Infinity;
}

/** One line, without what can't be drawn, or the stacks of accents that would spill over other lines. */
function tidy(context: Canvas2D, text: string): string {
  const line = oneLine(text).replace(/(\p{M}{3})\p{M}+/gu, "$1");
  return isAscii(line) ? line : drawable(context, line) || "?";
}

/** Laying text out takes half the time without the fallback fonts, which ASCII never needs. */
function fontFor(text: string, size: number, bold?: boolean): string {
  return font(size, bold ? "bold" : "regular", isAscii(text) ? "Inter" : familiesFor(text));
}

export function textWidth(context: Canvas2D, text: string, { size, bold }: TextStyle): number {
  const line = isAscii(text) ? text : tidy(context, text);
  context.font = fontFor(line, size, bold);
  return context.measureText(line).width;
}

/** Cuts text to a width in the context's current font, between whole characters. */
function fitText(context: Canvas2D, text: string, maxWidth: number): string {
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
export function drawText(context: Canvas2D, text: string, x: number, y: number, style: TextStyle): void {
  const { maxWidth, minSize } = style;
  let line = tidy(context, text);
  let size = style.size;
  const fitting =
    maxWidth === undefined || widestOf(line, size) <= maxWidth
      ? size
      : (size * maxWidth) / Math.max(1, textWidth(context, line, style));
  // Even sizes only: each size in use takes room in the glyph cache.
  if (fitting < size) size = Math.min(size, Math.max(minSize ?? size, 2 * Math.floor(fitting / 2)));
  context.font = fontFor(line, size, style.bold);
  if (maxWidth !== undefined && fitting < style.size) line = fitText(context, line, maxWidth);
  context.fillStyle = style.color ?? THEME.text;
  context.textAlign = style.align ?? "left";
  context.textBaseline = "alphabetic";
  context.fillText(isolateRuns(line), x, Math.round(y + size * HALF_CAPITAL));
}

const WORDS = new Intl.Segmenter(undefined, { granularity: "word" });
const UNSPACED = /[\p{sc=Han}\p{sc=Thai}\u3000-\u30ff\uff00-\uff60]/u;
const CLOSING = /^[\p{Pe}\p{Pf}.,:;!?%…、。，．：；！？％・ー〜々ぁぃぅぇぉっゃゅょァィゥェォッャュョ]/u;
const OPENING = /[\p{Ps}«¿¡] ?$/u;
/** Particles and endings stay with their word, up to this length. */
const LONGEST_PHRASE = 8;

function mayBreak(before: string, next: string): boolean {
  if (next === " " || CLOSING.test(next) || OPENING.test(before)) return false;
  if (before.endsWith(" ")) return true;
  if (/^\p{sc=Hiragana}/u.test(next) && before.length < LONGEST_PHRASE) return /[、。]$/.test(before);
  if (/[\p{sc=Katakana}ー]$/u.test(before) && /^\p{sc=Katakana}/u.test(next)) return false;
  // A number stays with its counter.
  return UNSPACED.test(before.slice(-1) + next) && !/[\d#]$/.test(before);
}

/** The pieces that a line may end after, each with its trailing space. */
function phrasesOf(text: string): string[] {
  const phrases: string[] = [];
  for (const { segment } of WORDS.segment(text)) {
    const last = phrases.at(-1);
    if (last === undefined || mayBreak(last, segment)) phrases.push(segment);
    else phrases[phrases.length - 1] = last + segment;
  }
  return phrases;
}

/** Breaks text between words into lines no wider than `maxWidth`; a single longer word keeps its own line. */
export function wrapText(context: Canvas2D, text: string, style: TextStyle & { maxWidth: number }): string[] {
  const written = (line: readonly string[]): string => line.join("").trimEnd();
  const fits = (line: readonly string[]): boolean =>
    textWidth(context, written(line), style) <= style.maxWidth;
  const lines: string[][] = [];
  for (const phrase of phrasesOf(tidy(context, text))) {
    const line = lines.at(-1);
    if (line && fits([...line, phrase])) line.push(phrase);
    else lines.push([phrase]);
  }
  // A short word alone on the last line looks lost, so it gets company.
  const [before = [], last = []] = lines.slice(-2);
  const isLost = last.length === 1 && written(last).length < 10 && before.length > 1;
  if (isLost && fits([...before.slice(-1), ...last])) last.unshift(...before.splice(-1));
  return lines.map(written);
}

const GRAPHEMES = new Intl.Segmenter();

const PROBE_SIZE = 32;
/** No font has it, so it shows what a missing glyph measures. */
const NOT_A_CHARACTER = "\u{10ffff}";
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;
const JOINER = "\u200d";
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const MOST_REMEMBERED = 20_000;

const known = new Map<string, string>();

/** The text without the characters that the fonts lack, or could draw only in parts. */
function drawable(context: Canvas2D, text: string): string {
  if (known.size > MOST_REMEMBERED) known.clear();
  const kept = Array.from(GRAPHEMES.segment(text), ({ segment }) => {
    const shown = known.get(segment) ?? probe(context, segment);
    known.set(segment, shown);
    return shown;
  });
  return kept.join("").trim();
}

function probe(context: Canvas2D, character: string): string {
  context.font = font(PROBE_SIZE, "regular", familiesFor(character));
  const shapeOf = (text: string): string => {
    const ink = context.measureText(text);
    return `${ink.width} ${ink.actualBoundingBoxAscent} ${ink.actualBoundingBoxDescent}`;
  };
  const missing = shapeOf(NOT_A_CHARACTER);
  if ([...character].some((part) => !INVISIBLE.test(part) && shapeOf(part) === missing)) return "";
  if (!EMOJI.test(character)) return character;
  // Canvas breaks a sequence that starts with a text symbol and ends with an emoji, as the rainbow flag does,
  // so the font has those backwards too. One that it doesn't know either way would come out as its parts.
  const backwards = character.split(JOINER).reverse().join(JOINER);
  const widest = 1.25 * context.measureText("😀").width;
  return [character, backwards].find((spelling) => context.measureText(spelling).width <= widest) ?? "";
}
