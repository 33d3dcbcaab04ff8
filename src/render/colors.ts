import { colorsNamed, converter, formatHex, wcagContrast } from "culori";
import type { Look, PlayerId } from "../game/vocabulary.ts";
import { THEME } from "./theme.ts";

export const FREE_LAND = "#2c3247";

/** In the order they are handed out. test/render/colors.test.ts holds them apart. */
export const PALETTE: readonly string[] = [
  "#e4455b",
  "#288aff",
  "#fdd917",
  "#57bf67",
  "#ac5fd5",
  "#ff8e00",
  "#fc96cc",
  "#008995",
  "#b9fc85",
  "#a5316d",
  "#f7ecdf",
  "#5850e5",
  "#a55f09",
  "#afacff",
  "#1f8143",
  "#f750b8",
  "#9c8f00",
  "#7f90b8",
  "#ffbc84",
  "#3d6190",
  "#8628b1",
  "#88dea5",
  "#b11500",
  "#c38686",
];

export const COLOR_NAMES: readonly string[] = [
  ...new Set([
    ...["red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "white", "teal"],
    ...Object.keys(colorsNamed),
  ]),
];

/** Distances in Oklab, where black to white is 1. */
const MIN_DISTANCE = 0.07;
const MIN_DISTANCE_FROM_FREE_LAND = 0.14;
/** Anything darker would pass for a sealed block. */
const MIN_LIGHTNESS = 0.4;

type Point = readonly [lightness: number, a: number, b: number];
type Clash = { with: "free" | "freeze" | number };

const toOklab = converter("oklab");

function locate(color: string): Point {
  const { l = 0, a = 0, b = 0 } = toOklab(color) ?? {};
  return [l, a, b];
}

function gap(one: Point, other: Point): number {
  return Math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 + (one[2] - other[2]) ** 2);
}

/** Infinite when there are no others. */
function nearestGap(point: Point, others: readonly Point[]): number {
  return others.reduce((least, other) => Math.min(least, gap(point, other)), Infinity);
}

const FREE_POINT = locate(FREE_LAND);
const FREEZE_POINT = locate(THEME.freeze);

function findClash(point: Point, taken: readonly Point[]): Clash | undefined {
  if (point[0] < MIN_LIGHTNESS || gap(point, FREE_POINT) < MIN_DISTANCE_FROM_FREE_LAND)
    return { with: "free" };
  if (gap(point, FREEZE_POINT) < MIN_DISTANCE) return { with: "freeze" };
  const gaps = taken.map((other) => gap(point, other));
  const least = Math.min(...gaps);
  return least < MIN_DISTANCE ? { with: gaps.indexOf(least) } : undefined;
}

const LEVELS = ["11", "33", "55", "77", "99", "bb", "dd", "ff"];

/** The palette, then an even spread of every other colour that shows on the board. */
const CANDIDATES = [
  ...PALETTE,
  ...LEVELS.flatMap((r) => LEVELS.flatMap((g) => LEVELS.map((b) => `#${r}${g}${b}`))),
]
  .map((color) => ({ color, point: locate(color) }))
  .filter(({ point }) => !findClash(point, []));

/** Yields colours for newcomers without end: the palette's while they fit, then the one with most room. */
function* freshColors(taken: readonly string[]): Generator<string, never> {
  const points = taken.map(locate);
  const options = CANDIDATES.map((candidate) => ({
    ...candidate,
    room: nearestGap(candidate.point, points),
  }));
  for (;;) {
    const best =
      options.slice(0, PALETTE.length).find(({ room }) => room >= MIN_DISTANCE) ??
      options.reduce((a, b) => (b.room > a.room ? b : a));
    yield best.color;
    for (const option of options) option.room = Math.min(option.room, gap(option.point, best.point));
  }
}

export function nextColor(taken: readonly string[]): string {
  return freshColors(taken).next().value;
}

/** What a colour could be mistaken for; a number is an index into `taken`. */
export function colorClash(color: string, taken: readonly string[]): Clash | undefined {
  return findClash(locate(color), taken.map(locate));
}

/** Those of the colours, by name or code, that can't be mistaken for anything. */
export function distinctColors(colors: readonly string[], taken: readonly string[]): string[] {
  const points = taken.map(locate);
  return colors.filter((color) => !findClash(locate(color), points));
}

/** The nearest colour that doesn't clash or, when all do, the one with most room. */
export function suggestColor(wanted: string, taken: readonly string[]): string {
  const target = locate(wanted);
  const points = taken.map(locate);
  if (!findClash(target, points)) return wanted;
  const nearestFirst = CANDIDATES.toSorted((a, b) => gap(a.point, target) - gap(b.point, target));
  return nearestFirst.find(({ point }) => !findClash(point, points))?.color ?? nextColor(taken);
}

/** Reads `#f80`, `ff8800` or a CSS colour name, as `#rrggbb`. */
export function readColor(text: string): string | undefined {
  const typed = text.toLowerCase().replace(/\s/g, "");
  const hex = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(typed)?.[1];
  if (hex) return formatHex(`#${hex}`);
  return COLOR_NAMES.includes(typed) ? formatHex(typed) : undefined;
}

/** A look for each id: those not known get their id as name, and the next colour. */
export function completeLooks(
  ids: readonly PlayerId[],
  known: ReadonlyMap<PlayerId, Look>,
): Map<PlayerId, Look> {
  const colors = freshColors(ids.flatMap((id) => known.get(id)?.color ?? []));
  return new Map(ids.map((id) => [id, known.get(id) ?? { name: id, color: colors.next().value }]));
}

/** `share` of the way from one colour to another. */
export function mix(from: string, to: string, share: number): string {
  const end = rgbOf(to);
  const mixed = rgbOf(from).map((start, at) => Math.round(start + ((end[at] as number) - start) * share));
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/** Red, green and blue, from 0 to 255. */
export function rgbOf(color: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
}

/** Black or white, whichever contrasts more. */
export function inkOn(color: string): string {
  return wcagContrast(color, "#000000") >= wcagContrast(color, "#ffffff") ? "#000000" : "#ffffff";
}
