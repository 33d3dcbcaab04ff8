import { spawnSync } from "node:child_process";
import {
  chmodSync,
  chownSync,
  copyFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, test } from "vitest";
import {
  backupsFolder,
  copyDatabase,
  dropOldCopies,
  listBackups,
  newCopyPath,
} from "../../src/runtime/backups.ts";
import { databasePath, openDatabase } from "../../src/runtime/database.ts";
import { emptySpentNotes } from "../../src/runtime/forgotten.ts";
import { gridremix } from "../support/cli.ts";
import { temporaryFolder } from "../support/folder.ts";
import { PROGRAM } from "../support/program.ts";
import { Table } from "../support/table.ts";

const NOBODY = 65_534;

const runIn = (folder, ...args) => gridremix(args, { env: { GRIDREMIX_DATA: folder } });
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());
const contents = (folder) => filesIn(folder).map((path) => [path, readFileSync(path, "base64")]);
const holding = (folder, text) => filesIn(folder).filter((path) => readFileSync(path).includes(text));

function backUp(table, path = newCopyPath(table.folder, "daily")) {
  copyDatabase(table.app.db.$client, path);
  return path;
}

/** The data folder as a kill would leave it: backed up at remix 2, and with remix 3 only in the log. */
async function killed() {
  const table = new Table();
  const [, ana] = await table.season();
  const name = basename(backUp(table));
  await ana.remix("pass");
  const folder = temporaryFolder();
  cpSync(table.folder, folder, { recursive: true });
  return { table, folder, name, path: databasePath(folder), backup: join(backupsFolder(folder), name) };
}

describe("restore", () => {
  test("lists the backups, puts one in place, and can itself be undone", async () => {
    const { folder, name } = await killed();
    expect(runIn(folder, "restore").stdout).toContain(name);
    expect(runIn(folder, "restore", name)).toMatchObject({ status: 0, stderr: "" });
    expect(readdirSync(folder).sort()).toEqual(["archive", "backups", "gridremix.db", "gridremix.lock"]);
    const restored = new Table({ folder });
    expect(restored.state.remix).toBe(2);
    expect(runIn(folder, "restore", name).stderr).toContain("Another gridremix is using");
    await restored.app.close();

    expect(runIn(folder, "restore", listBackups(folder)[0].path).status).toBe(0);
    expect(new Table({ folder }).state.remix).toBe(3);
  });

  test("refuses a file that is damaged, empty or another program's", async () => {
    const { folder, backup } = await killed();
    const file = join(temporaryFolder(), "mine.db");
    const refusal = () => runIn(folder, "restore", file).stderr;
    expect(refusal()).toContain("no file");
    writeFileSync(file, "");
    expect(refusal()).toContain("empty");
    new Sqlite(file).exec("CREATE TABLE recipes (name)").close();
    expect(refusal()).toContain("another program");
    copyFileSync(backup, file);
    truncateSync(file, statSync(file).size - 100);
    expect(refusal()).toContain("mine.db is damaged");
    expect(new Table({ folder }).state.remix).toBe(3);
  });

  test("is asked for when the database is gone and backups are left", async () => {
    const { folder, path, name } = await killed();
    for (const suffix of ["", "-wal", "-shm"]) rmSync(path + suffix);
    expect(() => openDatabase(folder)).toThrow(/missing or empty.*gridremix restore/);
    runIn(folder, "restore", name);
    expect(new Table({ folder }).state.remix).toBe(2);
  });

  test("leaves a release's database for that release to open", () => {
    const [folder, file] = [temporaryFolder(), join(temporaryFolder(), "old.db")];
    copyFileSync("test/fixtures/releases/1.1.0/gridremix.db", file);
    expect(runIn(folder, "restore", file).stdout).toContain("If anyone was forgotten");
    const client = new Sqlite(databasePath(folder));
    expect(client.prepare("SELECT count(*) FROM __drizzle_migrations").pluck().get()).toBe(3);
    client.close();
    expect(runIn(folder, "doctor")).toMatchObject({ status: 0, stdout: expect.stringContaining("sound") });
  });
});

