// LZW for frames that are mostly transparent. General encoders look up every pixel;
// this one crosses a transparent run in one step, which is most of a timelapse's speed.

export const TRANSPARENT = 0;
export const PIXEL_BITS = 8;

const CLEAR = 256;
const END = 257;
const MAX_CODES = 4096;

export class Lzw {
  /** The code for each next pixel and phrase, or 0. */
  private readonly table = new Uint16Array(MAX_CODES << PIXEL_BITS);
  /** Each code's place in the table. */
  private readonly slots = new Int32Array(MAX_CODES);
  private lastCode = END;
  /** The codes for transparent runs of 1, 2, 3… pixels, by length. */
  private readonly runs = new Uint16Array(MAX_CODES);
  private longestRun = 1;
  private readonly packed: Uint8Array;
  private length = 0;
  private pending = 0;
  private pendingBits = 0;

  constructor(mostPixels: number) {
    this.packed = new Uint8Array(2 * mostPixels + 8);
  }

  /** What it gives is good until the next call. */
  compress(pixels: Uint8Array): Uint8Array {
    this.length = this.pending = this.pendingBits = 0;
    this.emit(CLEAR);
    const words = new DataView(pixels.buffer, pixels.byteOffset, pixels.length);
    for (let at = 0, opaque = -1; at < pixels.length; ) {
      if (opaque < at) opaque = nextOpaque(words, at);
      at = this.emitPhrase(pixels, at, Math.min(opaque - at, this.longestRun));
    }
    this.emit(END);
    if (this.pendingBits > 0) this.packed[this.length++] = this.pending;
    this.forget();
    return this.packed.subarray(0, this.length);
  }

  /** The longest known phrase, whose first `run` pixels are transparent. Gives where it ends. */
  private emitPhrase(pixels: Uint8Array, from: number, run: number): number {
    const { table } = this;
    let code = (run > 0 ? this.runs[run] : pixels[from]) as number;
    let at = from + Math.max(1, run);
    for (; at < pixels.length; at++) {
      const longer = table[(pixels[at] as number) * MAX_CODES + code];
      if (!longer) break;
      code = longer;
    }
    this.emit(code);
    // After the last pixel the entry is never used, but decoders count it.
    this.learn(code, at < pixels.length ? (pixels[at] as number) : TRANSPARENT);
    return at;
  }

  private learn(code: number, next: number): void {
    if (this.lastCode === MAX_CODES - 1) {
      this.emit(CLEAR);
      this.forget();
      return;
    }
    const added = ++this.lastCode;
    this.slots[added] = next * MAX_CODES + code;
    this.table[next * MAX_CODES + code] = added;
    if (next === TRANSPARENT && code === this.runs[this.longestRun]) this.runs[++this.longestRun] = added;
  }

  private forget(): void {
    for (; this.lastCode > END; this.lastCode--) this.table[this.slots[this.lastCode] as number] = 0;
    this.longestRun = 1;
  }

  private emit(code: number): void {
    this.pending |= code << this.pendingBits;
    this.pendingBits += 32 - Math.clz32(this.lastCode);
    for (; this.pendingBits >= 8; this.pendingBits -= 8, this.pending >>= 8)
      this.packed[this.length++] = this.pending;
  }
}

/** Transparent is zero, so many pixels can be checked at once. */
function nextOpaque(pixels: DataView, from: number): number {
  const end = pixels.byteLength;
  let at = from;
  const eight = (start: number): number => pixels.getInt32(start, true) | pixels.getInt32(start + 4, true);
  while (at + 32 <= end && (eight(at) | eight(at + 8) | eight(at + 16) | eight(at + 24)) === 0) at += 32;
  while (at < end && pixels.getUint8(at) === TRANSPARENT) at++;
  return at;
}
