import { inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { readCell } from "../../src/game/cell.ts";
import { type BoardOptions, boardDrawing, boardPicture } from "../../src/render/board-picture.ts";
import { rgbOf } from "../../src/render/colors.ts";
import { cachedPalette } from "../../src/render/raster/palette.ts";
import { drawingPng } from "../../src/render/raster/png.ts";
import { pixelOfColor } from "../../src/render/raster/sprites.ts";
import type { Scene } from "../../src/render/scene.ts";
import {
  altOf,
  colorAt,
  decodePng,
  difference,
  errorAgainstPlain,
  fixture,
  joins,
  staged,
} from "./support.ts";

/** Inflating checks the joined checksum, which lenient viewers skip. */
function scanlines(png: Buffer) {
  const parts = [];
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
    if (png.toString("latin1", at + 4, at + 8) === "IDAT")
      parts.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  return inflateSync(Buffer.concat(parts));
}

async function expectSameAsWhole(scene: Scene, options: BoardOptions = {}) {
  const { data } = await boardPicture(scene, options);
  expect(scanlines(data).equals(scanlines(drawingPng(boardDrawing(scene, options))))).toBe(true);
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
    expect(altOf(await boardPicture(scene)).length).toBeLessThanOrEqual(1024);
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

test("a full board is an indexed PNG under 130 KB, close to what a canvas draws", async () => {
  const { scene, events } = staged(fixture("long")).steps.at(-1);
  const { data } = await boardPicture(scene, { events });
  expect(scanlines(data)).toHaveLength((1 + data.readUInt32BE(16)) * data.readUInt32BE(20));
  expect(data.length).toBeLessThan(130_000);
  expect(await errorAgainstPlain(data, boardDrawing(scene, { events }))).toBeLessThan(80);
});

test("on the largest board, every land keeps its own colour, its grid and its mark", async () => {
  const { scene } = staged(`! rule columns 20\n! rule rows 12\n${joins(240)}`);
  const drawing = boardDrawing(scene, {});
  const palette = cachedPalette(drawing.paints);
  const indexOf = (color) => palette.indexOf(pixelOfColor(color));
  expect(new Set(drawing.paints.map(({ face }) => indexOf(face))).size).toBe(240);
  for (const { face, seam, mark } of drawing.paints)
    expect([indexOf(seam), indexOf(mark.color)]).not.toContain(indexOf(face));
  const { data } = await boardPicture(scene);
  expect(data.length).toBeLessThan(400_000);
  expect(await errorAgainstPlain(data, drawing)).toBeLessThan(100);
});

test("the viewer's row is in the sidebar whatever their rank", () => {
  const { scene } = staged(`! rule columns 10\n! rule rows 8\n${joins(80)}`);
  const hasRow = (viewer) =>
    boardDrawing({ ...scene, viewer }, {}).pieces.some(({ key }) => key.includes('"p80"'));
  expect([hasRow(undefined), hasRow("p80")]).toEqual([false, true]);
});

test("a timed freeze shows its hour in the season's zone, and is gone once that has passed", async () => {
  const { scene } = staged("! rule freeze.hours 8\n! rule timezone Asia/Tokyo\nana: join 1\nana: use freeze");
  const until = scene.state.players[0].frozenUntil;
  const [during, after] = [
    { ...scene, now: until - 1 },
    { ...scene, now: until },
  ];
  expect(altOf(await boardPicture(during))).toContain("thaws 17:00 GMT+9");
  expect(altOf(await boardPicture(after))).not.toContain("thaws");
  const thawed = { ...scene.state, players: [{ ...scene.state.players[0], frozenUntil: null }] };
  const plain = (await boardPicture({ ...scene, state: thawed })).data;
  expect((await boardPicture(after)).data.equals(plain)).toBe(true);
  expect((await boardPicture(during)).data.equals(plain)).toBe(false);
});

test("a counted freeze says roughly when it thaws", async () => {
  const { scene } = staged("ana: join 1\nana: use freeze");
  expect(altOf(await boardPicture({ ...scene, remixGap: 3_600_000 }))).toContain(
    "thaws after #5, in about 3 hours",
  );
});

test("land has its owner's colour, and turns cyan when frozen", async () => {
  const { steps } = staged("ana: join 1\nana: use freeze");
  const colors = [];
  for (const { scene } of steps) {
    const { left, top, size } = boardDrawing(scene, {}).view;
    colors.push(rgbOf(colorAt(await pixels(scene), left + size * 1.15, top + size * 0.2)));
  }
  const [plain, [red = 0, green = 0, blue = 0] = []] = colors;
  expect(plain).toEqual([0xe4, 0x45, 0x5b]);
  expect(Math.min(green, blue) - red).toBeGreaterThan(50);
});

test("a change is marked close around its tile, and dims nothing", async () => {
  const { scene, steps } = staged("ana: join 8\nana: claim O11");
  const options = { events: steps[1]?.events };
  const { view } = boardDrawing(scene, options);
  const { x = 0, y = 0 } = readCell("O11") ?? {};
  const {
    left = 0,
    right = 0,
    top = 0,
    bottom = 0,
  } = difference(await pixels(scene), await pixels(scene, options)) ?? {};
  expect(Math.floor(((left + right) / 2 - view.left) / view.size)).toBe(x);
  expect(Math.floor(((top + bottom) / 2 - view.top) / view.size)).toBe(y);
  expect((right - left) / view.size).toBeGreaterThan(1.4);
  expect((right - left) / view.size).toBeLessThan(1.7);
});

test("alt text says what changed and who leads", async () => {
  const { scene, steps } = staged("ana: join 1\nbo: join 2\nana: claim G1; use freeze");
  const picture = await boardPicture(scene, { events: steps[2]?.events });
  expect(altOf(picture)).toBe(
    "Season 2: the board of 46 by 30 tiles after remix 3. Changed: G1, D3. " +
      "1. ana: size 37, points 1, thaws after #6; 2. bo: size 36, points 0.",
  );
});
