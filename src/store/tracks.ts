import { eq, sql } from "drizzle-orm";
import type { Db } from "../runtime/database.ts";
import { tracks } from "./schema.ts";

export interface Track {
  id: number;
  title: string;
  theme: boolean;
  isFile: boolean;
}

/** In the order they were added, without their audio. */
export function playlistOf(db: Db, seasonId: number): Track[] {
  const isFile = sql`${tracks.audio} IS NOT NULL`.mapWith(Boolean);
  return db
    .select({ id: tracks.id, title: tracks.title, theme: tracks.theme, isFile })
    .from(tracks)
    .where(eq(tracks.seasonId, seasonId))
    .orderBy(tracks.id)
    .all();
}

export function audioOf(db: Db, track: Track): Buffer | undefined {
  return (
    db.select({ audio: tracks.audio }).from(tracks).where(eq(tracks.id, track.id)).get()?.audio ?? undefined
  );
}

export function insertTrack(db: Db, track: typeof tracks.$inferInsert): void {
  db.insert(tracks).values(track).run();
}

export function copyPlaylist(db: Db, from: number, to: number): void {
  for (const track of playlistOf(db, from))
    insertTrack(db, { seasonId: to, title: track.title, theme: track.theme, audio: audioOf(db, track) });
}

export function clearTheme(db: Db, seasonId: number): void {
  db.update(tracks).set({ theme: false }).where(eq(tracks.seasonId, seasonId)).run();
}

export function deleteTrack(db: Db, track: Track): void {
  db.delete(tracks).where(eq(tracks.id, track.id)).run();
}
