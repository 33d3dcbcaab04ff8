import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { inflateSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { eraseTraces } from "../../src/delivery/erase.ts";
import { report } from "../../src/game/record/report.ts";
import { DAY, MINUTE } from "../../src/game/vocabulary.ts";
import { readDatabase } from "../../src/runtime/database.ts";
import { transact } from "../../src/runtime/transaction.ts";
import { forgetPastSeasons, startForgetting } from "../../src/season/forget/person.ts";
import { allTimeTable } from "../../src/season/league.ts";
import { gridremix } from "../support/cli.ts";
import { StandIn } from "../support/discord/stand-in.ts";
import { temporaryFolder } from "../support/folder.ts";
import { play } from "../support/play.ts";
import { PROGRAM } from "../support/program.ts";
import { Table, upload } from "../support/table.ts";

/** Which of the words are in the folder: in a file's name or bytes, or in a compressed value of the database. */
function traces(folder, words) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
  const { $client } = readDatabase(folder);
  const tables = $client.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  const blobs = tables
    .flatMap((table) => $client.prepare(`SELECT * FROM "${table}"`).raw().all().flat())
    .filter(Buffer.isBuffer);
  $client.close();
  const contents = [
    ...files.flatMap(({ parentPath, name }) => [Buffer.from(name), readFileSync(join(parentPath, name))]),
    ...blobs.map((blob) => (blob[0] === 0x78 ? inflateSync(blob) : blob)),
  ];
  return words.filter((word) => contents.some((bytes) => bytes.includes(word)));
}

const pictures = (folder) => readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".png"));

async function forgetMe(person) {
  return person.press(await person.press(await person.run("privacy"), "Forget me"), "Confirm");
}

/** Zelda plays, moderates and makes a level, under three names, and posts about her are left waiting. */
async function busyServer() {
  const table = new Table();
  const [mod, bo] = await table.season(["Bo"]);
  const zelda = table.person("Zelda_Q", { moderator: true });
  await zelda.run("join", { block: 2 });
  await zelda.run("settings", { color: "teal", pings: "all" });
  for (let turn = 0; turn < 15; turn++) for (const player of [bo, zelda]) await player.remix("pass");
  await zelda.edit(`tile G1..H6 <@${zelda.id}>`, `points <@${zelda.id}> 30`);
  await zelda.confirm("season undo");
  zelda.name = "Wanda Moderates";
  await zelda.run("season announce", { text: "Hello" });
  await mod.run("season announce", { text: `Well played, <@${zelda.id}>` });
  zelda.name = "זלדה";
  const level = readFileSync("assets/levels/1-first-steps.json", "utf8").replace(
    /"name": "[^"]*"/,
    '"name": "Maze"',
  );
  await zelda.run("hexbox upload", { file: upload("maze.json", level) });
  await zelda.run("hexbox play", { level: "maze" });
  await bo.run("hexbox play", { level: "maze", opponent: zelda });
  table.lacking.set("10", ["Send Messages"]).set("11", ["Send Messages"]);
  await bo.remix("attack G1");
  await zelda.remix("claim I7");
  await zelda.run("claim", { tile: "J7" });
  return { table, mod, bo, zelda, words: [zelda.id, "Zelda", "Wanda", "זלדה"] };
}

test("Forget me leaves neither id nor name in the data folder, and the season replays and plays on", async () => {
  const { table, mod, bo, zelda, words } = await busyServer();
  const before = JSON.stringify(report(table.state));
  expect(traces(table.folder, words)).toEqual(words);
  expect(pictures(table.folder)).not.toEqual([]);

  expect((await forgetMe(zelda)).text).toBe("✅ I have forgotten you in this server.");
  expect(traces(table.folder, words)).toEqual([]);
  const alias = table.state.players[1].id;
  expect(alias).toMatch(/^unnamed-/);
  const after = JSON.parse(before.replaceAll(zelda.id, alias));
  expect(report(table.state)).toEqual(after);
  const record = String((await mod.run("season export")).files[0].data);
  expect(record).toMatch(new RegExp(`^player ${alias} #\\w+ ${alias}$`, "m"));
  expect(report(play(record))).toEqual(after);

  table.lacking.clear();
  table.posts = [];
  await table.restart();
  expect(report(table.state)).toEqual(after);
  expect(table.matching("Unnamed player")).not.toEqual([]);
  expect((await bo.run("news")).text).toMatch(
    /Mod:\*\* Well played, Unnamed player.*Unnamed player:\*\* Hello/s,
  );
  expect(table.posts.flatMap(({ pings = [] }) => pings).filter((id) => id !== bo.id)).toEqual([]);
  await bo.remix("attack G2");
  await mod.confirm("season undo", { count: 3 });
  expect(traces(table.folder, words)).toEqual([]);
});

