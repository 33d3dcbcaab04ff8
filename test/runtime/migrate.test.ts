import { copyFileSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { backupsFolder } from "../../src/runtime/backups.ts";
import { databasePath, openDatabase } from "../../src/runtime/database.ts";
import { migrate, shippedMigrations } from "../../src/runtime/migrate.ts";
import { packagePath } from "../../src/runtime/paths.ts";
import { temporaryFolder } from "../support/folder.ts";

const RELEASED = shippedMigrations().slice(0, 3);
const andThen = (...sql) => [...RELEASED, { sql, hash: "next", folderMillis: RELEASED[2].folderMillis + 1 }];

function open(path) {
  const client = new Sqlite(path);
  onTestFinished(() => client.close());
  return client;
}

function release(version = "1.1.0") {
  const folder = temporaryFolder();
  copyFileSync(packagePath(`test/fixtures/releases/${version}/gridremix.db`), databasePath(folder));
  return { folder, backups: backupsFolder(folder), client: open(databasePath(folder)) };
}

const value = (client, sql) => client.prepare(sql).pluck().get();

function contents(client) {
  const tables = client.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  return Object.fromEntries(tables.map((name) => [name, client.prepare(`SELECT * FROM "${name}"`).all()]));
}

/** As drizzle-kit writes a change that SQLite can't make in place. */
function rebuildSeasons(client, rows = "true") {
  const table = value(client, "SELECT sql FROM sqlite_schema WHERE name = 'seasons'");
  return andThen(
    "PRAGMA foreign_keys=OFF;",
    table.replace("seasons", "__new_seasons"),
    `INSERT INTO __new_seasons SELECT * FROM seasons WHERE ${rows};`,
    "DROP TABLE seasons;",
    "ALTER TABLE __new_seasons RENAME TO seasons;",
    "PRAGMA foreign_keys=ON;",
  );
}

test("a migration that rebuilds seasons keeps every row, and foreign keys work afterwards", () => {
  const { client } = release();
  client.exec("UPDATE sqlite_sequence SET seq = 40 WHERE name = 'seasons'");
  const { __drizzle_migrations, sqlite_sequence, ...before } = contents(client);
  migrate(client, rebuildSeasons(client));
  expect(value(client, "SELECT count(*) FROM entries")).toBe(59);
  expect(contents(client)).toMatchObject(before);
  expect(value(client, "SELECT count(*) FROM __drizzle_migrations")).toBe(4);
  expect(value(client, "SELECT seq FROM sqlite_sequence WHERE name = 'seasons'")).toBe(40);
  client.exec("DELETE FROM seasons");
  expect(value(client, "SELECT count(*) FROM entries")).toBe(0);
});

test.each([
  ["breaks a reference", (client) => rebuildSeasons(client, "false"), /unchanged.*break references/],
  ["fails halfway", () => andThen("DELETE FROM entries", "DROP TABLE nothing_"), /unchanged.*no such table/],
])("a migration that %s leaves the database as it was", (_, migrations, cause) => {
  const { client, backups } = release();
  const before = contents(client);
  expect(() => migrate(client, migrations(client))).toThrow(cause);
  expect(contents(client)).toEqual(before);
  expect(readdirSync(backups)).toEqual([]);
});

test("a disk that fills during a migration leaves the database as it was", () => {
  const { client } = release();
  const before = contents(client);
  client.pragma(`max_page_count = ${client.pragma("page_count", { simple: true })}`);
  const growing = andThen("DELETE FROM entries", "CREATE TABLE big AS SELECT zeroblob(9000000)");
  expect(() => migrate(client, growing)).toThrow("disk is full");
  expect(contents(client)).toEqual(before);
});

test("rows that were orphans already don't block an upgrade", () => {
  const { client } = release();
  client.exec("PRAGMA foreign_keys = OFF; DELETE FROM guilds");
  migrate(client, rebuildSeasons(client));
  expect(value(client, "SELECT count(*) FROM __drizzle_migrations")).toBe(4);
});

test("the database is copied before an upgrade, and at no other start", () => {
  const { client, folder, backups } = release("1.0.0");
  const before = contents(client);
  client.close();
  openDatabase(folder).close();
  openDatabase(folder).close();
  const copies = readdirSync(backups);
  expect(copies).toEqual([expect.stringMatching(/^0001-\d{4}-\d\d-\d\d-before-upgrade\.db$/)]);
  expect(contents(open(join(backups, copies[0])))).toEqual(before);

  const fresh = temporaryFolder();
  openDatabase(fresh).close();
  openDatabase(fresh).close();
  expect(existsSync(backupsFolder(fresh))).toBe(false);
});

test("nothing is migrated if the copy can't be made", () => {
  const { client, folder, backups } = release("1.0.0");
  const before = contents(client);
  writeFileSync(backups, "in the way");
  expect(() => openDatabase(folder)).toThrow(/Can't copy the database to .*backups.*unchanged.*room/);
  expect(contents(client)).toEqual(before);
});
