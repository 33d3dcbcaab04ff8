import { expect, test } from "vitest";
import { rankMoves, safestCells } from "../../src/computer/ranking.ts";
import { cellName } from "../../src/game/cell.ts";
import { beginDraft } from "../../src/game/draft.ts";
import { legalMoves } from "../../src/game/legal.ts";
import { writeTarget } from "../../src/game/record/write.ts";
import { play } from "../support/play.ts";

function ranked(lines, intent) {
  const state = play(`ana: join 1\nbo: join 2\n! points ana 50\n${lines}`);
  const draft = beginDraft(state, state.players[0], 0);
  return rankMoves(draft, legalMoves(draft, intent)).map(writeTarget);
}

test("an island comes before a bare tile, and that before a defended one", () => {
  const lines = "! tile G1 bo 2\n! tile G3 bo\n! tile G5..G6 bo";
  expect(ranked(lines, { verb: "attack" })).toEqual(["G5", "G6", "G3", "G1"]);
});

test("a free tile with a powerup is the best claim", () => {
  expect(ranked("! put C7 drill", { verb: "claim" })[0]).toBe("C7");
});

test("a drill goes to the defended tile that it can take", () => {
  expect(ranked("! tile G1 bo\n! tile G3 bo 3\n! tile G5 bo 5", { verb: "use", kind: "drill" })[0]).toBe(
    "G3",
  );
});

test.each([{ verb: "defend" }, { verb: "use", kind: "block" }])(
  "defense goes next to a rival: %o",
  (intent) => {
    expect(ranked("! tile G4 bo", intent)[0]).toBe("F4");
  },
);

test("a purchase goes to the safest tile", () => {
  expect(ranked("! tile A2 bo", { verb: "buy", kind: "boom" })[0]).toBe("C1");
});

test("the safest tiles are empty and far inland, in reading order; the board's edge is no danger", () => {
  const { board } = play("ana: join 1\nbo: join 8");
  expect(safestCells(board, "ana").slice(0, 4).map(cellName)).toEqual(["A1", "B1", "A2", "B2"]);
  expect(safestCells(board, "bo").slice(0, 2).map(cellName)).toEqual(["J10", "K10"]);
  expect(safestCells(board, "bo")).toHaveLength(32);
});

test("on a board that is all theirs, every empty tile is as safe", () => {
  const { board } = play("! rule columns 1\n! rule rows 1\n! rule expand off\nana: join 1");
  expect(safestCells(board, "ana").slice(0, 2).map(cellName)).toEqual(["A1", "B1"]);
});