test("being forgotten gives no second start, but the next season is open, and the hash goes in time", async () => {
  const table = new Table();
  const [mod, ana] = await table.season();
  await mod.run("season rule", { name: "rejoin", value: "on" });
  await forgetMe(ana);
  await table.restart();
  expect((await ana.run("join", { block: 3 })).text).toContain("one start");
  expect((await mod.run("season edit", { line: `<@${ana.id}>: join 3` })).refused).toBe(true);
  expect(traces(table.folder, [ana.id])).toEqual([]);
  await mod.confirm("season end");
  await table.pass(31 * DAY);
  expect(table.app.db.$client.prepare("SELECT * FROM used_starts").all()).toEqual([]);
  await table.season([]);
  expect((await ana.run("join", { block: 1 })).text).toContain("You joined");
});

test("others' names and the bot's own words survive a namesake's going", async () => {
  const table = new Table();
  const [mod, , second, , the] = await table.season(["Sam", "Sam", "Sam Lee", "the"]);
  await mod.run("season announce", { text: "Sam, Sam (2) and Sam Lee are the best" });
  await mod.edit("tile G1..H6 the");
  for (const person of [second, the]) await forgetMe(person);
  const { text } = await mod.run("news");
  expect(text).toContain("Sam, Sam (2) and Sam Lee are the best");
  expect(text).not.toContain("**the**");
  expect(table.state.players.map(({ id }) => table.view().names(id))).toEqual([
    "Sam",
    "Unnamed player",
    "Sam Lee",
    "Unnamed player (2)",
  ]);
});

test("a title and an announcement keep the words that were someone's nicknames", async () => {
  const table = new Table();
  const [mod, winter] = await table.season(["Winter", "Bo"], { name: "Winter Cup" });
  for (const name of ["prize", "Friday"])
    await Object.assign(winter, { name })
      .remix("pass")
      .then(() => mod.confirm("season undo"));
  await mod.run("season announce", { text: `The prize comes on Friday, <@${winter.id}>` });
  await mod.confirm("season end");
  await forgetMe(winter);
  const { text } = await mod.run("news");
  expect(text).toContain("The prize comes on Friday, Unnamed player");
  expect(text).toContain("**Winter Cup** is over");
});

test("pictures from before a join stay as they are, and the rest are drawn again", async () => {
  const table = new Table();
  const [, ana] = await table.season();
  const cy = table.person("Cy");
  await cy.run("join", { block: 3 });
  await ana.remix("claim G1");
  const paths = pictures(table.folder)
    .sort()
    .map((path) => join(table.folder, path));
  for (const path of paths) writeFileSync(path, "old");
  await forgetMe(cy);
  expect(paths.map((path) => readFileSync(path, "utf8") === "old")).toEqual([true, true, false, false]);
});

test("a picture that is being drawn as someone is forgotten is archived all the same, without them", async () => {
  const table = new Table();
  const [, ana, bo] = await table.season();
  const { painter } = table.app;
  const draw = painter.draw.bind(painter);
  let forgetting = false;
  const spy = vi.spyOn(painter, "draw").mockImplementation(async (purpose, ...rest) => {
    if (purpose === "archive" && !forgetting) {
      forgetting = true;
      transact(table.app, (tx) => startForgetting(tx, "1", bo.id, []));
      await eraseTraces(table.app);
    }
    return draw(purpose, ...rest);
  });
  onTestFinished(() => spy.mockRestore());
  await ana.remix("claim G1");
  expect(pictures(table.folder)).toHaveLength(3);
  const archived = spy.mock.calls.filter(([purpose]) => purpose === "archive").map(([, , scene]) => scene);
  expect(
    archived
      .filter(({ state }) => state.remix === 3)
      .at(-1)
      .looks.has(bo.id),
  ).toBe(false);
});

