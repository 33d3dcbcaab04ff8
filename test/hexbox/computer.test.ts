import fc from "fast-check";
import { expect, test } from "vitest";
import { chooseAction, DECISION_EFFORT } from "../../src/hexbox/computer/choose.ts";
import { lookAhead } from "../../src/hexbox/computer/look-ahead.ts";
import { takeTurns } from "../../src/hexbox/computer/take-turns.ts";
import { activeUnit } from "../../src/hexbox/rules/battle.ts";
import { preview, resolveAction, startBattle } from "../../src/hexbox/rules/play.ts";
import { battleReport } from "../../src/hexbox/rules/report.ts";
import { HOSTILE } from "./hostile-levels.ts";
import { randomLevel } from "./random-level.ts";
import { AROUND, battleAfter, sketch, spell } from "./support.ts";

const melee = (fields, zones) => ({ ...fields, zones: { cast: AROUND, damage: [[0, 0]], ...zones } });
const bite = melee({ damage: 2 });
const map = ["0 0 0 0 0 0", "0 0 0 0 0 0", "0 0 0 0 0 0"];

/** The board after the allies' `actions` and the computer's answer. */
function answer(level, actions) {
  return battleReport(takeTurns(battleAfter({ map, ...level }, actions), "enemy").battle);
}

test("it gathers its attacks on the weakest", () => {
  const level = {
    place: "knight B1, page B3, rat D1, rat D3",
    units: { page: { hp: 6 } },
    abilities: { bite },
  };
  expect(answer(level, "end; end").units).toMatchObject({ B1: { hp: 10 }, B3: { hp: 2 } });
});

test("it walks round to shove you into a pit, rather than bite", () => {
  const butt = melee({ rotatable: true }, { push: [[0, 0, "e"]] });
  const level = {
    map: ["0 0 0 0 0", "0 0 0 0 0", "0 0 0 # 0", "0 0 0 0 0", "0 0 0 0 0"],
    rules: { pits: true },
    place: "knight C3, rat C2",
    abilities: { bite, butt },
  };
  expect(answer(level, "end").result).toBe("lost");
});

test("it heals a wounded friend, and never a foe", () => {
  const level = {
    place: "knight A1, rat F3, medic F1",
    enemies: { rat: { abilities: [] }, medic: { abilities: ["mend"] } },
    abilities: { zap: spell({ damage: 4 }), mend: spell({ heal: 3 }) },
  };
  const hp = (after, id) => Object.values(after.units).find((unit) => unit.id === id).hp;
  expect(hp(answer(level, "cast zap F3; end"), "rat")).toBe(9);
  expect(hp(answer(level, "cast zap A1; end"), "knight")).toBe(6);
});

test("it attacks from the tile that isn't burning", () => {
  const level = { place: "knight A1, rat D1, fire B1", tags: { fire: { damage: 2 } }, abilities: { bite } };
  expect(answer(level, "end").units).toMatchObject({ A1: { hp: 8 }, A2: { id: "rat" } });
});

test("it walks round a trap", () => {
  const level = {
    place: "knight A1, rat D1, trap C1",
    tags: { trap: { collectible: true, triggerOnPass: true, onPickup: "snap" } },
    abilities: { bite, snap: { damage: 5 } },
    map: ["0 0 0 0", "# 0 0 0"],
  };
  expect(answer(level, "end").units).toMatchObject({ A1: { hp: 8 }, B1: { hp: 10 } });
});

test("it steps away from a bomb that is about to go off", () => {
  const level = {
    place: "knight A1, rat E2, bomb C2",
    tags: { bomb: { lifetime: 1, onExpired: "boom" } },
    abilities: { boom: { damage: 6, zones: { damage: [[0, 0], ...AROUND] } } },
    enemies: { rat: { speed: 2, abilities: [] } },
  };
  expect(Object.values(answer(level, "end").units).map(({ hp }) => hp)).toEqual([10, 10]);
});

