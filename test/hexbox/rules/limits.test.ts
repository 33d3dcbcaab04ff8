import { expect, test } from "vitest";
import { builtInLevels } from "../../../src/hexbox/built-in-levels.ts";
import { replayBattle } from "../../../src/hexbox/replay.ts";
import { compactBattle, compactLevel } from "../../../src/hexbox/rules/limits.ts";
import { pathText, readLevel, readUpload } from "../../../src/hexbox/rules/read-level.ts";
import { problemLines } from "../../../src/hexbox/text/refusals.ts";
import { english } from "../../../src/language/markup.ts";
import { swarmOf } from "../hostile-levels.ts";
import { attempt, levelOf, logOf, sketch, spell } from "../support.ts";

const LONG = "x".repeat(450_000);

test("an upload with an overlong id is refused by the limit's name, and a stored one still opens", () => {
  const text = JSON.stringify(swarmOf(LONG));
  expect(english(problemLines(readUpload(text).problems, 4))).toMatch(
    /^enemies\.x{39}… has an id of 450,000 characters, and the limit is 100: shorten it\.$/,
  );
  expect(readLevel(text).ok).toBe(true);
  expect(readUpload(JSON.stringify(swarmOf("x".repeat(100)))).ok).toBe(true);
});

test("a compact level plays the same in a battle of bounded size, as does a battle that is made compact", () => {
  const level = levelOf(swarmOf(LONG));
  const [full, compact] = [level, compactLevel(level)].map((one) => replayBattle(one, "end\nend"));
  expect(compact.battle.bodies.filter(Boolean)).toHaveLength(676);
  expect(logOf(compact)).toEqual(logOf(full));
  const saved = JSON.stringify(compact.battle);
  expect(saved.length).toBeLessThan(250_000);
  expect(JSON.stringify(compactBattle(full.battle)) === saved).toBe(true);
  expect(JSON.stringify(compactBattle(compact.battle)) === saved).toBe(true);
});

test("ids that differ only at the end stay apart, and a log of their short forms replays", () => {
  const abilities = { [`${LONG}a`]: spell({ damage: 1 }), [`${LONG}b`]: spell({ damage: 2 }) };
  const level = sketch({ map: "0 0", place: "knight A1, rat B1", abilities });
  const [, second] = compactLevel(level).units.knight.abilities;
  expect(replayBattle(level, `cast ${second} B1`).battle.bodies[1].hp).toBe(8);
});

test("long texts and zone entries that never land are dropped, and an ordinary level is left as it is", () => {
  const far = Array.from({ length: 5000 }, (_, q) => [q, 0]);
  const level = sketch({
    map: "0 0",
    place: "knight A1, rat B1",
    name: LONG,
    description: LONG,
    tags: { moss: { name: LONG, description: LONG } },
    abilities: { beam: { name: LONG, zones: { cast: far, damage: far } } },
  });
  expect(JSON.stringify(compactLevel(level)).length).toBeLessThan(5000);
  for (const { level } of builtInLevels()) expect(compactLevel(level)).toEqual(level);
});

test("a message never repeats a long key whole", () => {
  const level = swarmOf(LONG);
  level.enemies[LONG] = { lore: "" };
  expect(pathText(readLevel(JSON.stringify(level)).ignored[0])).toHaveLength(53);
  const refused = attempt({ map: "0 0", place: "knight A1, rat B1", abilities: { [LONG]: {} } }, "cast y B1");
  expect(english(refused.message).length).toBeLessThan(100);
});
