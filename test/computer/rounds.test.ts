import { expect, test } from "vitest";
import { hardMoves } from "../../src/computer/levels/hard.ts";
import { seededRandom } from "../../src/computer/random.ts";
import { decide } from "../../src/game/decide.ts";
import { quickOpening } from "../../src/game/quick.ts";
import { NEW_SEASON } from "../../src/game/state.ts";

test("with rounds, hard mostly buys when it can, but not so surely that two of them shop in step", () => {
  const opening = quickOpening(["a", "b"], [1, 2], 12);
  const state = opening.reduce((before, entry) => decide(before, entry, 0).state, NEW_SEASON);
  const random = seededRandom(1);
  const remixes = Array.from({ length: 100 }, () => hardMoves(state, "a", { now: 0, endsAt: null }, random));
  const purchases = remixes.flat().filter(({ verb }) => verb === "buy").length;
  expect(purchases).toBeGreaterThan(50);
  expect(purchases).toBeLessThan(85);
});