/** Each of `winners` wins a season against Bo, which ends a minute after the last. */
async function seasonsWonBy(table, winners, options = {}) {
  const bo = table.person("Bo");
  for (const winner of winners) {
    const [mod] = await table.season([], options);
    await winner.run("join", { block: 1 });
    await bo.run("join", { block: 2 });
    await winner.remix("claim G1");
    await table.pass(60_000);
    await mod.confirm("season end");
  }
}

const winsOf = async (table) =>
  (await allTimeTable(table.app, "1")).map(({ name, wins }) => `${name} ${wins}`);

test("two forgotten winners stay two, each with their own wins, and the role is taken back", async () => {
  const table = new Table();
  const [ana, cy] = [table.person("Ana"), table.person("Cy")];
  await seasonsWonBy(table, [ana, ana]);
  const [mod] = await table.season([]);
  await mod.run("season roles", { winner: "77" });
  await cy.run("join", { block: 1 });
  await cy.remix("claim G1");
  await mod.confirm("season end");
  expect([...table.roles.get("77")]).toEqual([cy.id]);
  for (const person of [ana, cy]) await forgetMe(person);
  await table.pass(60_000);
  expect(await winsOf(table)).toEqual(["Unnamed player 2", "Unnamed player 1", "Bo 0"]);
  expect([...table.roles.get("77")]).toEqual([]);
  expect(traces(table.folder, [ana.id, cy.id])).toEqual([]);
});

test("those whom 1.1.0 numbered alike in two seasons are not one winner", async () => {
  const table = new Table();
  const mod = table.person("Mod", { moderator: true });
  for (const day of [1, 2]) {
    const record = `@ 2026-01-0${day}T00:00Z\nunnamed-1: join 1\nunnamed-1: claim G1\n! end\n`;
    await mod.run("season import", { file: upload("old.txt", record) });
  }
  expect(await winsOf(table)).toEqual(["Unnamed player 1", "Unnamed player 1"]);
});

test("past seasons take a step each, and a restart between two goes on to the end", async () => {
  const table = new Table();
  const zelda = table.person("Zelda");
  await seasonsWonBy(table, [zelda, zelda, zelda]);
  const { app } = table;
  const left = app.db.$client.prepare("SELECT count(*) FROM members WHERE name = 'Zelda'").pluck();
  const erasure = transact(app, (tx) => startForgetting(tx, "1", zelda.id, []));
  expect(left.get()).toBe(3);
  // The second step never comes.
  app.db.$client.exec(
    "CREATE TEMP TRIGGER killed BEFORE UPDATE ON members WHEN old.seasonId < 3 BEGIN SELECT RAISE(FAIL, 'killed'); END",
  );
  const steps = forgetPastSeasons(app, erasure);
  expect(left.get()).toBe(2);
  await expect(steps).rejects.toThrow();
  await table.restart();
  expect(traces(table.folder, [zelda.id, "Zelda"])).toEqual([]);
  expect(await winsOf(table)).toEqual(["Unnamed player 3", "Bo 0"]);
});

test("every table can be searched by server or by season", () => {
  const { $client } = new Table().app.db;
  const unplaced = $client.prepare(`
    SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' GROUP BY t.name
    HAVING NOT max(c.name IN ('guildId', 'seasonId')) AND max(c.name GLOB '*[a-z]Id' AND c.type LIKE 'text' AND c.name NOT GLOB '*[cC]hannelId')`);
  expect(unplaced.pluck().all()).toEqual(["guilds"]);
});

