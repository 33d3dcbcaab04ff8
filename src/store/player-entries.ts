import { and, asc, count, desc, eq, getTableColumns, gt, lt, type SQL, sql } from "drizzle-orm";
import { type Db, prepared } from "../runtime/database.ts";
import type { StoredEntry } from "./log.ts";
import { IN_FORCE, inSeason } from "./log.ts";
import { entries, involvements } from "./schema.ts";

// The log as it concerns one player.

const SEASON_ID = sql.placeholder("seasonId");
const PLAYER = sql.placeholder("player");

const INVOLVED = and(eq(involvements.seasonId, SEASON_ID), eq(involvements.playerId, PLAYER));
const IS_REMIX = eq(involvements.isRemix, true);
const IS_LATER = gt(involvements.seq, sql.placeholder("after"));
const IS_OWN = inSeason(SEASON_ID, eq(entries.remixer, PLAYER), IN_FORCE);

function selectInvolved(db: Db, order: SQL, ...conditions: SQL[]) {
  return db
    .select(getTableColumns(entries))
    .from(involvements)
    .innerJoin(entries, and(eq(entries.seasonId, involvements.seasonId), eq(entries.seq, involvements.seq)))
    .where(and(INVOLVED, ...conditions))
    .orderBy(order);
}

const selectLater = prepared((db) => selectInvolved(db, asc(involvements.seq), IS_LATER));

/** The entries in force after `after` that are the player's own or may have cost them something, in order. */
export function entriesTouching(db: Db, seasonId: number, player: string, after: number): StoredEntry[] {
  return selectLater(db).all({ seasonId, player, after });
}

const countInvolved = prepared((db) =>
  db.select({ total: count() }).from(involvements).where(and(INVOLVED, IS_REMIX)),
);

/** A player's remixes, and others' that hit them. */
export function countRemixesInvolving(db: Db, seasonId: number, player: string): number {
  return countInvolved(db).get({ seasonId, player })?.total ?? 0;
}

const selectPage = prepared((db) =>
  selectInvolved(db, desc(involvements.seq), IS_REMIX)
    .limit(sql.placeholder("limit"))
    .offset(sql.placeholder("offset")),
);

/** Newest first. */
export function remixesInvolving(
  db: Db,
  seasonId: number,
  player: string,
  offset: number,
  limit: number,
): StoredEntry[] {
  return selectPage(db).all({ seasonId, player, offset, limit });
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
  return entriesTouching(db, seasonId, player, older?.seq ?? 0).filter(({ remixer }) => remixer !== null);
}

const countOwn = prepared((db) => db.select({ total: count() }).from(entries).where(IS_OWN));

export function countRemixesBy(db: Db, seasonId: number, player: string): number {
  return countOwn(db).get({ seasonId, player })?.total ?? 0;
}

const selectAnyOwn = prepared((db) =>
  db
    .select({ seq: entries.seq })
    .from(entries)
    .where(and(IS_OWN, eq(entries.type, "remix")))
    .limit(1),
);

/** Beyond joining. */
export function hasRemixed(db: Db, seasonId: number, player: string): boolean {
  return selectAnyOwn(db).get({ seasonId, player }) !== undefined;
}

const selectOwn = prepared((db) =>
  db
    .select()
    .from(entries)
    .where(IS_OWN)
    .orderBy(desc(entries.seq))
    .limit(sql.placeholder("limit"))
    .offset(sql.placeholder("offset")),
);

/** Newest first. */
export function remixesBy(
  db: Db,
  seasonId: number,
  player: string,
  offset: number,
  limit: number,
): StoredEntry[] {
  return selectOwn(db).all({ seasonId, player, offset, limit });
}
