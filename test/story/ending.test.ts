import { expect, test } from "vitest";
import { DAY } from "../../src/game/vocabulary.ts";
import { tallyOf } from "../../src/season/story/tally.ts";
import { talliedThrough } from "../../src/store/tallies.ts";
import { Table, upload } from "../support/table.ts";

const podiumOf = (table) => table.posts.findLast(({ files }) => files?.[0]?.name === "podium.png");
const holders = (table) => [...(table.roles.get("88") ?? [])];

test("the podium pings its players, gives the margin, and has awards from the log", async () => {
  const table = new Table();
  const [mod, ana, bo, cy] = await table.season(["Ana", "Bo", "Cy", "Di"]);
  await mod.edit("rule alternate off", "rule turns 6", `tile G1..H6 ${bo.id}`, "tile Q1..V4 free");
  await ana.remix("attack G1 G2 G3 G4 G5");
  await table.pass(DAY);
  await bo.remix("attack G1 G2");
  await mod.edit(`tile Q1..V4 ${cy.id}`, `points ${cy.id} 5`);
  await table.pass(2 * DAY);
  await mod.confirm("season end");

  const podium = podiumOf(table);
  expect(podium.pings).toEqual([bo.id, ana.id, cy.id]);
  expect(podium.text).toContain("**Bo** wins by 6 tiles");
  expect(podium.text.split("\n").slice(-7)).toEqual([
    "🔥 **Best comeback:** Cy, from 12 tiles back to 36.",
    "🏰 **Longest-held tile:** Ana took G3 from Bo and kept it for 3 days.",
    "⚔️ **Fiercest feud:** Ana and Bo took 7 tiles from each other, 5–2.",
    "💥 **Biggest remix:** Ana took 5 tiles in remix #5.",
    "",
    "📊 **The league** after 1 season",
    "1st **Bo** · 1 league point",
  ]);

  const card = await ana.press(podium, "My season");
  expect(card.files[0].asked.details[0]).toMatchObject({
    ...{ standing: { rank: 2, size: 39 }, field: 4, remixes: 2, captured: 5, peak: 41 },
    ...{ rival: { id: bo.id, won: 5, lost: 2 }, awards: ["hold", "feud", "blow"] },
  });
  expect((await ana.press(card, "Show everyone")).followUp.files[0].asked.name).toBe("season");
  expect((await bo.press(card, "Show everyone")).refused).toBe(true);
  expect((await mod.press(podium, "My season")).text).toContain("You have no place in **Winter**");
});

test("the winner's role passes from winner to winner, and goes back when an end is undone", async () => {
  const table = new Table();
  const [mod, ana, bo] = await table.season(["Ana", "Bo"], { winner: "88" });
  await ana.remix("claim G1");
  await mod.confirm("season end");
  expect(holders(table)).toEqual([ana.id]);
  await mod.run("season again");
  await bo.run("join", { block: 1 });
  await bo.remix("claim G1");
  await mod.confirm("season end");
  expect(holders(table)).toEqual([bo.id]);
  await mod.confirm("season undo");
  expect(holders(table)).toEqual([ana.id]);
});

test.each([
  ["giver-lacks-permission", "Manage Roles permission, which you would need too"],
  ["above-giver", "below your highest role"],
  ["bot-lacks-permission", "[allow that]"],
  ["above-bot", "below my own role"],
  ["managed", "nobody give that role"],
])("a winner's role is refused at the start for %s", async (obstacle, words) => {
  const table = new Table();
  table.roleObstacles.set("88", obstacle);
  const reply = await table
    .person("Mod", { moderator: true })
    .run("season start", { name: "W", winner: "88" });
  expect(reply).toMatchObject({ refused: true, text: expect.stringContaining(words) });
});

