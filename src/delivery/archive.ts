import { mkdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { StoredEntry } from "../store/log.ts";
import type { Season } from "../store/seasons.ts";
import type { Delivery } from "./channels.ts";

export function archiveFolder(app: Pick<Delivery, "folder">, guildId: string, seasonId?: number): string {
  return join(app.folder, "archive", guildId, seasonId === undefined ? "" : `season-${seasonId}`);
}

/** Named by entry as well, because an undo hands the remix number to another remix. */
function archivePath(app: Delivery, season: Season, { remix, seq }: StoredEntry): string {
  const name = `remix-${String(remix).padStart(5, "0")}-entry-${seq}.png`;
  return join(archiveFolder(app, season.guildId, season.id), name);
}

/** A power cut can leave an image empty. */
export function isArchived(app: Delivery, season: Season, entry: StoredEntry): boolean {
  try {
    return statSync(archivePath(app, season, entry)).size > 0;
  } catch {
    return false;
  }
}

/**
 * The archive is a cache of the log, so failing to write it stops nothing. It doesn't await, so that
 * neither a second writer nor the season's deletion can come between, and the next try reuses a part that was left.
 */
export function archive(app: Delivery, season: Season, entry: StoredEntry, png: Buffer): void {
  if (season.kind !== "season") return;
  const path = archivePath(app, season, entry);
  const partial = `${path}.part`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(partial, png);
    renameSync(partial, path);
    app.archiveCap.noteAdded(png.length);
  } catch (err) {
    app.log.error({ err, path }, "could not archive a remix; /board draws it again when asked");
  }
}

export async function deleteArchive(app: Delivery, guildId: string, seasonId?: number): Promise<void> {
  const folder = archiveFolder(app, guildId, seasonId);
  await rm(folder, { recursive: true, force: true }).catch((err: unknown) =>
    app.log.error({ err, folder }, "could not delete an archive"),
  );
}
