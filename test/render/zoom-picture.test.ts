import { expect, test } from "vitest";
import { landOf } from "../../src/game/board.ts";
import { zoomPicture } from "../../src/render/zoom-picture.ts";
import { decodePng, difference, staged } from "./support.ts";

const { scene, steps } = staged("ana: join 8\nbo: join 9\nana: claim O11");
const focus = landOf(scene.state.board, "ana");

test.each([
  ["a land, with a margin", focus, "H8 to P15"],
  ["a corner", [{ x: 45, y: 29 }], "AL24 to AT30"],
  ["nothing", [], "A1 to AT30"],
  ["a cell off the board", [{ x: 999, y: -1 }], "A1 to AT30"],
])("a zoom on %s stays on the board", async (_, cells, range) => {
  expect((await zoomPicture(scene, { focus: cells })).description).toContain(`The board from ${range}.`);
});

test("targets outside the focus are brought into view, and named in the alt text", async () => {
  const numbered = [{ cell: { x: 16, y: 10 }, number: 125 }];
  const picture = await zoomPicture(scene, { focus, numbered });
  expect(picture.description).toBe("The board from H8 to R15. Targets: 125 is Q11. Land of ana, bo.");
  expect(picture.asText?.(false)).toContain("125");
});

test.each([
  ["changes", { events: steps[2]?.events }],
  ["a highlight", { highlight: [{ x: 14, y: 12 }] }],
  ["a number", { numbered: [{ cell: { x: 14, y: 12 }, number: 7 }] }],
])("%s can be seen", async (_, options) => {
  const plain = await decodePng((await zoomPicture(scene, { focus })).data);
  const marked = await decodePng((await zoomPicture(scene, { focus, ...options })).data);
  expect(difference(plain, marked, 100)).toBeDefined();
});
