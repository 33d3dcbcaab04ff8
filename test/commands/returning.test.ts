import { expect, test } from "vitest";
import { cellName } from "../../src/game/cell.ts";
import { DAY, HOUR } from "../../src/game/vocabulary.ts";
import { START, Table } from "../support/table.ts";

const daily = (table, names) => table.season(names, { pace: "daily" });
const topHint = (player, panel) => player.pressId(panel.buttons[0].id);

/** Of the first Saturday's boost. */
const BOOST_END = START + 5.5 * DAY;

test("Play opens once with what was lost, to whom, and what unlocked", async () => {
  const table = new Table();
  const [mod, ana, bo, cy] = await daily(table, ["Ana", "Bo", "Cy"]);
  await mod.edit(`tile G1..H6 ${bo.id}`, `tile A7..F7 ${cy.id}`, "put F1 drill", "rule unlock.nuke 7");
  await ana.remix("pass");
  await bo.remix("use boom E1; attack F3");
  await cy.remix("attack A6");
  await table.pass(2 * DAY);
  const panel = await ana.press(table.matching("Remix #6")[0], "Play");
  expect(panel.text.split("\n").slice(0, 3)).toEqual([
    "**While you were away** · 36 → 30 tiles · rank 3",
    "⚔️ You lost 5 tiles to Bo and 1 to Cy, plus a drill. Bo's boom took 4 of them.",
    "🔓 Unlocked: the nuke.",
  ]);
  const [{ lost, viewer }] = panel.files[0].asked.details;
  expect([viewer, lost.map(cellName).sort()]).toEqual([ana.id, ["A6", "E1", "E2", "F1", "F2", "F3"]]);
  await table.restart();
  expect((await ana.run("play")).text).not.toContain("While you were away");
  expect((await ana.run("history", { player: ana })).text).toMatch(
    /Cy.*cost them A6\n.*Bo.*cost them 5 tiles and a drill\n.*Ana/,
  );
});

test("what an undo took back was never lost", async () => {
  const table = new Table();
  const [mod, ana, bo] = await daily(table);
  await mod.edit(`tile G1 ${bo.id}`);
  await ana.run("play");
  await bo.remix("attack F1");
  await mod.confirm("season undo");
  expect((await ana.run("play")).text).not.toContain("While you were away");
});

test("the panel says what you have, offers a powerup that beats a tile, and warns of an island", async () => {
  const table = new Table();
  const [mod, ana, bo] = await daily(table);
  await mod.edit(
    `points ${ana.id} 10`,
    `tile H1..H2 ${ana.id}`,
    "put C4 none",
    `tile G1..G6 ${bo.id}`,
    "put K3 none",
  );
  const panel = await ana.run("play");
  expect(panel.text).toContain("10 points · 3 remixes saved");
  expect(panel.text).toContain(
    "🎒 Boom, freeze, defense block · you can afford freeze, drill or defense block",
  );
  expect(panel.text).toContain("⚠️ Bo can take your island H1 and H2 in one turn");
  expect(panel.buttons[0].label).toMatch(/^Use boom · takes 4 tiles/);
  expect((await topHint(ana, panel)).text).toContain("1. Used a **boom**");
});

