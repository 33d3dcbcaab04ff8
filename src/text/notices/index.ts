import type { Text } from "../../language/text.ts";
import { type CalendarNotice, wordCalendar } from "./calendar.ts";
import type { Cast } from "./cast.ts";
import { type DigestNotice, wordDigest } from "./digest.ts";
import { type EndingNotice, wordEnding } from "./ending.ts";
import { type EntryNotice, type LogCast, wordEntry } from "./entries.ts";
import { type GameNotice, wordGame } from "./game.ts";
import { type GatheringNotice, wordGathering } from "./gathering.ts";
import { type LeagueNotice, wordLeague } from "./league.ts";
import { type Literal, wordLiteral } from "./literal.ts";
import { type ModerationNotice, wordModeration } from "./moderation.ts";
import { type NewsNotice, wordNews } from "./news.ts";
import { type QueueNotice, wordQueue } from "./queue.ts";
import { type SeasonNotice, wordSeason } from "./season.ts";
import { type TruceNotice, wordTruce } from "./truce.ts";

/**
 * A part of a post, as a code with its facts. People are ids, and times are numbers. Notices are stored as JSON, so a
 * released code keeps its facts. How many lines one has must not depend on names: a long post goes out by lines.
 */
export type Notice =
  | CalendarNotice
  | DigestNotice
  | EndingNotice
  | EntryNotice
  | GameNotice
  | GatheringNotice
  | LeagueNotice
  | Literal
  | ModerationNotice
  | NewsNotice
  | QueueNotice
  | SeasonNotice
  | TruceNotice;

/** A notice that can be worded without the log, and so be kept for `/news`. */
export type Headline = Exclude<Notice, EntryNotice>;

function isIn<Area extends string>(
  notice: Notice,
  area: Area,
): notice is Extract<Notice, { code: `${Area}.${string}` }> {
  return notice.code.startsWith(`${area}.`);
}

/** Its lines. */
export function wordHeadline(notice: Headline, cast: Cast): Text[] {
  if (isIn(notice, "calendar")) return [wordCalendar(notice, cast)];
  if (isIn(notice, "digest")) return [wordDigest(notice, cast)];
  if (isIn(notice, "ending")) return wordEnding(notice, cast);
  if (isIn(notice, "game")) return [wordGame(notice, cast)];
  if (isIn(notice, "gathering")) return [wordGathering(notice, cast)];
  if (isIn(notice, "league")) return wordLeague(notice, cast);
  if (isIn(notice, "moderation")) return [wordModeration(notice, cast)];
  if (isIn(notice, "news")) return [wordNews(notice, cast)];
  if (isIn(notice, "queue")) return [wordQueue(notice, cast)];
  if (isIn(notice, "season")) return wordSeason(notice, cast);
  if (isIn(notice, "truce")) return [wordTruce(notice, cast)];
  return wordLiteral(notice, cast);
}

/** Its lines. */
export function wordNotice(notice: Notice, cast: LogCast): Text[] {
  return isIn(notice, "entry") ? wordEntry(notice, cast) : wordHeadline(notice, cast);
}
