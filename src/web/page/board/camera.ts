import { effect, signal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { frontier, landOf } from "../../../game/board.ts";
import { type Cell, distance } from "../../../game/cell.ts";
import { hasRounds } from "../../../game/rounds.ts";
import type { PlayerId } from "../../../game/vocabulary.ts";
import type { Box } from "../../../render/context.ts";
import { readNumbers, writeAddress } from "../state/address.ts";
import type { Point } from "../state/aim.ts";
import { draft, scene } from "../state/draft.ts";
import { panel } from "../state/selection.ts";

/** Tile sizes in CSS pixels. */
export const TILE = { tappable: 20, roomy: 48, largest: 96 };
/** The rulers lie over the top and left edges. */
export const RULER = 22;
const PADDING = 6;
const GLIDE_TIME = 260;

/** From tiles to CSS pixels: `k` is a tile's side. */
export const camera = signal(zoomIdentity);
export const room = signal({ width: 1, height: 1 });
export const moving = signal(false);

const behavior = zoom<HTMLElement, unknown>().clickDistance(6);
let element: HTMLElement;
let glide = 0;

/** The nearest place that lies on a whole device pixel. */
export function onPixel(place: number): number {
  return Math.round(place * devicePixelRatio) / devicePixelRatio;
}

function fittingSize({ width, height }: { width: number; height: number }): number {
  const spare = RULER + 2 * PADDING;
  return Math.max(1, Math.min((room.value.width - spare) / width, (room.value.height - spare) / height));
}

export function centre(): Point {
  const [x, y] = camera.value.invert([(room.value.width + RULER) / 2, (room.value.height + RULER) / 2]);
  return { x, y };
}

/** Some of the board always stays in the middle of the screen. */
function constrain({ x, y, k }: ZoomTransform): ZoomTransform {
  const { board } = scene.value.state;
  const within = (start: number, screen: number, tiles: number): number =>
    Math.min(screen * 0.6, Math.max(screen * 0.4 - tiles * k, start));
  return zoomIdentity
    .translate(within(x, room.value.width, board.width), within(y, room.value.height, board.height))
    .scale(k);
}

function place({ x, y }: Point, size: number): void {
  const { width, height } = room.value;
  const to = zoomIdentity
    .translate((width + RULER) / 2 - x * size, (height + RULER) / 2 - y * size)
    .scale(size);
  behavior.transform(select(element), constrain(to));
}

/** Whole device pixels a tile keep the drawing sharp. */
function allowedSize(size: number): number {
  const [least, most] = behavior.scaleExtent();
  return (
    Math.max(1, Math.floor(Math.min(most, Math.max(least, size)) * devicePixelRatio + 0.01)) /
    devicePixelRatio
  );
}

export function lookAt(to: Point, wantedSize: number): void {
  const [from, fromSize, size] = [centre(), camera.value.k, allowedSize(wantedSize)];
  const start = performance.now();
  const jumps = camera.value === zoomIdentity || matchMedia("(prefers-reduced-motion)").matches;
  const step = (): void => {
    const left = jumps ? 0 : Math.max(0, 1 - (performance.now() - start) / GLIDE_TIME) ** 3;
    const between = (a: number, b: number): number => b + (a - b) * left;
    moving.value = left > 0;
    place({ x: between(from.x, to.x), y: between(from.y, to.y) }, between(fromSize, size));
    if (left > 0) glide = requestAnimationFrame(step);
  };
  cancelAnimationFrame(glide);
  step();
}

export function zoomBy(factor: number): void {
  lookAt(centre(), camera.value.k * factor);
}

export function showBoard(): void {
  const { board } = scene.value.state;
  lookAt({ x: board.width / 2, y: board.height / 2 }, Math.min(fittingSize(board), TILE.roomy));
}

function sortedPlaces(cells: readonly Cell[], axis: "x" | "y"): number[] {
  return cells.map((cell) => cell[axis]).sort((a, b) => a - b);
}

/** With a tile to spare on each side. */
function boxAround(cells: readonly Cell[]): Box {
  const [xs, ys] = [sortedPlaces(cells, "x"), sortedPlaces(cells, "y")];
  const [x = 0, y = 0] = [xs[0], ys[0]];
  return { x: x - 1, y: y - 1, width: (xs.at(-1) ?? 0) - x + 3, height: (ys.at(-1) ?? 0) - y + 3 };
}

/** If they don't fit with tiles of `least` pixels, the outlying ones are left out. */
export function showCells(cells: readonly Cell[], least = 0): void {
  if (cells.length === 0) return;
  const median = (axis: "x" | "y"): number => sortedPlaces(cells, axis)[cells.length >> 1] ?? 0;
  const heart = { x: median("x"), y: median("y") };
  let shown = cells.toSorted((a, b) => distance(a, heart) - distance(b, heart));
  while (shown.length > 1 && fittingSize(boxAround(shown)) < 0.85 * least)
    shown = shown.slice(0, shown.length * 0.95);
  const box = boxAround(shown);
  const size = Math.max(least, Math.min(TILE.roomy, fittingSize(box)));
  // Board is better to look at than what lies beyond its edge.
  const middle = (axis: "x" | "y", side: "width" | "height"): number => {
    const [half, tiles] = [(room.value[side] - RULER) / size / 2 - 0.5, scene.value.state.board[side]];
    return 2 * half > tiles ? tiles / 2 : Math.max(half, Math.min(tiles - half, box[axis] + box[side] / 2));
  };
  lookAt({ x: middle("x", "width"), y: middle("y", "height") }, size);
}

export function showLand(player: PlayerId): void {
  const { board } = scene.value.state;
  const edge = player === draft.value?.player ? frontier(board, player) : [];
  showCells([...landOf(board, player), ...edge], edge.length > 0 ? TILE.tappable + 4 : 0);
}

/** A quick game is fought all over its board, so it opens on all of it where a finger can hit its tiles. */
function isPlayedWhole(): boolean {
  const { state } = scene.value;
  return hasRounds(state) && fittingSize(state.board) >= TILE.tappable;
}

/** Moves only if the tile is out of sight. */
export function reveal(cell: Cell): void {
  const [x, y] = camera.value.apply([cell.x, cell.y]);
  const { k } = camera.value;
  if (x < RULER || y < RULER || x + k > room.value.width || y + k > room.value.height) lookAt(cell, k);
}

export function pointOf({ clientX, clientY }: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  const [x, y] = camera.value.invert([clientX - left, clientY - top]);
  return { x, y };
}

/** Drag, pinch and wheel, except while `isAiming` says that the finger is taken. */
export function startCamera(target: HTMLElement, isAiming: () => boolean): void {
  element = target;
  room.value = { width: element.clientWidth, height: element.clientHeight };
  let shownPanel = panel.value;
  new ResizeObserver(() => {
    const middle = centre();
    // Words under the board take the room that they need, and that mustn't move a tile from under a finger.
    const recentres = element.clientWidth !== room.value.width || panel.value !== shownPanel;
    shownPanel = panel.value;
    room.value = { width: element.clientWidth, height: element.clientHeight };
    if (recentres) place(middle, camera.value.k);
  }).observe(element);
  effect(() => {
    behavior.scaleExtent([Math.min(TILE.tappable, 0.8 * fittingSize(scene.value.state.board)), TILE.largest]);
  });
  behavior
    .constrain(constrain)
    .filter((event: MouseEvent) => event.type === "wheel" || (!event.button && !isAiming()))
    .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (sourceEvent) moving.value = true;
      camera.value = transform;
    })
    .on("start", ({ sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (sourceEvent) cancelAnimationFrame(glide);
    })
    .on("end", ({ sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (!sourceEvent || !moving.value) return;
      moving.value = false;
      queueMicrotask(() => place(centre(), allowedSize(camera.value.k + 0.5 / devicePixelRatio)));
    });
  // Two quick taps are two moves.
  select(element).call(behavior).on("dblclick.zoom", null);

  // The address gives the tiles across the window's shorter side, so that it suits any screen, with or without a panel.
  const shorterSide = (): number => Math.min(innerWidth, innerHeight);
  const [x, y, tiles] = readNumbers("view", 3) ?? [];
  if (x !== undefined && y !== undefined && tiles)
    lookAt({ x, y }, shorterSide() / tiles + 0.5 / devicePixelRatio);
  else if (draft.value && !isPlayedWhole()) showLand(draft.value.player);
  else showBoard();
  effect(() => {
    if (moving.value) return;
    const numbers = [centre().x, centre().y, shorterSide() / camera.value.k];
    writeAddress("view", numbers.map((each) => Number(each.toFixed(1))).join());
  });
}
