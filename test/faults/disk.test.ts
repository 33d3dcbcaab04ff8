import { cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { UserError } from "../../src/language/user-error.ts";
import { databasePath, openDatabase } from "../../src/runtime/database.ts";
import { archivedIn } from "../support/archive.ts";
import { waitFor } from "../support/discord/wait.ts";
import { temporaryFolder } from "../support/folder.ts";
import { goLive } from "../support/live.ts";
import { pass, postedIn, startSeason, upTo } from "./support.ts";

async function setUp() {
  const live = await goLive({ drawn: false });
  const season = await startSeason(live.server);
  await live.bot.app.settled();
  return { live, sqlite: live.bot.app.db.$client, ...season };
}

describe("on a full disk", () => {
  test("a remix is whole or refused with a message, and play goes on when there is room", async () => {
    const { sqlite, ana, bo, channel, posted, state } = await setUp();
    const draft = await bo.run("claim", { tile: "H3" });
    sqlite.pragma("max_page_count = 1");
    let remix = 2;
    let answer = await pass(ana);
    for (; answer.includes("Published") && remix < 200; remix++) answer = await pass(ana);
    expect(answer).toMatch(/nothing changed: my disk is full/);
    expect((await state()).remix).toBe(remix);
    expect((await ana.run("board")).files).toHaveLength(1);

    sqlite.pragma("max_page_count = 1000000");
    expect((await bo.press(draft, "Publish")).text).toContain(`remix #${remix + 1}.`);
    await posted(remix + 1);
    expect(postedIn(channel)).toEqual(upTo(remix + 1));
  });

  test("whichever write of a remix fails, none of it stays, and the draft is kept", async () => {
    const { live, sqlite, mod, ana, posted } = await setUp();
    // So that the remix makes news.
    await mod.run("season rule", { name: "unlock.bolt", value: "4" });
    const draft = await ana.run("claim", { tile: "G3" });
    const writes = ["INSERT ON interactions", "INSERT ON entries", "INSERT ON outbox", "UPDATE ON drafts"];
    for (const write of [...writes, "INSERT ON headlines", "UPDATE OF dueAt ON seasons"]) {
      await live.bot.app.settled();
      sqlite.exec(`CREATE TEMP TRIGGER fault AFTER ${write} BEGIN SELECT RAISE(ROLLBACK, 'full'); END`);
      expect((await ana.press(draft, "Publish")).text, write).not.toContain("Published");
      sqlite.exec("DROP TRIGGER fault");
    }
    expect((await ana.press(draft, "Publish")).text).toMatch(/remix #3.*37 tiles/s);
    expect((await posted(3)).text).toContain("G3");
  });

  test("a post that went out and can't be ticked off is not sent again", async () => {
    const { live, sqlite, ana, channel, posted } = await setUp();
    const answering = live.discord.faults.hold(channel.postRoute, { accepted: true });
    await pass(ana);
    await answering.waitForHits();
    sqlite.pragma("query_only = ON");
    live.discord.forgetNonces();
    answering.end();
    await waitFor(() => live.logged.filter(({ key }) => key === channel.id).length >= 2, "a second try");
    sqlite.pragma("query_only = OFF");
    await pass(ana);
    await posted(4);
    expect(postedIn(channel)).toEqual(upTo(4));
  });
});

describe("the archive", () => {
  test("stops no remix when it can't be written, and is filled in later", async () => {
    const { live, server, ana, posted } = await setUp();
    const archive = join(live.folder, "archive");
    rmSync(archive, { recursive: true });
    writeFileSync(archive, "a file in the folder's place");
    expect(await pass(ana)).toContain("remix #3");
    expect((await posted(3)).files).toHaveLength(1);
    await live.bot.app.settled();
    const [picture] = (await ana.run("board", { remix: 3 })).files;
    expect(live.logged[0].msg).toContain("could not archive");

    rmSync(archive);
    await ana.run("board", { remix: 3 });
    expect(archivedIn(live.folder, server).map((path) => readFileSync(path).equals(picture.data))).toEqual([
      true,
    ]);
  });

  test("has a missing or empty image drawn again, as it was", async () => {
    const { live, server, ana } = await setUp();
    const [path] = archivedIn(live.folder, server).sort();
    const original = readFileSync(path);
    for (const spoil of [rmSync, truncateSync]) {
      spoil(path);
      expect((await ana.run("board", { remix: 1 })).files[0].data.equals(original)).toBe(true);
      expect(readFileSync(path).equals(original)).toBe(true);
    }
  });
});

describe("a database is refused, and left as it is,", () => {
  /** A data folder as a crash leaves it, with its last writes still in the write-ahead log. */
  function crashedFolder(sql) {
    const [folder, copy] = [temporaryFolder(), temporaryFolder()];
    const { db, close } = openDatabase(folder);
    db.$client.exec(`PRAGMA wal_checkpoint(TRUNCATE); INSERT INTO guilds (id) VALUES ('1'); ${sql}`);
    cpSync(folder, copy, { recursive: true });
    close();
    return copy;
  }

  const overwrite = (from, to) => (path) => writeFileSync(path, readFileSync(path).fill(0xa5, from, to));
  const untouched = () => undefined;

  test.each([
    [
      "from a newer release",
      "INSERT INTO __drizzle_migrations VALUES (99, '', 9e12)",
      untouched,
      /newer gridremix/,
    ],
    ["another program's", "DROP TABLE __drizzle_migrations", untouched, /another program/],
    ["without its header", "", overwrite(0, 100), /damaged.*restore a backup/],
    ["overwritten in the middle", "", overwrite(5 * 4096, 12 * 4096), /damaged/],
    ["cut short", "", (path) => truncateSync(path, 6 * 4096), /damaged/],
    ["emptied", "", (path) => truncateSync(path), /damaged/],
  ])("when it is %s", (_, sql, spoil, message) => {
    const folder = crashedFolder(sql);
    const path = databasePath(folder);
    spoil(path);
    const contents = () => [path, `${path}-wal`].map((each) => readFileSync(each, "base64"));
    const before = contents();
    expect(() => openDatabase(folder)).toThrow(UserError);
    expect(() => openDatabase(folder)).toThrow(message);
    expect(contents().map((each, index) => each === before[index])).toEqual([true, true]);
  });
});
