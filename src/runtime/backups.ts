import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Database } from "better-sqlite3";

export const DAILY_BACKUPS_KEPT = 7;

/** Why a copy was made. A "stale-log" has only a `-wal` file. */
type Occasion = "daily" | "before-upgrade" | "before-restore" | "rescued" | "stale-log";

/** A file in `backups/`. Its number orders it, since a wrong clock may have dated it. */
export interface Copy {
  path: string;
  number: number;
  date: string;
  occasion: string;
  /** Empty for a whole database, or such as `-wal` or `.part`. */
  suffix: string;
}

const NAME = /^(\d{4,})-(\d{4}-\d\d-\d\d)-(daily|before-upgrade|before-restore|rescued|stale-log)\.db(.*)$/;

/** Copies of the database hold personal data, so they all go in this one folder. */
export function backupsFolder(dataFolder: string): string {
  return join(dataFolder, "backups");
}

export function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** What gridremix put there, newest first. Any other file is the host's, and is left alone. */
export function listCopies(dataFolder: string): Copy[] {
  const folder = backupsFolder(dataFolder);
  return (statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [])
    .flatMap((name) => {
      const [, number, date = "", occasion = "", suffix = ""] = NAME.exec(name) ?? [];
      return number ? { path: join(folder, name), number: Number(number), date, occasion, suffix } : [];
    })
    .sort((a, b) => b.number - a.number);
}

export function listBackups(dataFolder: string): Copy[] {
  return listCopies(dataFolder).filter(({ suffix }) => suffix === "");
}

export function dailyBackups(dataFolder: string): Copy[] {
  return listBackups(dataFolder).filter(({ occasion }) => occasion === "daily");
}

export function nextCopyNumber(dataFolder: string): number {
  return (listCopies(dataFolder)[0]?.number ?? 0) + 1;
}

export function newCopyPath(dataFolder: string, occasion: Occasion, now = Date.now()): string {
  const number = String(nextCopyNumber(dataFolder)).padStart(4, "0");
  mkdirSync(backupsFolder(dataFolder), { recursive: true });
  return join(backupsFolder(dataFolder), `${number}-${dateOf(now)}-${occasion}.db`);
}

/** Only newer backups push a copy out, so neither a wrong clock nor a long stop can take them all. */
export function dropOldCopies(dataFolder: string, dailyKept = DAILY_BACKUPS_KEPT): void {
  const oldestKept = dailyBackups(dataFolder)[dailyKept - 1]?.number ?? 0;
  for (const { path, number } of listCopies(dataFolder))
    if (number < oldestKept) rmSync(path, { force: true });
}

/** What a kill left half written. */
export function dropPartialCopies(dataFolder: string): void {
  for (const { path, suffix } of listCopies(dataFolder))
    if (suffix.startsWith(".part")) rmSync(path, { force: true });
}

/** The copy is whole, or isn't there. It is one read transaction, so a writer neither waits for it nor restarts it. */
export function copyDatabase(client: Database, path: string): void {
  const partial = `${path}.part`;
  mkdirSync(dirname(path), { recursive: true });
  rmSync(partial, { force: true });
  try {
    client.prepare("VACUUM INTO ?").run(partial);
    renameSync(partial, path);
  } finally {
    if (existsSync(partial)) rmSync(partial);
  }
}
