import { expect, test } from "vitest";
import { builtInLevels } from "../../../src/hexbox/built-in-levels.ts";
import { paintTile, piecesLost, resize, togglePiece } from "../../../src/hexbox/editor/model/board-edits.ts";
import {
  addDefinition,
  changeId,
  copyDefinition,
  idProblem,
  isMadeFromName,
  NOUNS,
  removeDefinition,
  rename,
} from "../../../src/hexbox/editor/model/definitions.ts";
import { findingsOf } from "../../../src/hexbox/editor/model/findings.ts";
import { draftIn, emptyLevel, writeLevel } from "../../../src/hexbox/editor/model/level-file.ts";
import { aimToward } from "../../../src/hexbox/editor/model/zone-edits.ts";
import { HEX_DIRECTIONS, readHexTile } from "../../../src/hexbox/rules/hex.ts";
import { references } from "../../../src/hexbox/rules/level-problems.ts";
import { BLOCKED } from "../../../src/hexbox/rules/map.ts";
import { startBattle } from "../../../src/hexbox/rules/play.ts";
import { readLevel } from "../../../src/hexbox/rules/read-level.ts";
import { offered, sketch } from "../support.ts";

const BUILT_IN = builtInLevels().map(({ level }) => level);
const yard = () => structuredClone(builtInLevels().find(({ key }) => key === "powder-yard").level);
const on = (level, tile) =>
  level.place.filter(({ at }) => at === tile).map(({ unit, enemy, tag }) => unit ?? enemy ?? tag);

function* everyDefinition() {
  for (const level of BUILT_IN)
    for (const section of Object.keys(NOUNS))
      for (const id of Object.keys(level[section])) yield [structuredClone(level), section, id];
}

test("a written level reads back the same", () => {
  for (const level of BUILT_IN)
    expect(readLevel(writeLevel(level))).toEqual({ ok: true, level, ignored: [] });
});

test("layout never takes a level over the size limit", () => {
  const level = yard();
  level.description = "x".repeat(2 ** 20 - JSON.stringify(level).length);
  expect(readLevel(writeLevel(level)).ok).toBe(true);
  level.description += "x".repeat(1000);
  expect(findingsOf(level, [])).toMatchObject([{ kind: "problem", text: expect.stringContaining("1 MB") }]);
});

test("changing any id keeps every reference, and the order", () => {
  for (const [level, section, id] of everyDefinition()) {
    const before = JSON.stringify(level);
    changeId(level, section, id, "other");
    expect(readLevel(writeLevel(level)).ok).toBe(true);
    changeId(level, section, "other", id);
    expect(JSON.stringify(level)).toBe(before);
  }
});

test("deleting any definition clears its references and no others", () => {
  for (const [level, section, id] of everyDefinition()) {
    const others = references(level).filter(
      (one) =>
        !(one.section === section && one.id === id) && !(one.path[0] === section && one.path[1] === id),
    );
    removeDefinition(level, section, id);
    expect(references(level).map((one) => one.id)).toEqual(others.map((one) => one.id));
    expect(draftIn(JSON.stringify(level))).toEqual(level);
  }
});

test("an id follows its name until it is set by hand, and never takes another's", () => {
  const level = yard();
  expect(rename(level, "tags", "barrel", "Crate", true)).toBe("crate-2");
  expect(rename(level, "tags", "crate-2", "7", true)).toBe("tag7");
  expect(rename(level, "tags", "tag7", "Constructor", true)).toBe("constructor");
  expect(rename(level, "abilities", "toss", "Lob", isMadeFromName(level, "abilities", "toss"))).toBe("toss");
  expect(on(level, "D3")).toEqual(["constructor"]);
  expect(idProblem(level, "tags", "fire", "__proto__")).toMatch(/reserved/);
});

test("new and copied definitions get names of their own", () => {
  const level = emptyLevel();
  const ids = [
    addDefinition(level, "enemies"),
    addDefinition(level, "enemies"),
    copyDefinition(level, "enemies", "new-enemy-2"),
  ];
  expect(ids).toEqual(["new-enemy", "new-enemy-2", "new-enemy-3"]);
  expect(level.enemies["new-enemy-3"]).toMatchObject({ name: "New enemy 3", hp: 10 });
});

test("heights cycle from 0 to 5, and a blocked tile opens at 0", () => {
  const level = yard();
  const seen = Array.from(
    { length: 7 },
    () => paintTile(level, readHexTile("D1"), "cycle") ?? level.map[0][6],
  );
  expect(seen.join("")).toBe("0123450");
});

