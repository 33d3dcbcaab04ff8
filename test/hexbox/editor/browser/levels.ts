import { expect } from "vitest";
import { builtInLevels } from "../../../../src/hexbox/built-in-levels.ts";
import { browserTest, DUEL, editing, openEditor } from "../open.ts";

browserTest("work survives a reload, a second window and the opening of another level", async () => {
  const editor = await openEditor();
  await editor.fill({ "Level name": "Draft" });
  await editor.tab("Units");
  await editor.press("New unit");
  await editor.click("B2");
  await editor.reload();
  expect(await editor.at("B2")).toContain("New unit");

  const other = await editor.secondWindow();
  await other.press("Edit here");
  await expect.poll(() => other.texts(".banner")).toEqual([]);
  await other.click("C2");
  await expect.poll(() => editor.at("C2")).toContain("New unit");

  await editor.openBuiltIn("Sky Bridge");
  await editor.reload();
  expect(await editor.level()).toEqual(builtInLevels().find(({ key }) => key === "sky-bridge").level);
  await editor.tab("Levels");
  await editor.press("Duplicate", editor.card("Draft"));
  expect(await editor.at("C2")).toContain("New unit");
  await editor.tab("Levels");
  await editor.press("Delete", editor.card("Draft copy"));
  await editor.press("Delete", "dialog");
  await editor.press("Open", editor.card("Draft"));
  await editor.tab("Levels");
  expect(await editor.texts(editor.card())).toHaveLength(1);
});

browserTest("a bad file gets a message and leaves the open level alone", async () => {
  const editor = await editing();
  const before = await editor.level();
  for (const [contents, message] of [
    ["", "is empty"],
    [Buffer.from('{"name": "Café"}', "latin1"), "UTF-8"],
    ['{"map": [', "is not valid JSON"],
    [" ".repeat(16 * 2 ** 20 + 1), "larger than the limit"],
    [JSON.stringify({ ...DUEL, units: { hero: { hp: 0 } } }), "units.hero.hp must be 1 or more"],
  ]) {
    await editor.pickFile(contents);
    expect(await editor.text("dialog")).toContain(message);
    await editor.press("Close");
  }
  expect(await editor.level()).toEqual(before);
});

browserTest("a browser that won't store says so, and asks before work is dropped", async () => {
  const editor = await openEditor();
  await editor.fillStorage();
  await editor.open(DUEL);
  expect(await editor.text(".banner[role=alert]")).toContain("isn't saving");
  await editor.openBuiltIn("Sky Bridge");
  await editor.press("Cancel");
  expect((await editor.level()).name).toBe("Duel");
});

browserTest("a dropped file opens under its file's name, and says what was left out", async () => {
  const editor = await openEditor();
  await editor.drop(JSON.stringify({ ...DUEL, name: "", notes: "mine" }), "ambush.json");
  expect(await editor.text(".notice", /^Opened ambush/)).toContain("no such field: notes");
});
