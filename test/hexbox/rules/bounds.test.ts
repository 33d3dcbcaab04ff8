import { expect, test } from "vitest";
import { activeUnit } from "../../../src/hexbox/rules/battle.ts";
import { resolveAction, startBattle } from "../../../src/hexbox/rules/play.ts";
import { MAX_EFFORT } from "../../../src/hexbox/rules/run.ts";
import { HOSTILE } from "../hostile-levels.ts";
import { play, sketch, spell } from "../support.ts";

/** Each blast breaks the two kegs beside it and then rebuilds its own, so the chain would run for millions of casts. */
const kegs = (more) => ({
  map: [Array(26).fill(0).join(" "), Array(26).fill(0).join(" ")],
  place: `knight A2, rat Z2, ${[..."BCDEFGHIJKLMNOPQRSTUVWXY"].map((column) => `keg ${column}1`).join(", ")}${more.place ?? ""}`,
  enemies: { rat: { hp: 1e6 } },
  tags: { keg: { hp: 1, onDestroyed: "blast" }, ...more.tags },
  abilities: {
    hit: spell({ damage: 1 }),
    blast: {
      damage: 1,
      tag: "keg",
      zones: {
        damage: [[1, 0], [2, 0], [3, 0], ...Array.from({ length: 25 }, (_, q) => [q + 1, 1])],
        tag: [[0, 0]],
      },
    },
    ...more.abilities,
  },
});

test("a chain begins 1,000 casts, the first included, and those begun finish", () => {
  const after = play(kegs({}), "cast hit B1");
  expect(after.units.Z2.hp).toBe(1e6 - 999);
  expect(after.objects.B1).toBeDefined();
});

test("a full chain in each of 200 rounds without a choice is still played out exactly", () => {
  const everyone = Array.from({ length: 26 }, (_, q) => [q, 1]);
  const level = kegs({
    place: ", gong A1",
    tags: { gong: { periodic: { every: 1, cast: "ring" } } },
    abilities: {
      ring: {
        damage: 1,
        status: "stun",
        tag: "keg",
        zones: { damage: [[1, 0], ...everyone], tag: everyone.slice(1, 25).map(([q]) => [q, 0]) },
      },
    },
  });
  const after = play({ ...level, units: { knight: { hp: 1e6 } } }, "end; end");
  expect(after).toMatchObject({ round: 200, result: "draw", units: { Z2: { hp: 1e6 - 200 * 1000 } } });
});

test.each(Object.keys(HOSTILE).slice(0, 2))("%s ends in a draw when the work runs out", (name) => {
  let progress = startBattle(sketch(HOSTILE[name]));
  while (activeUnit(progress.battle)) progress = resolveAction(progress.battle, { type: "end" });
  expect(progress.events.slice(-2)).toEqual([{ type: "overrun" }, { type: "result", result: "draw" }]);
  expect(progress.effort).toBeLessThan(1.2 * MAX_EFFORT);
  expect(progress.events.length).toBeLessThan(400);
});
