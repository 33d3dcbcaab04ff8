// Words a text for a page. A page shows no mention, and its reader may be a stranger, so no Discord id is left.

import type { IncomingMessage } from "node:http";
import type { PlayerId } from "../game/vocabulary.ts";
import { matchLocale } from "../language/locales.ts";
import { bold, dated, fromNow, type Span, say, type Text, type Worded } from "../language/text.ts";
import { type Locale, spansOf } from "../language/wording.ts";

const STRANGERS = { user: say("web.someone"), role: say("web.aRole"), channel: say("web.aChannel") };

/** People paste ids anywhere: in a reason, a link or a name. */
const DISCORD_ID = /\d{17,}/g;

/** What the page understands of a moderator's Markdown. The rest shows as it was typed. */
const TYPED_MARKUP = new RegExp(
  [
    /\\(?<escaped>[^\w\s]|_)/,
    /\*\*(?<strong>.+?)\*\*/,
    /`+(?<code>[^`]+)`+/,
    /<(?<sign>@!?|@&|#)(?<id>\d+)>/,
    /<t:(?<seconds>-?\d{1,15})(?::(?<format>\w))?>/,
    /<a?(?<emoji>:\w+:)\d+>/,
    /<(?<command>\/[^<>:]+):\d+>/,
    /.[^\\*`<]*/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gs",
);

function readAnnouncement(typed: string): Text[] {
  return [...typed.matchAll(TYPED_MARKUP)].flatMap(({ 0: whole, groups = {} }): Text[] => {
    const { escaped, strong, code, sign, id = "", seconds, format, emoji, command } = groups;
    if (strong) return readAnnouncement(strong).map(bold);
    if (sign) return [{ refer: sign === "#" ? "channel" : sign === "@&" ? "role" : "user", id }];
    if (seconds) return [(format === "R" ? fromNow : dated)(Number(seconds) * 1000)];
    return [escaped ?? code ?? emoji ?? command ?? whole];
  });
}

/** The language of everything that the server answers to a request. The page asks for its own. */
export function localeOf({ headers }: IncomingMessage): Locale {
  // Browsers list their languages in the order of preference.
  return matchLocale(
    (headers["accept-language"] ?? "").split(",").map((each) => each.replace(/;.*/, "").trim()),
  );
}

/** `nameOf` gives the name of someone who plays the season. */
export function wordForPage(
  text: Text,
  locale: Locale,
  nameOf?: (id: PlayerId) => string | undefined,
): Worded {
  const word = (part: Text): Span[] => spansOf(part, locale).flatMap(withoutIds);
  function withoutIds(span: Span): Span | Span[] {
    if ("markdown" in span) return readAnnouncement(span.markdown).flatMap(word);
    if ("refer" in span) return word((span.refer === "user" && nameOf?.(span.id)) || STRANGERS[span.refer]);
    if ("own" in span) return { own: span.own.replace(DISCORD_ID, "…") };
    // The page makes no links, and one to a Discord message is made of ids.
    if ("url" in span) return word(span.url);
    if ("link" in span) return span.spans.flatMap(withoutIds);
    return "style" in span ? { ...span, spans: span.spans.flatMap(withoutIds) } : span;
  }
  return { spans: word(text) };
}
