import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { eq, min } from "drizzle-orm";
import { unsynced } from "../runtime/database.ts";
import type { Next } from "../runtime/keyed-queue.ts";
import { transact } from "../runtime/transaction.ts";
import { ARCHIVE_DUE } from "../season/changes.ts";
import { findEntry, inSeason } from "../store/log.ts";
import { entries } from "../store/schema.ts";
import { findSeason } from "../store/seasons.ts";
import { isSignedUp } from "../store/sign-ups.ts";
import { nextUnarchived, noteArchived, noteUnarchived } from "../store/unarchived.ts";
import { archiveFolder } from "./archive.ts";
import type { Delivery } from "./channels.ts";
import { drawAndArchive } from "./pictures.ts";

/** Draws one of the pictures that a server's archive lacks. No post waits for it, and a restart finds the rest. */
export async function archiveNext(app: Delivery, guildId: string): Promise<Next> {
  const { db } = app;
  const next = nextUnarchived(db, guildId);
  if (!next) return "done";
  const [season, entry] = [findSeason(db, next.seasonId), findEntry(db, next.seasonId, next.seq)];
  try {
    if (season && entry) await drawAndArchive(app, "archive", season, entry, season.locale);
  } catch (err) {
    // When the app is closing, it must wait for the next start.
    if (app.jobs.closed) throw err;
    app.log.error({ err, ...next }, "could not draw a remix for the archive");
  }
  unsynced(db, () => noteArchived(db, next));
  return 0;
}

/** Deletes the archived pictures since a forgotten player joined, and has them drawn again. With no alias, that is all. */
export function dropPicturesOf(app: Delivery, seasonId: number, alias: string | null): void {
  const { db } = app;
  const season = findSeason(db, seasonId);
  // Whoever was dealt a block is named from the first picture on.
  const fromFirst = alias === null || isSignedUp(db, seasonId, alias);
  const joined = db
    .select({ seq: min(entries.seq) })
    .from(entries)
    .where(inSeason(seasonId, fromFirst ? undefined : eq(entries.remixer, alias)))
    .get()?.seq;
  if (!season || !joined) return;
  const folder = archiveFolder(app, season.guildId, seasonId);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const named = names
    .map((name) => ({ name, seq: Number(/-entry-(\d+)\./.exec(name)?.[1]) }))
    .filter(({ seq }) => seq >= joined);
  transact(app, () => {
    for (const { seq } of named) noteUnarchived(db, seasonId, seq);
  });
  for (const { name } of named) rmSync(join(folder, name), { force: true });
  app.commits.emit(ARCHIVE_DUE, season.guildId);
}
