import { ImageData } from "@napi-rs/canvas";
import { LRUCache } from "lru-cache";
import { type Context, readPixels } from "../canvas.ts";
import { type Face, faceCode } from "./terrain.ts";
import { drawTile } from "./tile.ts";

/** Larger tiles are few to a picture and costly to keep, so they are drawn each time. */
const MAX_SPRITE_SIZE = 40;
const CACHE_BYTES = 16 * 2 ** 20;

const sprites = new LRUCache<number, Int32Array>({
  maxSize: CACHE_BYTES,
  sizeCalculation: (pixels) => pixels.byteLength,
});

function spriteOf(face: Face, size: number): Int32Array {
  const key = faceCode(face) * (MAX_SPRITE_SIZE + 1) + size;
  let sprite = sprites.get(key);
  if (!sprite) {
    sprite = readPixels(size, size, (context) => drawTile(context, face, 0, 0, size));
    sprites.set(key, sprite);
  }
  return sprite;
}

/** Reused, since fresh memory costs more than the copying does. */
let row = new ImageData(1, 1);

/** Tiles side by side. The context may be moved, but not scaled. */
export function drawTileRow(
  context: Context,
  faces: readonly Face[],
  x: number,
  y: number,
  size: number,
): void {
  if (size > MAX_SPRITE_SIZE) {
    for (const [index, face] of faces.entries()) drawTile(context, face, x + index * size, y, size);
    return;
  }
  const width = faces.length * size;
  if (row.width !== width || row.height !== size) row = new ImageData(width, size);
  const pixels = new Int32Array(row.data.buffer, row.data.byteOffset, width * size);
  for (const [index, face] of faces.entries()) {
    const sprite = spriteOf(face, size);
    for (let from = 0, line = index * size; from < sprite.length; line += width) {
      for (let to = line; to < line + size; to++) pixels[to] = sprite[from++] as number;
    }
  }
  const { e: movedX, f: movedY } = context.getTransform();
  context.putImageData(row, x + movedX, y + movedY);
}
