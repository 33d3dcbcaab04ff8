import { expect, test } from "vitest";
import { stepsFrom } from "../../src/commands/play/steps.ts";
import { seededRandom } from "../../src/computer/random.ts";
import { tileAt } from "../../src/game/board.ts";
import { cellName, readingOrder } from "../../src/game/cell.ts";
import { beginDraft } from "../../src/game/draft.ts";
import { legalMoves } from "../../src/game/legal.ts";
import { POWERUPS } from "../../src/game/powerups/index.ts";
import { reachOf } from "../../src/game/reach.ts";
import { readPlayerEntry } from "../../src/game/record/read-moves.ts";
import { writeMove } from "../../src/game/record/write.ts";
import { english } from "../../src/language/markup.ts";
import { powerupName } from "../../src/text/powerups.ts";
import { play } from "../support/play.ts";
import { INTENTS } from "../support/random-season.ts";
import { Table } from "../support/table.ts";

test("the panel's steps lead to every legal move, and to nothing else", () => {
  const state = play(`
    ! rule unlock.bolt 0\n! rule unlock.nuke 0\nana: join 1\nbo: join 2\n! open 7\n! tile G2..G3 bo\n! tile H5 bo 2
    ! put A1 charge\n! put A2 burst\n! put A3 bolt\n! put A4 nuke\n! points ana 50`);
  const draft = beginDraft(state, state.players[0], 0);
  const plain = (move) =>
    move.direction
      ? `bolt ${reachOf(draft, move).map(cellName).sort()}`
      : writeMove(move.cells ? { ...move, cells: move.cells.toSorted(readingOrder) } : move);
  const reached = new Set();
  const walk = (path) => {
    const [move] = readPlayerEntry("ana", path.join(" ")).moves ?? [];
    if (move) return reached.add(plain(move));
    const { steps } = stepsFrom(draft, path, String);
    expect(steps.length).toBeGreaterThan(0);
    for (const { words } of steps) walk([...path, ...words]);
  };
  for (const start of [[], ["defend"], ["use"], ["buy"]]) walk(start);

  const legal = INTENTS.flatMap((intent) => legalMoves(draft, intent));
  const isClaimOnIsland = (move) => move.verb === "claim" && tileAt(state.board, move.cell).owner;
  expect([...reached].sort()).toEqual(
    [...new Set(legal.filter((move) => !isClaimOnIsland(move)).map(plain))].sort(),
  );
});

test("a whole seeded season is played by buttons and menus alone, with all eight powerups", async () => {
  const table = new Table();
  const [mod] = await table.season([], { players: 4 });
  await mod.edit("rule endAt 45", "rule freeze.remixes 1", ...POWERUPS.map((kind) => `rule price.${kind} 1`));
  const players = ["Ana", "Bo", "Cy"].map((name) => table.person(name));
  for (const player of players) await player.press(await player.press(table.board, "Join"), /^Take block/);

  const random = seededRandom(11);
  const unused = new Set(POWERUPS);
  const pickAny = (player, panel) =>
    player.pick(panel, panel.menu.choices[Math.floor(random() * panel.menu.choices.length)].value);
  const has = (panel, label) => panel.buttons.some((button) => button.label === label);
  for (let turn = 0; !table.state.over && turn < 200; turn++) {
    const player = players[turn % 3];
    let panel = await player.press(table.board, "Play");
    if (!has(panel, "Pass")) continue;
    for (const door of ["Use a powerup", "Shop", "Defend"]) {
      if (!has(panel, door) || (door === "Defend" && random() < 0.7) || unused.size === 0) continue;
      panel = await player.press(panel, door);
      const wanted = panel.menu?.choices.find(({ value }) => door === "Defend" || unused.has(value));
      if (door === "Use a powerup") unused.delete(wanted?.value);
      panel = await (wanted ? player.pick(panel, wanted.value) : player.press(panel, "Back"));
      while (has(panel, "Back")) panel = await pickAny(player, panel);
    }
    while (panel.menu) panel = await pickAny(player, panel);
    if (has(panel, "Pass")) panel = await player.press(panel, "Pass");
    expect((await player.press(panel, /Publish|Pass/)).text).toContain("Published as");
  }
  expect(table.state).toMatchObject({ over: true, remix: 45 });
  expect(
    POWERUPS.filter((kind) => table.matching(`Used a **${english(powerupName(kind))}**`).length === 0),
  ).toEqual([]);
});

test("menus page past 25, and the numbers run on", async () => {
  const table = new Table();
  const [mod, ana] = await table.season();
  await mod.edit(`points ${ana.id} 1`);
  const first = await ana.press(await ana.run("play"), "Defend");
  const second = await ana.press(first, /Next/);
  expect([first.menu.choices.length, second.menu.choices.length]).toEqual([25, 11]);
  expect(second.menu.choices[0].label).toMatch(/^26 · /);
  expect((await ana.pick(second, /^36 · /)).text).toContain("Defended");
});

test("targets that lie far apart get pages of their own, so that each map stays readable on a phone", async () => {
  const table = new Table();
  const [mod, ana] = await table.season();
  await mod.edit(`tile AM23..AN24 ${ana.id}`, "put AL23 drill");
  const first = await ana.run("play");
  const second = await ana.press(first, /Next/);
  expect(first.menu.choices.map(({ label }) => label)).toHaveLength(8);
  expect(first.menu.choices[0].label).toBe("1 · Claim AL23");
  expect(second.menu.choices.map(({ label }) => label.slice(0, 2).trim())).toEqual(
    "9 10 11 12 13 14 15 16 17 18 19 20".split(" "),
  );
});

test("a closed door says why", async () => {
  const table = new Table();
  const [, ana] = await table.season();
  const panel = await ana.run("play");
  expect((await ana.press(panel, "Defend")).text).toContain("That costs 1 point and you have 0");
  expect((await ana.press(panel, "Shop")).text).toContain("nothing you can buy");
});

test("joining offers the blocks with who is next door, and a taken block is refused with those that are left", async () => {
  const table = new Table();
  await table.season(["Ana"], { players: 6 });
  const [bo, cy] = [table.person("Bo"), table.person("Cy")];
  expect(bo.suggest("join", "block")[0]).toEqual({ label: "2 · at I1, next to Ana", value: "2" });
  const [forBo, forCy] = [await bo.run("join"), await cy.run("play")];
  expect((await bo.press(forBo, "Take block 2")).text).toContain("You joined on block 2");
  expect((await cy.press(forCy, "Take block 2")).text).toContain("Still open to join: 3, 4, 5 and 6");
  expect((await cy.pick(forCy, "Block 6")).text).toContain("You joined on block 6");
});
