import fc from "fast-check";
import { expect, test } from "vitest";
import { simulate } from "../../src/computer/simulate.ts";
import { writeEntry, writeRecord } from "../../src/game/record/write.ts";
import { play } from "../support/play.ts";

function season(players, remixes, settings = {}, seed = 1) {
  const rules = Object.entries(settings).map(([name, value]) => ({ name, value }));
  const played = [...simulate({ players, remixes, seed, rules })];
  const lines = played.map(({ at, entry }) => ({ at, line: writeEntry(entry) }));
  return { state: played.at(-1).state, record: [...writeRecord({}, lines)].join("\n") };
}

test("under any rules, the record replays to the simulated state", () => {
  const settings = fc.record(
    {
      columns: fc.integer({ min: 1, max: 3 }),
      rows: fc.integer({ min: 1, max: 2 }),
      lane: fc.integer({ min: 0, max: 4 }),
      turns: fc.integer({ min: 1, max: 10 }),
      cooldown: fc.constantFrom(0, 1, 480, 10_080),
      bank: fc.constantFrom(1, 3, 100),
      stall: fc.constantFrom(0, 1, 720),
      alternate: fc.boolean(),
      rejoin: fc.boolean(),
      openAt: fc.constantFrom(10, 30),
      "freeze.remixes": fc.constantFrom(1, 100),
      "bolt.reach": fc.constantFrom(1, 5),
      "unlock.bolt": fc.constant(0),
      "unlock.nuke": fc.constant(0),
      "unlock.defense": fc.constant(50),
      "price.freeze": fc.constant(0),
      "price.bolt": fc.constant(0),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 6 }), settings, fc.nat(), (players, rules, seed) => {
      const { state, record } = season(players, 80, rules, seed);
      expect(play(record)).toEqual(state);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([228, 240])("%i players all find a seat", (players) => {
  const { state } = season(players, 300, { cooldown: 480 });
  expect([state.players.length, state.remix]).toEqual([players, 300]);
});

test("it stops when the season ends", () => {
  expect(season(4, 100, { endAt: 20 }).state).toMatchObject({ remix: 20, over: true });
});

test("a lone player who must alternate goes on only by the stall rule", () => {
  expect(season(1, 10).state.remix).toBe(10);
  expect(season(1, 10, { stall: 0 }).state).toMatchObject({ remix: 2, over: false });
});
