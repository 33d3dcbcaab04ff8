import { rmSync } from "node:fs";
import { dirname } from "node:path";
import type { Database } from "better-sqlite3";
import { type MigrationMeta, readMigrationFiles } from "drizzle-orm/migrator";
import { UserError } from "../language/user-error.ts";
import { backupsFolder, copyDatabase, dropPartialCopies, newCopyPath } from "./backups.ts";
import { errorCode, isDiskFault } from "./faults.ts";
import { packagePath } from "./paths.ts";

/** Drizzle's own table, as its migrator makes it. */
const JOURNAL = "__drizzle_migrations";

export function shippedMigrations(): MigrationMeta[] {
  return readMigrationFiles({ migrationsFolder: packagePath("migrations") });
}

/** When the newest migration that it has was written: 0 for none, and `undefined` if it keeps no journal. */
export function lastMigration(client: Database): number | undefined {
  if (!hasTable(client, JOURNAL)) return undefined;
  return Number(client.prepare(`SELECT max(created_at) FROM ${JOURNAL}`).pluck().get());
}

/** Applies every missing migration or none, after copying the database. Foreign keys are on afterwards. */
export function migrate(client: Database, migrations = shippedMigrations()): void {
  const last = lastMigration(client) ?? 0;
  const missing = migrations.filter(({ folderMillis }) => folderMillis > last);
  if (missing.length > 0) {
    const copy = last > 0 ? keepCopy(client) : undefined;
    // With them on, rebuilding a table deletes every row that refers to it. SQLite ignores this inside a transaction.
    client.pragma("foreign_keys = OFF");
    try {
      client.transaction(() => apply(client, missing))();
    } catch (error) {
      // The database is as it was, and a supervisor's retries must not fill the disk.
      if (copy) rmSync(copy);
      if (isDiskFault(error)) throw error;
      throw new UserError(
        `Can't upgrade ${client.name}, which is unchanged: ${(error as Error).message}. Go back to the release that you had, and report this.`,
      );
    }
  }
  client.pragma("foreign_keys = ON");
}

function keepCopy(client: Database): string {
  const folder = dirname(client.name);
  try {
    dropPartialCopies(folder);
    const path = newCopyPath(folder, "before-upgrade");
    copyDatabase(client, path);
    return path;
  } catch (error) {
    if (!isDiskFault(error)) throw error;
    throw new UserError(
      `Can't copy the database to ${backupsFolder(folder)} before upgrading it (${errorCode(error)}), so it is unchanged. That folder must be writable, with room for the copy.`,
    );
  }
}

/** Drizzle's migrator commits at once, which leaves no moment to check the result. */
function apply(client: Database, migrations: readonly MigrationMeta[]): void {
  // Rows that someone deleted by hand may have left orphans, and those must not block an upgrade.
  const orphansBefore = countOrphans(client);
  const counters = hasTable(client, "sqlite_sequence")
    ? client.prepare("SELECT name, seq FROM sqlite_sequence").all()
    : [];
  client.exec(
    `CREATE TABLE IF NOT EXISTS ${JOURNAL} (id SERIAL PRIMARY KEY, hash text NOT NULL, created_at numeric)`,
  );
  for (const { sql, hash, folderMillis } of migrations) {
    for (const statement of sql) client.exec(statement);
    client.prepare(`INSERT INTO ${JOURNAL} (hash, created_at) VALUES (?, ?)`).run(hash, folderMillis);
  }
  // A rebuilt table forgets the ids of its deleted rows, which buttons in channels may still name.
  for (const counter of counters)
    client.prepare("UPDATE sqlite_sequence SET seq = max(seq, @seq) WHERE name = @name").run(counter);
  const orphans = countOrphans(client) - orphansBefore;
  if (orphans > 0) throw new Error(`the upgrade would break references between tables (${orphans})`);
}

function countOrphans(client: Database): number {
  return (client.pragma("foreign_key_check") as unknown[]).length;
}

export function hasTable(client: Database, name: string): boolean {
  return client.prepare("SELECT 1 FROM sqlite_schema WHERE name = ?").get(name) !== undefined;
}
