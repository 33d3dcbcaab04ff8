import { and, eq, isNotNull, isNull, lt, lte } from "drizzle-orm";
import type { Db } from "./database.ts";
import { guilds, interactions } from "./schema.ts";

export function ensureGuild(db: Db, id: string): void {
  db.insert(guilds).values({ id }).onConflictDoNothing().run();
}

export function servedGuildIds(db: Db): string[] {
  const rows = db.select({ id: guilds.id }).from(guilds).where(isNull(guilds.removedAt)).all();
  return rows.map(({ id }) => id);
}

export function isServed(db: Db, id: string): boolean {
  return db.select().from(guilds).where(eq(guilds.id, id)).get()?.removedAt === null;
}

export function markRemoved(db: Db, id: string, removedAt: number): void {
  db.update(guilds)
    .set({ removedAt })
    .where(and(eq(guilds.id, id), isNull(guilds.removedAt)))
    .run();
}

/** True if the server had removed the bot. */
export function markReturned(db: Db, id: string): boolean {
  const removed = and(eq(guilds.id, id), isNotNull(guilds.removedAt));
  return db.update(guilds).set({ removedAt: null }).where(removed).run().changes > 0;
}

export function guildsRemovedBy(db: Db, time: number): string[] {
  const rows = db.select({ id: guilds.id }).from(guilds).where(lte(guilds.removedAt, time)).all();
  return rows.map(({ id }) => id);
}

/** Everything of the server goes with it. */
export function deleteGuild(db: Db, id: string): void {
  db.delete(guilds).where(eq(guilds.id, id)).run();
}

/** False if it was noted before. */
export function noteInteraction(db: Db, id: string, at: number): boolean {
  return db.insert(interactions).values({ id, at }).onConflictDoNothing().run().changes > 0;
}

export function forgetInteractions(db: Db, before: number): void {
  db.delete(interactions).where(lt(interactions.at, before)).run();
}
