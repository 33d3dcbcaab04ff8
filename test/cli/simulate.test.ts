import { Command } from "commander";
import { expect, test, vi } from "vitest";
import { addSimulateCommand } from "../../src/cli/simulate.ts";
import { UserError } from "../../src/language/user-error.ts";
import { play } from "../support/play.ts";

function run(words) {
  const program = new Command();
  addSimulateCommand(program);
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  try {
    program.parse(["simulate", ...words.split(" ")], { from: "user" });
    return write.mock.calls.join("");
  } finally {
    write.mockRestore();
  }
}

test("simulate prints a record that replays, under the given rules", () => {
  const state = play(run("--players 3 --remixes 40 --rule cooldown=60 --rule Timezone=Europe/Berlin"));
  expect(state).toMatchObject({ remix: 40, settings: { cooldown: 60, timezone: "Europe/Berlin" } });
  expect(state.players).toHaveLength(3);
});

test("the seed decides the season", () => {
  const moves = (seed) => run(`--remixes 60 --seed ${seed}`).replace(/title.*/, "");
  expect(moves(7)).toBe(moves(7));
  expect(moves(7)).not.toBe(moves(8));
});

test.each([
  ["--players 0", "from 1 to 240"],
  ["--remixes lots", "--remixes takes a whole number"],
  ["--seed 1.5", "--seed takes a whole number"],
  ["--rule cooldown", "NAME=VALUE"],
  ["--rule cooldwn=5", "cooldown"],
  ["--rule turns=99", "1 to 10"],
  ["--rule columns=24 --rule rows=24", "240"],
  ["--players 30 --rule expand=off", "room for only 24"],
])("%s is refused with what would work", (words, hint) => {
  expect(() => run(words)).toThrow(UserError);
  expect(() => run(words)).toThrow(hint);
});