test("three saved remixes take eight taps from a post, and make one post", async () => {
  const table = new Table();
  const [, ana] = await daily(table);
  let panel = await ana.press(table.matching("Remix #2")[0], "Play");
  for (let move = 0; move < 6; move++) panel = await topHint(ana, panel);
  expect(panel.menu).toBeUndefined();
  expect(table.state.remix).toBe(2);
  expect((await ana.press(panel, "Publish 3 remixes")).text).toContain("Published as remixes #3 to #5");
  expect(table.matching(/Remix #3.*Remix #4.*Remix #5/s)).toHaveLength(1);
  expect((await ana.press(panel, "Publish 3 remixes")).text).toContain("out of date");
});

test("a bank's one ping gives all that it took", async () => {
  const table = new Table();
  const [mod, ana, bo] = await daily(table);
  await mod.edit(`tile G1..G6 ${bo.id}`);
  for (const row of [1, 2, 3, 4, 5]) await ana.run("attack", { tile: `G${row}` });
  await ana.run("remix");
  expect(table.posts.flatMap(({ text }) => text.match(/⚔️.*/g) ?? [])).toEqual([
    `⚔️ <@${bo.id}>, you lost 6 tiles.`,
  ]);
});

test("one remix of a bank can be published alone, and Undo steps back over a remix's end", async () => {
  const table = new Table();
  const [, ana] = await daily(table);
  await ana.run("claim", { tile: "G1" });
  await ana.run("claim", { tile: "G2" });
  const third = await ana.run("claim", { tile: "G3" });
  expect(third.buttons[0].label).toBe("Publish 2 remixes · 1 turn unused");
  expect((await ana.press(await ana.press(third, "Undo"), "Publish")).text).toContain(
    "Published as remix #3.",
  );
});

async function queued(ana, tiles) {
  for (let remix = 0; remix < 3; remix++) await ana.remix("pass");
  let panel = {};
  for (const tile of tiles.split(" ")) panel = await ana.run("claim", { tile });
  await ana.press(panel, /^Queue/);
}

test("a bank is queued together, and each remix goes when it may", async () => {
  const table = new Table();
  const [, ana] = await daily(table);
  await queued(ana, "G1 G2 G3 G4 G5");
  await table.restart();
  for (const size of [38, 40, 41, 41]) {
    await table.pass(8 * HOUR);
    expect(table.state.players[0].size).toBe(size);
  }
  expect(table.state.remix).toBe(8);
});

test("when the boost ends first, a queued remix keeps its first two moves and its player is told", async () => {
  const table = new Table();
  const [, ana] = await daily(table);
  await table.pass(BOOST_END - HOUR - table.now);
  await queued(ana, "G1 G2 G3");
  await table.pass(8 * HOUR);
  expect(table.matching("Remix #6")[0].text).toBe("**Remix #6** · **Ana**\n• Claimed G1\n• Claimed G2");
  expect(table.matching("the boost ended")).toMatchObject([
    { pings: [ana.id], text: expect.stringContaining("left out `claim G3`") },
  ]);
  await table.pass(8 * HOUR);
  expect(table.state.remix).toBe(6);
});

test("a draft from the boost spends no second remix unasked, and doesn't blame the board", async () => {
  const table = new Table();
  const [, ana] = await daily(table);
  await table.pass(BOOST_END - HOUR - table.now);
  let panel = {};
  for (const tile of ["G1", "G2", "G3"]) panel = await ana.run("claim", { tile });
  await table.pass(HOUR);
  expect((await ana.press(panel, "Publish")).text).toContain(
    "your turns have changed. A remix has 2 turns now",
  );
  expect(table.state.remix).toBe(2);
});

test("a later queued remix that the board spoils is dropped after the earlier one went out", async () => {
  const table = new Table();
  const [mod, ana, bo] = await daily(table);
  await queued(ana, "G1 G2 G3");
  await mod.edit(`tile G3 ${bo.id}`);
  await table.pass(8 * HOUR);
  await table.pass(8 * HOUR);
  expect(table.state.players[0].size).toBe(38);
  expect(table.matching("was dropped")).toHaveLength(1);
});

test("Pass asks first, unless confirming is off", async () => {
  const table = new Table();
  const [, ana] = await daily(table);
  const question = await ana.press(await ana.run("play"), "Pass");
  expect([question.text, table.state.remix]).toEqual([expect.stringContaining("8 hours"), 2]);
  expect((await ana.press(question, "Pass")).text).toContain("Published as remix #3");
  await ana.run("settings", { confirm: false });
  expect((await ana.press(await ana.run("play"), "Pass")).text).toContain("Published as remix #4");
});

test("a hard computer keeps its grants, and still remixes at most once for each person's remix", async () => {
  const table = new Table();
  const [mod, ana] = await daily(table, ["Ana"]);
  await mod.run("season bots", { count: 1, level: "hard" });
  for (let remix = 0; remix < 3; remix++) await ana.remix("pass");
  for (let hour = 0; hour < 24 * 7; hour += 6) await table.pass(6 * HOUR);
  expect(table.state.remix).toBe(8);
});
