// A stored season as the page takes it.

import { and, desc, eq, gt, isNull, like, sql } from "drizzle-orm";
import { eventsOf } from "../../game/event.ts";
import type { Locale } from "../../language/wording.ts";
import { type Db, prepared } from "../../runtime/database.ts";
import { castOf } from "../../season/cast.ts";
import {
  findEntry,
  IN_FORCE,
  inSeason,
  loadState,
  newestInForce,
  type StoredEntry,
} from "../../store/log.ts";
import { entries, headlines } from "../../store/schema.ts";
import type { Season } from "../../store/seasons.ts";
import { describeDeparture } from "../../text/departures.ts";
import { wordHeadline } from "../../text/notices/index.ts";
import type { Aliases } from "../aliases.ts";
import { type LogPoint, MAX_NEWS, PART_ENTRIES, type PageNews } from "../protocol.ts";

/** With the time in it, a key stays true in a browser's cache after a backup is restored. */
export function logPointOf({ seq, at, remix }: Pick<StoredEntry, "seq" | "at" | "remix">): LogPoint {
  return { key: `${seq}-${at}`, remix };
}

const selectPartEnd = prepared((db) =>
  db
    .select({ seq: entries.seq, at: entries.at, remix: entries.remix })
    .from(entries)
    .where(
      and(
        eq(entries.seasonId, sql.placeholder("seasonId")),
        eq(entries.inForce, true),
        gt(entries.seq, sql.placeholder("after")),
      ),
    )
    .orderBy(entries.seq)
    .limit(1)
    .offset(PART_ENTRIES - 1),
);

/** The last entry of each part. */
export function partEnds(db: Db, seasonId: number): LogPoint[] {
  const next = (after: number): Parameters<typeof logPointOf>[0] | undefined =>
    selectPartEnd(db).get({ seasonId, after });
  const ends: LogPoint[] = [];
  for (let end = next(0); end; end = next(end.seq)) ends.push(logPointOf(end));
  const [head] = newestInForce(db, seasonId, 1);
  return head && head.depth % PART_ENTRIES > 0 ? [...ends, logPointOf(head)] : ends;
}

/** Undefined unless the key is of an entry in force. All is read before the first `await`. */
export async function readPart(
  db: Db,
  seasonId: number,
  key: string,
  aliases: Aliases,
): Promise<Buffer | undefined> {
  const last = findEntry(db, seasonId, Number.parseInt(key, 10));
  if (!last?.inForce || logPointOf(last).key !== key) return undefined;
  const rows = newestInForce(db, seasonId, ((last.depth - 1) % PART_ENTRIES) + 1, last.seq).reverse();
  const start = loadState(db, seasonId, rows[0]?.parent ?? 0);
  return aliases.packPart(
    start,
    rows.map(({ events }) => aliases.json(events)),
  );
}

/** Newest first. Discord tells of forfeits and kicks under the board, so they come from the log. */
export function readNews(db: Db, season: Season, aliases: Aliases, locale: Locale): PageNews[] {
  const cast = castOf(db, season);
  const departures = db
    .select({ at: entries.at, events: entries.events, remix: entries.remix })
    .from(entries)
    .where(inSeason(season.id, isNull(entries.remixer), IN_FORCE, like(entries.events, '[{"type":"left"%')))
    .all()
    .flatMap(({ at, events, remix }) =>
      eventsOf(events, "left").map((event) => ({
        at,
        text: aliases.word(describeDeparture(event, cast.names), locale),
        // The first that shows the land gone.
        remix: remix + 1,
      })),
    );
  const stored = db
    .select({ at: headlines.at, headline: headlines.headline, remix: entries.remix })
    .from(headlines)
    .leftJoin(entries, and(eq(entries.seasonId, headlines.seasonId), eq(entries.seq, headlines.seq)))
    .where(eq(headlines.seasonId, season.id))
    .orderBy(desc(headlines.id))
    .limit(MAX_NEWS)
    .all()
    .map(({ at, headline, remix }) => ({
      at,
      text: aliases.word(wordHeadline(headline, cast), locale),
      remix: remix ?? undefined,
    }));
  return [...departures.reverse(), ...stored].sort((a, b) => b.at - a.at);
}
