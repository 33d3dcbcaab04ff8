import { tileAt } from "../../../game/board.ts";
import { type Cell, readingOrder, sameCell, step } from "../../../game/cell.ts";
import type { Direction } from "../../../game/vocabulary.ts";
import { aim, cellOf, choose, drag, intent, isLit, lit, type Point, press } from "../state/aim.ts";
import { draft, scene, undoMove } from "../state/draft.ts";
import { blockAt } from "../state/history.ts";
import { catchUp, wantedBlock, wayIn } from "../state/seat.ts";
import { cursor, followed, inspected, isWide, panel, passing } from "../state/selection.ts";
import {
  camera,
  centre,
  lookAt,
  pointOf,
  reveal,
  showBoard,
  showLand,
  startCamera,
  TILE,
  zoomBy,
} from "./camera.ts";

const ARROWS: Record<string, Direction> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

function inspect(cell: Cell | undefined): void {
  const isOpen = cell && inspected.value && sameCell(cell, inspected.value);
  inspected.value = cell && !isOpen && tileAt(scene.value.state.board, cell) ? cell : undefined;
  if (!isWide.value) panel.value = undefined;
}

function tap(point: Point): void {
  const cell = cellOf(point);
  const { board } = scene.value.state;
  const block = wayIn.value?.how === "pick" && tileAt(board, cell)?.sealed ? blockAt(board, cell) : undefined;
  const isTarget = isLit(cell);
  inspect(block || intent.value || isTarget ? undefined : cell);
  if (block) wantedBlock.value = block;
  else if (isTarget) press(point);
}

function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { board } = scene.value.state;
  const middle = cellOf(centre());
  const here = cursor.value ?? (tileAt(board, middle) ? middle : { x: 0, y: 0 });
  const moveTo = (cell: Cell | undefined): void => {
    cursor.value = cell && tileAt(board, cell) ? cell : here;
    reveal(cursor.value);
  };
  const pick = (): void => (cursor.value ? tap({ x: here.x + 0.5, y: here.y + 0.5 }) : moveTo(here));
  const arrow = ARROWS[event.key];
  const actions: Record<string, () => void> = {
    enter: pick,
    " ": pick,
    n: () => moveTo(lit.value.find((cell) => cursor.value && readingOrder(cell, here) > 0) ?? lit.value[0]),
    i: () => inspect(here),
    u: undoMove,
    m: () => draft.value && showLand(draft.value.player),
    "+": () => zoomBy(1.5),
    "=": () => zoomBy(1.5),
    "-": () => zoomBy(1 / 1.5),
    "0": showBoard,
  };
  const action = arrow ? () => moveTo(step(here, arrow)) : actions[event.key.toLowerCase()];
  action?.();
  if (action) event.preventDefault();
}

/** Closes what lies over the board, and gives it the keyboard. */
export function focusBoard(): void {
  inspect(undefined);
  document.querySelector<HTMLElement>(".map")?.focus();
}

export function dismiss(): void {
  choose(undefined);
  inspect(undefined);
  for (const shown of [passing, followed, catchUp]) shown.value = undefined;
}

export function startInput(element: HTMLElement): void {
  /** The finger came down on a target of the powerup, so it aims and doesn't pan. */
  let aiming = false;
  /** On tiles too small to tell apart, a finger would draft the wrong one. */
  let tooSmall = false;

  startCamera(element, () => aiming);
  element.addEventListener("pointerdown", (event) => {
    const point = pointOf(event);
    cursor.value = undefined;
    tooSmall = event.pointerType === "touch" && camera.value.k < TILE.tappable;
    aiming =
      event.isPrimary && event.button === 0 && !tooSmall && aim.value !== undefined && isLit(cellOf(point));
    if (aiming) press(point);
  });
  element.addEventListener("pointermove", (event) => {
    if (aiming && event.buttons > 0) drag(pointOf(event));
    else if (event.pointerType === "mouse" && event.buttons === 0)
      element.classList.toggle("over-target", isLit(cellOf(pointOf(event))));
  });
  // Or else a quick drag counts as a fling, and the next tap only stops it.
  element.addEventListener("touchmove", (event) => aiming && event.preventDefault(), { passive: false });
  element.addEventListener("click", (event) => {
    const point = pointOf(event);
    if (tooSmall && isLit(cellOf(point))) lookAt(point, TILE.tappable * 1.6);
    else if (!aiming) tap(point);
  });
  // A long press, or the right button: the way to a lit tile's card.
  element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (!aiming) inspect(cellOf(pointOf(event)));
  });
  element.addEventListener("keydown", onKey);
}
