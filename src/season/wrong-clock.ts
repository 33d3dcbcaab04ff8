import { and, eq, gt, inArray, sql } from "drizzle-orm";
import { HOUR, MINUTE } from "../game/vocabulary.ts";
import type { Db } from "../runtime/database.ts";
import { transact } from "../runtime/transaction.ts";
import { inSeason, lastEntry } from "../store/log.ts";
import { members, reminders } from "../store/people-schema.ts";
import { entries, headlines, occasions, seasons } from "../store/schema.ts";
import { findSeason, type Season, updateSeason } from "../store/seasons.ts";
import { noteChange } from "./changes.ts";
import { type Seasons, type SeasonView, type Tx, thisSecond } from "./view.ts";

// What a clock that was ahead for a while left behind. A clock that is behind looks the same from here, so nothing is
// mended while an entry in force is dated later than now.

type Dated = Pick<typeof entries.$inferSelect, "seq" | "type" | "inForce">;

/** Oldest first. Times never fall, so they are the log's last entries. A step of seconds is no wrong clock. */
function entriesAhead(db: Db, seasonId: number, now: number): Dated[] {
  if ((lastEntry(db, seasonId)?.at ?? 0) <= now + MINUTE) return [];
  const { seq, type, inForce } = entries;
  const ahead = inSeason(seasonId, gt(entries.at, now));
  return db.select({ seq, type, inForce }).from(entries).where(ahead).orderBy(seq).all();
}

/** How many entries an undo must cancel to take back an end that is dated in the future; 0 for any other season. */
export function entriesOfFalseEnd(app: Seasons, { season, state }: SeasonView): number {
  const ahead = state.over ? entriesAhead(app.db, season.id, thisSecond(app)) : [];
  return ahead.some(({ seq }) => seq <= season.startingSeq)
    ? 0
    : ahead.filter(({ inForce }) => inForce).length;
}

/**
 * A record's clock never runs back, and a cancelled remix may be legal only at its false time. So those entries, and
 * the undos of them, leave the record. An undo of an earlier entry stays, at the true time.
 */
function redateEntries(db: Db, seasonId: number, ahead: readonly Dated[], now: number): void {
  let open = 0;
  const mistimed = ahead.filter(({ type }) => {
    if (type === "undo" && open === 0) return false;
    open += type === "undo" ? -1 : 1;
    return true;
  });
  const seqs = mistimed.map(({ seq }) => seq);
  db.update(entries)
    .set({ at: now, mistimed: inArray(entries.seq, seqs) })
    .where(inSeason(seasonId, gt(entries.at, now)))
    .run();
}

/** Puts a season's clock back to the machine's, and takes back what was noted later than that. */
export function mendClock(tx: Tx, { id, lookedAt, pausedAt, pausedFor, downtimes }: Season): void {
  const { db } = tx;
  const now = thisSecond(tx);
  const ahead = entriesAhead(db, id, now);
  if (ahead.some(({ inForce }) => inForce) || (ahead.length === 0 && lookedAt <= now + HOUR)) return;
  redateEntries(db, id, ahead, now);
  db.delete(occasions)
    .where(and(eq(occasions.seasonId, id), gt(occasions.at, now)))
    .run();
  db.update(members)
    .set({ pingedAt: null })
    .where(and(eq(members.seasonId, id), gt(members.pingedAt, now)))
    .run();
  db.update(members)
    .set({ awaySince: sql`min(${members.awaySince}, ${now - pausedFor})` })
    .where(eq(members.seasonId, id))
    .run();
  db.delete(reminders)
    .where(and(eq(reminders.seasonId, id), gt(reminders.at, now)))
    .run();
  // The calendar's news will come again, when it is true.
  const news = and(eq(headlines.seasonId, id), gt(headlines.at, now));
  db.delete(headlines)
    .where(and(news, sql`${headlines.headline} ->> 'code' GLOB 'calendar.*'`))
    .run();
  db.update(headlines).set({ at: now }).where(news).run();
  updateSeason(db, id, {
    lookedAt: now,
    pausedAt: pausedAt === null ? null : Math.min(pausedAt, now),
    downtimes: downtimes.filter(([, to]) => to <= now),
  });
  tx.commits.after(() => tx.remixTimes.clear());
  noteChange(tx, id);
}

/** For seasons that a wrong clock didn't end, and which need no undo. */
export function mendClocks(app: Seasons): void {
  const ahead = sql`${seasons.endedAt} IS NULL AND ${seasons.lookedAt} > ${app.now() + HOUR}`;
  for (const { id } of app.db.select({ id: seasons.id }).from(seasons).where(ahead).all())
    transact(app, (tx) => mendClock(tx, findSeason(app.db, id) as Season));
}
