import { and, count, desc, eq, gt, isNotNull, lt, or, type SQL, sql } from "drizzle-orm";
import type { Db } from "../runtime/database.ts";
import type { StoredEntry } from "./log.ts";
import { IN_FORCE, inSeason } from "./log.ts";
import { entries } from "./schema.ts";

// The log as it concerns one player.

/** Entries whose events name the player as a tile's or a powerup's owner: a few more than those that hurt them. */
function touching(player: string): SQL | undefined {
  return or(
    ...["from", "owner"].map(
      (key) => sql`instr(${entries.events}, ${`"${key}":${JSON.stringify(player)}`}) > 0`,
    ),
  );
}

/** The entries in force after `after` that are the player's own or may have cost them something, in order. */
export function entriesTouching(db: Db, seasonId: number, player: string, after: number): StoredEntry[] {
  return db
    .select()
    .from(entries)
    .where(
      inSeason(seasonId, IN_FORCE, gt(entries.seq, after), or(eq(entries.remixer, player), touching(player))),
    )
    .orderBy(entries.seq)
    .all();
}

function involving(seasonId: number, player: string): SQL | undefined {
  return inSeason(
    seasonId,
    IN_FORCE,
    isNotNull(entries.remixer),
    or(eq(entries.remixer, player), touching(player)),
  );
}

/** A player's remixes, and others' that hit them. */
export function countRemixesInvolving(db: Db, seasonId: number, player: string): number {
  return db.select({ total: count() }).from(entries).where(involving(seasonId, player)).get()?.total ?? 0;
}

/** Newest first. */
export function remixesInvolving(
  db: Db,
  seasonId: number,
  player: string,
  offset: number,
  limit: number,
): StoredEntry[] {
  return db
    .select()
    .from(entries)
    .where(involving(seasonId, player))
    .orderBy(desc(entries.seq))
    .limit(limit)
    .offset(offset)
    .all();
}

/** From a time on, in order. */
export function remixesInvolvingSince(
  db: Db,
  seasonId: number,
  player: string,
  since: number,
): StoredEntry[] {
  // Times have no index, but rise with `seq`, so this reads no further back than it must.
  const older = db
    .select({ seq: entries.seq })
    .from(entries)
    .where(inSeason(seasonId, lt(entries.at, since)))
    .orderBy(desc(entries.seq))
    .limit(1)
    .get();
  const wanted = and(involving(seasonId, player), gt(entries.seq, older?.seq ?? 0));
  return db.select().from(entries).where(wanted).orderBy(entries.seq).all();
}

export function countRemixesBy(db: Db, seasonId: number, player: string): number {
  const wanted = inSeason(seasonId, eq(entries.remixer, player), IN_FORCE);
  return db.select({ total: count() }).from(entries).where(wanted).get()?.total ?? 0;
}

/** Beyond joining. */
export function hasRemixed(db: Db, seasonId: number, player: string): boolean {
  const wanted = inSeason(seasonId, eq(entries.remixer, player), IN_FORCE, eq(entries.type, "remix"));
  return db.select({ seq: entries.seq }).from(entries).where(wanted).limit(1).get() !== undefined;
}

/** Newest first. */
export function remixesBy(
  db: Db,
  seasonId: number,
  player: string,
  offset: number,
  limit: number,
): StoredEntry[] {
  const wanted = inSeason(seasonId, eq(entries.remixer, player), IN_FORCE);
  return db.select().from(entries).where(wanted).orderBy(desc(entries.seq)).limit(limit).offset(offset).all();
}
