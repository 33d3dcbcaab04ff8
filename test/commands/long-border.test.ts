import { expect, test } from "vitest";
import { stepsFrom } from "../../src/commands/play/steps.ts";
import { bestMoves } from "../../src/computer/ranking.ts";
import { frontier } from "../../src/game/board.ts";
import { cellName, readCell } from "../../src/game/cell.ts";
import { beginDraft } from "../../src/game/draft.ts";
import { replay } from "../../src/game/record/replay.ts";
import { writeTarget } from "../../src/game/record/write.ts";
import { english } from "../../src/language/markup.ts";

const { state } = replay(`
  ! rule columns 20
  ! rule rows 3
  ana: join 1
  ! open all
  ! tile A10..FB10 ana
  ! put A10 charge`);
const draft = beginDraft(state, state.players[0], 0);

test("on a border too long to weigh every charge, a charge may still start anywhere", () => {
  const border = frontier(state.board, "ana").map(cellName);
  const { steps } = stepsFrom(draft, ["use", "charge"], (id) => id);
  expect(border.length).toBeGreaterThan(300);
  expect(steps.map(({ label }) => label).sort()).toEqual(border.sort());
  expect(english(steps.at(-1).effect())).toContain("at best");
});

test("and autocomplete finds the charges on a tile that is typed", () => {
  const charges = bestMoves(draft, { verb: "use", kind: "charge" }, [readCell("FB11")]);
  expect(charges.map(writeTarget)).toContain("FB11 FB12 FB13 FB14");
});
