import { expect, test } from "vitest";
import { layBoard } from "../../src/game/board.ts";

const SIGNS = { boom: "*", freeze: "@", drill: "T", block: "X" };

// A stored season holds only the layout's numbers, so any change here would change its board.
test("a board is laid as stored seasons expect", () => {
  const { tiles, blocks } = layBoard({ columns: 2, rows: 2, lane: 1 });
  const sign = ({ powerup, sealed }) => (sealed ? (SIGNS[powerup] ?? "#") : ".");
  const blockRows = [
    "######.######",
    "######.######",
    "##*@##.##*@##",
    "##TX##.##TX##",
    "######.######",
    "######.######",
  ];
  expect(tiles.map((row) => row.map(sign).join(""))).toEqual([...blockRows, ".............", ...blockRows]);
  expect(tiles.flat().filter(({ owner, defense }) => owner !== null || defense !== 0)).toEqual([]);
  expect(tiles.flat().filter(({ powerup }) => powerup)).toHaveLength(16);
  expect(blocks).toEqual([
    { x: 0, y: 0 },
    { x: 7, y: 0 },
    { x: 0, y: 7 },
    { x: 7, y: 7 },
  ]);
});
