import { LRUCache } from "lru-cache";
import { type Box, type Context, readPixels } from "../canvas.ts";
import { TRANSPARENT } from "./gif.ts";
import type { Palette } from "./palette.ts";

const CACHE_BYTES = 16 * 2 ** 20;

/** What the viewer sees, in palette indexes, and what has changed since the last frame. */
export class Screen {
  private readonly width: number;
  private readonly palette: Palette;
  private readonly shown: Uint8Array;
  private readonly sprites = new LRUCache<string, Uint8Array>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (sprite) => sprite.length,
  });
  private readonly changes: Uint8Array;
  /** The rows stamped since the last frame. */
  private top = Infinity;
  private bottom = 1;

  constructor(width: number, height: number, palette: Palette) {
    this.width = width;
    this.palette = palette;
    this.shown = new Uint8Array(width * height);
    this.changes = new Uint8Array(width * height);
  }

  /** Covers a box with a sprite, which is drawn from (0, 0) only the first time that its key is seen. */
  stamp(box: Box, key: string | number, draw: (context: Context) => void): void {
    const { x, y, width, height } = box;
    const fullKey = `${width} ${height} ${key}`;
    let sprite = this.sprites.get(fullKey);
    if (!sprite) {
      sprite = this.palette.match(readPixels(width, height, draw));
      this.sprites.set(fullKey, sprite);
    }
    const { shown, changes } = this;
    for (let row = y, from = 0; row < y + height; row++) {
      for (let at = row * this.width + x, end = at + width; at < end; at++) {
        const pixel = sprite[from++] as number;
        if (shown[at] !== pixel) changes[at] = shown[at] = pixel;
      }
    }
    this.top = Math.min(this.top, y);
    this.bottom = Math.max(this.bottom, y + height);
  }

  /** Hands over the rows that were stamped, transparent where they are as before, and at least one row. */
  flush(use: (rows: Uint8Array, top: number) => void): void {
    const top = Math.min(this.top, this.bottom - 1);
    const rows = this.changes.subarray(top * this.width, this.bottom * this.width);
    use(rows, top);
    rows.fill(TRANSPARENT);
    this.top = Infinity;
    this.bottom = 1;
  }
}
