import { expect, test } from "vitest";
import { builtInLevels } from "../../../src/hexbox/built-in-levels.ts";
import { activeUnit } from "../../../src/hexbox/rules/battle.ts";
import { readHexTile, tileName } from "../../../src/hexbox/rules/hex.ts";
import { allTiles, BLOCKED } from "../../../src/hexbox/rules/map.ts";
import { threatsTo } from "../../../src/hexbox/threats.ts";
import { battleOn, challenge, labels, saved, tableOf } from "./support.ts";

/** The tiles on the lines that begin so, with runs written out. */
function heard(text, start) {
  const lines = text.split("\n").filter((line) => line.startsWith(start));
  return [...lines.join().matchAll(/\b([A-Z]\d+)(?: to ([A-Z]\d+))?/g)].flatMap(([, from, to = from]) =>
    Array.from({ length: readHexTile(to) - readHexTile(from) + 1 }, (_, step) => readHexTile(from) + step),
  );
}

/** The text must be enough to draw the battle again. */
function expectBoardIn(text, battle) {
  const usual = Number(/is at height (\d)/.exec(text)[1]);
  for (const tile of allTiles(battle)) {
    const isBlocked = heard(text, battle.level.rules.pits ? "Pits" : "Rocks").includes(tile);
    const height = [0, 1, 2, 3, 4, 5].find((one) => heard(text, `Height ${one}`).includes(tile)) ?? usual;
    expect(isBlocked ? BLOCKED : height, tileName(tile)).toBe(battle.heights[tile]);
  }
  for (const { kind, id, at, hp } of [...battle.bodies, ...battle.tags].filter(Boolean))
    if (kind === "tag") expect(heard(text, battle.level.tags[id].name)).toContain(at);
    else
      expect(text).toMatch(
        new RegExp(`^${kind === "ally" ? "Units" : "Enemies"}.*\\(${tileName(at)}\\), ${hp} HP`, "m"),
      );
}

function latestBattle(table, key) {
  return { ...saved(table).at(-1).state, level: builtInLevels().find((one) => one.key === key).level };
}

test.each(builtInLevels())("Describe gives $key whole, with every threat", async ({ key }) => {
  const [table, ana] = tableOf("Ana");
  const start = await ana.run("hexbox play", { level: key });
  expect(start.text).not.toContain("Enemies:");
  const { text } = await ana.press(start, "Describe");
  const battle = latestBattle(table, key);
  expectBoardIn(text, battle);
  const threats = [1, 2, 3, 4, 5, 6].flatMap((foes) =>
    heard(text, `In reach of ${foes} `).map((tile) => [tile, foes]),
  );
  expect(new Map(threats)).toEqual(threatsTo(battle, activeUnit(battle)).threats);
});

/** Played from the messages' text alone: each turn's picks, then its button. */
const BY_EAR = [
  ["C1", "Move and end turn"],
  ["B2", "Move and end turn"],
  ["ability 0 D4", "A3", "Cast and move"],
  ["A1", "Move and end turn"],
  ["B3", "ability 0 A4", "Move and cast"],
  ["A2", "ability 0 A4", "Move and cast"],
  ["D1", "ability 0 C2", "Move and cast"],
  ["ability 0 B4", "B6", "Cast and move"],
  ["B1", "ability 0 B2", "Move and cast"],
  ["ability 0 C5", "A3", "Cast and move"],
  ["B5", "ability 0 B6", "Move and cast"],
  ["C5", "ability 0 C6", "Move and cast"],
];

test("a battle is won by ear, with the whole board in each turn's short message", async () => {
  const [table, ana] = tableOf("Ana");
  await ana.run("settings", { text: true });
  let shown = await ana.run("hexbox play", { level: "twin-hills" });
  for (const turn of BY_EAR) {
    expectBoardIn(shown.text, latestBattle(table, "twin-hills"));
    expect(shown.text.match(/[\p{L}\d]+/gu).length).toBeLessThan(300);
    for (const pick of turn.slice(0, -1)) shown = await ana.pick(shown, pick);
    expect(shown.text).toMatch(/^Path: /m);
    expect(shown.text).not.toContain("Enemies:");
    await table.pass(5000);
    shown = await ana.press(shown, turn.at(-1));
  }
  expect(shown.text).toContain("Victory for **Ana**");
});

test("a duel is in words if either player wants that", async () => {
  const { ana, bo, invitation } = await challenge();
  await bo.run("settings", { text: true });
  expect((await ana.press(await bo.press(invitation, "Accept"), "End turn")).text).toContain(
    "Units: knight (A1)",
  );
});

test("the largest board, crowded, is described in pages that leave nothing out", async () => {
  const [, ana, bo] = tableOf("Ana", "Bo");
  await ana.run("settings", { text: true });
  const map = Array.from({ length: 26 }, (_, row) =>
    Array.from({ length: 26 }, (_, column) => (row + column) % 6).join(" "),
  );
  const place = Array.from({ length: 100 }, (_, tile) => ({
    [tile % 2 ? "enemy" : "unit"]: "one",
    at: tileName(tile),
  }));
  const one = { name: "_*".repeat(20) };
  const invitation = await battleOn(ana, { map, place, units: { one }, enemies: { one } }, { opponent: bo });
  expect(invitation.text).toContain("**Describe**");
  const pages = [await ana.press(invitation, "Describe")];
  while (labels(pages.at(-1)).some((label) => /Next/.test(label)))
    pages.push(await ana.press(pages.at(-1), /Next/));
  const text = pages.map((page) => page.text).join("\n");
  for (const { at } of place) expect(text).toContain(`(${at}), 10 HP`);
  expect(heard(text, "Height 5")).toHaveLength(map.join().match(/5/g).length);
});
