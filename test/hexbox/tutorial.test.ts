import { expect, test } from "vitest";
import { builtInLevels } from "../../src/hexbox/built-in-levels.ts";
import { activeUnit, isUnit } from "../../src/hexbox/rules/battle.ts";
import { hexDistance, readHexTile } from "../../src/hexbox/rules/hex.ts";
import { startBattle } from "../../src/hexbox/rules/play.ts";
import { answered, offered } from "./support.ts";

const [{ level }] = builtInLevels();
const HILLTOP = readHexTile("B3");
const GAMES = 20;

/** Each strikes any rat that it can, with no thought for which, and otherwise picks a move in its own way. */
const STYLES = {
  "charging in": ({ nearest }) => nearest,
  "following the hint": ({ unit, nearest, moves }) =>
    unit.id !== "archer" ? nearest : unit.at === HILLTOP ? [] : moves.filter(({ to }) => to === HILLTOP),
  wandering: ({ moves }) => moves,
};

function resultOf(style, seed) {
  let state = seed;
  const pick = (items) => {
    state = (state * 48_271) % 2_147_483_647;
    return items[state % items.length];
  };
  let { battle } = startBattle(level);
  while (!battle.result) {
    const unit = activeUnit(battle);
    const rats = battle.bodies.filter((body) => isUnit(body) && body.kind === "enemy");
    const actions = offered(battle);
    const strikes = actions.filter(({ aim }) => rats.some(({ at }) => at === aim));
    const moves = actions
      .filter(({ type }) => type === "move")
      .map((move) => ({ ...move, to: move.tiles.at(-1) }));
    const range = unit.id === "archer" ? 2 : 1;
    const gap = ({ to }) => Math.min(...rats.map(({ at }) => Math.abs(hexDistance(at, to) - range)));
    const nearest = moves.filter((move) => gap(move) === Math.min(...moves.map(gap)));
    const move = battle.activation.cast ? undefined : pick(STYLES[style]({ unit, moves, nearest }));
    battle = answered(battle, pick(strikes) ?? move ?? { type: "end" });
  }
  return battle.result;
}

test.each(Object.keys(STYLES))("the tutorial is won by %s", (style) => {
  const results = Array.from({ length: GAMES }, (_, game) => resultOf(style, 1000 + game));
  expect(results.filter((result) => result === "won")).toHaveLength(GAMES);
});
