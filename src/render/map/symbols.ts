import { POWERUPS, type Powerup } from "../../game/powerups/index.ts";
import { type Canvas2D, cachedPath } from "../context.ts";
import { POWERUP_LOOKS } from "../powerups.ts";

/** An SVG path within −10…10 each way: filled, or stroked if it has a line width. */
export interface Shape {
  path: string;
  lineWidth?: number;
}

const solid = (path: string): Shape => ({ path });
const stroked = (path: string): Shape => ({ path, lineWidth: 3.6 });

function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
}

export const ICONS = Object.fromEntries(
  POWERUPS.map((kind) => [kind, solid(POWERUP_LOOKS[kind].icon)]),
) as Record<Powerup, Shape>;

export const SNOWFLAKE: Shape = {
  path: "M0 -10V10M-8.7 -5L8.7 5M-8.7 5L8.7 -5M-3 -8.5L0 -5.5L3 -8.5M-3 8.5L0 5.5L3 8.5",
  lineWidth: 2.2,
};

export const PADLOCK = solid("M-8 -2h2v-2a6 6 0 0 1 12 0v2h2v12h-16ZM-3 -2h6v-2a3 3 0 0 0 -6 0Z");
export const SHIELD = solid("M0 -10L9 -7V0Q9 7 0 11Q-9 7 -9 0V-7Z");
export const CROWN = solid("M-10 -5l5 4l5 -8l5 8l5 -4l-2 13h-16Z");

/** One for each of the first 24 players. None is like a powerup's icon. */
const MARKS: readonly Shape[] = [
  solid("M0 -10L9 0L0 10L-9 0Z"),
  stroked("M-9 -4q4.5 -5 9 0t9 0M-9 5q4.5 -5 9 0t9 0"),
  solid("M0 -9L10 8H-10Z"),
  stroked(disc(0, 0, 7.5)),
  stroked("M0 -8V8M-8 0H8"),
  stroked("M-8 -1L0 -8L8 -1M-8 8L0 1L8 8"),
  solid("M0 9C-17 -2 -6 -14 0 -5C6 -14 17 -2 0 9Z"),
  stroked("M-7 -7H7V7H-7Z"),
  solid(disc(0, -5, 4) + disc(-6, 5, 4) + disc(6, 5, 4)),
  solid("M4 -9A9.5 9.5 0 1 0 9 5A8 8 0 0 1 4 -9Z"),
  stroked("M-4.5 -8V8M4.5 -8V8"),
  solid("M0 -11C3 -5 7 -2 7 3A7 7 0 0 1 -7 3C-7 -2 -3 -5 0 -11Z"),
  solid("M-9 -9h9v18h9v-9h-18Z"),
  stroked("M-8 -6H8L0 8Z"),
  solid("M-8 -9H8L-8 9H8Z"),
  stroked("M-4 -8V8M4 -8V8M-8 -4H8M-8 4H8"),
  stroked("M-7 8V-1A7 7 0 0 1 7 -1V8"),
  solid("M-9 -9h7v7h-7ZM2 -9h7v7h-7ZM-9 2h7v7h-7ZM2 2h7v7h-7Z"),
  stroked("M-8 0H8M1 -7L8 0L1 7"),
  solid("M-8 -8Q10 -10 8 8Q-10 10 -8 -8Z"),
  stroked("M-8 -7H8M-8 0H8M-8 7H8"),
  stroked("M-8 8V-7H8V7H0V0"),
  solid("M-10 4A10 10 0 0 1 10 4Z"),
  solid("M-7 -10L9 -4L-3.5 2V10H-7Z"),
];

export function playerMark(place: number): Shape {
  return MARKS[place % MARKS.length] as Shape;
}

/** Centred on `x`, `y`, and about `size` across. */
export function drawShape(
  context: Canvas2D,
  shape: Shape,
  x: number,
  y: number,
  size: number,
  color: string,
): void {
  context.save();
  context.transform(size / 20, 0, 0, size / 20, x, y);
  if (shape.lineWidth) {
    context.strokeStyle = color;
    context.lineWidth = shape.lineWidth;
    context.lineCap = "round";
    context.lineJoin = "round";
    context.stroke(cachedPath(shape.path));
  } else {
    context.fillStyle = color;
    context.fill(cachedPath(shape.path), "evenodd");
  }
  context.restore();
}
