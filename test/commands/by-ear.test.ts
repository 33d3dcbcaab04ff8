import { expect, test } from "vitest";
import { seededRandom } from "../../src/computer/random.ts";
import { cellsWhere, frontier, landOf, tileAt, touchesLand } from "../../src/game/board.ts";
import { cellName, readCell, rectangle } from "../../src/game/cell.ts";
import { transact } from "../../src/runtime/transaction.ts";
import { dealGame } from "../../src/season/quick/deal.ts";
import { practiceOf } from "../../src/season/quick/games.ts";
import { viewSeason } from "../../src/season/view.ts";
import { Table } from "../support/table.ts";

/** "G1 to G3 and H4", as a listener takes it. */
const tilesIn = (list = "") =>
  [...list.matchAll(/([A-Z]+\d+)(?: to ([A-Z]+\d+))?/g)]
    .flatMap(([, from, to]) => rectangle(readCell(from), readCell(to ?? from)).map(cellName))
    .sort();
const named = (cells) => cells.map(cellName).sort();

/** Every tile's owner, defense and powerup, from the words alone. */
function boardFrom(text) {
  const tiles = {};
  for (const [, top, bottom, runs] of text.matchAll(/^Rows? (\d+)(?: to (\d+))?: (.*)\.$/gm))
    for (const run of runs.split(", ")) {
      const [, left, right, whose] = /^([A-Z]+)(?: to ([A-Z]+))? (.*)$/.exec(run);
      for (const name of tilesIn(`${left}${top} to ${right ?? left}${bottom ?? top}`))
        tiles[name] = [whose, 0, null];
    }
  for (const [, thing, list] of text.matchAll(/[:;] ([\w ]+?) on ([^;.]+)/g))
    for (const name of tilesIn(list)) {
      if (/^\d/.test(thing)) tiles[name][1] = Number(thing[0]);
      else tiles[name][2] = thing.replace("defense ", "");
    }
  return tiles;
}

function boardOf({ state: { board }, names }, me) {
  return Object.fromEntries(
    cellsWhere(board, () => true).map((cell) => {
      const { owner, defense, powerup } = tileAt(board, cell);
      return [
        cellName(cell),
        [owner === me ? "yours" : owner ? `${names(owner)}'s` : "free", defense, powerup],
      ];
    }),
  );
}

async function allPages(person, first) {
  const pages = [first];
  for (;;) {
    const next = pages.at(-1).buttons.find(({ label }) => /Next|Row by row/.test(label));
    if (!next) return pages.map(({ text }) => text);
    pages.push(await person.pressId(next.id));
  }
}

test("through a whole quick game, the words give the board and every border exactly", async () => {
  const table = new Table();
  const cy = table.person("Cy");
  await cy.run("settings", { text: true });
  const deal = { kind: "practice", guildId: "1", title: "T", computers: 3, level: "normal", rounds: 8 };
  transact(table.app, (tx) => dealGame(tx, { ...deal, people: [cy] }, seededRandom(3)));
  const current = () => viewSeason(table.app, practiceOf(table.app, "1", cy.id));
  let panel = await cy.press(await cy.run("play"), "Practice");
  let checked = 0;
  for (let seen = -1; !current().state.over; panel = await cy.pressId(panel.buttons[0].id)) {
    const view = current();
    const { board, remix, players } = view.state;
    if (remix === seen) continue;
    seen = remix;
    const pages = await allPages(cy, await cy.press(panel, "Describe the board"));
    const [summary, rows] = pages.join("\n").split("row by row.");
    expect(boardFrom(rows)).toEqual(boardOf(view, cy.id));
    expect(pages.join("")).not.toMatch(/[#|=~+×·→…]/);
    expect(panel.text).toContain(summary.split("\n").find((line) => line.startsWith("You are")));
    for (const { id } of players.filter(({ id }) => id !== cy.id)) {
      const line = summary.split("\n").find((each) => each.startsWith(`${view.names(id)}'s tiles`)) ?? "";
      const [theirs, open] = line.split("in one hit");
      const bare = landOf(board, cy.id).filter((cell) => tileAt(board, cell).defense === 0);
      expect(tilesIn(theirs)).toEqual(
        named(frontier(board, cy.id).filter((cell) => tileAt(board, cell).owner === id)),
      );
      expect(tilesIn(open)).toEqual(named(bare.filter((cell) => touchesLand(board, cell, id))));
    }
    checked++;
  }
  expect(checked).toBe(8);
});

test("/board gives words when asked, or by the setting unless told not to", async () => {
  const table = new Table();
  const [, ana] = await table.season();
  expect((await ana.run("board")).text).not.toContain("next to you");
  expect((await ana.run("play")).text).not.toContain("next to you");
  const { text, files } = await ana.run("board", { text: true });
  expect(text).toContain("Free land next to you: G1 to G6 and A7 to F7.");
  expect(text).toContain("block 3 at Q1");
  expect(files).toHaveLength(1);
  await ana.run("settings", { text: true });
  expect((await ana.run("board", { around: "H3" })).text).toContain(
    "Rows 1 to 6: D to F yours, G to H free, I to L Bo's.",
  );
  expect((await ana.run("board", { text: false })).text).not.toContain("next to you");
  const zones = await ana.press(await ana.press(await ana.run("play"), "Use a powerup"), /Boom/);
  expect(zones.buttons[0].label).toMatch(/^1 · [A-Z]\d · takes 4 tiles/);
});

test("frozen land and truces are told, and threaten nobody; an earlier board is as it was", async () => {
  const table = new Table();
  const [mod, ana, bo, cy] = await table.season(["Ana", "Bo", "Cy"]);
  await mod.edit(
    "! tile G1..H6 Bo",
    "! tile O1..P5 Cy",
    "! tile A7..F8 Ana",
    "! tile G7..H8 Ana",
    "! rule truce.hours 48",
  );
  await bo.run("truce", { player: "Cy" });
  await cy.pressId(table.matching("offers you a truce")[0].rows[0][0].id);
  const heard = async (person, options) => (await person.run("board", { text: true, ...options })).text;
  expect(await heard(cy)).toContain("A truce with Bo holds until <t:");
  expect(await heard(cy)).not.toContain("in one hit");
  expect(await heard(ana)).toContain("Bo can take these of yours in one hit: F1 to F6, G7 and H7.");
  await ana.remix("use freeze");
  expect(await heard(bo, { player: ana })).toContain("That land is frozen until");
  expect(await heard(ana)).not.toContain("in one hit");
  expect(await heard(bo, { player: ana, remix: 1 })).not.toContain("frozen");
});

test("the longest names on a ragged board overflow no message", async () => {
  const table = new Table();
  const [mod, first] = await table.season([`${"*".repeat(31)}a`, `${"_".repeat(31)}b`]);
  const ids = table.state.players.map(({ id }) => id);
  const cells = rectangle(readCell("A7"), readCell("X8"));
  await mod.edit(...cells.map((cell) => `! tile ${cellName(cell)} <@${ids[(cell.x + cell.y) % 2]}>`));
  await first.run("settings", { text: true });
  const pages = await allPages(first, await first.run("board"));
  for (const text of [...pages, (await first.run("play")).text]) expect(text.length).toBeLessThan(2000);
  expect(pages.at(-1)).toContain("For another part");
});