test("the button is its owner's alone", async () => {
  const table = new Table();
  const [, ana, bo] = await table.season();
  const question = await ana.press(await ana.run("privacy"), "Forget me");
  expect((await bo.press(question, "Confirm")).refused).toBe(true);
  expect(table.state.players.map(({ id }) => id)).toEqual([ana.id, bo.id]);
});

test("what a reader keeps in the log goes at a later tick", async () => {
  const table = new Table();
  const [, ana] = await table.season();
  const { $client: reader } = readDatabase(table.folder);
  reader.exec("BEGIN; SELECT * FROM entries");
  expect((await forgetMe(ana)).text).toContain("within a day");
  reader.close();
  await table.pass(60_000);
  expect(traces(table.folder, [ana.id])).toEqual([]);
});

test("the button forgets in one server, and the command in all of them, while the bot runs", async () => {
  const table = new Table();
  const discord = await StandIn.start({ ackDeadlineMs: 30_000 });
  const servers = [1, 2, 3].map(() => discord.addServer());
  const zelda = servers[0].addMember("Zelda");
  for (const { id: guildId } of servers) {
    await table.season([], {}, guildId);
    await table.person("Zelda", { guildId, id: zelda.id }).run("join", { block: 1 });
  }
  await forgetMe(table.person("Zelda", { guildId: servers[0].id, id: zelda.id }));
  const folder = temporaryFolder();
  await table.app.db.$client.backup(join(folder, "gridremix.db"));

  const env = { ...discord.env, GRIDREMIX_DATA: folder, GRIDREMIX_CONTACT: "host@example.com" };
  const options = { cwd: temporaryFolder(), env };
  const bot = spawn(process.execPath, [PROGRAM, "bot"], { ...options, stdio: "ignore" });
  const exit = once(bot, "exit");
  onTestFinished(async () => {
    bot.kill();
    await exit;
    await discord.close();
  });
  await discord.waitForLogin(() => bot);
  expect((await zelda.run("privacy")).text).toContain("host@example.com");
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [PROGRAM, "forget", `<@${zelda.id}>`],
    options,
  );
  expect(stdout).toContain("Forgotten in 2 servers");
  expect(traces(folder, [zelda.id, "Zelda"])).toEqual([]);
  expect((await servers[2].addMember("Bo").run("leaderboard")).text).toContain("Unnamed player");
});

test("the command forgets a player and a moderator of 1.0.0 while the bot is stopped", () => {
  const folder = temporaryFolder();
  copyFileSync("test/fixtures/releases/1.0.0/gridremix.db", join(folder, "gridremix.db"));
  const forget = (id) => gridremix(["forget", id], { env: { GRIDREMIX_DATA: folder } });
  const words = ["1300000000000000002", "López", "1300000000000000001", "**Mod"];
  expect(traces(folder, words)).toEqual(words);
  for (const id of [words[0], words[2]]) expect(forget(id).stdout).toContain("Forgotten in 1 server");
  expect(traces(folder, words)).toEqual([]);
  const { $client } = readDatabase(folder);
  expect($client.prepare("SELECT * FROM moderators").all()).toEqual([]);
  $client.close();
  expect(forget(words[0]).stdout).toContain("Nothing is stored");
  expect(forget("Ana")).toMatchObject({ status: 1, stderr: expect.stringContaining("Copy User ID") });
});

test("a large database is rebuilt once nobody is playing", async () => {
  const table = new Table();
  const [, ana, bo] = await table.season();
  const { $client } = table.app.db;
  $client.exec(`CREATE TABLE ballast AS SELECT zeroblob(${33 * 2 ** 20}); PRAGMA wal_checkpoint(TRUNCATE)`);
  const waiting = $client.prepare("SELECT count(*) FROM erasures").pluck();
  expect((await forgetMe(ana)).text).toContain("within a day");
  table.now += 10 * MINUTE;
  await bo.remix("pass");
  await table.pass(10 * MINUTE);
  expect(waiting.get()).toBe(1);
  await table.pass(10 * MINUTE);
  expect([waiting.get(), traces(table.folder, [ana.id])]).toEqual([0, []]);
});
