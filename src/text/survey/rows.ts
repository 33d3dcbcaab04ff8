import { type Tile, tileAt } from "../../game/board.ts";
import { type Cell, cellName, columnName, rectangle } from "../../game/cell.ts";
import { commas, say, sentences, type Text } from "../../language/text.ts";
import type { Surveyed } from "./lands.ts";
import { describePowerups, describeTowers } from "./tiles.ts";

/** Neighbouring items that are alike, grouped. */
function groupsOf<Item>(items: readonly Item[], alike: (one: Item, next: Item) => boolean): [Item, Item][] {
  const groups: [first: Item, last: Item][] = [];
  for (const item of items) {
    const group = groups.at(-1);
    if (group && alike(group[1], item)) group[1] = item;
    else groups.push([item, item]);
  }
  return groups;
}

/** An area from its top left tile to its bottom right: whose each stretch of a row is, and then what stands on it. */
export function describeRows({ state: { board }, names, viewer }: Surveyed, from: Cell, to: Cell): Text[] {
  const tileOf = (cell: Cell): Tile => tileAt(board, cell) as Tile;
  const sameLand = (one: Cell, other: Cell): boolean =>
    tileOf(one).owner === tileOf(other).owner && tileOf(one).sealed === tileOf(other).sealed;
  const stretch = ([first, last]: [Cell, Cell]): Text => {
    const { owner, sealed } = tileOf(first);
    const ends = { from: columnName(first.x), to: columnName(last.x) };
    return say("survey.stretch", {
      whose: sealed ? "sealed" : owner === null ? "free" : owner === viewer ? "you" : "rival",
      columns: first === last ? ends.from : say("survey.run", ends),
      player: owner === null ? "" : names(owner),
    });
  };

  const rowAt = ({ y }: Cell): Cell[] => rectangle({ x: from.x, y }, { x: to.x, y });
  const contents = (start: Cell): Text[] => {
    // Every sealed block holds the same powerups, which nobody can reach.
    const open = rowAt(start).filter((cell) => !tileOf(cell).sealed);
    const [towers, powerups] = [describeTowers(board, open), describePowerups(board, open)];
    return towers || powerups ? [sentences(towers, powerups)] : [];
  };
  const bands = groupsOf(rectangle(from, { x: from.x, y: to.y }), (one, { y }) =>
    rowAt(one).every((cell) => sameLand(cell, { x: cell.x, y })),
  );
  return [
    say("survey.area", { from: cellName(from), to: cellName(to) }),
    ...bands.flatMap(([first, last]) => {
      const runs = commas(...groupsOf(rowAt(first), sameLand).map(stretch));
      return [
        first === last
          ? say("survey.row", { row: first.y + 1, runs })
          : say("survey.rows", { from: first.y + 1, to: last.y + 1, runs }),
        ...rectangle(first, last).flatMap(contents),
      ];
    }),
  ];
}
