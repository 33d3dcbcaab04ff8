import { expect, test } from "vitest";
import { abilitySummary, tagSummary } from "../../../src/hexbox/text/describe.ts";
import { english } from "../../../src/language/markup.ts";
import { AROUND, sketch } from "../support.ts";

const ITSELF = [[0, 0]];
const hatch = (spawn) => ({ spawn: { enemy: "rat" }, zones: { spawn } });
const levelWith = (tag, ability) =>
  sketch({ map: "0 0", place: "knight A1, rat B1", tags: { it: tag }, abilities: { own: ability } });
const every = (every, first = 0) => ({ periodic: { every, first, cast: "own" } });

test.each([
  [{ damage: 1, heal: 5 }, {}, "1 damage a turn, heals 5 a turn"],
  [{ collectible: true, heal: 5 }, {}, "no effect"],
  [{ collectible: true, onPickup: "own" }, { heal: 5, moveCaster: true }, "stop on it: heals 5"],
  [{ hp: 2, damage: 1, collectible: true, onPickup: "own" }, { heal: 5 }, "2 HP"],
  [{ lifetime: 2, ...every(3) }, hatch(AROUND), "lasts 2 rounds"],
  [{ lifetime: 3, ...every(3) }, hatch(AROUND), "once, after 3 rounds: summons rat; lasts 3 rounds"],
  [every(3, 1), hatch(ITSELF), "after 1 round, then every 3 rounds: summons rat"],
  [every(1e15), hatch(AROUND), "no effect"],
  [{ hp: 4, ...every(2) }, hatch(ITSELF), "4 HP; every 2 rounds: no effect"],
  [{ hp: 4, onDestroyed: "own" }, hatch(ITSELF), "4 HP; destroyed: summons rat"],
  [{ hp: 4, lifetime: 2, onExpired: "own" }, hatch([[20, 0]]), "4 HP; after 2 rounds: summons rat"],
])("a tag's summary is what it does in play, %#", (tag, ability, summary) => {
  const level = levelWith(tag, ability);
  expect(english(tagSummary(level, level.tags.it))).toBe(summary);
});

test.each([
  [{ damage: 3, tag: "it", zones: { cast: AROUND } }, "no effect, range 1"],
  [{ status: "speed", anyTile: true, zones: { damage: ITSELF } }, "no effect, any tile"],
  [
    { moveCaster: true, spawn: { unit: "knight" }, zones: { cast: ITSELF, spawn: ITSELF } },
    "no effect, on the spot",
  ],
  [
    { moveCaster: true, zones: { cast: [[20, 0]], height: [[0, 0, -1]] } },
    "reshapes the ground, moves the caster, range 20",
  ],
  [
    { damage: 1e15, heal: 1, zones: { cast: AROUND, damage: AROUND } },
    "1,000,000,000,000,000 damage, heals 1, covers 6 tiles, range 1",
  ],
])("an ability's summary is what it does in play, %#", (ability, summary) => {
  const level = levelWith({}, ability);
  expect(english(abilitySummary(level, level.abilities.own))).toBe(summary);
});

test("an ability that only a pickup casts reaches the collector without a zone", () => {
  const level = levelWith({ collectible: true, onPickup: "own" }, { damage: 2 });
  expect(english(abilitySummary(level, level.abilities.own))).toBe("2 damage, set off by a tag");
});
