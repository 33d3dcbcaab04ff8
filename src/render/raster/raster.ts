import type { Box, Canvas2D } from "../context.ts";
import type { Surface } from "../surface.ts";
import type { Palette } from "./palette.ts";
import { cachedSprite, pixelOf, pixelOfColor } from "./sprites.ts";

/** From this many bytes, a call of `fill` is quicker than a loop. */
const LONG_RUN = 96;

/**
 * Some rows of a picture, composed from cached sprites without a canvas. They are laid out as a PNG has them:
 * a zero byte that means no filter, then each pixel's index in the palette.
 */
export class Raster implements Surface {
  readonly bytes: Uint8Array;
  /** The bytes of a row. */
  readonly stride: number;
  private readonly words: DataView;
  private readonly palette: Palette;
  private readonly width: number;
  private readonly top: number;
  private readonly bottom: number;

  /** `memory` gives that many bytes, which may hold anything. */
  constructor({ y, width, height }: Box, palette: Palette, memory: (length: number) => Uint8Array) {
    this.palette = palette;
    this.width = width;
    this.top = y;
    this.bottom = y + height;
    this.stride = 1 + width;
    this.bytes = memory(this.stride * height);
    this.words = new DataView(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length);
    for (let at = 0; at < this.bytes.length; at += this.stride) this.bytes[at] = 0;
  }

  /** Where a pixel's byte is. */
  placeOf(x: number, y: number): number {
    return (y - this.top) * this.stride + 1 + x;
  }

  fill({ x, y, width, height }: Box, color: string): void {
    this.paint(pixelOfColor(color), x, y, width, height);
  }

  stamp({ x, y, width, height }: Box, key: string, draw: (context: Canvas2D) => void): void {
    if (y >= this.bottom || y + height <= this.top || width <= 0 || height <= 0) return;
    const sprite = cachedSprite(width, height, key, draw);
    for (let at = 0; at < sprite.length; at += 3) {
      const across = sprite[at] as number;
      const down = sprite[at + 1] as number;
      this.paint(
        sprite[at + 2] as number,
        x + (across & 0xffff),
        y + (down & 0xffff),
        across >> 16,
        down >> 16,
      );
    }
  }

  /** `color` is as a sprite has it. */
  private paint(color: number, x: number, y: number, width: number, height: number): void {
    const { stride, palette } = this;
    const left = Math.max(0, x);
    const length = Math.min(this.width, x + width) - left;
    const first = this.placeOf(left, Math.max(y, this.top));
    const end = this.placeOf(0, Math.min(y + height, this.bottom));
    if (color >>> 24 !== 0)
      for (let at = first; at < end; at += stride) this.blendRun(color, at, at + length);
    else {
      const index = palette.indexOf(color);
      for (let at = first; at < end; at += stride) this.fillRun(index, at, at + length);
    }
  }

  private fillRun(index: number, from: number, to: number): void {
    const { bytes, words } = this;
    if (to - from < 4) for (let at = from; at < to; at++) bytes[at] = index;
    else if (to - from >= LONG_RUN) bytes.fill(index, from, to);
    else {
      const four = Math.imul(index, 0x01010101);
      for (let at = from; at < to - 4; at += 4) words.setInt32(at, four, true);
      words.setInt32(to - 4, four, true);
    }
  }

  private blendRun(rgba: number, from: number, to: number): void {
    const { bytes, palette } = this;
    const under = palette.colors;
    const showing = 255 - (rgba >>> 24);
    for (let at = from; at < to; at++) {
      const red = 3 * (bytes[at] as number);
      const pixel = pixelOf(
        (rgba & 0xff) + (((under[red] as number) * showing) >> 8),
        ((rgba >> 8) & 0xff) + (((under[red + 1] as number) * showing) >> 8),
        ((rgba >> 16) & 0xff) + (((under[red + 2] as number) * showing) >> 8),
      );
      bytes[at] = palette.indexOf(pixel);
    }
  }
}
