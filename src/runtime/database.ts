import { existsSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { UserError } from "../language/user-error.ts";
import { errorCode, isDiskFault } from "./faults.ts";
import { lastMigration, migrate, shippedMigrations } from "./migrate.ts";

export type Db = BetterSQLite3Database & { $client: Sqlite.Database };

/** 2 MB of pages instead of 16: the system caches the file anyway. */
export const SMALL_CACHE = "PRAGMA cache_size = -2000";

const LOG_BYTES_KEPT = 8 * 2 ** 20;
/** As many as SQLite moves in a few milliseconds. */
const PAGES_A_STEP = 500;

export class FolderInUse extends UserError {}

export function databasePath(folder: string): string {
  return join(folder, "gridremix.db");
}

/** Takes the folder for this process, checks its database and migrates it. */
export function openDatabase(folder: string): { db: Db; close(): void } {
  const handles: Sqlite.Database[] = [];
  const close = (): void => {
    for (const handle of handles.toReversed()) handle.close();
  };
  try {
    mkdirSync(folder, { recursive: true });
    // The system drops this lock when the process dies, so it can't go stale as a pid file would.
    const lock = new Sqlite(join(folder, "gridremix.lock"), { timeout: 1000 });
    handles.push(lock);
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");

    checkUntouched(databasePath(folder));
    const client = new Sqlite(databasePath(folder));
    handles.push(client);
    client.exec("PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL");
    client.exec(`PRAGMA synchronous = FULL; PRAGMA journal_size_limit = ${LOG_BYTES_KEPT}`);
    client.exec(SMALL_CACHE);
    migrate(client);
    makeShrinkable(client);
    return { db: drizzle(client), close };
  } catch (error) {
    close();
    throw explain(error, folder);
  }
}

/** A database of 1.0.0 can give space back only once it has been rebuilt. With no room for that, it works as it is. */
function makeShrinkable(client: Sqlite.Database): void {
  try {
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

/** Runs `use` on a checked reader, beside the bot if that is running. */
export async function inspectDatabase<Result>(
  folder: string,
  use: (db: Db) => Result,
): Promise<Awaited<Result>> {
  let db: Db | undefined;
  try {
    db = readDatabase(folder);
    checkDatabase(db.$client);
    return await use(db);
  } catch (error) {
    throw explain(error, folder);
  } finally {
    db?.$client.close();
  }
}

/** A writer would fold the write-ahead log that a crash left into the file, even one that is then refused. */
function checkUntouched(path: string): void {
  const logged = existsSync(`${path}-wal`) && statSync(`${path}-wal`).size > 0;
  // SQLite takes an empty file for a new database, and deletes its log.
  if (logged && !statSync(path, { throwIfNoEntry: false })?.size) {
    throw new Sqlite.SqliteError("only the log is left", "SQLITE_CORRUPT");
  }
  const client = new Sqlite(path, { readonly: logged });
  try {
    checkDatabase(client);
  } finally {
    client.close();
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

function explain(error: unknown, folder: string): unknown {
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
    return new UserError(
      `${databasePath(folder)} is damaged, and is untouched. Move the folder aside and restore a backup in its place.`,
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
