import { Lzw, PIXEL_BITS, TRANSPARENT } from "./lzw.ts";

const MAX_BLOCK = 255;

const GLOBAL_PALETTE = 0xf7;
const LOOP_FOREVER = [0x21, 0xff, 11, ...Buffer.from("NETSCAPE2.0"), 3, 1, 0, 0, 0];
const KEEP_PREVIOUS_WITH_TRANSPARENCY = 0b101;
const TRAILER = 0x3b;

const word = (value: number): number[] => [value & 0xff, value >> 8];

export class GifWriter {
  private readonly parts: Uint8Array[] = [];
  private readonly lzw: Lzw;
  private readonly width: number;
  /** The size of the file if it ended here. */
  bytes = 1;

  /** `palette` is red, green and blue for each of 256 indexes. */
  constructor(width: number, height: number, palette: Uint8Array) {
    this.width = width;
    this.lzw = new Lzw(width * height);
    const screen = [...word(width), ...word(height), GLOBAL_PALETTE, 0, 0];
    this.append(Uint8Array.from([...Buffer.from("GIF89a"), ...screen, ...palette, ...LOOP_FOREVER]));
  }

  /** Lays whole rows of pixels over the previous frame, from row `top` down. */
  addFrame(pixels: Uint8Array, top: number, centiseconds: number): void {
    const control = [0x21, 0xf9, 4, KEEP_PREVIOUS_WITH_TRANSPARENCY, ...word(centiseconds), TRANSPARENT, 0];
    const place = [
      0x2c,
      ...word(0),
      ...word(top),
      ...word(this.width),
      ...word(pixels.length / this.width),
      0,
    ];
    this.append(Uint8Array.from([...control, ...place, PIXEL_BITS]));
    this.append(inBlocks(this.lzw.compress(pixels)));
  }

  /** Puts a whole frame before all the others. */
  addFirstFrame(pixels: Uint8Array, centiseconds: number): void {
    const later = this.parts.splice(1);
    this.addFrame(pixels, 0, centiseconds);
    this.parts.push(...later);
  }

  finish(): Buffer {
    return Buffer.concat([...this.parts, Uint8Array.of(TRAILER)]);
  }

  private append(part: Uint8Array): void {
    this.parts.push(part);
    this.bytes += part.length;
  }
}

/** Each block starts with its length, and an empty one ends them. */
function inBlocks(data: Uint8Array): Uint8Array {
  const blocks = new Uint8Array(data.length + Math.ceil(data.length / MAX_BLOCK) + 1);
  for (let from = 0, to = 0; from < data.length; from += MAX_BLOCK, to += MAX_BLOCK + 1) {
    const block = data.subarray(from, from + MAX_BLOCK);
    blocks[to] = block.length;
    blocks.set(block, to + 1);
  }
  return blocks;
}
