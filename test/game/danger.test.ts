import { expect, test } from "vitest";
import { findDanger } from "../../src/game/danger.ts";
import { CLOCK_START } from "../../src/game/record/limits.ts";
import { HOUR } from "../../src/game/vocabulary.ts";
import { markdown } from "../../src/language/markup.ts";
import { describeDanger } from "../../src/text/danger.ts";
import { play } from "../support/play.ts";

const NEIGHBOURS = "! rule alternate off\n! rule unlock.nuke 0\nana: join 1\nbo: join 2\n! tile G1..H6 bo\n";
const ISLAND = "! tile H7..H8 ana\n";

function warning(lines, now = CLOCK_START) {
  const danger = findDanger(play(NEIGHBOURS + lines), "ana", now);
  return (
    danger &&
    markdown(
      describeDanger(danger, () => "Bo"),
      "en",
    )
  );
}

test.each([
  [ISLAND, "Bo can take your island H7 and H8 in one turn. Defend one of them, or add a third."],
  ["! tile A1..E6 free", "You have only 6 tiles left, and Bo is next to you. Grow or defend."],
  [
    `${ISLAND}! put N1 nuke`,
    "Bo's nuke can take 9 tiles of yours at D2 and erase a freeze and a defense block.",
  ],
  ["! put E1 drill", "Bo's boom can take 4 tiles of yours at E1 and erase a drill."],
  [
    `! tile A1..E6 free\n! tile E1 ana\n! put E1 boom\n! put F1 drill\n! put F2 drill\n! put F3 drill\n${["F4", "F5", "F6"].map((cell) => `! put ${cell} freeze`).join("\n")}`,
    "Bo can take your drill on F1, as you have no empty tile for it to move to.",
  ],
])("warning %#", (lines, words) => {
  expect(warning(lines)).toBe(words);
});

test.each([
  ["an ordinary border, with the boom that everyone starts with", ""],
  ["a defended island", `${ISLAND}! tile H8 ana 1`],
  ["an island that nobody touches", "! tile H20..H21 ana"],
  ["a locked nuke", "! put N1 nuke\n! rule unlock.nuke 99"],
  ["a rival who is reloading", "! rule reload 1\n! put N1 nuke\n! open all\nbo: use nuke O1\n! put N1 nuke"],
  ["someone who is spared", "! rule mercy 18\n! tile A1..E6 free"],
  ["someone who is frozen", `${ISLAND}ana: use freeze`],
  ["a rival who is frozen", `${ISLAND}bo: use freeze`],
  ["someone who is out", "! tile A1..F6 free"],
])("there is no warning for %s", (_, lines) => {
  expect(warning(lines)).toBeUndefined();
});

test("a danger returns when a timed freeze ends", () => {
  const lines = `! rule freeze.hours 8\n${ISLAND}ana: use freeze`;
  expect(warning(lines, CLOCK_START + 8 * HOUR - 1)).toBeUndefined();
  expect(warning(lines, CLOCK_START + 8 * HOUR)).toContain("island");
});
