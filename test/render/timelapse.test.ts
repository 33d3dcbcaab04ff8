import fc from "fast-check";
import { expect, test } from "vitest";
import { square } from "../../src/game/cell.ts";
import { FREE_PAINT, landPaints, SEALED_PAINT } from "../../src/render/map/paint.ts";
import type { Scene } from "../../src/render/scene.ts";
import { GifWriter } from "../../src/render/timelapse/gif.ts";
import { makeTimelapse } from "../../src/render/timelapse.ts";
import {
  altOf,
  colorAt,
  decodeFrame,
  delaysOf,
  difference,
  fixture,
  joins,
  type Pixels,
  staged,
} from "./support.ts";

async function watch(gif: Buffer) {
  const delays = await delaysOf(gif);
  return { last: await decodeFrame(gif, delays.length - 1), delays };
}

/** The same scene as a single frame, with nothing carried over from earlier ones. */
async function still(scene: Scene) {
  const gif = await makeTimelapse({ ...scene, start: scene.state, entries: () => [], maxBytes: Infinity });
  return (await watch(gif.data)).last;
}

/** The commonest colour on a tile of the standard board: 16 pixels, after a margin of 13. */
function mainColor(frame: Pixels, x: number, y: number) {
  const counts = new Map<string, number>();
  for (const pixel of square({ x: 13 + 16 * x, y: 13 + 16 * y }, 16)) {
    const color = colorAt(frame, pixel.x, pixel.y);
    counts.set(color, (counts.get(color) ?? 0) + 1);
  }
  // Towers and icons.
  for (const ink of ["#000000", "#ffffff"]) counts.delete(ink);
  return [...counts].reduce((a, b) => (b[1] > a[1] ? b : a))[0];
}

test("the long season fits 10 MiB and about a minute, and rests on the final board", async () => {
  const { film, scene } = staged(fixture("long"));
  const { data, description } = await makeTimelapse(film);
  const { last, delays } = await watch(data);
  expect(data.length).toBeLessThan(10 * 2 ** 20);
  expect(delays.reduce((sum, delay) => sum + delay)).toBeLessThanOrEqual(6000);
  expect(delays.at(-1)).toBeGreaterThanOrEqual(300);
  expect(altOf({ description })).toContain("from remix 0 to remix 5000");
  expect(difference(last, await still(scene))).toBeUndefined();

  const paints = landPaints(scene);
  const { tiles } = scene.state.board;
  expect(tiles.map((row, y) => row.map((_, x) => mainColor(last, x, y)))).toEqual(
    tiles.map((row) =>
      row.map(({ owner, sealed }) => (paints.get(owner ?? "") ?? (sealed ? SEALED_PAINT : FREE_PAINT)).face),
    ),
  );
});

test.each([
  [
    "is laid afresh and grows",
    `! rule columns 24\n! rule lane 4\n! rule columns 1\n! rule rows 1\n${joins(7)}`,
  ],
  ["freezes and thaws", `${joins(2)}\np1: use freeze\np2: pass\np2: pass\np2: use freeze\np1: pass`],
  ["has 240 players", `! rule columns 20\n! rule rows 12\n${joins(240)}`],
  ["is crowded", fixture("crowded")],
])("a season that %s ends on its final board", async (_, record) => {
  const { film, scene } = staged(record);
  const { last } = await watch((await makeTimelapse(film)).data);
  expect(difference(last, await still(scene))).toBeUndefined();
});

test("the first frame, which is all that shows with autoplay off, is the final board", async () => {
  const { film, scene } = staged(joins(5));
  const first = await decodeFrame((await makeTimelapse(film)).data, 0);
  expect(difference(first, await still(scene))).toBeUndefined();
});

test("a short season has a frame for each entry, after the final board and the empty one", async () => {
  expect((await watch((await makeTimelapse(staged(joins(5)).film)).data)).delays).toHaveLength(7);
  expect((await watch((await makeTimelapse(staged("").film)).data)).delays).toHaveLength(1);
});

test.each([400_000, 60_000, 8000])(
  "it merges and shrinks to fit %i bytes, with steady progress",
  async (maxBytes) => {
    const progress: number[] = [];
    const { film } = staged(fixture("crowded"));
    const { data, description } = await makeTimelapse({
      ...film,
      maxBytes,
      onProgress: (done) => progress.push(done),
    });
    expect(data.length).toBeLessThanOrEqual(maxBytes);
    expect(altOf({ description })).toContain("to remix 600");
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
  },
);

test("a limit that nothing fits gives one small frame", async () => {
  const { data } = await makeTimelapse({ ...staged(joins(5)).film, maxBytes: 1 });
  expect((await watch(data)).delays).toHaveLength(1);
});

test("any mix of noise and transparent runs decodes to the same pixels", async () => {
  const palette = Uint8Array.from({ length: 768 }, (_, at) => (at % 3 === 0 ? at / 3 : 0));
  const stretch = fc.record({
    length: fc.integer({ min: 1, max: 9000 }),
    colors: fc.constantFrom(1, 2, 256),
  });
  const property = fc.asyncProperty(fc.array(stretch, { minLength: 1, maxLength: 6 }), async (stretches) => {
    let noise = 1;
    const next = (colors: number) => {
      noise = (noise * 48_271) % 2_147_483_647;
      return noise % colors;
    };
    const pixels = Uint8Array.from(
      stretches.flatMap(({ length, colors }) => Array.from({ length }, () => next(colors))),
    );
    const writer = new GifWriter(pixels.length, 1, palette);
    // Twice, since frames share the encoder's table. The first is cut out, or it would show through gaps in the second.
    const header = writer.finish().subarray(0, -1);
    writer.addFrame(pixels, 0, 1);
    const secondStart = writer.bytes - 1;
    writer.addFrame(pixels, 0, 2);
    const file = writer.finish();
    const second = Buffer.concat([header, file.subarray(secondStart)]);
    const rgba = new Uint8Array((await decodeFrame(second, 0)).data);
    expect(
      Buffer.compare(
        rgba.filter((_, at) => at % 4 === 0),
        pixels,
      ),
    ).toBe(0);
    expect(file).toHaveLength(writer.bytes);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
