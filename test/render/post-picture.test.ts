import { expect, test } from "vitest";
import { readCell } from "../../src/game/cell.ts";
import { boxOf, contains } from "../../src/render/map/view.ts";
import { shownChanges } from "../../src/render/post/actions.ts";
import { postDrawing, postPicture } from "../../src/render/post-picture.ts";
import { altOf, colorAt, decodePng, errorAgainstPlain, fixture, joins, staged } from "./support.ts";

/** The post of a record's last `count` lines. */
function post(record: string, count = 1) {
  const { scene, steps } = staged(record);
  const options = { remixes: steps.slice(-count).map(({ events }) => events) };
  const drawing = postDrawing(scene, options);
  return {
    scene,
    ...drawing,
    description: altOf(drawing),
    png: async () => (await postPicture(scene, options)).data,
  };
}

const NEIGHBOURS = "ana: join 1\nbo: join 2\n! tile G1..H6 bo";

test("a taken tile has its new owner's colour, and its old owner's in a corner", async () => {
  const taking = post(`${NEIGHBOURS}\nana: attack G3`);
  const { x, y, width } = boxOf(taking.views[0], readCell("G3"));
  const pixels = await decodePng(await taking.png());
  const colors = [0.15, 0.8].map((share) => colorAt(pixels, x + width * share, y + width * share));
  expect(colors).toEqual(["bo", "ana"].map((id) => taking.scene.looks.get(id).color));
  expect(taking.description).toBe(
    "Remix #3. ana: 37 tiles +1, 2nd of 2. Took 1 from bo. The board from A1 to L7.",
  );
});

test.each([
  ["a join", "ana: join 8", "Joined on home block 8."],
  ["a pass", "ana: join 8\nana: pass", "Passed."],
  ["a freeze", "ana: join 8\nana: use freeze", "Freeze, thaws after #5."],
  ["a purchase", "ana: join 1\n! points ana 20\nana: buy boom A1", "Bought boom."],
  ["a tower", "ana: join 1\n! points ana 5\nana: defend A1; defend A1", "Built 2 defense."],
  ["a hit on a tower", `${NEIGHBOURS}\n! tile G3 bo 2\nana: attack G3`, "Weakened bo."],
  [
    "a knockout",
    `${NEIGHBOURS}\n! tile G1..N6 free\n! tile G3 bo\nana: attack G3`,
    "Knocked out bo, took 1 from bo.",
  ],
])("%s is told, and shown close", (_, record, words) => {
  const { description, views } = post(record);
  expect(description).toContain(words);
  expect(views.map(({ size }) => size >= 40)).toEqual([true]);
});

test("moves far apart each get a close-up", () => {
  const { views } = post("ana: join 1\n! tile AM23 ana\nana: claim G1; claim AM24");
  expect(views.map(({ size }) => size >= 48)).toEqual([true, true]);
});

test("merged remixes name their numbers and players", () => {
  expect(post(joins(2), 2).description).toContain("Remixes #1–2. p1, 36 tiles, 1st. p2, 36 tiles, 1st.");
  expect(post(joins(20), 20).description).toContain("Remixes #1–20. 20 joined. p1, p2,");
});

test("every change of any post is in view, and every view is inside the picture", () => {
  for (const name of ["long", "crowded"] as const) {
    const { steps } = staged(fixture(name));
    for (let last = 20; last < steps.length; last += 23) {
      const { scene } = steps[last];
      const remixes = steps.slice(last - [0, 0, 1, 2, 5, 19][last % 6], last + 1).map(({ events }) => events);
      const { views, width, height } = postDrawing(scene, { remixes });
      const hidden = shownChanges(scene.state, remixes.flat()).filter(
        (cell) => !views.some(({ area }) => contains(area, cell)),
      );
      expect(hidden).toEqual([]);
      for (const { area, left, top, size } of views) {
        expect(left + area.width * size).toBeLessThanOrEqual(width);
        expect(top + area.height * size).toBeLessThanOrEqual(height);
      }
    }
  }
});

test.each([1, 3, 20])(
  "a post of %i remixes is under 45 KB, and close to what a canvas draws",
  async (count) => {
    const merged = post(fixture("long"), count);
    const png = await merged.png();
    expect(png.length).toBeLessThan(45 * 1024);
    expect(await errorAgainstPlain(png, merged)).toBeLessThan(80);
  },
);

test.each([
  ["nothing", "", 1],
  ["a forfeit", "ana: join 1\nbo: join 2\nana: forfeit", 1],
  [
    "both ends of the widest board",
    "! rule rows 1\n! rule columns 24\n! rule lane 4\nana: join 1\nbo: join 24",
    2,
  ],
])("a post of %s is drawn", async (_, record, count) => {
  expect(await decodePng(await post(record, count).png())).toMatchObject({ width: 800, height: 700 });
});

test("two moves on one tile share a close-up", () => {
  const { views } = post(
    `! rule turns 6\n! rule startPoints 20\nana: join 1\nbo: join 2
    ! open all
    ${["AT1", "A30", "AT30", "W15"].map((tile) => `! tile ${tile} ana`).join("\n")}
    ana: defend A1; defend AT1; defend A30; defend AT30; defend W15; buy drill W15`,
  );
  expect(new Set(views.map(({ area }) => JSON.stringify(area))).size).toBe(5);
  expect(views).toHaveLength(5);
});
