import { casual, GB, type ParsedResult } from "chrono-node/en";
import { firstReaches, wallClock } from "../game/time-zone.ts";
import { DAY, MINUTE } from "../game/vocabulary.ts";
import { dated, quote, say } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import { foldTyped } from "../text/fold.ts";
import { unquote } from "./words.ts";

/** A day that has just passed reads as next year's, which nobody means. */
const MOST_DAYS_AHEAD = 180;

/** The library knows the zone's present offset only, and the clocks may change before the moment comes. */
function momentOf(parts: ParsedResult["start"], zone: string, offset: number): number {
  const time = parts.date().getTime();
  return parts.isCertain("timezoneOffset") ? time : firstReaches(zone, time + offset);
}

/** A start time by the zone's clocks, to the minute. "now" gives none. */
export function typedStart(typed: string, zone: string, now: number): number | undefined {
  const text = unquote(foldTyped(typed)).toLowerCase();
  if (text === "now") return undefined;
  const offset = wallClock(zone, now) - now;
  const reference = { instant: new Date(now), timezone: offset / MINUTE };
  const [monthFirst, dayFirst] = [casual, GB].map((reader) => {
    const [found] = reader.parse(text, reference, { forwardDate: !/\blast\b/.test(text) });
    // What was skipped may be the part that mattered.
    const isWhole = found && !found.end && /^((on|at) )?$/.test(text.replace(found.text, ""));
    return isWhole ? momentOf(found.start, zone, offset) : undefined;
  });
  const moment = monthFirst ?? dayFirst;
  if (moment === undefined) throw new UserError(say("gathering.time.unread", { typed: quote(typed) }));
  if (dayFirst !== undefined && dayFirst !== moment)
    throw new UserError(say("gathering.time.twoWays", { typed: quote(typed) }));
  const start = Math.floor(moment / MINUTE) * MINUTE;
  const facts = { typed: quote(typed), date: dated(start), zone };
  if (start <= now) throw new UserError(say("gathering.time.past", facts));
  if (start > now + MOST_DAYS_AHEAD * DAY)
    throw new UserError(say("gathering.time.far", { ...facts, days: MOST_DAYS_AHEAD }));
  return start;
}
