import { expect, test } from "vitest";
import { HOUR } from "../../src/game/vocabulary.ts";
import { newPicture } from "../../src/render/canvas.ts";
import { landPaints } from "../../src/render/map/paint.ts";
import { faceAt, faceCode, SIDES } from "../../src/render/map/terrain.ts";
import { drawContents } from "../../src/render/map/tile.ts";
import { neighbours, sign } from "./support.ts";

test("only the shared border is stitched, at any size, and only while the truce lasts", async () => {
  const { table, ana, bo } = await neighbours();
  await sign(table, ana, bo);
  const face = (x, y, hours = 0) =>
    faceAt(table.state.board, landPaints({ ...table.view(), now: table.now + hours * HOUR }), { x, y });
  // Ana's corner also touches Di, and Bo's far side touches Cy.
  expect([face(5, 5), face(6, 5), face(4, 5), face(13, 0)].map(({ stitched }) => stitched)).toEqual([
    SIDES.right,
    SIDES.left,
    0,
    0,
  ]);
  expect(face(5, 5, 72).stitched).toBe(0);
  expect(faceCode(face(5, 5))).not.toBe(faceCode({ ...face(5, 5), stitched: 0 }));

  for (const size of [3, 8, 16, 48]) {
    const context = newPicture(size, size);
    drawContents(context, face(5, 5), 0, 0, size);
    const reds = context.getImageData(size - 1, 0, 1, size).data.filter((_, index) => index % 4 === 0);
    expect([Math.min(...reds) < 40, Math.max(...reds)], `at ${size}`).toEqual([true, 255]);
  }
});
