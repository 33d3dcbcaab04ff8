import { describe, expect, test } from "vitest";
import { builtInLevels, soloLevels } from "../../src/hexbox/built-in-levels.ts";
import { readAction } from "../../src/hexbox/rules/action.ts";
import { setUp, templateOf } from "../../src/hexbox/rules/battle.ts";
import { STATUSES } from "../../src/hexbox/rules/level.ts";
import { references } from "../../src/hexbox/rules/level-problems.ts";
import { allTiles } from "../../src/hexbox/rules/map.ts";
import { startBattle } from "../../src/hexbox/rules/play.ts";
import { readLevel } from "../../src/hexbox/rules/read-level.ts";
import lines from "../fixtures/hexbox-winning-lines.json";
import { answered } from "./support.ts";

describe.each(soloLevels())("$key", ({ key, level, source }) => {
  const start = () => answered(startBattle(level).battle);

  test("can be won against the computer (find-winning-lines.ts renews the line)", () => {
    const actions = lines[key].split("; ").map(readAction);
    expect(actions.reduce((battle, action) => answered(battle, action), start()).result).toBe("won");
  });

  test("is lost by only ending turns", () => {
    let battle = start();
    while (!battle.result) battle = answered(battle, { type: "end" });
    expect(battle.result).toBe("lost");
  });

  test("defines nothing that it doesn't use", () => {
    const used = references(level).map(({ section, id }) => `${section}.${id}`);
    const defined = ["tags", "abilities", "units", "enemies"].flatMap((section) =>
      Object.keys(level[section]).map((id) => `${section}.${id}`),
    );
    expect([...defined.filter((one) => !used.includes(one)), ...readLevel(source).ignored]).toEqual([]);
  });
});

test("between them, the levels use every mechanic", () => {
  const levels = builtInLevels().map(({ level }) => level);
  const all = (section) => levels.flatMap((level) => Object.values(level[section]));
  const isSet = (value) => (Array.isArray(value) ? value.length > 0 : Boolean(value));
  const neverSet = (things) =>
    Object.keys(things[0]).filter((field) => !things.some((thing) => isSet(thing[field])));
  const abilities = all("abilities");
  const groups = [
    all("tags"),
    all("tags").map((tag) => tag.periodic),
    abilities,
    abilities.map(({ zones }) => zones),
    all("units"),
    levels.map(({ rules }) => rules),
  ];
  expect(groups.flatMap(neverSet)).toEqual(["description"]);
  expect(abilities.map(({ status }) => status)).toEqual(expect.arrayContaining([...STATUSES]));
  expect(new Set(abilities.flatMap(({ spawn }) => Object.keys(spawn ?? {})))).toEqual(
    new Set(["unit", "enemy"]),
  );
});

test.each(builtInLevels().filter(({ isForDuels }) => isForDuels))(
  "$key is the same from either side",
  ({ level }) => {
    const { heights, bodies, tags, columns, rows } = setUp(level);
    const seen = (tile, side) => {
      const body = bodies[tile];
      const template = body &&
        body.kind !== "tag" && {
          ...templateOf(level, body),
          initiative: 0,
          isOwn: body.kind === side,
          color: "",
          name: "",
        };
      return [heights[tile], tags[tile]?.id, body?.id, template];
    };
    const tiles = allTiles({ columns, rows, heights });
    // With an odd number of rows, half a turn wouldn't map the hexes onto each other.
    expect(rows % 2).toBe(0);
    expect(tiles.map((tile) => seen(tile, "ally"))).toEqual(
      tiles.toReversed().map((tile) => seen(tile, "enemy")),
    );
  },
);
