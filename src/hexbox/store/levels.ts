import { and, eq, type SQL } from "drizzle-orm";
import type { Db } from "../../runtime/database.ts";
import { hexboxLevels } from "./schema.ts";

export type UploadedLevel = typeof hexboxLevels.$inferSelect;

function named(guildId: string, key: string): SQL | undefined {
  return and(eq(hexboxLevels.guildId, guildId), eq(hexboxLevels.key, key));
}

/** Without their files. */
export function uploadedLevels(db: Db, guildId: string): Omit<UploadedLevel, "guildId" | "source">[] {
  const { key, name, authorId, authorName } = hexboxLevels;
  const columns = { key, name, authorId, authorName };
  return db.select(columns).from(hexboxLevels).where(eq(hexboxLevels.guildId, guildId)).orderBy(key).all();
}

export function uploadedSource(db: Db, guildId: string, key: string): string | undefined {
  return db.select().from(hexboxLevels).where(named(guildId, key)).get()?.source;
}

/** Replaces the server's level with the same key. */
export function saveLevel(db: Db, level: UploadedLevel): void {
  const target = [hexboxLevels.guildId, hexboxLevels.key];
  db.insert(hexboxLevels).values(level).onConflictDoUpdate({ target, set: level }).run();
}

export function deleteLevelsBy(db: Db, guildId: string, authorId: string): void {
  db.delete(hexboxLevels)
    .where(and(eq(hexboxLevels.guildId, guildId), eq(hexboxLevels.authorId, authorId)))
    .run();
}

export function deleteLevel(db: Db, guildId: string, key: string): void {
  db.delete(hexboxLevels).where(named(guildId, key)).run();
}
