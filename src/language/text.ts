import type { Catalog } from "./keys.ts";
import { shorten } from "./strings.ts";

/**
 * Something to say, before it has a language or a markup. It is plain data.
 * A string is someone's own text, such as a name or a tile's name: it is never translated, and never read as markup.
 * An array has a line for each item.
 */
export type Text = string | Phrase | Joined | Styled | Token | Worded | Items;

/** Items that are `undefined` or `false` are left out. */
export type Items = readonly (Text | undefined | false)[];

export type Fact = Text | number | boolean;

/** A message of the catalog, with its arguments. */
export interface Phrase {
  key: Key;
  facts?: Readonly<Record<string, Fact>>;
}

export interface Joined {
  join: "and" | "or" | "sentences" | "commas" | "semicolons" | "dots" | "spaces";
  items: Items;
}

/** The tags that a message of the catalog may use. */
export const STYLES = ["b", "i", "s", "code", "block", "small", "h2", "h3", "quote"] as const;
export type Style = (typeof STYLES)[number];

export interface Styled {
  style: Style;
  text: Text;
}

/** What each front end shows in its own way. */
export type Token =
  | { time: number; as: "date" | "relative" }
  | { refer: "user" | "role" | "channel"; id: string }
  | { url: string };

/**
 * A part of a text that has its language, but no markup yet.
 * `words` are the bot's, `own` is someone's text, and `markdown` is someone's text whose markup is meant to work.
 */
export type Span =
  | { words: string }
  | { own: string }
  | { markdown: string }
  | { style: Style; spans: readonly Span[] }
  | { link: string; spans: readonly Span[] }
  | Token;

/** A text that needs no more translating. */
export interface Worded {
  spans: readonly Span[];
}

export type Key = keyof Catalog;

type Arguments<Chosen extends Key> = Catalog[Chosen] extends undefined ? [] : [facts: Catalog[Chosen]];

/** `key` is a file of `locales/en/`, a dot, and a message of that file. */
export function say<Chosen extends Key>(key: Chosen, ...[facts]: Arguments<Chosen>): Phrase {
  return { key, facts };
}

/** "a, b and c". Past `most` items, the rest are counted. */
export function allOf(items: readonly Text[], most = 8): Joined {
  if (items.length <= most) return { join: "and", items };
  const rest = say("common.more", { count: items.length - most + 1 });
  return { join: "and", items: [...items.slice(0, most - 1), rest] };
}

/** "a, b or c". */
export function oneOf(items: readonly Text[]): Joined {
  return { join: "or", items };
}

/** Whole sentences, on one line. */
export function sentences(...items: Items): Joined {
  return { join: "sentences", items };
}

/** "a, b, c", for notes that each stand alone. */
export function commas(...items: Items): Joined {
  return { join: "commas", items };
}

/** "a, b; c", for groups of such notes. */
export function semicolons(...items: Items): Joined {
  return { join: "semicolons", items };
}

/** "a · b · c", for labels that each stand alone. */
export function dotted(...items: Items): Joined {
  return { join: "dots", items };
}

/** For what has no grammar: an icon before a label, or a row of mentions. */
export function spaced(...items: Items): Joined {
  return { join: "spaces", items };
}

export function styled(style: Style, text: Text): Styled {
  return { style, text };
}

export function bold(text: Text): Styled {
  return styled("b", text);
}

export function code(text: Text): Styled {
  return styled("code", text);
}

/** "in 3 hours". */
export function fromNow(time: number): Token {
  return { time, as: "relative" };
}

/** A date and a time of day, in the reader's own zone. */
export function dated(time: number): Token {
  return { time, as: "date" };
}

/** It pings only if the message lists the id. */
export function userMention(id: string): Token {
  return { refer: "user", id };
}

export function roleMention(id: string): Token {
  return { refer: "role", id };
}

export function channelMention(id: string): Token {
  return { refer: "channel", id };
}

/** Something that a person typed, quoted back to them. */
export function quote(typed: string): Phrase {
  return say("common.quoted", { text: shorten(typed, 40) });
}

export function bullet(item: Text): Phrase {
  return say("common.bullet", { item });
}

export function megabytes(bytes: number): Phrase {
  return say("common.megabytes", { size: Number((bytes / 2 ** 20).toPrecision(2)) });
}

/** Text whose own Markdown is meant to work, such as a moderator's announcement. */
export function verbatim(markdown: string): Worded {
  return { spans: [{ markdown }] };
}
