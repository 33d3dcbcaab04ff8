import { and, desc, eq, sql } from "drizzle-orm";
import { type Db, prepared } from "../../runtime/database.ts";
import type { Storage } from "../../runtime/transaction.ts";
import { findMember, updateMember } from "../../store/members.ts";
import { seasons } from "../../store/schema.ts";
import { gameInThread, type Season } from "../../store/seasons.ts";
import { games } from "./schema.ts";

export type Game = typeof games.$inferSelect;

/** After this many missed turns in a row, a computer plays the seat. */
export const MISSES_ALLOWED = 2;

const selectGame = prepared((db) =>
  db
    .select()
    .from(games)
    .where(eq(games.seasonId, sql.placeholder("seasonId"))),
);

/** Undefined for a season proper. */
export function gameOf(db: Db, seasonId: number): Game | undefined {
  return selectGame(db).get({ seasonId });
}

export function updateGame(db: Db, seasonId: number, change: Partial<Game>): void {
  db.update(games).set(change).where(eq(games.seasonId, seasonId)).run();
}

/** The channel that holds a game's thread. Undefined for any other place. */
export function parentOfThread(db: Db, threadId: string): string | undefined {
  const season = gameInThread(db, threadId);
  return (season && gameOf(db, season.id)?.parentChannelId) ?? undefined;
}

/** A person's latest practice in a server, running or over. */
export function practiceOf({ db }: Storage, guildId: string, userId: string): Season | undefined {
  return db
    .select({ season: seasons })
    .from(games)
    .innerJoin(seasons, eq(seasons.id, games.seasonId))
    .where(and(eq(games.starterId, userId), eq(seasons.guildId, guildId), eq(seasons.kind, "practice")))
    .orderBy(desc(seasons.id))
    .get()?.season;
}

export function missesOf(db: Db, seasonId: number, playerId: string): number {
  return findMember(db, seasonId, playerId)?.misses ?? 0;
}

/** Whether a computer plays this person's seat. */
export function isAway(db: Db, seasonId: number, playerId: string): boolean {
  return missesOf(db, seasonId, playerId) >= MISSES_ALLOWED;
}

/** Any sign of life gives a person their seat back. */
export function notePresent(db: Db, season: Season, playerId: string): void {
  if (season.kind === "quick" && missesOf(db, season.id, playerId) > 0)
    updateMember(db, season.id, playerId, { misses: 0 });
}
