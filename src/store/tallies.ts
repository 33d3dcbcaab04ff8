import { and, eq, gt, gte, lte, sql } from "drizzle-orm";
import { type Db, prepared } from "../runtime/database.ts";
import type { StoredEntry } from "./log.ts";
import { entries, tallies } from "./schema.ts";

export type TalliedEntry = Pick<StoredEntry, "seq" | "at" | "remix" | "events" | "sizes">;

/** The entries in force after `after`, up to and including `through`. */
export function entriesToTally(db: Db, seasonId: number, after: number, through: number): TalliedEntry[] {
  const { seq, at, remix, events, sizes } = entries;
  return db
    .select({ seq, at, remix, events, sizes })
    .from(entries)
    .where(and(eq(entries.seasonId, seasonId), eq(entries.inForce, true), gt(seq, after), lte(seq, through)))
    .orderBy(seq)
    .all();
}

const selectSeq = prepared((db) =>
  db
    .select({ seq: tallies.seq })
    .from(tallies)
    .where(eq(tallies.seasonId, sql.placeholder("seasonId"))),
);

export function talliedThrough(db: Db, seasonId: number): number {
  return selectSeq(db).get({ seasonId })?.seq ?? 0;
}

export function storedTotals(db: Db, seasonId: number): string | undefined {
  return db.select().from(tallies).where(eq(tallies.seasonId, seasonId)).get()?.totals;
}

export function saveTotals(db: Db, seasonId: number, seq: number, totals: string): void {
  db.insert(tallies)
    .values({ seasonId, seq, totals })
    .onConflictDoUpdate({ target: tallies.seasonId, set: { seq, totals } })
    .run();
}

/** Drops totals that count this entry or a later one. */
export function retractTotals(db: Db, seasonId: number, seq: number): void {
  db.delete(tallies)
    .where(and(eq(tallies.seasonId, seasonId), gte(tallies.seq, seq)))
    .run();
}
