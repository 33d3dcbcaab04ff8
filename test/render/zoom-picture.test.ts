import { expect, test } from "vitest";
import { landOf } from "../../src/game/board.ts";
import { rectangle, square } from "../../src/game/cell.ts";
import { zoomDrawing, zoomPicture } from "../../src/render/zoom-picture.ts";
import { altOf, decodePng, difference, errorAgainstPlain, staged } from "./support.ts";

const { scene, steps } = staged("ana: join 8\nbo: join 9\nana: claim O11");
const focus = landOf(scene.state.board, "ana");

test.each([
  ["a land, with a margin", focus, "H8 to P15"],
  ["a corner", [{ x: 45, y: 29 }], "AL24 to AT30"],
  ["nothing", [], "A1 to AT30"],
  ["a cell off the board", [{ x: 999, y: -1 }], "A1 to AT30"],
])("a zoom on %s stays on the board", async (_, cells, range) => {
  expect(altOf(await zoomPicture(scene, { focus: cells }))).toContain(`The board from ${range}.`);
});

test("targets outside the focus are brought into view, and named in the alt text", async () => {
  const numbered = [{ cell: { x: 16, y: 10 }, number: 125 }];
  const picture = await zoomPicture(scene, { focus, numbered });
  expect(altOf(picture)).toBe("The board from H8 to R15. Targets: 125 is Q11. Land of ana, bo.");
});

test.each([
  ["changes", { events: steps[2]?.events }],
  ["a highlight", { highlight: [{ x: 14, y: 12 }] }],
  ["the viewer's land", { viewer: "ana" }],
  ["a number", { numbered: [{ cell: { x: 14, y: 12 }, number: 7 }] }],
])("%s can be seen", async (_, options) => {
  const plain = await decodePng((await zoomPicture(scene, { focus })).data);
  const marked = await decodePng((await zoomPicture(scene, { focus, ...options })).data);
  expect(difference(plain, marked, 100)).toBeDefined();
});

test("lost tiles are brought into view, and the viewer is named", async () => {
  const description = altOf(await zoomPicture(scene, { focus, viewer: "ana", lost: [{ x: 16, y: 10 }] }));
  expect(description).toBe("The board from H8 to R15. Lost: Q11. Land of ana (you), bo.");
});

test.each([
  ["zone", square({ x: 14, y: 11 }, 2), 2, 2],
  ["path", rectangle({ x: 14, y: 11 }, { x: 19, y: 11 }), 6, 1],
])("a target's %s is drawn over all of its tiles", async (_, cells, columns, rows) => {
  const wide = [...focus, ...cells];
  const options = { focus: wide, numbered: [{ cell: cells[0], number: 1, cells }] };
  const { data } = await zoomPicture(scene, options);
  const drawing = zoomDrawing(scene, options);
  const bare = await zoomPicture(scene, { focus: wide });
  const ink = difference(await decodePng(data), await decodePng(bare.data), 100);
  const size = (drawing.width - 80) / drawing.area.width;
  expect(Math.ceil((ink.right - ink.left) / size)).toBeGreaterThanOrEqual(columns);
  expect(Math.ceil((ink.bottom - ink.top) / size)).toBeGreaterThanOrEqual(rows);
  expect(await errorAgainstPlain(data, drawing)).toBeLessThan(80);
});

test("a long path runs off the edge, rather than shrink the picture", async () => {
  const cells = rectangle({ x: 15, y: 10 }, { x: 45, y: 10 });
  const description = altOf(
    await zoomPicture(scene, {
      focus,
      numbered: [{ cell: cells[0], number: 1, cells }],
    }),
  );
  expect(description).toContain("from H8 to Y15");
});

test("land is shown as spared only to those who must spare it", async () => {
  const small = staged(
    "! rule mercy 18\nana: join 1\nbo: join 2\ncy: join 3\n! tile I1..N4 ana\n! tile Q1..V5 ana",
  ).scene;
  const seenBy = async (viewer) =>
    altOf(await zoomPicture(small, { focus: landOf(small.state.board, "bo"), viewer }));
  expect(await seenBy("ana")).toContain("bo (spared)");
  expect(await seenBy(undefined)).toContain("bo (spared)");
  expect(await seenBy("cy")).not.toContain("spared");
});
