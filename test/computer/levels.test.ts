import fc from "fast-check";
import { expect, test } from "vitest";
import { playSeason } from "../../scripts/balance/season.ts";
import { computer, followsTopHint, spendsOn } from "../../scripts/balance/strategies.ts";
import { COMPUTER_LEVELS, chooseAtLevel, grantsKept, plannedTime } from "../../src/computer/levels/index.ts";
import { chooseMoves } from "../../src/computer/player.ts";
import { seededRandom } from "../../src/computer/random.ts";
import { simulate } from "../../src/computer/simulate.ts";
import { decide } from "../../src/game/decide.ts";
import { eventsOf } from "../../src/game/event.ts";
import { CLOCK_START } from "../../src/game/record/limits.ts";
import { writeMoves } from "../../src/game/record/write.ts";
import { asRules } from "../../src/game/settings.ts";
import { NEW_SEASON } from "../../src/game/state.ts";
import { DAY, HOUR, MINUTE } from "../../src/game/vocabulary.ts";
import { RULE_SETS, ruleSet } from "../../src/season/presets.ts";
import { play } from "../support/play.ts";

const DAILY = { cooldown: 480, bank: 3, alternate: false };
const linesOf = (settings) =>
  asRules(settings)
    .map(({ name, value }) => `! rule ${name} ${value}`)
    .join("\n");

function choose(level, state, clock = {}) {
  return chooseAtLevel(level, state, "ana", { now: CLOCK_START, endsAt: null, ...clock }, seededRandom(1));
}