test.each([
  ["has lost the right", (table) => table.roleObstacles.set("88", "above-giver")],
  ["has left", (table, mod) => table.departed.add(mod.id)],
])(
  "the role isn't given if the moderator who named it %s, and the channel is told once",
  async (_, change) => {
    const table = new Table();
    const [mod, ana] = await table.season(["Ana", "Bo"], { winner: "88", days: 1 });
    await ana.remix("claim G1");
    change(table, mod);
    await table.pass(DAY);
    await table.restart();
    expect(holders(table)).toEqual([]);
    expect(table.matching("I couldn't pass on <@&88>")).toHaveLength(1);
  },
);

test("unranked computers stay off the podium and out of the lead's news", async () => {
  const table = new Table();
  const [mod, ana] = await table.season(["Ana", "Bo"], { days: 3 });
  await mod.run("season bots", { count: 1, level: "easy", ranked: false });
  await ana.remix("claim G1");
  await mod.edit("open all", "tile A9..Z12 cpu-1");
  for (let day = 0; day < 3; day++) await table.pass(DAY);
  const podium = podiumOf(table);
  expect(podium.text).toContain("**Ana** wins by 1 tile");
  expect(podium.files[0].asked.details[0]).toHaveLength(2);
  const news = table.posts.filter(({ channelId }) => channelId === "11");
  expect([podium, table.board, ...news].filter(({ text }) => text.includes("Pixel"))).toEqual([]);
  expect((await ana.run("profile")).text).toContain("1 win");
});

test("the all-time table ranks people level on points by wins, and a leaderboard always has the reader's row", async () => {
  const table = new Table();
  const names = Array.from({ length: 40 }, (_, index) => `P${index}`);
  const [mod, first, ...others] = await table.season(names, { players: 40 });
  const last = others.at(-1);
  expect((await last.run("leaderboard", { "all-time": true })).text).toContain(
    "when a season here has ended",
  );
  await first.remix("claim G1");
  const reply = await last.run("leaderboard");
  expect(reply.text).toMatch(/⋯\n.*\*\*P39\*\*.*◀ you$/);
  expect(reply.files[0].asked.details[1]).toEqual({ viewer: last.id });
  expect((await last.press(reply, "Around me")).text).toContain("page 3 of 3");

  await mod.confirm("season end");
  for (let again = 0; again < 2; again++) {
    await mod.run("season again");
    await last.run("join", { block: 1 });
    await last.remix("claim G1");
    await mod.confirm("season end");
  }
  expect((await last.press(reply, "All time")).text.split("\n").slice(1, 3)).toEqual([
    "🥇 **P39** · 0 league points · 2 wins · 3 podiums · 3 seasons ◀ you",
    "🥈 **P0** · 0 league points · 1 win · 1 podium · 1 season",
  ]);
});

test("stored totals agree with the log, outlast an undo, and are counted again when many reach into them", async () => {
  const table = new Table();
  const mod = table.person("Mod", { moderator: true });
  const fight = Array(352).fill(["bo: attack G1", "ana: attack G1"]).flat();
  const record = ["! rule lane 0", "ana: join 1", "bo: join 2", "ana: attack G1", ...fight];
  await mod.run("season import", { file: upload("a.txt", record.join("\n")) });
  const { id } = table.view().season;
  expect(talliedThrough(table.app.db, id)).toBe(500);
  expect(tallyOf(table.app, table.view()).takings).toEqual({ "0 1": 353, "1 0": 352 });
  table.app.queues.schedule.stop();
  await mod.confirm("season undo", { count: 24 });
  expect(talliedThrough(table.app.db, id)).toBe(500);
  expect(tallyOf(table.app, table.view()).takings).toEqual({ "0 1": 341, "1 0": 340 });
  for (let undos = 0; undos < 8; undos++) await mod.confirm("season undo", { count: 24 });
  expect(talliedThrough(table.app.db, id)).toBe(0);
  expect(tallyOf(table.app, table.view()).takings).toEqual({ "0 1": 245, "1 0": 244 });
});
