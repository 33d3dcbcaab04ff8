import { expect, test } from "vitest";
import { chooseAtLevel } from "../../src/computer/levels/index.ts";
import { seededRandom } from "../../src/computer/random.ts";
import { simulate } from "../../src/computer/simulate.ts";
import { acceptsTruce } from "../../src/computer/truce.ts";
import { tileAt } from "../../src/game/board.ts";
import { CLOCK_START } from "../../src/game/record/limits.ts";
import { asRules } from "../../src/game/settings.ts";
import { DAY, HOUR } from "../../src/game/vocabulary.ts";
import { play } from "../support/play.ts";

/** Ana lies between Bo and Cy, with no powerups. Dee, below Cy, is out of her reach. */
const BETWEEN = `! rule lane 0
! rule truce.hours 72
bo: join 1
ana: join 2
cy: join 3
dee: join 9
! put I3 none
! put J3 none
! put I4 none
! put J4 none
`;

function choose(level, lines, seed, endsAt = null) {
  const state = play(BETWEEN + lines);
  const { moves } = chooseAtLevel(level, state, "ana", { now: CLOCK_START, endsAt }, seededRandom(seed));
  return moves.map((move) => ({ ...move, owner: tileAt(state.board, move.cell).owner }));
}

const SEEDS = [1, 2, 3, 4, 5];
const firstVictims = (level, lines) => new Set(SEEDS.map((seed) => choose(level, lines, seed)[0].owner));

test.each(["normal", "hard"])("%s breaks a runaway leader's wall, and goes round an equal's", (level) => {
  const wall = "! tile F1..F6 bo 1\n";
  expect(firstVictims(level, wall)).toEqual(new Set(["cy"]));
  expect(firstVictims(level, `${wall}! open 7\n! tile A7..E12 bo`)).toEqual(new Set(["bo"]));
});

test.each(["normal", "hard"])("%s buys nothing that the calm would leave it holding", (level) => {
  const lines = "! rule cooldown 480\n! rule calm.hours 48\n! points ana 100";
  const buys = (endsAt) =>
    SEEDS.flatMap((seed) => choose(level, lines, seed, endsAt)).filter(({ verb }) => verb === "buy");
  const calmIn = (time) => CLOCK_START + 48 * HOUR + time;
  expect(buys(calmIn(60_000))).toEqual([]);
  expect(buys(calmIn(12 * HOUR)).length).toBeGreaterThan(0);
});

test("a computer signs a truce that is allowed, fair, and leaves it land to take", () => {
  const accepts = (lines, computer = "ana", proposer = "bo") =>
    acceptsTruce(play(`${BETWEEN}! points dee 1\n${lines}`), computer, proposer, CLOCK_START);
  expect(accepts("")).toBe(true);
  expect(accepts("! points bo 2")).toBe(false);
  expect(accepts("", "bo", "ana")).toBe(false);
  expect(accepts("! tile G1..G6 ana 3")).toBe(false);
});

test("a simulated season has truces, a calm before its end, and players who quit", () => {
  const rules = asRules({
    columns: 3,
    rows: 2,
    lane: 0,
    cooldown: 480,
    alternate: false,
    "truce.hours": 72,
    "calm.hours": 48,
  });
  const habitOf = (index) => ({ offers: 0.5, quitsAt: index === 0 ? CLOCK_START + DAY : Infinity });
  const endsAt = CLOCK_START + 6 * DAY;
  const played = [...simulate({ players: 6, remixes: 999, seed: 1, rules, endsAt, habitOf })];
  const timesOf = (wanted) =>
    played.filter(({ entry }) => wanted(entry)).map(({ at }) => (at - CLOCK_START) / DAY);
  expect(timesOf(({ type }) => type === "truce").length).toBeGreaterThan(0);
  expect(timesOf(({ name }) => name === "calm").map(Math.floor)).toEqual([4]);
  expect(Math.max(...timesOf(({ player }) => player === "ana"))).toBeLessThan(1);
});
