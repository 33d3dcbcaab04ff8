import { LRUCache } from "lru-cache";
import { newPicture } from "../canvas.ts";
import type { Canvas2D } from "../context.ts";
import { keep, recall } from "./cache.ts";

/** A pixel has five bits each of red, green and blue, red lowest. Nobody sees the three that are dropped. */
export const PIXEL_VALUES = 2 ** 15;

export function pixelOf(red: number, green: number, blue: number): number {
  return (red >> 3) | ((green >> 3) << 5) | ((blue >> 3) << 10);
}

/** `color` is `#rrggbb`. */
export function pixelOfColor(color: string): number {
  const rgb = Number.parseInt(color.slice(1), 16);
  return pixelOf(rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff);
}

/** From 0 to 255, in the middle of its step. Red is 0, green 1 and blue 2. */
export function componentOf(pixel: number, channel: number): number {
  return (((pixel >> (5 * channel)) & 31) << 3) | 4;
}

/**
 * A stamp's pixels, as rectangles of one colour, from the top down. Each is three numbers: its first column with its width
 * above that, its first row with its height above that, and its pixel if it is opaque, or else its premultiplied RGBA.
 */
type Sprite = Int32Array;

/** Canvases come in steps of this size, so that a few serve every stamp. */
const CANVAS_STEP = 32;

const canvases = new LRUCache<string, Canvas2D>({ max: 16 });

/** It is drawn only the first time that its size and key are seen. Use it before asking for another. */
export function cachedSprite(
  width: number,
  height: number,
  key: string,
  draw: (context: Canvas2D) => void,
): Sprite {
  const name = `${width} ${height} ${key}`;
  const known = recall(name);
  if (known) return known;
  const context = blankCanvas(width, height);
  draw(context);
  // What `getImageData` gives would stay in memory until a full collection, and force many of them.
  const { buffer, byteOffset, length } = context.canvas.data();
  const sprite = findRectangles(
    new Int32Array(buffer, byteOffset, length / 4),
    context.canvas.width,
    width,
    height,
  );
  return keep(name, sprite);
}

function blankCanvas(leastWidth: number, leastHeight: number): Canvas2D {
  const width = CANVAS_STEP * Math.ceil(leastWidth / CANVAS_STEP);
  const height = CANVAS_STEP * Math.ceil(leastHeight / CANVAS_STEP);
  const name = `${width} ${height}`;
  const context = canvases.get(name) ?? newPicture(width, height);
  canvases.set(name, context);
  context.reset();
  return context;
}

/** Runs of one colour, each as high as the like rows that it lies in. */
function findRectangles(pixels: Int32Array, stride: number, width: number, height: number): number[] {
  const repeatsAbove = (y: number): boolean => {
    for (let at = y * stride, end = at + width; at < end; at++)
      if (pixels[at] !== pixels[at - stride]) return false;
    return true;
  };
  const sprite: number[] = [];
  for (let y = 0, rows = 1; y < height; y += rows) {
    for (rows = 1; y + rows < height && repeatsAbove(y + rows); ) rows++;
    for (let x = 0, row = y * stride; x < width; ) {
      const start = x;
      const pixel = pixels[row + x] as number;
      while (x < width && pixels[row + x] === pixel) x++;
      if (pixel === 0) continue;
      const opaque = pixel >>> 24 === 0xff;
      sprite.push(
        start | ((x - start) << 16),
        y | (rows << 16),
        opaque ? pixelOf(pixel & 0xff, (pixel >> 8) & 0xff, (pixel >> 16) & 0xff) : pixel,
      );
    }
  }
  return sprite;
}