test("resizing keeps the ground, and pieces that lose theirs are taken off", () => {
  const level = yard();
  resize(level, 8, 5);
  expect(piecesLost(yard(), level).match(/[A-Z]\d/g)).toEqual(["G6", "D6"]);
  expect(level.map[0]).toBe("0 0 0 # 0 0 1 0");
  const resized = structuredClone(level);
  paintTile(level, readHexTile("A1"), BLOCKED);
  expect(piecesLost(resized, level)).toMatch(/^\S+ Apple \(A1\)$/);
  expect(readLevel(writeLevel(level)).ok).toBe(true);
});

test("a click places a copy or takes one off, and never stacks", () => {
  const level = yard();
  const click = (section, id, at) => togglePiece(level, section, id, readHexTile(at));
  click("tags", "fire", "B3");
  expect(on(level, "B3")).toEqual(["bruiser", "fire"]);
  expect(click("tags", "crate", "B3")).toMatch(/holds .*Bruiser.* units tab/);
  click("units", "sapper", "B3");
  expect(on(level, "B3")).toEqual(["fire"]);
  expect(click("enemies", "bandit", "D1")).toMatch(/blocked/);
});

test("a stored draft may lack a side, but not be damaged", () => {
  expect(draftIn(JSON.stringify(emptyLevel()))).toEqual(emptyLevel());
  const damaged = [
    { map: ["0 0", "0"], place: [] },
    { map: ["0"], place: [{ unit: "gone", at: "A1" }] },
    null,
  ];
  for (const source of [...damaged.map((level) => JSON.stringify(level)), "{"])
    expect(draftIn(source)).toBeUndefined();
});

test("findings point at their field, and the built-in levels have none but their names", () => {
  const paths = (level, builtIn = []) =>
    findingsOf(level, builtIn).map(({ kind, path }) => `${kind} ${path.join(".")}`);
  expect(paths(emptyLevel())).toEqual(["problem units", "problem enemies"]);
  for (const level of BUILT_IN) expect(paths(level, BUILT_IN)).toEqual(["hint name"]);
  const level = yard();
  level.tags.bomb.lifetime = 0;
  Object.assign(level.abilities.axe.zones, { cast: [], damage: [] });
  expect(paths(level)).toEqual([
    "hint tags.bomb.onExpired",
    "hint abilities.axe.damage",
    "hint abilities.axe.zones.cast",
  ]);
});

const JAB = { damage: 1, zones: { cast: [[1, 0]], damage: [[0, 0]] } };
const HATCH = { spawn: { enemy: "rat" }, zones: { spawn: [[0, 0]] } };
const duel = (tag = {}, tried = {}, own = ["jab"]) =>
  sketch({
    map: ["0 0 0", "0 0 0", "0 0 0"],
    place: "knight B2, rat A1",
    tags: { it: tag },
    abilities: { jab: JAB, tried },
    units: { knight: { abilities: own } },
    enemies: { rat: { abilities: ["jab"] } },
  });

test.each([
  ["tags.it.heal", duel({ collectible: true, heal: 5 })],
  ["tags.it.damage", duel({ collectible: true, damage: 5, onPickup: "jab" })],
  ["tags.it.periodic.first", duel({ lifetime: 2, periodic: { every: 3, cast: "tried" } }, HATCH)],
  ["tags.it.periodic.cast", duel({ hp: 3, periodic: { every: 1, cast: "tried" } }, HATCH)],
  ["tags.it.onPickup", duel({ collectible: true, onPickup: "tried" }, HATCH)],
  ["tags.it.onExpired", duel({ lifetime: 201, onExpired: "jab" })],
  ["tags.it.pushable", duel({ pushable: true })],
  ["abilities.tried.moveCaster", duel({ hp: 1, onDestroyed: "tried" }, { moveCaster: true })],
  [
    "abilities.tried.spawn",
    duel({}, { ...HATCH, zones: { cast: [[0, 0]], spawn: [[0, 0]] } }, ["jab", "tried"]),
  ],
  ["abilities.tried.zones.cast", duel({}, { ...JAB, rotatable: true })],
  ["units.knight.abilities", duel({}, {}, [])],
  ["units.knight.abilities", duel({}, { anyTile: true }, ["tried"])],
])("a hint at %s has a fix that clears it", (path, level) => {
  const found = findingsOf(level, []);
  expect(found.map((one) => one.path.join("."))).toEqual([path]);
  found[0].fix.apply(level);
  expect(findingsOf(level, [])).toEqual([]);
  expect(level.abilities.jab.damage).toBe(1);
});

test("the directions that are previewed are those that can be played", () => {
  const level = duel({}, { ...JAB, rotatable: true }, ["tried"]);
  const previewed = () => HEX_DIRECTIONS.filter((facing) => aimToward(level.abilities.tried, facing)).length;
  const playable = () => offered(startBattle(level).battle).filter(({ type }) => type === "cast").length;
  expect([previewed(), playable()]).toEqual([1, 1]);
  findingsOf(level, [])[0].fix.apply(level);
  expect([previewed(), playable()]).toEqual([6, 6]);
});
