import { expect, test } from "vitest";
import {
  facingToward,
  HEX_DIRECTIONS,
  hexNeighbours,
  readHexTile,
  rotate,
  STEPS,
  shift,
  tileName,
} from "../../../src/hexbox/rules/hex.ts";

test("even rows sit half a tile to the right", () => {
  expect(hexNeighbours(readHexTile("C3")).map(tileName)).toEqual(["D3", "C4", "B4", "B3", "B2", "C2"]);
  expect(hexNeighbours(readHexTile("C2")).map(tileName)).toEqual(["D2", "D3", "C3", "B2", "C1", "D1"]);
});

test("the board doesn't wrap around", () => {
  expect(hexNeighbours(readHexTile("A1")).map(tileName)).toEqual(["B1", "A2"]);
  expect(hexNeighbours(readHexTile("Z26")).map(tileName)).toEqual(["Y26", "Z25"]);
});

test.each(["A0", "A27", "AA1", "1A", "A01", "A", ""])("%j is not a tile", (name) => {
  expect(readHexTile(name)).toBeUndefined();
});

test.each(HEX_DIRECTIONS.map((direction, index) => [direction, index]))(
  "facing %s turns every direction %i steps clockwise",
  (facing, steps) => {
    const turned = HEX_DIRECTIONS.map((direction) => rotate(STEPS[direction], facing).map((n) => n + 0));
    expect(turned).toEqual(HEX_DIRECTIONS.map((_, index) => STEPS[HEX_DIRECTIONS[(index + steps) % 6]]));
  },
);

test.each([
  [[1, 1], "se"],
  [[-1, 2], "sw"],
  [[-2, 1], "w"],
  [[-1, -1], "nw"],
  [[1, -2], "ne"],
  [[2, -1], "e"],
  [[2, 1], "e"],
  [[1, 2], "se"],
  [[3, -2], "ne"],
  [[0, 0], "e"],
])("an aim at %j faces %s: the nearest direction, and clockwise on a tie", (offset, facing) => {
  const from = readHexTile("H8");
  expect(facingToward(from, shift(from, offset))).toBe(facing);
});
