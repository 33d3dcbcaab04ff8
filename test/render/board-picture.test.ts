import { inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { readCell } from "../../src/game/cell.ts";
import { type BoardOptions, boardDrawing, boardPicture } from "../../src/render/board-picture.ts";
import { newPicture } from "../../src/render/canvas.ts";
import { channels } from "../../src/render/colors.ts";
import { drawPieces } from "../../src/render/piece.ts";
import type { Scene } from "../../src/render/scene.ts";
import { colorAt, decodePng, difference, fixture, joins, staged } from "./support.ts";

/** Rounding moves a channel by up to 4, and a curve cut by a strip's edge is smoothed a little differently. */
const SMOOTHING = 100;

async function expectSameAsWhole(scene: Scene, options: BoardOptions = {}) {
  const { width, height, pieces, view } = boardDrawing(scene, options);
  const whole = newPicture(width, height);
  drawPieces(whole, pieces);
  const picture = await decodePng((await boardPicture(scene, options)).data);
  expect([picture.width, picture.height]).toEqual([width, height]);
  const expected = whole.getImageData(0, 0, width, height);
  // On the two rows at each cut, the smoothing may differ by any amount.
  for (let cut = view.top % view.size || view.size; cut < height; cut += view.size) {
    const from = 4 * width * (cut - 1);
    expected.data.set(picture.data.subarray(from, from + 8 * width), from);
  }
  expect(difference(picture, expected, SMOOTHING)).toBeUndefined();
}

async function pixels(scene: Scene, options?: BoardOptions) {
  return decodePng((await boardPicture(scene, options)).data);
}

test.each([
  ["long", 15],
  ["crowded", 60],
] as const)("cached strips never go stale through the %s season", async (name, first) => {
  for (const { scene, events } of staged(fixture(name)).steps.slice(first, first + 20)) {
    await expectSameAsWhole(scene, { events });
  }
});

test("a new name, colour, title or note shows at once", async () => {
  const { scene } = staged("ana: join 1");
  await expectSameAsWhole(scene);
  await expectSameAsWhole({ ...scene, title: "Another" });
  await expectSameAsWhole(scene, { note: "Boost: 3 turns", highlightBlock: 2 });
  await expectSameAsWhole({ ...scene, looks: new Map([["ana", { name: "Bea", color: "#e4455b" }]]) });
  await expectSameAsWhole({ ...scene, looks: new Map([["ana", { name: "Bea", color: "#11ff11" }]]) });
});

test.each([
  [1, 1, 0, 1],
  [2, 1, 2, 0],
  [1, 24, 4, 3],
  [24, 1, 0, 3],
  [20, 12, 2, 240],
])(
  "a board of %i×%i blocks with lanes of %i and %i players is drawn",
  async (columns, rows, lane, players) => {
    const rules = `! rule rows 1\n! rule columns ${columns}\n! rule rows ${rows}\n! rule lane ${lane}`;
    const { scene, steps } = staged(`! rule expand off\n${rules}\n${joins(players)}`);
    await expectSameAsWhole(scene, { events: steps.at(-1)?.events });
    expect((await boardPicture(scene)).description.length).toBeLessThanOrEqual(1024);
  },
);

test("pictures drawn at once don't mix", async () => {
  const scenes = ["#aa1111", "#11aa11", "#1111ff"].map((color) => ({
    ...staged(joins(3)).scene,
    title: color,
    looks: new Map([["p2", { name: color, color }]]),
  }));
  await Promise.all(scenes.map((scene) => expectSameAsWhole(scene)));
});

test("a full board is a valid PNG under 260 KB", async () => {
  const { data } = await boardPicture(staged(fixture("long")).scene);
  const parts = [];
  for (let at = 8; at < data.length; at += 12 + data.readUInt32BE(at)) {
    if (data.toString("latin1", at + 4, at + 8) === "IDAT")
      parts.push(data.subarray(at + 8, at + 8 + data.readUInt32BE(at)));
  }
  // Inflating checks the joined checksum, which lenient viewers skip.
  expect(inflateSync(Buffer.concat(parts))).toHaveLength(
    (1 + 3 * data.readUInt32BE(16)) * data.readUInt32BE(20),
  );
  expect(data.length).toBeLessThan(260_000);
});

test("land has its owner's colour, and turns cyan when frozen", async () => {
  const { steps } = staged("ana: join 1\nana: use freeze");
  const colors = [];
  for (const { scene } of steps) {
    const { left, top, size } = boardDrawing(scene, {}).view;
    colors.push(channels(colorAt(await pixels(scene), left + size * 1.15, top + size * 0.2)));
  }
  const [plain, [red = 0, green = 0, blue = 0] = []] = colors;
  expect(plain).toEqual([0xe4, 0x44, 0x5c]);
  expect(Math.min(green, blue) - red).toBeGreaterThan(50);
});

test("a change is marked around its tile, large enough to see on a phone", async () => {
  const { scene, steps } = staged("ana: join 8\nana: claim O11");
  const options = { events: steps[1]?.events };
  const { view, width } = boardDrawing(scene, options);
  const { x = 0, y = 0 } = readCell("O11") ?? {};
  const {
    left = 0,
    right = 0,
    top = 0,
    bottom = 0,
  } = difference(await pixels(scene), await pixels(scene, options)) ?? {};
  expect(Math.floor(((left + right) / 2 - view.left) / view.size)).toBe(x);
  expect(Math.floor(((top + bottom) / 2 - view.top) / view.size)).toBe(y);
  expect(((right - left) * 400) / width).toBeGreaterThan(16);
});

test("alt text says what changed and who leads", async () => {
  const { scene, steps } = staged("ana: join 1\nbo: join 2\nana: claim G1; use freeze");
  const picture = await boardPicture(scene, { events: steps[2]?.events });
  expect(picture.description).toBe(
    "Season 2: the board of 46 by 30 tiles after remix 3. Changed: G1, D3. " +
      "1. ana: size 37, points 1, thaws after #6; 2. bo: size 36, points 0.",
  );
  expect(picture.asText?.(false)).toContain("ana: rank 1");
});
