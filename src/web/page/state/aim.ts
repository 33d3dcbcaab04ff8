import { computed, effect, signal } from "@preact/signals";
import { tileAt } from "../../../game/board.ts";
import { type Cell, cellKey, distinct, sameCell } from "../../../game/cell.ts";
import { checkIntent, checkMove } from "../../../game/check.ts";
import type { Draft } from "../../../game/draft.ts";
import type { Intent, Move } from "../../../game/entry.ts";
import { legalMoves, legalShots } from "../../../game/legal.ts";
import { POWERUP_RULES } from "../../../game/powerups/index.ts";
import { aimedAt, reachOf } from "../../../game/reach.ts";
import { addMove, draft } from "./draft.ts";

/** A legal move, and the tiles that light up for it. */
interface Option {
  move: Move;
  cells: Cell[];
}

/** A place on the board, in tiles and their fractions. */
export type Point = Cell;

/** In tiles. */
const TREMBLE = 0.4;

/** What the next tap is for. Without one it takes a tile. */
export const intent = signal<Intent | undefined>(undefined);
/** Where a powerup points, and which of the options there is meant. */
const pointed = signal<{ at: Point; turn: number } | undefined>(undefined);
/** A shape's tiles so far. */
export const chosen = signal<Cell[]>([]);

/** Only a powerup is aimed and then confirmed. Any other move is one tap. */
export const aim = computed(() =>
  intent.value?.verb === "use" ? POWERUP_RULES[intent.value.kind].aim : undefined,
);

export function cellOf({ x, y }: Point): Cell {
  return { x: Math.floor(x), y: Math.floor(y) };
}

function covers({ cells }: Pick<Option, "cells">, cell: Cell): boolean {
  return cells.some((each) => sameCell(each, cell));
}

function takings(open: Draft): Move[] {
  const isFree = (move: Move): boolean => "cell" in move && !tileAt(open.state.board, move.cell)?.owner;
  return [...legalMoves(open, { verb: "claim" }).filter(isFree), ...legalMoves(open, { verb: "attack" })];
}

const everyOption = computed((): Option[] => {
  const [open, wish, how] = [draft.value, intent.value, aim.value];
  if (!open) return [];
  const isRay = wish?.verb === "use" && how?.type === "ray";
  const moves = !wish ? takings(open) : isRay ? legalShots(open, wish.kind) : legalMoves(open, wish);
  return moves.map((move) => ({ move, cells: isRay ? reachOf(open, move) : aimedAt(move) }));
});

const options = computed(() =>
  everyOption.value.filter((option) => chosen.value.every((cell) => covers(option, cell))),
);

export const lit = computed(() => distinct(options.value.flatMap(({ cells }) => cells)));
const litKeys = computed(() => new Set(lit.value.map(cellKey)));

export function isLit(cell: Cell): boolean {
  return litKeys.value.has(cellKey(cell));
}

/** The options on a tile, the largest first, and then those that are best centred on the finger. */
function optionsAt(point: Point): Option[] {
  const away = ({ cells }: Option): number => {
    const middle = (axis: "x" | "y"): number =>
      cells.reduce((sum, cell) => sum + cell[axis] + 0.5, 0) / cells.length;
    return Math.hypot(middle("x") - point.x, middle("y") - point.y);
  };
  return options.value
    .filter((option) => covers(option, cellOf(point)))
    .sort((a, b) => b.cells.length - a.cells.length || away(a) - away(b));
}

/** The use of a powerup that awaits confirming. */
export const picked = computed((): Option | undefined => {
  const how = aim.value;
  if (how?.type === "nothing") return options.value[0];
  if (how?.type === "shape") return chosen.value.length === how.size ? options.value[0] : undefined;
  if (!how || !pointed.value) return undefined;
  const here = optionsAt(pointed.value.at);
  return here[pointed.value.turn % here.length];
});

export function choose(wish: Intent | undefined): void {
  pointed.value = undefined;
  chosen.value = [];
  intent.value = wish;
}

/** A tap on a lit tile. Another on the same tile gives the next way to hit it, or takes it out of a shape. */
export function press(point: Point): void {
  const cell = cellOf(point);
  const before = pointed.value;
  if (!aim.value) commit(optionsAt(point)[0]?.move);
  else if (covers({ cells: chosen.value }, cell)) {
    pointed.value = { at: point, turn: 0 };
    chosen.value = chosen.value.filter((each) => !sameCell(each, cell));
  } else if (before && aim.value.type !== "shape" && sameCell(cellOf(before.at), cell))
    pointed.value = { ...before, turn: before.turn + 1 };
  else pointAt(point);
}

export function drag(point: Point): void {
  const before = pointed.value?.at;
  // A finger that trembles mustn't undo the choice that its tap made.
  const trembles =
    before &&
    sameCell(cellOf(before), cellOf(point)) &&
    Math.hypot(before.x - point.x, before.y - point.y) < TREMBLE;
  if (isLit(cellOf(point)) && !trembles) pointAt(point);
}

function pointAt(point: Point): void {
  pointed.value = { at: point, turn: 0 };
  if (aim.value?.type === "shape") chosen.value = distinct([...chosen.value, cellOf(point)]);
}

export function commit(move: Move | undefined): void {
  if (!move || !draft.value || checkMove(draft.value, move)) return;
  choose(undefined);
  addMove(move);
}

// Someone's remix, or another tab, may take away what was being aimed.
effect(() => {
  if (intent.value && (!draft.value || checkIntent(draft.value, intent.value))) choose(undefined);
  else if (chosen.value.length > 0 && options.value.length === 0) chosen.value = [];
});
