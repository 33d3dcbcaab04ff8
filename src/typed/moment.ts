import { createRequire } from "node:module";
import { type Chrono, casual, GB, type ParsedResult } from "chrono-node/en";
import { firstReaches, wallClock } from "../game/time-zone.ts";
import { DAY, MINUTE } from "../game/vocabulary.ts";
import { dated, quote, say } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import { ENGLISH, type Locale } from "../language/wording.ts";
import { foldTyped } from "../text/fold.ts";
import { searchKey } from "./names.ts";
import { FILLERS, inEnglish, type Locales, spellingsOf } from "./vocabulary.ts";
import { unquote } from "./words.ts";

/** A day that has just passed reads as next year's, which nobody means. */
const MOST_DAYS_AHEAD = 180;

/** The library knows the zone's present offset only, and the clocks may change before the moment comes. */
function momentOf(parts: ParsedResult["start"], zone: string, offset: number): number {
  const time = parts.date().getTime();
  return parts.isCertain("timezoneOffset") ? time : firstReaches(zone, time + offset);
}

/** The library's reader for a language, if it has one. Few bots need any, so each is loaded when first asked for. */
function readerFor(locale: Locale): Chrono[] {
  try {
    return [createRequire(import.meta.url)(`chrono-node/${new Intl.Locale(locale).language}`).casual];
  } catch {
    return [];
  }
}

/** "in 2 days" for the same in another language, since not every reader knows that form. */
function relativeInEnglish(text: string, locales: Locales): string | undefined {
  const count = Number(/\d{1,6}/.exec(text)?.[0] ?? 0);
  const unit = (["minute", "hour", "day", "week"] as const).find((each) =>
    locales.some(
      (locale) => searchKey(new Intl.RelativeTimeFormat(locale).format(count, each)) === searchKey(text),
    ),
  );
  return unit && `in ${count} ${unit}s`;
}

/** A start time by the zone's clocks, to the minute. "now" gives none. */
export function typedStart(
  typed: string,
  zone: string,
  now: number,
  locales: Locales = [],
): number | undefined {
  const others = locales.filter((locale) => locale !== ENGLISH);
  const folded = unquote(foldTyped(typed)).toLowerCase();
  const nowWords = [ENGLISH, ...others].flatMap((locale) => spellingsOf("words.now", locale));
  if (nowWords.some((word) => searchKey(word) === searchKey(folded))) return undefined;
  const offset = wallClock(zone, now) - now;
  const reference = { instant: new Date(now), timezone: offset / MINUTE };
  const read = (reader: Chrono, text: string): number | undefined => {
    const [found] = reader.parse(text, reference, { forwardDate: !/\blast\b/.test(text) });
    if (!found || found.end) return undefined;
    // What was skipped may be the part that mattered.
    const skipped = inEnglish(foldTyped(text.replace(found.text, "")), FILLERS, others);
    return /^(on|at)?$/.test(skipped) ? momentOf(found.start, zone, offset) : undefined;
  };
  const text = relativeInEnglish(folded, others) ?? folded;
  const [monthFirst, dayFirst] = [casual, GB].map((reader) => read(reader, text));
  // Folding would make Latin letters of a short Cyrillic word.
  const unfolded = unquote(typed.normalize("NFKC")).toLowerCase();
  const inOwnWay = others
    .flatMap(readerFor)
    .map((reader) => read(reader, unfolded))
    .find(Boolean);
  const isTwoWays = monthFirst !== undefined && dayFirst !== undefined && dayFirst !== monthFirst;
  // Someone who types in another language means its order of day and month.
  const settled = locales[0] === ENGLISH ? undefined : inOwnWay;
  if (isTwoWays && !settled) throw new UserError(say("gathering.time.twoWays", { typed: quote(typed) }));
  const moment = isTwoWays ? settled : (monthFirst ?? dayFirst ?? inOwnWay);
  if (moment === undefined) throw new UserError(say("gathering.time.unread", { typed: quote(typed) }));
  const start = Math.floor(moment / MINUTE) * MINUTE;
  const facts = { typed: quote(typed), date: dated(start), zone };
  if (start <= now) throw new UserError(say("gathering.time.past", facts));
  if (start > now + MOST_DAYS_AHEAD * DAY)
    throw new UserError(say("gathering.time.far", { ...facts, days: MOST_DAYS_AHEAD }));
  return start;
}
