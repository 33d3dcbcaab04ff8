import type { ComponentChildren } from "preact";
import { matchLocale } from "../../language/locales.ts";
import { plain } from "../../language/markup.ts";
import { type Span, say, type Text } from "../../language/text.ts";
import { intlLocale, spansOf } from "../../language/wording.ts";
import { now } from "./state/season.ts";

/** A served page holds one language. A replay holds them all, and follows the browser. */
export const LOCALE = matchLocale([...navigator.languages, document.documentElement.lang]);

const DATE = new Intl.DateTimeFormat(intlLocale(LOCALE), { dateStyle: "medium", timeStyle: "short" });
const RELATIVE = new Intl.RelativeTimeFormat(intlLocale(LOCALE));

function writeTime({ time, as }: Extract<Span, { time: number }>): string {
  // A moderator may announce any number as a time.
  if (Number.isNaN(new Date(time).getTime())) return label(say("page.time.unknown"));
  const minutes = (time - now.value) / 60_000;
  if (as === "date" || now.value === 0) return DATE.format(time);
  if (minutes <= 0 && minutes > -1) return label(say("page.time.justNow"));
  if (Math.abs(minutes) < 90) return RELATIVE.format(Math.ceil(minutes), "minute");
  if (Math.abs(minutes) < 36 * 60) return RELATIVE.format(Math.round(minutes / 60), "hour");
  return RELATIVE.format(Math.round(minutes / 1440), "day");
}

function stringOf(span: Span): string {
  if ("time" in span) return writeTime(span);
  return "spans" in span ? span.spans.map(stringOf).join("") : plain({ spans: [span] }, LOCALE);
}

function elementOf(span: Span): ComponentChildren {
  if (!("style" in span)) return stringOf(span);
  const inner = span.spans.map(elementOf);
  return span.style === "b" ? <b>{inner}</b> : inner;
}

/** A text as a plain string, for an attribute or a short label. */
export function label(text: Text): string {
  return spansOf(text, LOCALE).map(stringOf).join("");
}

/** A text as elements. Of its styles only bold is kept. */
export function Words({ text }: { text: Text }): ComponentChildren {
  return spansOf(text, LOCALE).map(elementOf);
}
