import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { backupsFolder, listCopies, nextCopyNumber } from "./backups.ts";
import type { Db } from "./database.ts";
import { hasTable } from "./migrate.ts";
import { forgettings } from "./schema.ts";
import type { Transaction } from "./transaction.ts";

// A restore must not bring back someone who was forgotten. So each forgetting leaves a random id in the database, and
// a file of that name beside the backups. A backup without the id is from before. The file says who it was, but only
// while a backup of gridremix's still holds them anyway.

/** Without a server, in all of them. */
interface Whom {
  userId: string;
  guildId?: string | undefined;
}

interface Note {
  id: string;
  path: string;
  /** Copies up to `lastCopy` may hold them. */
  person: (Whom & { lastCopy: number }) | undefined;
}

export function notesFolder(backups: string): string {
  return join(backups, "forgotten");
}

function readNotes(backups: string): Note[] {
  const folder = notesFolder(backups);
  return (existsSync(folder) ? readdirSync(folder) : []).map((id) => {
    const path = join(folder, id);
    const text = readFileSync(path, "utf8");
    return { id, path, person: text ? (JSON.parse(text) as Note["person"]) : undefined };
  });
}

export function noteForgetting({ db }: Transaction, person: Whom): void {
  const dataFolder = dirname(db.$client.name);
  const folder = notesFolder(backupsFolder(dataFolder));
  const id = randomUUID();
  const note = JSON.stringify({ ...person, lastCopy: nextCopyNumber(dataFolder) });
  markForgetting(db, id);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, id), listCopies(dataFolder).length > 0 ? note : "", { flush: true });
}

export function markForgetting(db: Db, id: string): void {
  db.insert(forgettings).values({ id }).onConflictDoNothing().run();
}

/** The forgettings that are noted in this folder of backups, and came after `db` was copied. */
export function forgottenSince(db: Db, backups: string): Note[] {
  const known = hasTable(db.$client, "forgettings") ? db.select().from(forgettings).all() : [];
  const ids = new Set(known.map(({ id }) => id));
  return readNotes(backups).filter(({ id }) => !ids.has(id));
}

/** Empties the notes of people whom no copy holds any more. `cleared` has just been taken out of them all. */
export function emptySpentNotes(dataFolder: string, cleared?: string): void {
  const oldest = listCopies(dataFolder).at(-1)?.number ?? Number.POSITIVE_INFINITY;
  for (const { path, person } of readNotes(backupsFolder(dataFolder)))
    if (person && (person.lastCopy < oldest || person.userId === cleared)) truncateSync(path);
}
