import { readFileSync } from "node:fs";
import { loadImage } from "@napi-rs/canvas";
import sharp from "sharp";
import { replay, type Step } from "../../src/game/record/replay.ts";
import { NEW_SEASON } from "../../src/game/state.ts";
import { type Attachment, wordMessage } from "../../src/language/message.ts";
import { newPicture } from "../../src/render/canvas.ts";
import { completeLooks } from "../../src/render/colors.ts";
import type { Drawing } from "../../src/render/surface.ts";
import { canvasSurface } from "../../src/render/surface.ts";

/** A season as pictures see it: its last scene, each step's scene, and its timelapse's input. */
export function staged(record: string) {
  if (!seasons.has(record)) seasons.set(record, stage(record));
  return seasons.get(record) as ReturnType<typeof stage>;
}

const seasons = new Map<string, ReturnType<typeof stage>>();

function stage(record: string) {
  const steps: Step[] = [];
  const result = replay(record, (step) => steps.push(step));
  if ("refusal" in result) throw new Error(`Line ${result.line}: ${JSON.stringify(result.refusal)}`);
  const title = result.title ?? "Season 2";
  const ids = steps.flatMap(({ entry }) => (entry.type === "join" ? [entry.player] : []));
  const looks = completeLooks([...new Set(ids)], result.looks);
  return {
    scene: { locale: "en", title, looks, state: result.state },
    steps: steps.map(({ state, events }) => ({ scene: { locale: "en", title, looks, state }, events })),
    film: {
      locale: "en",
      title,
      looks,
      start: NEW_SEASON,
      entries: () => result.entries,
      maxBytes: 10 * 2 ** 20,
    },
  };
}

/** A picture's alt text, as Discord is sent it. */
export function altOf(picture: Pick<Attachment, "description">) {
  return wordMessage({ text: "", files: [picture], locale: "en" }).files[0].description;
}

export function fixture(name: "long" | "crowded") {
  return readFileSync(new URL(`../fixtures/records/${name}.txt`, import.meta.url), "utf8");
}

export function joins(count: number) {
  return Array.from({ length: count }, (_, index) => `p${index + 1}: join ${index + 1}`).join("\n");
}

export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

export async function decodePng(png: Buffer): Promise<Pixels> {
  const image = await loadImage(png);
  const context = newPicture(image.width, image.height);
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
}

/** A drawing straight on a canvas, with no sprite, strip or palette. */
export function drawPlainly({ width, height, draw }: Drawing) {
  const context = newPicture(width, height);
  draw(canvasSurface(context));
  return context;
}

/** The largest difference in any channel, which a stale or misplaced sprite makes large. */
export async function errorAgainstPlain(png: Buffer, drawing: Drawing) {
  const { data } = await decodePng(png);
  const plain = drawPlainly(drawing).canvas.data();
  let most = data.length === plain.length ? 0 : Infinity;
  for (let at = 0; at < data.length; at++) most = Math.max(most, Math.abs(data[at] - plain[at]));
  return most;
}

/** A frame as the viewer sees it, laid over those before it. The first is 0. */
export async function decodeFrame(gif: Buffer, page: number): Promise<Pixels> {
  const { data, info } = await sharp(gif, { page }).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data: new Uint8ClampedArray(data) };
}

/** Each frame's, in hundredths of a second. */
export async function delaysOf(gif: Buffer) {
  const { delay = [] } = await sharp(gif).metadata();
  return delay.map((milliseconds) => milliseconds / 10);
}

export function colorAt({ width, data }: Pixels, x: number, y: number) {
  const at = 4 * (Math.floor(y) * width + Math.floor(x));
  return `#${Buffer.from(data.subarray(at, at + 3)).toString("hex")}`;
}

/** The smallest box that holds every pixel where two pictures of one size differ by more than `tolerance`. */
export function difference(a: Pixels, b: Pixels, tolerance = 0) {
  const box = { left: Infinity, top: Infinity, right: -1, bottom: -1 };
  const [first, second, width] = [a.data, b.data, a.width];
  for (let at = 0; at < first.length; at++) {
    if (Math.abs((first[at] ?? 0) - (second[at] ?? 0)) <= tolerance) continue;
    const [x, y] = [(at >> 2) % width, Math.floor((at >> 2) / width)];
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = y;
  }
  return box.right < 0 ? undefined : box;
}
