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
  private readonly pixels: Uint8Array;
  private readonly sprites = new LRUCache<string, Uint8Array>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (sprite) => sprite.length,
  });
  private readonly changes: Uint8Array;
  private stamped: Box[] = [];

  constructor(width: number, height: number, palette: Palette) {
    this.width = width;
    this.palette = palette;
    this.shown = new Uint8Array(width * height);
    this.pixels = new Uint8Array(width * height);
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
    for (let row = 0; row < height; row++) {
      this.pixels.set(sprite.subarray(row * width, (row + 1) * width), (y + row) * this.width + x);
    }
    this.stamped.push(box);
  }

  /** Hands over the rows that were stamped, transparent where they are as before, and at least one row. */
  flush(use: (rows: Uint8Array, top: number) => void): void {
    const { width, shown, pixels, changes } = this;
    let top = this.stamped[0]?.y ?? 0;
    let bottom = top + 1;
    for (const box of this.stamped) {
      top = Math.min(top, box.y);
      bottom = Math.max(bottom, box.y + box.height);
      for (let row = box.y; row < box.y + box.height; row++) {
        for (let at = row * width + box.x, end = at + box.width; at < end; at++) {
          if (shown[at] !== pixels[at]) changes[at] = shown[at] = pixels[at] as number;
        }
      }
    }
    const rows = changes.subarray(top * width, bottom * width);
    use(rows, top);
    rows.fill(TRANSPARENT);
    this.stamped = [];
  }
}
