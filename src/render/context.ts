// Drawing on a 2D context, which may be a browser's. Only types come from the Node canvas.

import type { Path2D as NodePath, SKRSContext2D } from "@napi-rs/canvas";

export type Canvas2D = SKRSContext2D;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function fillBox(context: Canvas2D, { x, y, width, height }: Box, color: string, radius = 0): void {
  context.fillStyle = color;
  if (radius === 0) {
    context.fillRect(x, y, width, height);
    return;
  }
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fill();
}

/** A browser has it, and `canvas.ts` gives it to Node. */
declare const Path2D: typeof NodePath;
const paths = new Map<string, NodePath>();

/** For the few fixed shapes: each is kept for good. */
export function cachedPath(svg: string): NodePath {
  const path = paths.get(svg) ?? new Path2D(svg);
  paths.set(svg, path);
  return path;
}