describe("someone who was forgotten", () => {
  async function setUp() {
    const table = new Table();
    const [, zelda] = await table.season(["Zeldana", "Bo"]);
    const own = backUp(table, join(temporaryFolder(), "own.db"));
    const forgetMe = async () => {
      const question = await zelda.press(await zelda.run("privacy"), "Forget me");
      await zelda.press(question, "Confirm");
      await table.app.settled();
    };
    return { table, folder: table.folder, zelda, own, daily: backUp(table), forgetMe };
  }

  test("takes no backup away, and a restore forgets them again", async () => {
    const { table, folder, zelda, daily, forgetMe } = await setUp();
    await forgetMe();
    await table.app.close();
    expect(holding(folder, "Zeldana")).toEqual([daily]);
    const { stdout, stderr } = runIn(folder, "restore", daily);
    expect(stdout + stderr).toContain("Forgot 1 user again");
    expect([holding(folder, "Zeldana"), holding(folder, zelda.id).includes(databasePath(folder))]).toEqual([
      [daily],
      false,
    ]);
    expect(new Table({ folder }).state.remix).toBe(2);
  });

  test("is nowhere after a week of backups, and restoring an older one says so", async () => {
    const { table, folder, zelda, own, forgetMe } = await setUp();
    await forgetMe();
    for (let day = 0; day < 8; day++) backUp(table);
    dropOldCopies(folder);
    emptySpentNotes(folder);
    await table.app.close();
    expect(holding(folder, zelda.id)).toEqual([]);
    expect(runIn(folder, "restore", own).stdout).toContain("older than 1 request to be forgotten");
  });

  test("by the host leaves the backups at once", async () => {
    const { table, folder, zelda, own, daily } = await setUp();
    await table.app.close();
    writeFileSync(`${newCopyPath(folder, "stale-log")}-wal`, zelda.id);
    writeFileSync(newCopyPath(folder, "before-restore"), `damaged, but with ${zelda.id}`);
    expect(runIn(folder, "forget", zelda.id).status).toBe(0);
    expect([...holding(folder, zelda.id), ...holding(folder, "Zeldana")]).toEqual([]);
    expect(runIn(folder, "restore", daily).stdout).not.toMatch(/forgot/i);
    expect(runIn(folder, "restore", own).stdout).toContain("older than 1 request to be forgotten");
  });
});

test("a backup that is copied beside an old log is the one that starts", async () => {
  const { folder, path, backup } = await killed();
  copyFileSync(backup, path);
  expect(runIn(folder, "doctor").stdout).toMatch(/PROBLEM.*log of another database/);
  expect(new Table({ folder }).state.remix).toBe(2);
  expect(readdirSync(backupsFolder(folder))).toContainEqual(expect.stringMatching(/stale-log\.db-wal$/));
});

test("a plain copy of a stopped bot's database isn't undone by a later log either", async () => {
  const table = new Table();
  await table.season();
  await table.app.close();
  const copy = readFileSync(databasePath(table.folder));
  const later = new Table({ folder: table.folder });
  await later.person("Cy").run("join", { block: 3 });
  const folder = temporaryFolder();
  cpSync(table.folder, folder, { recursive: true });
  writeFileSync(databasePath(folder), copy);
  expect([later.state.remix, new Table({ folder }).state.remix]).toEqual([3, 2]);
});

describe("doctor and backup", () => {
  test("leave the log of an emptied database alone, and fail", async () => {
    const { folder, path } = await killed();
    rmSync(backupsFolder(folder), { recursive: true });
    truncateSync(path);
    const before = contents(folder);
    expect(runIn(folder, "doctor")).toMatchObject({ status: 1, stdout: expect.stringContaining("damaged") });
    expect(runIn(folder, "backup", join(temporaryFolder(), "out.db")).status).toBe(1);
    expect(contents(folder)).toEqual(before);
  });

  test("change nothing in a stopped bot's folder, and refuse what is 100 bytes short, as a start does", async () => {
    const { folder, path } = await killed();
    openDatabase(folder).close();
    const before = contents(folder);
    expect(runIn(folder, "doctor").status).toBe(0);
    expect(contents(folder)).toEqual(before);
    truncateSync(path, statSync(path).size - 100);
    expect(runIn(folder, "doctor").stdout).toMatch(/PROBLEM.*damaged/);
    expect(runIn(folder, "backup", join(temporaryFolder(), "out.db")).stderr).toContain("damaged");
    expect(() => openDatabase(folder)).toThrow("damaged");
  });

  test("doctor refuses a database that this user may not write", async () => {
    const { folder, path } = await killed();
    const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
    if (user.uid) chownSync(folder, NOBODY, NOBODY);
    chmodSync(path, 0o444);
    const options = { ...user, cwd: folder, env: { GRIDREMIX_DATA: folder }, encoding: "utf8" };
    const { stdout } = spawnSync(process.execPath, [PROGRAM, "doctor"], options);
    expect(stdout).toMatch(/PROBLEM +Database: This user can't write to .*gridremix.db /);
  });
});
