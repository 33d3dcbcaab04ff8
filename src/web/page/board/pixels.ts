// A browser takes far longer over a `drawImage` than over putting pixels in place, so tiles are put together here.
import { type Box, type Canvas2D, fillBox } from "../../../render/context.ts";

export interface Sprite {
  image: ImageData;
  /** The image's own, a number each. */
  pixels: Int32Array;
  /** The image's own too, where they are slow to read. */
  width: number;
  height: number;
}

/** A sprite that is clear outside its ink. */
export interface Cutout extends Sprite {
  ink: Box;
}

const scratch = new OffscreenCanvas(1, 1).getContext("2d", {
  willReadFrequently: true,
}) as unknown as Canvas2D;

export function spriteOf(image: ImageData): Sprite {
  return { image, pixels: new Int32Array(image.data.buffer), width: image.width, height: image.height };
}

export function drawSprite({ width, height }: Box, draw: (context: Canvas2D) => void): Sprite {
  const { canvas } = scratch;
  if (width > canvas.width) canvas.width = width;
  if (height > canvas.height) canvas.height = height;
  scratch.clearRect(0, 0, width, height);
  scratch.save();
  draw(scratch);
  scratch.restore();
  return spriteOf(scratch.getImageData(0, 0, width, height) as ImageData);
}

/** A browser that resists fingerprinting answers with noise. The little that others add can't be seen. */
export function canReadCanvas(): boolean {
  const box = { x: 0, y: 0, width: 4, height: 4 };
  const { image } = drawSprite(box, (context) => fillBox(context, box, "#000"));
  return image.data.every((value, index) => index % 4 === 3 || value < 16);
}

export function cutOut(sprite: Sprite): Cutout {
  const { pixels, width, height } = sprite;
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (pixels[y * width + x] === 0) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  }
  return { ...sprite, ink: { x: left, y: top, width: right - left, height: bottom - top } };
}

/** Copies part of an opaque tile to a row of tiles, in which it lies `left` pixels in. */
export function copy(
  row: Sprite,
  left: number,
  tile: Sprite,
  x: number,
  y: number,
  right: number,
  bottom: number,
): void {
  const { pixels: under, width: stride } = row;
  const { pixels, width } = tile;
  for (let line = y; line < bottom; line++) {
    let to = line * stride + left + x;
    for (let from = line * width + x, end = line * width + right; from < end; from++)
      under[to++] = pixels[from] as number;
  }
}

/** Lays a cutout, at `x`, `y` of a tile, on that tile, which lies `left` pixels into a row. */
export function overlay(
  row: Sprite,
  left: number,
  { pixels, width, ink }: Cutout,
  x: number,
  y: number,
): void {
  const { pixels: under, width: stride, height: size } = row;
  const start = Math.max(0, x + ink.x);
  const length = Math.min(size, x + ink.x + ink.width) - start;
  const bottom = Math.min(size, y + ink.y + ink.height);
  for (let line = Math.max(0, y + ink.y); line < bottom; line++) {
    let from = (line - y) * width + start - x;
    for (let to = line * stride + left + start, end = to + length; to < end; to++) {
      const pixel = pixels[from++] as number;
      const alpha = pixel >>> 24;
      if (alpha === 0xff) under[to] = pixel;
      else if (alpha > 0) under[to] = blend(under[to] as number, pixel, alpha + 1);
    }
  }
}

/** `share` is out of 256. Red and blue lie far enough apart to share a multiplication. */
function blend(under: number, over: number, share: number): number {
  const redAndBlue = Math.imul(over & 0xff00ff, share) + Math.imul(under & 0xff00ff, 256 - share);
  const green = (over & 0xff00) * share + (under & 0xff00) * (256 - share);
  return 0xff000000 | ((redAndBlue >>> 8) & 0xff00ff) | ((green >>> 8) & 0xff00);
}
