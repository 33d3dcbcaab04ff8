import { IntlMessageFormat } from "intl-messageformat";
import { findMessage } from "./catalog.ts";
import {
  type Fact,
  type Items,
  type Joined,
  type Key,
  type Phrase,
  type Span,
  STYLES,
  type Text,
} from "./text.ts";

/** A language that the catalog has. */
export type Locale = string;

export const ENGLISH: Locale = "en";

/** Without a region, `Intl` would write English lists the American way. */
export function intlLocale(locale: Locale): string {
  return locale === ENGLISH ? "en-GB" : locale;
}

const compiled = new Map<string, IntlMessageFormat>();
const lists = new Map<string, Intl.ListFormat>();

/** Keeps an argument apart from the message's own words. A `select` reads it as a string. */
class Argument {
  readonly text: Text;

  constructor(text: Text) {
    this.text = text;
  }

  toString(): string {
    return String(this.text);
  }
}

type Part = string | Argument;

/** Words a text in a language. Markup is the next step, and the front end's. */
export function spansOf(text: Text, locale: Locale): readonly Span[] {
  if (typeof text === "string") return [{ own: text }];
  if (isItems(text)) return between(text, "\n", locale);
  if ("key" in text) return wordPhrase(text, locale);
  if ("join" in text) return wordJoined(text, locale);
  if ("text" in text) return [{ style: text.style, spans: spansOf(text.text, locale) }];
  return "spans" in text ? text.spans : [text];
}

function isItems(text: Text): text is Items {
  return Array.isArray(text);
}

/** English stands in for a translation that is missing, or can't be read or filled in. */
function wordPhrase(phrase: Phrase, locale: Locale): Span[] {
  if (locale === ENGLISH) return fillIn(phrase, ENGLISH, locale);
  try {
    return fillIn(phrase, locale, locale);
  } catch {
    return fillIn(phrase, ENGLISH, locale);
  }
}

/** A message of `words.json` or `colors.json` is a list. A text shows only the first of `words.json`. */
export function spellings(message: string): string[] {
  return message.split(/\s*[,、]\s*/).filter(Boolean);
}

function formatOf(key: string, locale: Locale): IntlMessageFormat {
  const id = `${locale} ${key}`;
  const known = compiled.get(id);
  if (known) return known;
  const message = findMessage(locale, key);
  if (message === undefined) throw new Error(`the ${locale} catalog has no message ${key}`);
  const format = new IntlMessageFormat(
    key.startsWith("words.") ? (spellings(message)[0] ?? "") : message,
    intlLocale(locale),
  );
  compiled.set(id, format);
  return format;
}

/** The message comes from `catalog`, and its arguments are worded in `locale`. */
function fillIn({ key, facts = {} }: Phrase, catalog: Locale, locale: Locale): Span[] {
  const format = formatOf(key, catalog);
  const flatten = (parts: readonly Part[]): Span[] =>
    parts.flatMap((part) => (typeof part === "string" ? { words: part } : spansOf(part.text, locale)));
  const values: Record<string, number | boolean | Argument | ((parts: Part[]) => Argument)> = {};
  for (const style of STYLES)
    values[style] = (parts) => new Argument({ spans: [{ style, spans: flatten(parts) }] });
  values.link = (parts) => new Argument({ spans: [{ link: String(facts.url), spans: flatten(parts) }] });
  for (const [name, fact] of Object.entries(facts)) values[name] = isText(fact) ? new Argument(fact) : fact;
  return flatten(format.formatToParts<Argument>(values).map(({ value }) => value));
}

function isText(fact: Fact): fact is Text {
  return typeof fact !== "number" && typeof fact !== "boolean";
}

/** A message that is only words, with no argument or tag. */
export function literalOf(key: Key, locale: Locale): string {
  return findMessage(locale, key) ?? findMessage(ENGLISH, key) ?? "";
}

/** Items that say nothing take no place in a line. */
function wordJoined({ join, items }: Joined, locale: Locale): Span[] {
  const filled = items.filter((item) => item !== "");
  if (join === "spaces") return between(filled, " ", locale);
  if (join === "dots") return between(filled, " · ", locale);
  if (join !== "and" && join !== "or")
    return between(filled, literalOf(`common.between.${join}`, locale), locale);

  const id = `${locale} ${join}`;
  const type = join === "and" ? "conjunction" : "disjunction";
  const format = lists.get(id) ?? new Intl.ListFormat(intlLocale(locale), { type });
  lists.set(id, format);
  const worded = wordEach(filled, locale);
  return format
    .formatToParts(worded.map((_, index) => String(index)))
    .flatMap(({ type, value }) => (type === "literal" ? { words: value } : (worded[Number(value)] ?? [])));
}

function wordEach(items: Items, locale: Locale): (readonly Span[])[] {
  return items.flatMap((item) => {
    const spans = item === undefined || item === false ? [] : spansOf(item, locale);
    return spans.length > 0 ? [spans] : [];
  });
}

function between(items: Items, words: string, locale: Locale): Span[] {
  return wordEach(items, locale).flatMap((spans, index) => (index > 0 ? [{ words }, ...spans] : spans));
}
