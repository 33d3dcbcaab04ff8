import { constants, copyFileSync, existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { UserError } from "../language/user-error.ts";
import { backupsFolder, copyDatabase, dailyBackups, newCopyPath } from "./backups.ts";
import {
  checkWritable,
  hasStaleLog,
  identityOf,
  isCutShort,
  lockPath,
  sizeOf,
  stampLog,
} from "./database-files.ts";
import { errorCode, isDiskFault } from "./faults.ts";
import { lastMigration, migrate, shippedMigrations } from "./migrate.ts";

export type Db = BetterSQLite3Database & { $client: Sqlite.Database };

/** 2 MB of pages instead of 16: the system caches the file anyway. */
export const SMALL_CACHE = "PRAGMA cache_size = -2000";

const LOG_BYTES_KEPT = 8 * 2 ** 20;
/** As many as SQLite moves in a few milliseconds. */
const PAGES_A_STEP = 500;

export class FolderInUse extends UserError {}
export class Damaged extends UserError {}

export function databasePath(folder: string): string {
  return join(folder, "gridremix.db");
}

/** Where a command works on a copy. A kill may leave one, so whoever takes the folder empties it. */
export function scratchFolder(folder: string): string {
  return join(folder, "scratch");
}

/** Takes the folder for this process, until the lock is closed. */
export function lockFolder(folder: string): { close(): void } {
  let lock: Sqlite.Database | undefined;
  try {
    mkdirSync(folder, { recursive: true });
    // The system drops this lock when the process dies, so it can't go stale as a pid file would.
    lock = new Sqlite(lockPath(folder), { timeout: 1000 });
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    rmSync(scratchFolder(folder), { recursive: true, force: true });
    // SQLite's temporary files hold players' data too, and the system's folder may be small or unencrypted.
    lock.pragma(`temp_store_directory = '${folder.replaceAll("'", "''")}'`);
    return lock;
  } catch (error) {
    lock?.close();
    throw explain(error, databasePath(folder));
  }
}

/** What a start asks of the folder, before it reads the database. */
export function checkStartable(folder: string): void {
  const path = databasePath(folder);
  checkWritable([path, `${path}-wal`, `${path}-shm`, lockPath(folder)]);
  // An empty game's backups would push out the real ones within a week.
  if (sizeOf(path) === 0 && dailyBackups(folder).length > 0) {
    throw new UserError(
      `${path} is missing or empty, but there are backups. Run \`gridremix restore\`. To start afresh instead, move ${backupsFolder(folder)} away.`,
    );
  }
}

export interface OpenDatabase {
  db: Db;
  /** False once its files are deleted, moved or replaced: what is written then is gone at the next start. */
  isInPlace(): boolean;
  close(): void;
}

/** Takes the folder for this process, checks its database and migrates it. */
export function openDatabase(folder: string): OpenDatabase {
  const path = databasePath(folder);
  const handles = [lockFolder(folder)];
  const release = (): void => {
    for (const handle of handles.splice(0).reverse()) handle.close();
  };
  try {
    checkStartable(folder);
    if (hasStaleLog(path)) renameSync(`${path}-wal`, `${newCopyPath(folder, "stale-log")}-wal`);
    if (existsSync(path) || existsSync(`${path}-wal`)) openChecked(path).close();
    const client = new Sqlite(path);
    handles.push(client);
    client.exec("PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL");
    client.exec(`PRAGMA synchronous = FULL; PRAGMA journal_size_limit = ${LOG_BYTES_KEPT}`);
    client.exec(SMALL_CACHE);
    migrate(client);
    prepareFile(client);
    const identity = identityOf(path);
    const isInPlace = (): boolean => identityOf(path) === identity;
    const close = (): void => {
      try {
        if (client.open && !isInPlace()) rescue(client, folder);
      } finally {
        release();
      }
    };
    return { db: drizzle(client), isInPlace, close };
  } catch (error) {
    release();
    throw explain(error, path);
  }
}

/** A deleted file can still be read while it is open. A database that the host put in its place stays. */
function rescue(client: Sqlite.Database, folder: string): void {
  const copy = newCopyPath(folder, "rescued");
  copyDatabase(client, copy);
  client.close();
  if (!existsSync(client.name)) copyFileSync(copy, client.name, constants.COPYFILE_EXCL);
}

/** A database of 1.0.0 can give space back only once it has been rebuilt. With no room for that or a stamp, it works as it is. */
function prepareFile(client: Sqlite.Database): void {
  try {
    stampLog(client);
    if (client.pragma("auto_vacuum", { simple: true }) === 0) client.exec("VACUUM");
  } catch (error) {
    if (!isDiskFault(error)) throw error;
  }
}

/** Gives the room of deleted rows back to the disk, in steps that hold nobody up. */
export async function giveBackSpace({ $client: client }: Db): Promise<void> {
  const steps = Math.floor(Number(client.pragma("freelist_count", { simple: true })) / PAGES_A_STEP);
  if (steps === 0) return;
  for (let step = 0; step <= steps && client.open; step++) {
    client.exec(`PRAGMA incremental_vacuum(${PAGES_A_STEP})`);
    await setImmediate();
  }
  if (client.open) client.pragma("wal_checkpoint(PASSIVE)");
}

/** For work that a power cut only has done again: nobody waits for the disk. The next other commit makes it safe. */
export function unsynced<Result>({ $client: client }: Db, write: () => Result): Result {
  const usual = client.pragma("synchronous", { simple: true });
  client.exec("PRAGMA synchronous = NORMAL");
  try {
    return write();
  } finally {
    client.exec(`PRAGMA synchronous = ${Number(usual)}`);
  }
}

/** Whether SQLite loads at all. */
export function checkSqlite(): void {
  try {
    new Sqlite(":memory:").close();
  } catch (error) {
    throw explain(error, "");
  }
}

/** A reader that can run beside the bot. */
export function readDatabase(folder: string): Db {
  return drizzle(new Sqlite(databasePath(folder), { readonly: true, fileMustExist: true }));
}

/** Runs `use` on a checked database or backup, beside the bot if that is running. It changes no file. */
export function inspectDatabase<Result>(path: string, use: (db: Db) => Result): Result {
  let client: Sqlite.Database | undefined;
  try {
    client = openChecked(path);
    return use(drizzle(client));
  } catch (error) {
    throw explain(error, path);
  } finally {
    client?.close();
  }
}

/** A kill leaves the old database or the new, whose header disowns the old log. Nobody may have `path` open. */
export function replaceDatabase(path: string, source: string): void {
  inspectDatabase(source, ({ $client }) => copyDatabase($client, path));
  for (const suffix of ["-wal", "-shm"]) rmSync(path + suffix, { force: true });
}

function openChecked(path: string): Sqlite.Database {
  if (isCutShort(path)) throw new Sqlite.SqliteError("it is cut short", "SQLITE_CORRUPT");
  if (hasStaleLog(path)) {
    throw new UserError(
      `${path} was copied in beside the log of another database. Start the bot, which sets that log aside, or move ${path}-wal away.`,
    );
  }
  // A writer would fold the log that a crash left into the file, and a reader would leave an empty log behind.
  const client = new Sqlite(path, { readonly: existsSync(`${path}-wal`), fileMustExist: true });
  try {
    checkDatabase(client);
    return client;
  } catch (error) {
    client.close();
    throw error;
  }
}

function checkDatabase(client: Sqlite.Database): void {
  const verdict = client.pragma("quick_check(1)", { simple: true });
  if (verdict !== "ok") throw new Sqlite.SqliteError(String(verdict), "SQLITE_CORRUPT");
  if (!client.prepare("SELECT 1 FROM sqlite_schema").get()) return;
  const last = lastMigration(client);
  if (last === undefined) {
    throw new UserError(
      `${client.name} belongs to another program. Set GRIDREMIX_DATA to a folder of its own.`,
    );
  }
  if (shippedMigrations().every(({ folderMillis }) => folderMillis < last)) {
    throw new UserError(
      `${client.name} was written by a newer gridremix, and is untouched. Upgrade, or restore a backup made by this release.`,
    );
  }
}

function explain(error: unknown, path: string): unknown {
  const folder = dirname(path);
  const code = errorCode(error);
  if (
    /NODE_MODULE_VERSION|Could not locate the bindings|ERR_DLOPEN_FAILED|did not self-register/.test(
      `${error} ${code}`,
    )
  ) {
    return new UserError(
      `better-sqlite3 isn't built for this Node (${process.versions.node}), as happens after an upgrade of Node. Run \`npm rebuild\` in gridremix's folder, or \`npm rebuild --global gridremix\` for a global install.`,
    );
  }
  if (code.startsWith("SQLITE_BUSY")) {
    return new FolderInUse(
      `Another gridremix is using ${folder}. Stop it, or set GRIDREMIX_DATA to another folder.`,
    );
  }
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) {
    return new Damaged(
      `${path} is damaged, and is untouched. To restore a backup that is sound, run \`gridremix restore\`.`,
    );
  }
  if (!isDiskFault(error)) return error;
  return new UserError(
    `Can't use ${folder} (${code}). GRIDREMIX_DATA must name a folder that this user can write to, on a disk with room.`,
  );
}

/** Drizzle takes far longer to build a query than SQLite to run it, so those of every remix are built once. */
export function prepared<Query>(build: (db: Db) => { prepare(): Query }): (db: Db) => Query {
  const queries = new WeakMap<Db, Query>();
  return (db) => {
    const query = queries.get(db) ?? build(db).prepare();
    queries.set(db, query);
    return query;
  };
}
