import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { StoredEntry } from "../store/log.ts";
import type { Season } from "../store/seasons.ts";
import type { App } from "./app.ts";

function archiveFolder(app: App, guildId: string, seasonId?: number): string {
  return join(app.folder, "archive", guildId, seasonId === undefined ? "" : `season-${seasonId}`);
}

/** Named by entry as well, because an undo hands the remix number to another remix. */
function archivePath(app: App, season: Season, { remix, seq }: StoredEntry): string {
  const name = `remix-${String(remix).padStart(5, "0")}-entry-${seq}.png`;
  return join(archiveFolder(app, season.guildId, season.id), name);
}

export function isArchived(app: App, season: Season, entry: StoredEntry): boolean {
  return existsSync(archivePath(app, season, entry));
}

/** The archive is a cache of the log, so failing to write it stops nothing. */
export async function archive(app: App, season: Season, entry: StoredEntry, png: Buffer): Promise<void> {
  const path = archivePath(app, season, entry);
  const partial = `${path}.${randomUUID()}.part`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(partial, png);
    await rename(partial, path);
  } catch (err) {
    app.log.error({ err, path }, "could not archive a remix; /board draws it again when asked");
    await rm(partial, { force: true }).catch(() => undefined);
  }
}

export async function deleteArchive(app: App, guildId: string, seasonId?: number): Promise<void> {
  const folder = archiveFolder(app, guildId, seasonId);
  await rm(folder, { recursive: true, force: true }).catch((err: unknown) =>
    app.log.error({ err, folder }, "could not delete an archive"),
  );
}
