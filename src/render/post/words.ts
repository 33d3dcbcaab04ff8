import { LRUCache } from "lru-cache";
import type { Powerup } from "../../game/powerups/index.ts";
import { plain } from "../../language/markup.ts";
import { commas, spaced, type Text } from "../../language/text.ts";
import { type Locale, spansOf } from "../../language/wording.ts";
import { newPicture } from "../canvas.ts";
import type { Canvas2D } from "../context.ts";
import type { Paint } from "../map/paint.ts";
import { stampSwatch } from "../map/tile.ts";
import { type Surface, stampText } from "../surface.ts";
import { type TextStyle, textWidth } from "../text.ts";
import { THEME } from "../theme.ts";

/** Text that is set on its own, so that a right-to-left name can't reorder what is beside it. */
export interface Word {
  text: string;
  bold?: boolean;
  color?: string;
  /** Before the text: a land's swatch, or a powerup's. */
  swatch?: { paint: Paint; icon?: Powerup };
}

/** Words that stay on one line. */
export type WordGroup = Word[];

/** In ems. */
const SPACE = 0.3;
const BETWEEN_GROUPS = 0.9;
const SWATCH = 1.15;
const LONGEST_NAME = 7.5;

const widths = new LRUCache<string, number>({ max: 2000 });
let ruler: Canvas2D | undefined;

/**
 * Words a message in a style. `named` is a name with a style of its own: the message is given its text as an
 * argument, and puts it wherever its language needs it.
 */
export function wordGroup(text: Text, locale: Locale, style: Omit<Word, "text">, named?: Word): WordGroup {
  const spans = spansOf(text, locale);
  const run = (from: number, to?: number): Word[] => {
    const words = plain({ spans: spans.slice(from, to) }, locale).trim();
    return words ? [{ ...style, text: words }] : [];
  };
  const at = spans.findIndex((span) => "own" in span);
  return named && at >= 0 ? [...run(0, at), named, ...run(at + 1)] : run(0);
}

export function widthOfText({ text, bold, swatch }: Word, size: number): number {
  const key = `${size} ${bold} ${text}`;
  ruler ??= newPicture(1, 1);
  const width = widths.get(key) ?? Math.ceil(textWidth(ruler, text, { size, bold }));
  widths.set(key, width);
  return swatch && !swatch.icon ? Math.min(width, Math.round(LONGEST_NAME * size)) : width;
}

function widthOf(group: WordGroup, size: number): number {
  return group.reduce(
    (sum, word) => sum + widthOfText(word, size) + size * (SPACE + (word.swatch ? SWATCH + SPACE : 0)),
    -size * SPACE,
  );
}

function lineWidth(line: readonly WordGroup[], size: number): number {
  return line.reduce((sum, group) => sum + widthOf(group, size), (line.length - 1) * size * BETWEEN_GROUPS);
}

function fittingSize(line: readonly WordGroup[], { size, width }: { size: number; width: number }): number {
  return Math.min(size, Math.floor((size * width) / Math.max(1, lineWidth(line, size))));
}

/** As many of the groups as fit on `most` lines. `rest` stands for those that are left out. */
export function wrapGroups(
  groups: readonly WordGroup[],
  { size, width, most }: { size: number; width: number; most: number },
  rest: (left: number) => WordGroup,
): WordGroup[][] {
  const fits = (line: readonly WordGroup[]): boolean => lineWidth(line, size) <= width;
  const lines: WordGroup[][] = [];
  for (const [index, group] of groups.entries()) {
    const line = lines.at(-1);
    if (line && fits([...line, group])) line.push(group);
    else if (!line || lines.length < most) lines.push([group]);
    else {
      let left = groups.length - index;
      for (; line.length > 1 && !fits([...line, rest(left)]); left++) line.pop();
      if (rest(left).length > 0 && fits([...line, rest(left)])) line.push(rest(left));
      break;
    }
  }
  return lines;
}

/** One line, from `x`, with its capitals centred on `y`. One that is too long for its `width` shrinks. */
export function drawGroups(
  surface: Surface,
  line: readonly WordGroup[],
  x: number,
  y: number,
  room: { size: number; width: number },
): void {
  const size = fittingSize(line, room);
  let at = x;
  for (const [index, group] of line.entries()) {
    if (index > 0)
      stampText(surface, "·", at - (size * BETWEEN_GROUPS) / 2, y, {
        size,
        color: THEME.muted,
        align: "center",
      });
    for (const word of group) {
      const { text, bold, color, swatch } = word;
      if (swatch) {
        const side = 2 * Math.round((size * SWATCH) / 2);
        stampSwatch(surface, swatch.paint, at + side / 2, y, side, swatch.icon);
        at += size * (SWATCH + SPACE);
      }
      const maxWidth = widthOfText(word, size);
      const style: TextStyle = { size, minSize: Math.round(size * 0.85), bold, color, maxWidth };
      stampText(surface, text, at, y, style);
      at += maxWidth + size * SPACE;
    }
    at += size * (BETWEEN_GROUPS - SPACE);
  }
}

/** For alt text. */
export function groupsText(groups: readonly WordGroup[]): Text {
  return commas(...groups.map((group) => spaced(...group.map(({ text }) => text))));
}
