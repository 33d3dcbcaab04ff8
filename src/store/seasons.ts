import { and, desc, eq, gt, inArray, isNull, lte, type SQL, sql } from "drizzle-orm";
import type { Db } from "../runtime/database.ts";
import { prepared } from "../runtime/database.ts";
import { guilds } from "../runtime/schema.ts";
import { occasions, seasons } from "./schema.ts";

export type Season = typeof seasons.$inferSelect;
export type NewSeason = typeof seasons.$inferInsert;

export function insertSeason(db: Db, season: NewSeason): Season {
  return db.insert(seasons).values(season).returning().get();
}

const selectSeason = prepared((db) =>
  db
    .select()
    .from(seasons)
    .where(eq(seasons.id, sql.placeholder("id"))),
);

/** Also one that is being imported or deleted. */
export function findEvenHidden(db: Db, id: number): Season | undefined {
  return selectSeason(db).get({ id });
}

export function findSeason(db: Db, id: number): Season | undefined {
  const season = findEvenHidden(db, id);
  return season?.hidden ? undefined : season;
}

/** A local game stands where a server's season would. Quick games and practice go on beside it. */
const IS_LISTED = and(inArray(seasons.kind, ["season", "local"]), eq(seasons.hidden, false));

/** Only a season has a pinned board. */
const HAS_PIN = eq(seasons.kind, "season");

const selectSeasons = prepared((db) =>
  db
    .select()
    .from(seasons)
    .where(and(eq(seasons.guildId, sql.placeholder("guildId")), IS_LISTED))
    .orderBy(desc(isNull(seasons.endedAt)), desc(seasons.id)),
);

/** The running one first, then the newest. */
export function seasonsOf(db: Db, guildId: string): Season[] {
  return selectSeasons(db).all({ guildId });
}

export function currentSeason(db: Db, guildId: string): Season | undefined {
  return selectSeasons(db).get({ guildId });
}

const selectInThread = prepared((db) =>
  db
    .select()
    .from(seasons)
    .where(and(eq(seasons.boardChannelId, sql.placeholder("threadId")), eq(seasons.kind, "quick"))),
);

export function gameInThread(db: Db, threadId: string): Season | undefined {
  return selectInThread(db).get({ threadId });
}

export function updateSeason(db: Db, id: number, change: Partial<NewSeason>): Season {
  return db.update(seasons).set(change).where(eq(seasons.id, id)).returning().get();
}

const updateDue = prepared((db) =>
  db
    .update(seasons)
    .set({
      dueAt: sql`${sql.placeholder("dueAt")}`,
      lookedAt: sql`max(${seasons.lookedAt}, ${sql.placeholder("now")})`,
    })
    .where(eq(seasons.id, sql.placeholder("id"))),
);

/** When the schedule next has to look at it, if ever. */
export function setDue(db: Db, id: number, dueAt: number | null, now: number): void {
  updateDue(db).run({ id, dueAt, now });
}

const updatePinLag = prepared((db) =>
  db
    .update(seasons)
    .set({ pinLag: sql`${seasons.pinLag} + ${sql.placeholder("changes")}` })
    .where(and(eq(seasons.id, sql.placeholder("id")), HAS_PIN)),
);

export function addPinLag(db: Db, id: number, changes: number): void {
  updatePinLag(db).run({ id, changes });
}

/** Work that is overdue keeps its time, so that it is still caught up in order. */
const DUE_BY_NOW = sql`min(coalesce(${seasons.dueAt}, ${sql.placeholder("now")}), ${sql.placeholder("now")})`;

const updateDueByNow = prepared((db) =>
  db
    .update(seasons)
    .set({ dueAt: DUE_BY_NOW })
    .where(eq(seasons.id, sql.placeholder("id"))),
);

export function markDue(db: Db, id: number, now: number): void {
  updateDueByNow(db).run({ id, now });
}

const updateChanged = prepared((db) =>
  db
    .update(seasons)
    .set({ dueAt: DUE_BY_NOW, pinLag: sql`${seasons.pinLag} + (${HAS_PIN})` })
    .where(eq(seasons.id, sql.placeholder("id"))),
);

/** The schedule and the pinned board both have to catch up. */
export function markChanged(db: Db, id: number, now: number): void {
  updateChanged(db).run({ id, now });
}

/** At once, which suits a short game. `deleting.ts` is for a season. */
export function deleteSeason(db: Db, id: number): void {
  db.delete(seasons).where(eq(seasons.id, id)).run();
}

/** Imports under way count too. */
export function importedBytes(db: Db, guildId: string): number {
  const total = sql`total(${seasons.importedBytes})`.mapWith(Number);
  return db.select({ total }).from(seasons).where(eq(seasons.guildId, guildId)).get()?.total ?? 0;
}

/** The latest to come due is first, so that a queued remix doesn't wait behind a boost in every server. */
function servedSeasonIds(db: Db, condition: SQL): number[] {
  return db
    .select({ id: seasons.id })
    .from(seasons)
    .innerJoin(guilds, eq(guilds.id, seasons.guildId))
    .where(and(condition, isNull(guilds.removedAt)))
    .orderBy(desc(seasons.dueAt))
    .all()
    .map(({ id }) => id);
}

export function dueSeasonIds(db: Db, now: number): number[] {
  return servedSeasonIds(db, lte(seasons.dueAt, now));
}

/** The server's season, if it has had work waiting since before then. */
export function overdueSeasonId(db: Db, guildId: string, since: number): number | undefined {
  const season = currentSeason(db, guildId);
  return season?.kind === "season" && (season.dueAt ?? since) < since ? season.id : undefined;
}

export function laggingPinSeasonIds(db: Db): number[] {
  return servedSeasonIds(db, gt(seasons.pinLag, 0));
}

export function runningSeasonIds(db: Db): number[] {
  return servedSeasonIds(db, sql`${isNull(seasons.endedAt)} AND ${HAS_PIN}`);
}

export function runningQuickGameIds(db: Db): number[] {
  return servedSeasonIds(db, sql`${isNull(seasons.endedAt)} AND ${eq(seasons.kind, "quick")}`);
}

const selectOccasion = prepared((db) =>
  db
    .select()
    .from(occasions)
    .where(
      and(eq(occasions.seasonId, sql.placeholder("seasonId")), eq(occasions.key, sql.placeholder("key"))),
    ),
);

export function hasOccasion(db: Db, seasonId: number, key: string): boolean {
  return selectOccasion(db).get({ seasonId, key }) !== undefined;
}

export function noteOccasion(db: Db, seasonId: number, key: string, at: number): void {
  db.insert(occasions).values({ seasonId, key, at }).run();
}
