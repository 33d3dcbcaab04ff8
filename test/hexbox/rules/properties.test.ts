import fc from "fast-check";
import { expect, test } from "vitest";
import { logLines } from "../../../src/hexbox/log.ts";
import { readAction, writeAction } from "../../../src/hexbox/rules/action.ts";
import { activeUnit, definitionOf } from "../../../src/hexbox/rules/battle.ts";
import { isOpen } from "../../../src/hexbox/rules/map.ts";
import { resolveAction, startBattle } from "../../../src/hexbox/rules/play.ts";
import { randomLevel } from "../random-level.ts";
import { logOf, offered } from "../support.ts";

function isSound(battle) {
  const standsWell = (body, tile) =>
    !body ||
    (body.at === tile &&
      isOpen(battle, tile) &&
      body.hp > 0 &&
      body.hp <= definitionOf(battle.level, body).hp);
  return battle.bodies.every(standsWell) && (battle.result === null) === (activeUnit(battle) !== undefined);
}

test("whatever is offered is legal, keeps the board sound, and plays the same after a save", () => {
  const picks = fc.array(fc.nat(999), { minLength: 25, maxLength: 25 });
  fc.assert(
    fc.property(randomLevel, picks, (level, choices) => {
      let { battle } = startBattle(level);
      for (const choice of choices) {
        if (battle.result) break;
        const actions = offered(battle);
        const action = actions[choice % actions.length];
        const saved = JSON.stringify(battle);
        const outcome = resolveAction(battle, action);
        expect(outcome.ok).toBe(true);
        expect(JSON.stringify(battle)).toBe(saved);
        expect(JSON.stringify(resolveAction(JSON.parse(saved), readAction(writeAction(action))))).toBe(
          JSON.stringify(outcome),
        );
        expect(logOf({ battle: outcome.battle, log: logLines(outcome.events) }).join()).not.toMatch(
          /undefined|NaN/,
        );
        battle = outcome.battle;
        expect(isSound(battle)).toBe(true);
      }
    }),
    { seed: 6, numRuns: 120 },
  );
});
