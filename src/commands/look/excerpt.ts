import { markdown } from "../../language/markup.ts";
import { shorten } from "../../language/strings.ts";
import type { Span, Text } from "../../language/text.ts";
import { type Locale, spansOf } from "../../language/wording.ts";

const ELLIPSIS: Span = { words: "…" };

/** The start of a text, cut between words to take about `room` characters of a message. */
export function excerpt(text: Text, room: number, locale: Locale): Text {
  if (markdown(text, locale).length <= room) return text;
  return { spans: cutSpans(spansOf(text, locale), room, locale) };
}

function cutSpans(spans: readonly Span[], room: number, locale: Locale): Span[] {
  const [span, ...rest] = spans;
  if (!span) return [];
  const size = (...some: Span[]): number => markdown({ spans: some }, locale).length;
  const left = room - size(span);
  if (left >= 0) return [span, ...cutSpans(rest, left, locale)];
  // An announcement that 1.0.0 or 1.1.0 stored keeps some of its Markdown as words.
  if ("words" in span) return [{ words: closeMarks(cutWords(span.words, room)) }];
  if ("markdown" in span) return [{ markdown: closeMarks(cutWords(span.markdown, room)) }];
  // Escapes and marks take room too.
  if ("own" in span) return [{ own: cutWords(span.own, span.own.length + left) }];
  if (!("spans" in span)) return [ELLIPSIS];
  const inside = size(...span.spans) + left;
  return [inside > 1 ? { ...span, spans: cutSpans(span.spans, inside, locale) } : ELLIPSIS];
}

function cutWords(words: string, room: number): string {
  return shorten(words, Math.max(room, 1)).replace(/\s+\S*$/, "…");
}

/** An announcement has its author's Markdown, and what a cut leaves open would run into the next line. */
function closeMarks(start: string): string {
  const marks = start.replace(/\\./g, "").match(/\*\*|__|~~|\|\||`+/g) ?? [];
  const open = [...new Set(marks)].filter((mark) => marks.filter((each) => each === mark).length % 2 === 1);
  return start + open.reverse().join("");
}
