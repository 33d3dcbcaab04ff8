import { eq, isNull, lt, lte, sql } from "drizzle-orm";
import { type Db, prepared } from "./database.ts";
import { guilds, interactions } from "./schema.ts";

const selectGuild = prepared((db) =>
  db
    .select()
    .from(guilds)
    .where(eq(guilds.id, sql.placeholder("id"))),
);

export function ensureGuild(db: Db, id: string): void {
  if (!selectGuild(db).get({ id })) db.insert(guilds).values({ id }).run();
}

export function servedGuildIds(db: Db): string[] {
  const rows = db.select({ id: guilds.id }).from(guilds).where(isNull(guilds.removedAt)).all();
  return rows.map(({ id }) => id);
}

export function isServed(db: Db, id: string): boolean {
  return selectGuild(db).get({ id })?.removedAt === null;
}

/** Notes who has removed the bot and who has brought it back. True if any has brought it back. */
export function noteMembership(db: Db, hasBot: (id: string) => boolean, now: number): boolean {
  const all = db.select().from(guilds).all();
  const changed = all.filter(({ id, removedAt }) => hasBot(id) !== (removedAt === null));
  db.transaction(() => {
    for (const { id } of changed) {
      db.update(guilds)
        .set({ removedAt: hasBot(id) ? null : now })
        .where(eq(guilds.id, id))
        .run();
    }
  });
  return changed.some(({ id }) => hasBot(id));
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
