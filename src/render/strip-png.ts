// A PNG made of strips that are compressed apart and cached, so that a picture much like an earlier one
// draws and compresses only the strips that differ.

import { setImmediate } from "node:timers/promises";
import { constants, crc32, deflateRawSync, deflateSync } from "node:zlib";
import { LRUCache } from "lru-cache";
import { readPixels } from "./canvas.ts";
import { type Drawing, drawPieces, type Piece } from "./piece.ts";

interface Strip {
  /** A whole IDAT chunk, whose deflate blocks end on a byte and refer to nothing outside it. */
  chunk: Buffer;
  /** The Adler-32 and length of its uncompressed scanlines. */
  checksum: number;
  length: number;
}

const CACHE_BYTES = 32 * 2 ** 20;
const STRIPS_BETWEEN_PAUSES = 4;
const COMPRESSION_LEVEL = 3;
/** Each channel is rounded to the middle of a step of 8. Nobody sees it, and smooth edges pack a fifth smaller. */
const STEP_MASK = 0x00f8f8f8;
const MID_STEP = 0x00040404;

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const EIGHT_BIT_RGB = [8, 2, 0, 0, 0];
const ZLIB_HEADER = [0x78, 0x01];
const EMPTY_FINAL_BLOCK = [0x03, 0x00];
const ADLER_BYTES = 4;
const ADLER_MODULUS = 65_521;

const strips = new LRUCache<string, Strip>({
  maxSize: CACHE_BYTES,
  sizeCalculation: (strip, key) => strip.chunk.length + key.length,
});
/** Reused, since fresh memory costs more than filling it does. */
let memory = new ArrayBuffer(0);

/** Strips are cut at `start` and every `step` pixels above and below it. */
export async function stripPng(drawing: Drawing, start: number, step: number): Promise<Buffer> {
  const { width, height } = drawing;
  const parts: Strip[] = [];
  let drawn = 0;
  for (let cut = start % step || step; cut - step < height; cut += step) {
    const top = Math.max(0, cut - step);
    const bottom = Math.min(height, cut);
    const pieces = drawing.pieces.filter((piece) => piece.top < bottom && piece.bottom > top);
    const key = [
      width,
      top,
      bottom,
      ...pieces.flatMap((piece) => [piece.top, piece.key.length, piece.key]),
    ].join();
    const cached = strips.get(key);
    const strip = cached ?? compress(drawScanlines(pieces, width, top, bottom - top));
    parts.push(strip);
    if (cached) continue;
    strips.set(key, strip);
    if (++drawn % STRIPS_BETWEEN_PAUSES === 0) await setImmediate();
  }
  return assemble(width, height, parts);
}

function drawScanlines(pieces: readonly Piece[], width: number, top: number, height: number): Buffer {
  const pixels = readPixels(width, height, (context) => {
    context.translate(0, -top);
    drawPieces(context, pieces);
  });
  const length = height * (1 + 3 * width);
  // Each pixel is copied whole and its alpha overwritten by what follows, hence the extra byte.
  if (memory.byteLength <= length) memory = new ArrayBuffer(length + 1);
  packRows(pixels, width, new DataView(memory));
  return Buffer.from(memory, 0, length);
}

/** RGB rows, each after a zero byte that means no filter. */
function packRows(pixels: Int32Array, width: number, target: DataView): void {
  for (let from = 0, to = 0; from < pixels.length; ) {
    target.setUint8(to++, 0);
    for (const end = from + width; from < end; from++, to += 3) {
      target.setInt32(to, ((pixels[from] as number) & STEP_MASK) | MID_STEP, true);
    }
  }
}

/** A strip takes a quarter of a millisecond, which is less than handing it to another thread does. */
function compress(scanlines: Buffer): Strip {
  const blocks = deflateRawSync(scanlines, { level: COMPRESSION_LEVEL, finishFlush: constants.Z_SYNC_FLUSH });
  return { chunk: chunk("IDAT", blocks), checksum: adler32(scanlines), length: scanlines.length };
}

/** Node offers zlib's Adler-32 only like this: a stream's header names its dictionary by that checksum. */
function adler32(dictionary: Buffer): number {
  const leanest = { level: 0, windowBits: 9, memLevel: 1, chunkSize: 64 };
  return deflateSync("", { dictionary, ...leanest }).readUInt32BE(ZLIB_HEADER.length);
}

function assemble(width: number, height: number, parts: readonly Strip[]): Buffer {
  const header = Buffer.from([...Buffer.alloc(8), ...EIGHT_BIT_RGB]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const trailer = Buffer.from([...EMPTY_FINAL_BLOCK, ...Buffer.alloc(ADLER_BYTES)]);
  trailer.writeUInt32BE(joinChecksums(parts), EMPTY_FINAL_BLOCK.length);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", header),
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
  // Not from Buffer's shared pool, which a cached chunk would keep alive.
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length, 0);
  bytes.write(type, 4, "latin1");
  data.copy(bytes, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}
