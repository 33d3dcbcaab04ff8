import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sealedBlocks } from "../../src/game/board.ts";
import { replay } from "../../src/game/record/replay.ts";
import { DAY, HOUR } from "../../src/game/vocabulary.ts";
import { unlockDates } from "../../src/season/unlocks.ts";
import { archivedIn } from "../support/archive.ts";
import { crowd, gathering, idsOf, KICK_OFF, kickedOff, pingsOf } from "./support.ts";

const blockOf = (table, { id }) => table.view().dealt.find((deal) => deal.id === id)?.block;

test("it deals each a sealed block of a board that fits, and their first Play joins them there", async () => {
  const { table, mod, people, ana } = await kickedOff(crowd(10));
  const [post] = table.posts;
  expect(table.posts).toMatchObject([{ at: KICK_OFF, pings: idsOf(people), silent: false }]);
  expect([sealedBlocks(table.state.board).length, table.state.players]).toEqual([12, []]);
  expect(new Set(people.map((person) => blockOf(table, person))).size).toBe(10);
  expect(table.board.text).toContain("Live board");
  expect((await ana.run("status")).text).toContain("kept for you");

  const block = blockOf(table, ana);
  expect((await ana.press(post, "Play")).text).toMatch(
    new RegExp(`joined on block ${block}\\*.*Your draft`, "s"),
  );
  expect(idsOf(table.state.players)).toEqual([ana.id]);
  expect(replay(String((await mod.run("season export")).files[0].data)).state).toEqual(table.state);
  await mod.confirm("season undo");
  expect(blockOf(table, ana)).toBe(block);
});

test("the order of signing up decides no block", async () => {
  const { table, people } = await kickedOff(crowd(30));
  const blocks = people.map((person) => blockOf(table, person));
  expect(blocks).not.toEqual(blocks.toSorted((a, b) => a - b));
});

test("after downtime it starts once, at full length, and the unlocks count from then and fit the board", async () => {
  const { table } = await gathering(crowd(10), { days: 10 });
  await table.restart(30 * DAY);
  await table.restart();
  expect(table.posts).toHaveLength(1);
  expect(table.view().season).toMatchObject({
    startedAt: table.now,
    endsAt: table.now + 10 * DAY,
    endedAt: null,
  });
  expect(unlockDates(table.app, table.view()).get("bolt")).toBe(table.now + 5 * DAY);
  expect(table.state.settings["unlock.bolt"]).toBe(12 * 25);
});

test("a moderator's own unlock outlasts the kick-off", async () => {
  const { table, mod } = await gathering();
  await mod.run("season rule", { name: "unlock.bolt", value: "900" });
  await table.pass(2 * DAY);
  expect(table.state.settings["unlock.bolt"]).toBe(900);
  expect([...unlockDates(table.app, table.view()).keys()]).toEqual(["nuke"]);
});

test("a kick-off that fails halfway deals nothing and posts nothing", async () => {
  const { table, mod } = await gathering(crowd(6));
  const { $client: client } = table.app.db;
  client.exec(
    "CREATE TRIGGER broken BEFORE UPDATE ON signUps WHEN old.name = 'P3' BEGIN SELECT raise(FAIL, 'cut'); END",
  );
  expect((await mod.run("season kickoff", { starts: "now" })).refused).toBe(true);
  expect(table.logged.splice(0)).toHaveLength(1);
  expect([table.view().season.gathering, table.posts]).toEqual([true, []]);
  client.exec("DROP TRIGGER broken");
  await table.pass(2 * DAY);
  expect(table.view().dealt).toHaveLength(6);
});

test("nobody gets a kept block: not a latecomer, a computer or a moderator's entry, and the board grows instead", async () => {
  const { table, mod, ana } = await kickedOff();
  const { dealt } = table.view();
  const wanted = blockOf(table, ana);
  expect((await mod.run("season edit", { line: `x: join ${wanted}` })).text).toContain("kept for Ana");
  expect((await table.person("Alt").run("join", { block: wanted })).text).toContain("Blocks go by lot");
  await mod.run("season bots", { count: 2 });
  for (const late of crowd(4).map((name) => table.person(name)))
    expect((await late.press(await late.run("play"), "Deal me a block")).text).toContain("You joined");
  expect([table.state.players.length, table.view().dealt]).toEqual([7, dealt]);
});

test("who doesn't come gets one reminder, loses the block after three days of play, and is in no table", async () => {
  const { table, mod, people } = await kickedOff(["Ana", "Bo", "Quiet"]);
  const [ana, bo, quiet] = people;
  await quiet.run("settings", { pings: "none" });
  await ana.run("play");
  await mod.run("season pause");
  await table.pass(5 * DAY);
  await mod.run("season resume");
  for (let hours = 0; hours < 71; hours++) await table.pass(HOUR);
  expect(pingsOf(table.matching("kept for you"))).toEqual([bo.id]);
  expect((await mod.run("season players")).text).toContain("2 people haven't come");
  await table.pass(HOUR);
  expect(table.view().dealt).toEqual([]);
  expect((await bo.run("play")).text).toContain("dealt by lot");
  await mod.confirm("season end");
  expect((await mod.run("leaderboard", { "all-time": true })).text).not.toMatch(/Bo|Quiet/);
});

test("`pings: none` holds at the kick-off", async () => {
  const { table, ana, bo } = await gathering();
  await bo.run("settings", { pings: "none" });
  await table.pass(2 * DAY);
  expect(pingsOf(table.posts)).toEqual([ana.id]);
});

test("someone who is forgotten before they come leaves no name on a block, and no picture of it", async () => {
  const { table, mod, ana, bo } = await kickedOff(["Ana", "Bartholomew"], { grant: "77" });
  await ana.run("play");
  const [picture] = archivedIn(table.folder, { id: "1" });
  writeFileSync(picture, "Bartholomew");
  for (const person of [bo, mod])
    await person.press(await person.press(await person.run("privacy"), "Forget me"), "Confirm");
  await table.pass(DAY);
  expect(table.view().dealt).toEqual([]);
  expect(readFileSync(picture, "utf8")).not.toContain("Bartholomew");
  expect(table.view().season.grantRoleGiverId).toBeNull();
});