test("it shoots the barrel beside you", () => {
  const level = {
    place: "knight A1, keg B1, rat F3",
    tags: { keg: { hp: 1, onDestroyed: "blast" } },
    abilities: { zap: spell({ damage: 1 }), blast: { damage: 5, zones: { damage: AROUND } } },
    enemies: { rat: { abilities: ["zap"] } },
  };
  expect(answer(level, "end").units.A1.hp).toBe(5);
});

test("it breaks a barrier that stands in its only way", () => {
  const level = {
    map: "0 0 0 0 0 0",
    place: "knight A1, wall C1, rat F1",
    tags: { wall: { hp: 2 } },
    abilities: { bite },
  };
  expect(answer(level, "end").objects).toEqual({});
});

test("it goes the long way round a wall", () => {
  const level = {
    map: ["0 # 0 0", "0 # 0 0", "0 # # 0", "0 0 0 0"],
    place: "knight A1, rat C1",
    abilities: { bite },
  };
  expect(answer(level, "end").units.D3?.id ?? answer(level, "end").units.C4?.id).toBe("rat");
});

test("it doesn't hurt its own side for nothing", () => {
  const level = { map: "0 # 0 0", place: "knight A1, rat C1, rat D1", abilities: { bite } };
  expect(Object.values(answer(level, "end").units).map(({ hp }) => hp)).toEqual([10, 10, 10]);
});

test("on hard, it doesn't stand where your reply would kill it", () => {
  const level = {
    map: ["0 0 0 0 0", "0 0 1 0 0", "0 0 0 0 0"],
    place: "knight B2, rat E2",
    units: { knight: { speed: 0, abilities: ["lance"] } },
    enemies: { rat: { abilities: ["bite"] } },
    abilities: { bite, lance: melee({ damage: 10 }, { cast: [[1, 0]] }) },
  };
  const after = (difficulty) => {
    const { battle } = takeTurns(battleAfter(level, "end"), "enemy", difficulty);
    return battleReport(takeTurns(battle, "ally").battle);
  };
  expect(after("normal").result).toBe("won");
  expect(after("hard")).toMatchObject({ result: null, units: { B2: { hp: 8 } } });
});

test("on any level, looking ahead gives a whole legal activation, the same every time", () => {
  fc.assert(
    fc.property(randomLevel, (level) => {
      const start = startBattle(level).battle;
      const decision = lookAhead(start, 30_000);
      expect(lookAhead(start, 30_000)).toEqual(decision);
      const end = decision.actions.reduce((battle, action) => preview(battle, action).battle, start);
      expect(end.activation).toBeNull();
    }),
    { seed: 7, numRuns: 30 },
  );
});

test("on any level its choice is legal, and the same every time", () => {
  fc.assert(
    fc.property(randomLevel, (level) => {
      let { battle } = startBattle(level);
      for (let step = 0; step < 6 && !battle.result; step++) {
        const decision = chooseAction(battle, 30_000);
        expect(chooseAction(battle, 30_000)).toEqual(decision);
        const outcome = resolveAction(battle, decision.action);
        expect(outcome.ok).toBe(true);
        battle = outcome.battle;
      }
    }),
    { seed: 7, numRuns: 60 },
  );
});

test.each(Object.keys(HOSTILE))("a decision keeps to its effort with %s", (name) => {
  const { battle } = startBattle(sketch(HOSTILE[name]));
  expect(chooseAction(battle).effort).toBeLessThan(2 * DECISION_EFFORT);
  expect(lookAhead(battle, DECISION_EFFORT / 4).effort).toBeLessThan(2 * DECISION_EFFORT);
});

test("with more to do than one turn allows, it hands back and can go on", () => {
  const first = takeTurns(startBattle(sketch(HOSTILE["a fast army with 200 abilities"])).battle, "enemy");
  expect(activeUnit(first.battle).kind).toBe("enemy");
  expect(takeTurns(first.battle, "enemy").steps.length).toBeGreaterThan(0);
});
