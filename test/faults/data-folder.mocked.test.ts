import {
  existsSync,
  readdirSync,
  readlinkSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/game/vocabulary.ts";
import { backupsFolder, listBackups, newCopyPath } from "../../src/runtime/backups.ts";
import { databasePath, inspectDatabase } from "../../src/runtime/database.ts";
import { freeBytes } from "../../src/runtime/database-files.ts";
import { DailyBackup } from "../../src/schedule/daily-backup.ts";
import { startUpkeep } from "../../src/schedule/upkeep.ts";
import { archivedIn } from "../support/archive.ts";
import { stopMonotonicClock } from "../support/clock.ts";
import { goLive } from "../support/live.ts";
import { Table } from "../support/table.ts";
import { pass, startSeason } from "./support.ts";

vi.mock("../../src/runtime/database-files.ts", { spy: true });

const MB = 2 ** 20;
const names = ({ folder }) => listBackups(folder).map(({ path }) => basename(path));

function pretendFree(bytes) {
  freeBytes.mockImplementation(bytes);
  onTestFinished(() => freeBytes.mockReset());
}

describe("the daily backup", () => {
  async function setUp() {
    const table = new Table();
    await table.season();
    const clock = stopMonotonicClock();
    const backup = new DailyBackup(table.app);
    const after = (time, byTheDate = time) => {
      clock.advance(time);
      table.now += byTheDate;
      return backup.makeIfDue();
    };
    const earlier = (count) => {
      for (let day = 0; day < count; day++)
        writeFileSync(newCopyPath(table.folder, "daily", day * DAY), Buffer.alloc(MB));
    };
    return { table, after, earlier };
  }

  test("is made in the first minute, and holds the season", async () => {
    const table = new Table();
    await table.season();
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => vi.useRealTimers());
    const upkeep = startUpkeep(table.app);
    vi.advanceTimersByTime(MINUTE);
    await upkeep.stop();
    expect(names(table)).toEqual(["0001-2027-01-04-daily.db"]);
    const seasons = ({ $client }) => $client.prepare("SELECT name FROM seasons").pluck().all();
    expect(inspectDatabase(listBackups(table.folder)[0].path, seasons)).toEqual(["Winter"]);
  });

  test("keeps seven, with the copies among them, and leaves the host's files alone", async () => {
    const { table, after, earlier } = await setUp();
    writeFileSync(newCopyPath(table.folder, "before-upgrade"), "");
    earlier(5);
    writeFileSync(join(backupsFolder(table.folder), "mine.db"), "");
    await after(0);
    await after(HOUR);
    expect(names(table)).toHaveLength(7);
    expect(names(table).at(-1)).toContain("before-upgrade");
    await after(DAY);
    await after(DAY);
    expect(listBackups(table.folder).map(({ number }) => number)).toEqual([9, 8, 7, 6, 5, 4, 3]);
    expect(readdirSync(backupsFolder(table.folder))).toContain("mine.db");
  });

  test("loses one backup at most to a clock that jumps about, and goes on when it is right again", async () => {
    const { table, after, earlier } = await setUp();
    earlier(7);
    for (let jump = 0; jump < 10; jump++) await after(MINUTE, 365 * DAY);
    expect(listBackups(table.folder).map(({ number }) => number)).toEqual([8, 7, 6, 5, 4, 3, 2]);
    await after(DAY, -3649 * DAY);
    expect(names(table)[0]).toBe("0009-2027-01-05-daily.db");
  });

  test("takes the room of the oldest on a full disk, but of none if that wouldn't do", async () => {
    const { table, after, earlier } = await setUp();
    earlier(4);
    pretendFree(() => 0);
    await after(0);
    expect(names(table)).toHaveLength(4);
    expect(table.logged.splice(0)).toMatchObject([
      { msg: expect.stringContaining("could not make the daily") },
    ]);
    pretendFree(() => 31 * MB);
    await after(HOUR);
    expect(listBackups(table.folder).map(({ number }) => number)).toEqual([5, 4, 3]);
  });
});

test("by default the archive gives up its oldest pictures to keep room for the database", async () => {
  const table = new Table();
  const [, ana, bo] = await table.season();
  for (const player of [ana, bo, ana]) await player.remix("pass");
  const archived = () => archivedIn(table.folder, { id: "1" }).sort();
  const [first, ...later] = archived();
  const newest = later.at(-1);
  // Two pictures that take 30 MB each, on a disk that is 1 MB short.
  for (const path of [first, later[0]]) {
    const { atime, mtime } = statSync(path);
    truncateSync(path, 30 * MB);
    utimesSync(path, atime, new Date(mtime - 1000));
  }
  const room = () => 256 * MB + 3 * statSync(databasePath(table.folder)).size;
  pretendFree(() => room() + (existsSync(first) ? -MB : 59 * MB));
  await bo.remix("pass");
  await table.app.settled();
  expect(archived()).toHaveLength(4);
  expect(archived()).toContain(newest);
  expect(archived()).not.toContain(first);
});

test.each([
  ["database", (folder) => rmSync(databasePath(folder))],
  ["log", (folder) => rmSync(`${databasePath(folder)}-wal`)],
  ["whole folder", (folder) => rmSync(folder, { recursive: true })],
])(
  "with the %s deleted, a running bot confirms nothing more, stops, and loses nothing",
  async (_, remove) => {
    const live = await goLive({ drawn: false });
    const { ana, posted } = await startSeason(live.server);
    await pass(ana);
    await posted(3);
    await live.bot.app.settled();
    remove(live.folder);
    expect(await pass(ana)).toContain("couldn't save that");
    expect((await live.bot.failure).message).toContain("deleted or moved");
    await live.restart();
    expect(await pass(ana)).toContain("remix #4");
  },
);

test.runIf(process.platform === "linux")("SQLite's temporary files are inside the data folder", () => {
  const { app, folder } = new Table();
  app.db.$client.exec("PRAGMA temp.cache_size = 1; CREATE TEMP TABLE big AS SELECT randomblob(4000000)");
  const open = readdirSync("/proc/self/fd").map((fd) => `/proc/self/fd/${fd}`);
  const temporary = open
    .filter(existsSync)
    .map((link) => readlinkSync(link))
    .filter((path) => path.includes("etilqs"));
  expect(temporary).toEqual([expect.stringContaining(`${folder}/etilqs`)]);
});
