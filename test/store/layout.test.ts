import { expect, test } from "vitest";
import { layBoard } from "../../src/game/board.ts";
import { cellName } from "../../src/game/cell.ts";

// Loading a season lays its board again from three numbers, so any change here would change stored seasons.

test("a board is laid as every release has laid it", () => {
  const { tiles, blocks, ...size } = layBoard({ columns: 2, rows: 2, lane: 1 });
  expect(size).toEqual({ columns: 2, rows: 2, lane: 1, width: 13, height: 13 });
  expect(blocks.map(cellName)).toEqual(["A1", "H1", "A8", "H8"]);
  const sealed = { owner: null, defense: 0, powerup: null, sealed: true };
  const block = [
    [null, null, null, null, null, null],
    [null, null, null, null, null, null],
    [null, null, "boom", "freeze", null, null],
    [null, null, "drill", "block", null, null],
    [null, null, null, null, null, null],
    [null, null, null, null, null, null],
  ].map((row) => row.map((powerup) => ({ ...sealed, powerup })));
  const lane = { owner: null, defense: 0, powerup: null, sealed: false };
  const band = block.map((row) => [...row, lane, ...row]);
  expect(tiles).toEqual([...band, Array(13).fill(lane), ...band]);
});

test("lanes lie only between blocks", () => {
  expect(layBoard({ columns: 3, rows: 1, lane: 0 })).toMatchObject({ width: 18, height: 6 });
  expect(layBoard({ columns: 3, rows: 2, lane: 2 }).blocks.map(cellName)).toEqual([
    "A1",
    "I1",
    "Q1",
    "A9",
    "I9",
    "Q9",
  ]);
});
