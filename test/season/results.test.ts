import { expect, test } from "vitest";
import { transact } from "../../src/runtime/transaction.ts";
import { allTimeTable } from "../../src/season/league.ts";
import { undoEntries } from "../../src/season/undo.ts";
import { Table, upload } from "../support/table.ts";

const CANCELLED = "❌ ~~**Winter** is over.~~ A moderator undid the end, so this result is cancelled.";

async function wonByAna() {
  const table = new Table();
  const [mod, ana, bo] = await table.season();
  await ana.remix("claim G1");
  return { table, mod, ana, bo };
}

test("an undone result is marked in both channels, and loses its podium and timelapse", async () => {
  const { table, mod } = await wonByAna();
  await mod.confirm("season end");
  await mod.confirm("season undo");
  expect(
    table
      .matching("is over")
      .map(({ channelId, text, files, rows }) => [channelId, text, files, rows])
      .sort(),
  ).toEqual([
    ["10", CANCELLED, [], []],
    ["11", CANCELLED, [], []],
  ]);
  expect(table.matching("timelapse")).toEqual([]);
});

test("a podium that is on its way at the undo is marked when it arrives", async () => {
  const { table, mod } = await wonByAna();
  table.beforeSend = async ({ text }) => {
    if (!text.includes("🥇")) return;
    table.beforeSend = undefined;
    transact(table.app, (tx) => undoEntries(tx, table.view(), { wanted: 1, lastSeq: table.view().seq }, mod));
  };
  await mod.confirm("season end");
  expect(table.state.over).toBe(false);
  expect(new Set(table.matching("is over").map(({ text }) => text))).toEqual(new Set([CANCELLED]));
});

test("a season in which nobody moved has no winner, and leaves the role where it is", async () => {
  const { table, mod, ana } = await wonByAna();
  await mod.run("season roles", { winner: "77" });
  await mod.confirm("season end");
  table.posts = [];
  const [, cy] = await table.season(["Cy", "Di"]);
  await mod.run("season roles", { winner: "77" });
  expect((await mod.confirm("season end")).text).toContain("Nobody moved, so nobody wins.");
  expect(table.matching("is over. Nobody moved")).toHaveLength(2);
  expect(table.matching("🥇")).toEqual([]);
  expect((await cy.run("leaderboard")).text).toContain("Nobody moved");
  expect([...table.roles.get("77")]).toEqual([ana.id]);
  expect(await allTimeTable(table.app, "1")).toMatchObject([
    { name: "Ana", wins: 1 },
    { name: "Bo", wins: 0 },
  ]);
});

test("a finished season counts once, under whatever title it comes back, and in any other server", async () => {
  const { table, mod } = await wonByAna();
  await mod.confirm("season end");
  const record = String((await mod.run("season export")).files[0].data).replace("Winter", "Copy");
  const file = upload("copy.txt", record);
  expect((await mod.run("season import", { file })).text).toContain("already here, as **Winter**");
  expect((await allTimeTable(table.app, "1"))[0]).toMatchObject({ name: "Ana", wins: 1, seasons: 1 });
  const other = table.person("Mod", { moderator: true, guildId: "2" });
  expect((await other.run("season import", { file })).refused).toBe(false);
  expect((await other.run("season import", { file })).refused).toBe(true);
});

test("a tied award is shared", async () => {
  const table = new Table();
  const [mod, ana, bo] = await table.season();
  await mod.edit("rule turns 5");
  await bo.remix("claim H1 H2 H3 H4 H5");
  await table.pass(60_000);
  await ana.remix("claim G1 G2 G3 G4 G5");
  await bo.remix("claim H6");
  await mod.confirm("season end");
  const [{ text }] = table.matching("Biggest remix");
  expect(text.match(/(?<=Biggest remix:\*\* )\w+/g)).toEqual(["Ana", "Bo"]);
  expect(text.match(/(?<=Longest-held tile:\*\* )\w+/g)).toEqual(["Bo"]);
});

test("`pings: none` is pinged by nothing: not an undo, a podium or a kick", async () => {
  const { table, mod, ana, bo } = await wonByAna();
  await ana.run("settings", { pings: "none" });
  table.posts = [];
  await mod.confirm("season undo");
  await ana.remix("claim G1");
  await mod.confirm("season end");
  await mod.confirm("season undo");
  await mod.confirm("season edit", { line: `kick <@${ana.id}>` });
  expect(table.posts.flatMap(({ pings = [] }) => pings)).toEqual([bo.id]);
});
