// A PNG made of strips that are compressed apart. A picture much like an earlier one then draws and
// compresses only the strips that differ.

import { setImmediate } from "node:timers/promises";
import { constants, crc32, deflateRawSync, deflateSync } from "node:zlib";
import { LRUCache } from "lru-cache";
import { type Drawing, drawOn, type Piece } from "../surface.ts";
import { THEME } from "../theme.ts";
import { cachedPalette, type Palette, paletteKey } from "./palette.ts";
import { Raster } from "./raster.ts";

interface Strip {
  /** A whole IDAT chunk, whose deflate blocks end on a byte and refer to nothing outside it. */
  chunk: Buffer;
  /** The Adler-32 and length of its uncompressed scanlines. */
  checksum: number;
  length: number;
}

/** About 150 boards of 24 players. */
const KEPT_BYTES = 20 * 2 ** 20;
const STRIPS_BETWEEN_PAUSES = 4;
const COMPRESSION_LEVEL = 3;
/** About what a strip comes to. zlib would leave 16 KB behind for each, until the next collection. */
const OUTPUT_STEP = 4096;

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const INDEXED_COLOR = 3;
const ZLIB_HEADER = [0x78, 0x01];
const EMPTY_FINAL_BLOCK = [0x03, 0x00];
const ADLER_BYTES = 4;
const ADLER_MODULUS = 65_521;

/** The strips of each series' latest picture, by their keys. */
const latestStrips = new LRUCache<string, Map<string, Strip>>({
  maxSize: KEPT_BYTES,
  sizeCalculation: (strips) =>
    [...strips].reduce((sum, [key, { chunk }]) => sum + key.length + chunk.length, 1),
});

/** Reused, since fresh memory costs more than filling it does. */
let memory = new Uint8Array(0);

function reusedMemory(length: number): Uint8Array {
  if (memory.length < length) memory = new Uint8Array(length);
  return memory.subarray(0, length);
}

/** For a picture that is drawn once. */
export function drawingPng(drawing: Drawing): Buffer {
  const palette = cachedPalette(drawing.paints, drawing.colors);
  return assemble(drawing, palette, [drawStrip(drawing, palette, 0, drawing.height)]);
}

/** For the next picture of a `series` of similar ones. Strips are cut at `start` and every `step` pixels from it. */
export async function cachedPng(
  drawing: Drawing & { pieces: readonly Piece[] },
  series: string,
  start: number,
  step: number,
): Promise<Buffer> {
  const { width, height } = drawing;
  const palette = cachedPalette(drawing.paints, drawing.colors);
  const colors = paletteKey(drawing.paints, drawing.colors);
  const known = latestStrips.get(series) ?? new Map<string, Strip>();
  const strips = new Map<string, Strip>();
  let drawn = 0;
  for (let cut = start % step || step; cut - step < height; cut += step) {
    const top = Math.max(0, cut - step);
    const bottom = Math.min(height, cut);
    const pieces = drawing.pieces.filter((piece) => piece.top < bottom && piece.bottom > top);
    const key = [
      colors,
      width,
      top,
      bottom,
      ...pieces.flatMap((piece) => [piece.top, piece.key.length, piece.key]),
    ].join();
    const cached = known.get(key);
    const strip =
      cached ?? drawStrip({ ...drawing, draw: (surface) => drawOn(surface, pieces) }, palette, top, bottom);
    strips.set(key, strip);
    if (cached) continue;
    // Another picture of the series may be under way.
    known.set(key, strip);
    // Canvas frees what a new sprite was read from only when the event loop turns.
    if (++drawn % STRIPS_BETWEEN_PAUSES === 0) await setImmediate();
  }
  latestStrips.set(series, strips);
  return assemble(drawing, palette, [...strips.values()]);
}

function drawStrip({ width, draw }: Drawing, palette: Palette, top: number, bottom: number): Strip {
  const box = { x: 0, y: top, width, height: bottom - top };
  const raster = new Raster(box, palette, reusedMemory);
  raster.fill(box, THEME.background);
  draw(raster);
  const scanlines = raster.bytes;
  // A strip takes less time than handing it to another thread does.
  const blocks = deflateRawSync(scanlines, {
    level: COMPRESSION_LEVEL,
    chunkSize: OUTPUT_STEP,
    finishFlush: constants.Z_SYNC_FLUSH,
  });
  return { chunk: chunk("IDAT", blocks), checksum: adler32(scanlines), length: scanlines.length };
}

/** Node offers zlib's Adler-32 only like this: a stream's header names its dictionary by that checksum. */
function adler32(dictionary: Uint8Array): number {
  const leanest = { level: 0, windowBits: 9, memLevel: 1, chunkSize: 64 };
  return deflateSync("", { dictionary, ...leanest }).readUInt32BE(ZLIB_HEADER.length);
}

function assemble({ width, height }: Drawing, palette: Palette, parts: readonly Strip[]): Buffer {
  const header = Buffer.from([...Buffer.alloc(8), 8, INDEXED_COLOR, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const trailer = Buffer.from([...EMPTY_FINAL_BLOCK, ...Buffer.alloc(ADLER_BYTES)]);
  trailer.writeUInt32BE(joinChecksums(parts), EMPTY_FINAL_BLOCK.length);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", header),
    chunk("PLTE", Buffer.from(palette.colors.subarray(0, 3 * palette.size))),
    chunk("IDAT", Buffer.from(ZLIB_HEADER)),
    ...parts.map((part) => part.chunk),
    chunk("IDAT", trailer),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** The Adler-32 of the strips end to end, from each one's own. */
function joinChecksums(parts: readonly Strip[]): number {
  let sum = 1;
  let sumOfSums = 0;
  for (const { checksum, length } of parts) {
    sumOfSums = (sumOfSums + (checksum >>> 16) + length * (sum + ADLER_MODULUS - 1)) % ADLER_MODULUS;
    sum = (sum + (checksum & 0xffff) + ADLER_MODULUS - 1) % ADLER_MODULUS;
  }
  return sumOfSums * 0x10000 + sum;
}

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length, 0);
  bytes.write(type, 4, "latin1");
  data.copy(bytes, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}
