import { type Board, landOf, tileAt } from "./board.ts";
import { type Cell, neighbours, readingOrder, sameCell, square } from "./cell.ts";
import { checkAim, checkIntent } from "./check.ts";
import type { Draft } from "./draft.ts";
import type { Intent, Move } from "./entry.ts";
import { CHARGE_TILES, DIRECTIONS, type PlayerId, ZONE_SIDES } from "./vocabulary.ts";

/** Every legal move of one sort. It proposes candidates, and the judge of typed moves sifts them. */
export function legalMoves(draft: Draft, intent: Intent): Move[] {
  if (checkIntent(draft, intent)) return [];
  return candidates(draft, intent).filter((move) => !checkAim(draft, move));
}

/** The legal charges that cover any of `anchors`. */
export function chargesOn(draft: Draft, anchors: readonly Cell[]): Cell[][] {
  if (checkIntent(draft, { verb: "use", kind: "charge" })) return [];
  return shapesOn(anchors).filter((cells) => !checkAim(draft, { verb: "use", kind: "charge", cells }));
}

/** The legal charges that cover all of `chosen`, which holds at least one cell. */
export function chargesThrough(draft: Draft, chosen: readonly Cell[]): Cell[][] {
  return chargesOn(draft, chosen.slice(0, 1)).filter((cells) =>
    chosen.every((wanted) => cells.some((cell) => sameCell(cell, wanted))),
  );
}

/** Whether a charge has room on a cell. It stops at the first shape that fits. */
export function fitsCharge(draft: Draft, anchor: Cell): boolean {
  return SHAPES.some(
    (shape) => !checkAim(draft, { verb: "use", kind: "charge", cells: place(shape, anchor) }),
  );
}

/** The tiles that touch a player's land and are not theirs, in reading order. */
export function frontier(board: Board, player: PlayerId): Cell[] {
  const outside = landOf(board, player)
    .flatMap(neighbours)
    .filter((cell) => (tileAt(board, cell) ?? { owner: player }).owner !== player);
  return distinct(outside);
}

function candidates({ state: { board }, player }: Draft, intent: Intent): Move[] {
  const land = (): Cell[] => landOf(board, player);
  const edge = (): Cell[] => frontier(board, player);
  if (!("kind" in intent)) {
    const { verb } = intent;
    return (verb === "defend" ? land() : edge()).map((cell) => ({ verb, cell }));
  }
  const { verb, kind } = intent;
  if (verb === "buy") return land().map((cell) => ({ verb, kind, cell }));
  switch (kind) {
    case "freeze":
    case "burst":
      return [{ verb, kind }];
    case "drill":
    case "block":
      return (kind === "block" ? land() : edge()).map((cell) => ({ verb, kind, cell }));
    case "boom":
    case "nuke": {
      const side = ZONE_SIDES[kind];
      const corners = edge().flatMap(({ x, y }) => square({ x: x - side + 1, y: y - side + 1 }, side));
      return distinct(corners).map((cell) => ({ verb, kind, cell }));
    }
    case "charge":
      return shapesOn(edge()).map((cells) => ({ verb, kind, cells }));
    case "bolt":
      return land().flatMap((cell) => DIRECTIONS.map((direction) => ({ verb, kind, cell, direction })));
  }
}

/** Without repeats, in reading order. */
export function distinct(cells: readonly Cell[]): Cell[] {
  const sorted = cells.toSorted(readingOrder);
  return sorted.filter((cell, index) => index === 0 || !sameCell(cell, sorted[index - 1] as Cell));
}

/** Every joined shape of a charge's size that covers (0, 0), each in reading order. */
const SHAPES = ((): Cell[][] => {
  let shapes: Cell[][] = [[{ x: 0, y: 0 }]];
  for (let size = 2; size <= CHARGE_TILES; size++) {
    const grown = shapes
      .flatMap((shape) => shape.flatMap(neighbours).map((cell) => distinct([...shape, cell])))
      .filter((shape) => shape.length === size);
    shapes = [...new Map(grown.map((shape) => [JSON.stringify(shape), shape])).values()];
  }
  return shapes;
})();

function place(shape: readonly Cell[], anchor: Cell): Cell[] {
  return shape.map(({ x, y }) => ({ x: anchor.x + x, y: anchor.y + y }));
}

/** Every shape that covers one of the anchors, once: it is listed for the first anchor that it covers. */
function shapesOn(anchors: readonly Cell[]): Cell[][] {
  const key = ({ x, y }: Cell): number => y * 4096 + x;
  const done = new Set<number>();
  return anchors.flatMap((anchor) => {
    const placed = SHAPES.map((shape) => place(shape, anchor));
    const fresh = placed.filter((shape) => !shape.some((cell) => done.has(key(cell))));
    done.add(key(anchor));
    return fresh;
  });
}
