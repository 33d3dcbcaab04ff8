import type { Box } from "../context.ts";
import type { Palette } from "../raster/palette.ts";
import { Raster } from "../raster/raster.ts";
import type { Surface } from "../surface.ts";
import { TRANSPARENT } from "./lzw.ts";

/** What the viewer sees, in palette indexes, and what has changed since the last frame. */
export class FrameBuffer {
  readonly shown: Uint8Array;
  private readonly raster: Raster;
  private readonly width: number;
  private readonly changes: Uint8Array;
  /** The rows drawn on since the last frame. */
  private top = 0;
  private bottom = 1;

  constructor(width: number, height: number, palette: Palette) {
    this.raster = new Raster({ x: 0, y: 0, width, height }, palette, (length) => new Uint8Array(length));
    this.width = width;
    this.shown = new Uint8Array(width * height);
    this.changes = new Uint8Array(width * height);
  }

  /** Covers a box with a colour, and with whatever `draw` puts inside it. */
  redraw(box: Box, ground: string, draw?: (surface: Surface) => void): void {
    const { x, y, width, height } = box;
    const { raster } = this;
    raster.fill(box, ground);
    draw?.(raster);
    for (let row = y; row < y + height; row++)
      this.copyChanges(raster.placeOf(x, row), row * this.width + x, width);
    this.top = Math.min(this.top, y);
    this.bottom = Math.max(this.bottom, y + height);
  }

  private copyChanges(from: number, to: number, length: number): void {
    const { shown, changes } = this;
    const { bytes } = this.raster;
    for (let at = 0; at < length; at++) {
      const index = bytes[from + at] as number;
      if (shown[to + at] !== index) changes[to + at] = shown[to + at] = index;
    }
  }

  /** Hands over the rows that were drawn on, transparent where they are as before, and at least one row. */
  flush(use: (rows: Uint8Array, top: number) => void): void {
    const { width } = this;
    const top = Math.min(this.top, this.bottom - 1);
    const rows = this.changes.subarray(top * width, this.bottom * width);
    use(rows, top);
    rows.fill(TRANSPARENT);
    this.top = this.shown.length / width;
    this.bottom = 1;
  }
}
