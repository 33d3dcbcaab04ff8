import { expect } from "vitest";
import { browserTest, DUEL, editing, openEditor } from "../open.ts";

browserTest("a smaller size that is only typed cuts nothing, by a reload or by Download", async () => {
  const editor = await editing();
  const before = await editor.level();
  await editor.type("Columns", "2");
  await editor.reload();
  await editor.type("Rows", "1");
  await editor.press("Download");
  expect(await editor.text("dialog")).toContain("That takes Keg (D2) off the board.");
  await editor.press("Cancel");
  await editor.type("Columns", "2");
  expect(await editor.level(() => editor.keys("Control+s"))).toEqual(before);
  await editor.press("Cut");
  expect((await editor.level()).map).toEqual(["0 0", "0 0"]);
  await editor.press("Undo");
  await editor.type("Columns", "3");
  await editor.keys("Enter");
  expect(await editor.text("dialog")).toContain("Cut the columns from 4 to 3?");
  await editor.press("Cancel");
  expect(await editor.level()).toEqual(before);
});

browserTest(
  "a teleport promises nothing on its aimed tile, unless that can be the caster's own",
  async () => {
    const blink = (cast) => ({
      damage: 3,
      heal: 2,
      status: "shield",
      moveCaster: true,
      zones: { cast, damage: [[0, 0]] },
    });
    const editor = await editing({
      ...DUEL,
      abilities: {
        jab: blink([[2, 0]]),
        spot: blink([
          [2, 0],
          [0, 2],
          [0, 0],
          [1, 1],
        ]),
      },
    });
    await editor.tab("Abilities");
    expect(await editor.text(".summary p")).toBe("Moves the caster, range 2.");
    expect(await editor.text(".form")).toMatch(/hurts nobody/);
    await editor.choose("spot");
    expect(await editor.text(".summary p")).toContain("3 damage, heals 2, shields");
  },
);

browserTest("Undo reverses a fix that was made on the Playtest tab, and no edit from elsewhere", async () => {
  const editor = await editing({ ...DUEL, enemies: { rat: { name: "Rat" } } });
  await editor.tab("Tags");
  await editor.click("D2");
  const before = await editor.level();
  await editor.tab("Playtest");
  expect(await editor.texts(".notice")).toEqual([""]);
  await editor.use(".verdict");
  await editor.press("Give it a strike");
  expect(await editor.text(".notice")).toContain("Undo reverses it");
  await editor.press("Undo");
  await editor.press("Undo");
  expect(await editor.level()).toEqual(before);
});

browserTest("an id that was set by hand, or came in a file, never follows the name", async () => {
  const editor = await editing({ ...DUEL, units: { hero: { name: "Hero of old" } } });
  await editor.tab("Units");
  await editor.type("Name", "Hero anew");
  expect(await editor.value("Id")).toBe("hero");
  await editor.tab("Enemies");
  await editor.fill({ Id: "rat-2" });
  await editor.reload();
  await editor.type("Name", "Rat king");
  expect(await editor.value("Id")).toBe("rat-2");
  await editor.press("New enemy");
  await editor.type("Name", "Wolf pack");
  expect(await editor.value("Id")).toBe("wolf-pack");
});

browserTest("a dropped file closes a dialog about the level that it replaces", async () => {
  const editor = await editing();
  await editor.drop("{", "bad.json");
  expect(await editor.text("dialog")).toContain("The open level is as it was.");
  await editor.drop(JSON.stringify({ ...DUEL, name: "Other" }), "other.json");
  await editor.text(".notice", /^Opened Other/);
  expect(await editor.texts("dialog[open]")).toEqual([]);
});

browserTest(
  "on a phone, quick taps on neighbouring tiles all count, captions stay apart, and End turn shows",
  async () => {
    const editor = await openEditor({ width: 375, height: 667, hasTouch: true });
    await editor.fill({ Columns: 20 });
    await editor.choose("Height 3");
    const row = ["E3", "F3", "G3", "H3"];
    const places = [];
    for (const tile of row) places.push(await editor.look(editor.tile(tile), undefined, "place"));
    for (const { x, y } of places) await editor.page.touchscreen.tap(x, y);
    for (const tile of row) expect(await editor.at(tile)).toBe(`${tile}, height 3`);

    await editor.openBuiltIn("Sky Bridge");
    await editor.tab("Abilities");
    const captions = await editor.page.$$eval("figcaption", (all) =>
      all.map((one) => {
        const range = document.createRange();
        range.selectNodeContents(one.firstChild);
        return (
          one.parentElement.offsetWidth - range.getBoundingClientRect().width > 16 &&
          one.scrollWidth <= one.clientWidth
        );
      }),
    );
    expect(captions).toEqual(new Array(6).fill(true));
    await editor.tab("Playtest");
    await editor.text(".turn .primary", "End turn");
    expect((await editor.box(".turn .primary")).isInView).toBe(true);
  },
);
