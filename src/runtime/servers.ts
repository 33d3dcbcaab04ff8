import { isDeepStrictEqual } from "node:util";
import { eq, gt, isNotNull, lt, sql } from "drizzle-orm";
import type { Locale } from "../language/wording.ts";
import { type Db, prepared } from "./database.ts";
import { guilds, interactions } from "./schema.ts";
import type { Storage, Topic } from "./transaction.ts";

const selectGuild = prepared((db) =>
  db
    .select()
    .from(guilds)
    .where(eq(guilds.id, sql.placeholder("id"))),
);

export const NEW_SERVER: Topic<string> = { name: "new server" };

export function ensureGuild({ db, commits }: Storage, id: string): void {
  if (selectGuild(db).get({ id })) return;
  db.insert(guilds).values({ id }).run();
  commits.emit(NEW_SERVER, id);
}

export function serverLocale(db: Db, id: string): Locale | undefined {
  return selectGuild(db).get({ id })?.locale ?? undefined;
}

export function isServed(db: Db, id: string): boolean {
  return selectGuild(db).get({ id })?.removedAt === null;
}

export interface Membership {
  botId: string;
  /** Whether Discord says that the bot is in the server. */
  isIn(id: string): boolean;
  /** Whether the host's settings let it play there. */
  isAllowed(id: string): boolean;
}

/**
 * Notes which servers are served, and which have removed the bot. True if any is served again.
 * A server has removed the bot only if this very bot was seen in it. Wrong settings or a wrong token remove nobody.
 */
export function noteMembership(db: Db, { botId, isIn, isAllowed }: Membership, now: number): boolean {
  const all = db.select().from(guilds).all();
  const isInAny = all.some(({ id }) => isIn(id));
  const serves = (id: string): boolean => isIn(id) && isAllowed(id);
  db.transaction(() => {
    for (const guild of all) {
      const { id } = guild;
      const removed = isInAny && !isIn(id) && isAllowed(id) && guild.botId === botId;
      const noted = {
        ...guild,
        removedAt: serves(id) ? null : (guild.removedAt ?? now),
        botId: isIn(id) ? botId : guild.botId,
        goneFor: removed ? (guild.goneFor ?? 0) : null,
      };
      if (!isDeepStrictEqual(noted, guild)) db.update(guilds).set(noted).where(eq(guilds.id, id)).run();
    }
  });
  return all.some(({ id, removedAt }) => removedAt !== null && serves(id));
}

/** Adds to the time since each removal, and gives the servers for which that has reached `limit`. */
export function ageRemovals(db: Db, elapsed: number, limit: number): string[] {
  return db
    .update(guilds)
    .set({ goneFor: sql`${guilds.goneFor} + ${elapsed}` })
    .where(isNotNull(guilds.goneFor))
    .returning()
    .all()
    .flatMap(({ id, goneFor }) => (Number(goneFor) >= limit ? id : []));
}

/** Everything of the server goes with it. */
export function deleteGuild(db: Db, id: string): void {
  db.delete(guilds).where(eq(guilds.id, id)).run();
}

const insertInteraction = prepared((db) =>
  db
    .insert(interactions)
    .values({ id: sql.placeholder("id"), at: sql.placeholder("at") })
    .onConflictDoNothing(),
);

/** False if it was noted before. */
export function noteInteraction(db: Db, id: string, at: number): boolean {
  return insertInteraction(db).run({ id, at }).changes > 0;
}

export function hasInteractionSince(db: Db, time: number): boolean {
  return db.select().from(interactions).where(gt(interactions.at, time)).get() !== undefined;
}

export function forgetInteractions(db: Db, before: number): void {
  db.delete(interactions).where(lt(interactions.at, before)).run();
}
