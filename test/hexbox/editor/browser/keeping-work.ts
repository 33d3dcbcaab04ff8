import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { browserTest, DUEL, editing, openEditor } from "../open.ts";

browserTest("Ctrl+Z in a field takes back the typing, and no earlier edit", async () => {
  const editor = await editing();
  await editor.tab("Enemies");
  await editor.click("C1");
  await editor.tab("Abilities");
  for (const [label, typo, was] of [
    ["Damage", "-4", "3"],
    ["Name", "Jab ", "Jab"],
    ["Id", "j b", "jab"],
    ["Id", "jba", "jab"],
  ]) {
    await editor.type(label, typo);
    await editor.keys("Control+z");
    expect(await editor.value(label)).toBe(was);
  }
  await editor.press("Redo");
  expect(await editor.level()).toMatchObject({
    abilities: { jba: { damage: 3 } },
    place: { 3: { at: "C1" } },
  });
});

browserTest(
  "the level never holds what was only typed on the way, and a download has what is being typed",
  async () => {
    const editor = await editing();
    const save = () => editor.keys("Control+s");
    await editor.type("Columns", "12");
    expect((await editor.level(save)).map[0]).toHaveLength(23);
    await editor.tab("Abilities");
    await editor.type("Damage", "12.5");
    expect(await editor.text(".verdict")).toBe("1 problem");
    await editor.use("input", "Name");
    await editor.keys("End", "Backspace", "Backspace", "Backspace");
    expect(await editor.beside("Name")).toContain("Name can't be empty.");
    await editor.type("Id", "poke");
    expect((await editor.level(save)).abilities).toMatchObject({ poke: { name: "Jab", damage: 3 } });
    expect(await editor.text(".notice")).toContain("Damage must be a whole number.");
    expect([await editor.value("Damage"), await editor.text(".verdict")]).toEqual(["3", "Ready"]);
    await editor.type("Id", "prod");
    await editor.reload();
    expect(await editor.value("Id")).toBe("prod");
  },
);

browserTest(
  "with storage full, an unfinished level survives a reload, and downloads as a draft that opens",
  async () => {
    const editor = await openEditor();
    await editor.fillStorage();
    await editor.click("B2");
    await editor.reload();
    expect(await editor.text(".banner")).toContain("isn't saving");
    const { name, data } = await editor.download();
    expect(name).toBe("level.draft.json");
    await editor.click("B2");
    await editor.pickFile(data, name);
    await editor.press("Leave it");
    expect([await editor.at("B2"), await editor.text(".verdict")]).toEqual(["B2, height 1", "2 problems"]);
  },
);

browserTest("a double click acts once, and whatever leaves the board is named", async () => {
  const editor = await editing({ ...DUEL, abilities: { one: {}, two: {}, ...DUEL.abilities } });
  await editor.tab("Abilities");
  await editor.press("Delete", "", 2);
  expect(await editor.texts(".list .chip")).toEqual(["two", "Jab"]);
  await editor.tab("Playtest");
  await editor.choose("Both sides by hand");
  await editor.press("End turn", "", 2);
  expect(await editor.text("[role=log]")).toBe("Hero (A1) ends its turn.");

  await editor.tab("Units");
  await editor.press("New unit");
  await editor.click("A1");
  expect(await editor.text(".notice")).toContain("Took Hero (A1) off the board.");
  await editor.press("Undo");
  await editor.tab("Map");
  await editor.choose("Block");
  await editor.drag("A1", "D1", "D2");
  expect(await editor.text(".notice")).toContain("Hero (A1), Rat (D1) and Keg (D2)");
});

browserTest.for([
  ["1.0.0", "Started"],
  ["1.1.0", "Changed"],
])("what the editor of %s kept in storage opens whole", async ([version, dated]) => {
  const kept = JSON.parse(readFileSync(new URL(`../storage-${version}.json`, import.meta.url), "utf8"));
  const editor = await openEditor();
  await editor.page.evaluate((items) => {
    sessionStorage.clear();
    Object.assign(localStorage, items);
  }, kept);
  await editor.reload();
  const [unfinished, yard] = Object.keys(kept)
    .filter((key) => key.includes(":level:"))
    .sort()
    .map((key) => ({ ...JSON.parse(kept[key]), changedAt: undefined }));
  expect(await editor.value("Name")).toBe("Kick");
  expect(await editor.level()).toEqual(yard);
  await editor.tab("Levels");
  expect(await editor.text(editor.card(unfinished.name))).toContain(dated);
  expect(await editor.level(() => editor.press(`Download ${unfinished.name}`))).toEqual(unfinished);
});
