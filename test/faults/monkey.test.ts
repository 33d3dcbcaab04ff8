import { expect, test } from "vitest";
import { Monkey } from "./monkey.ts";

const { MONKEY_ROUNDS, MONKEY_SEED = 1 } = process.env;

test("random commands and presses cause no bug, lose no remix and keep Discord's limits", {
  timeout: 0,
}, async () => {
  const { findings, tally } = await Monkey.run({
    seed: Number(MONKEY_SEED),
    rounds: Number(MONKEY_ROUNDS ?? 25),
    drawn: MONKEY_ROUNDS !== undefined,
  });
  if (MONKEY_ROUNDS)
    console.log({ ...tally, commands: tally.commands.size, controls: [...tally.controls].join(" ") });
  expect(findings).toEqual([]);
  expect(tally.remixes).toBeGreaterThan(0);
  expect(tally.inThreads).toBeGreaterThan(0);
});