test("under any rules, every level's remixes are legal", () => {
  const settings = fc.record(
    {
      lane: fc.integer({ min: 0, max: 2 }),
      turns: fc.constantFrom(1, 3, 10),
      cooldown: fc.constantFrom(1, 480),
      bank: fc.constantFrom(3, 100),
      alternate: fc.constant(false),
      rejoin: fc.constant(true),
      endAt: fc.constant(30),
      maxGain: fc.constant(0),
      mercy: fc.constant(35),
      reload: fc.constant(5),
      "freeze.hours": fc.constant(8),
      "unlock.bolt": fc.constant(0),
      "unlock.nuke": fc.constant(0),
      "unlock.shop": fc.constant(20),
      "unlock.defense": fc.constant(20),
      "price.bolt": fc.constant(0),
      "price.charge": fc.constant(1),
    },
    { requiredKeys: [] },
  );
  const ends = fc.constantFrom(null, CLOCK_START + 2 * DAY);
  fc.assert(
    fc.property(settings, ends, fc.nat(), (chosen, endsAt, seed) => {
      const rules = asRules({ columns: 2, rows: 2, ...chosen });
      const habitOf = (index) => computer(COMPUTER_LEVELS[index] ?? "hard", endsAt)();
      // The simulator throws if a remix is refused.
      const played = [...simulate({ players: 4, remixes: 40, seed, rules, habitOf })];
      expect(played.at(-1).state.remix).toBeGreaterThanOrEqual(30);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each(COMPUTER_LEVELS)("%s passes with nothing to do, or when it is out", (level) => {
  expect(choose(level, play("! rule lane 0\nana: join 1\n! tile A1..F6 ana"))).toEqual({ moves: [] });
  expect(choose(level, play("ana: join 1\nbo: join 2\n! tile A1..F6 bo"))).toEqual({ moves: [] });
});

test("normal is the usual computer player", () => {
  const state = play("ana: join 1\nbo: join 2\n! points ana 30");
  expect(choose("normal", state).moves).toEqual(chooseMoves(state, "ana", CLOCK_START, seededRandom(1)));
});

test("easy attacks, but never its smallest rival", () => {
  const rules = asRules({ columns: 2, rows: 2, lane: 1, turns: 4 });
  let before = NEW_SEASON;
  let attacks = 0;
  for (const { state, events } of simulate({
    players: 4,
    remixes: 200,
    seed: 1,
    rules,
    habitOf: computer("easy"),
  })) {
    for (const { player, from } of eventsOf(events, "taken").filter((taken) => taken.from)) {
      const rivals = before.players.filter(({ id }) => id !== player);
      expect(rivals.find(({ id }) => id === from).size).toBeGreaterThan(
        Math.min(...rivals.map(({ size }) => size)),
      );
      attacks++;
    }
    before = state;
  }
  expect(attacks).toBeGreaterThan(20);
});

test("easy attacks an only rival once that rival is ahead", () => {
  const duel = "! rule lane 0\nana: join 1\nbo: join 2";
  expect(choose("easy", play(duel)).moves).toEqual([]);
  expect(choose("easy", play(`${duel}\n! tile F1 bo`)).moves).toMatchObject([{ verb: "attack" }]);
});

test("someone who follows the top hint beats three easy players", () => {
  const field = [
    [1, followsTopHint],
    [3, computer("easy")],
  ];
  for (const seed of [1, 2])
    expect(playSeason({ field, settings: ruleSet("original", true) }, seed)[0].group).toBe(0);
});

test.each(RULE_SETS)("under the %s rules, hard ends with a tenth more land than boom spenders", (name) => {
  const field = [
    [3, computer("hard")],
    [3, spendsOn("boom")],
  ];
  const land = [0, 0];
  for (const { group, size } of playSeason({ field, settings: ruleSet(name, true) }, 1)) land[group] += size;
  expect(land[0] / land[1]).toBeGreaterThan(1.1);
});

test("hard saves remixes for the boost and the last minutes, and loses none by it", () => {
  const endsAt = CLOCK_START + 10 * DAY;
  const timesOf = (level) => {
    const habitOf = () => ({ ...computer(level, endsAt)(), visitEvery: 10 * MINUTE });
    const season = simulate({ players: 1, remixes: 99, seed: 1, rules: asRules(DAILY), endsAt, habitOf });
    return [...season].filter(({ entry }) => entry.type === "remix").map(({ at }) => at);
  };
  const inBoost = (at) => at >= CLOCK_START + 5 * DAY && at < CLOCK_START + 6 * DAY;
  const [hard, easy] = [timesOf("hard"), timesOf("easy")];
  expect([hard.filter(inBoost).length, easy.filter(inBoost).length]).toEqual([5, 3]);
  expect(hard.slice(-3)).toEqual(Array(3).fill(endsAt - 5 * MINUTE));
  expect(hard).toHaveLength(easy.length);
});

test("hard says until when it waits, and then keeps more than one grant", () => {
  const state = play(`${linesOf(DAILY)}\nana: join 1`);
  const endsAt = CLOCK_START + HOUR;
  expect(choose("hard", state, { endsAt })).toEqual({ waitUntil: endsAt - 5 * MINUTE });
  expect(COMPUTER_LEVELS.map((level) => grantsKept(level, state.settings))).toEqual([1, 1, 6]);
});

test("hard keeps a bank's worth of grants for the last minutes", () => {
  const state = play(`${linesOf(DAILY)}\nana: join 1`);
  const clock = { now: CLOCK_START, endsAt: CLOCK_START + DAY };
  expect(plannedTime("hard", state, "ana", { ...clock, grants: 4 })).toBe(CLOCK_START);
  expect(plannedTime("hard", state, "ana", { ...clock, grants: 3 })).toBe(clock.endsAt - 5 * MINUTE);
});

test.each([{ cooldown: 0 }, { alternate: true }, { endAt: 50 }])("hard never waits under %o", (change) => {
  const state = play(`${linesOf({ ...DAILY, ...change })}\nana: join 1`);
  expect(plannedTime("hard", state, "ana", { now: CLOCK_START, endsAt: CLOCK_START + HOUR })).toBe(
    CLOCK_START,
  );
});

test("hard keeps its points for the last remixes, and spends them at once with no end in sight", () => {
  const state = play(`${linesOf({ ...DAILY, "unlock.bolt": 0 })}\nana: join 1\n! open all\n! points ana 50`);
  const movesOf = (clock) => writeMoves(choose("hard", state, clock).moves);
  expect(movesOf({ endsAt: CLOCK_START + 20 * DAY })).not.toContain("buy");
  expect(movesOf({ endsAt: CLOCK_START + MINUTE })).toContain("buy boom");
  expect(movesOf({})).toContain("buy bolt");
});

test("hard walls off a rival who has somewhere else to go, but not in a duel", () => {
  const duel = "! rule lane 0\nana: join 1\nbo: join 2\n! tile A1..F6 ana\n! points ana 5";
  const verbs = (record) => choose("hard", play(record)).moves.map(({ verb }) => verb);
  expect(verbs(duel)).toEqual(["attack", "attack"]);
  expect(verbs(`${duel}\ncy: join 3`)).toEqual(["defend", "defend"]);
});

test("hard makes a legal remix on the largest board, with a border of thousands of tiles", () => {
  const stripes = Array.from({ length: 47 }, (_, row) => `! tile A${2 * row + 1}..FA${2 * row + 1} ana`);
  const state = play(
    [
      linesOf({ columns: 20, rows: 12, "unlock.bolt": 0, "unlock.nuke": 0 }),
      "ana: join 1",
      "bo: join 2",
      "! open all",
      "! tile A2..FB94 bo",
      ...stripes,
      "! put A1 bolt",
      "! points ana 500",
    ].join("\n"),
  );
  const { moves } = choose("hard", state);
  expect(moves.map(({ verb }) => verb)).toEqual(["use", "buy"]);
  expect(decide(state, { type: "remix", player: "ana", moves }, CLOCK_START)).not.toHaveProperty("refusal");
});
