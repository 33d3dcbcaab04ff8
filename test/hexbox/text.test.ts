import { expect, test } from "vitest";
import { builtInLevels } from "../../src/hexbox/built-in-levels.ts";
import { abilitySummary, tagSummary } from "../../src/hexbox/text/describe.ts";
import { english } from "../../src/language/markup.ts";
import { attempt, logOf, spell } from "./support.ts";

test("the log gives each move, cast and round a line", () => {
  const level = {
    map: "2 2 2 0 0 0",
    place: "knight A1, rat C1, rat D1",
    tags: { ash: { lifetime: 1 } },
    abilities: {
      bash: spell(
        { damage: 1, tag: "ash" },
        {
          damage: [[0, 0]],
          push: [[0, 0, "e"]],
          tag: [
            [-1, 0],
            [0, 0],
          ],
        },
      ),
    },
  };
  expect(logOf(attempt(level, "move B1; cast bash C1; end"))).toEqual([
    "knight (A1) moves to B1.",
    "knight (B1) casts bash at C1. rat (C1) takes 1. rat (D1) takes 2 from the crush, is stunned and is shoved to E1. rat (C1) is shoved to D1 and takes 2 from the fall. ash appears on B1 and C1.",
    "rat (E1) is stunned and misses a turn.",
    "ash expires on B1 and C1.",
    "Round 2 begins.",
  ]);
});

test("abilities and tags are described from their numbers", () => {
  const { level } = builtInLevels().find(({ key }) => key === "powder-yard");
  expect(english(abilitySummary(level, level.abilities.kick))).toBe("1 damage, shoves, range 1");
  expect(english(tagSummary(level, level.tags.bomb))).toBe(
    "after 2 rounds: 3 damage, covers 7 tiles, shoves",
  );
});
