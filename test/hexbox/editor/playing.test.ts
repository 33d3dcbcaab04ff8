import { expect } from "vitest";
import { browserTest, openEditor, TABS } from "./driver.ts";
import { DUEL, editing } from "./duel.ts";

browserTest("the computer answers, a turn can be taken back, and the level is untouched", async () => {
  const editor = await editing();
  const before = await editor.level();
  await editor.tab("Playtest");
  await editor.click("D2");
  expect(await editor.page.locator(".notice").innerText()).toContain("D2 holds a unit or an object");
  await editor.press("End turn");
  await editor.page.getByRole("heading", { name: "Round 2" }).waitFor();
  expect(await editor.at("A1")).toContain("7 HP");
  await editor.tab("Tags");
  await editor.tab("Playtest");
  await editor.choose("Jab");
  await editor.tile("B1").hover();
  expect(await editor.page.locator(".forecast").innerText()).toContain("Rat (B1) takes 3 and dies");
  await editor.click("B1");
  expect(await editor.textOf("region", "Turn")).toBe("The units win.");
  await editor.press("Take back");
  await editor.press("Take back");
  expect(await editor.at("A1")).toContain("10 HP");
  expect(await editor.level()).toEqual(before);
});

browserTest("the keyboard alone builds a level and plays it", async () => {
  const editor = await openEditor();
  await editor.tabTo("A1");
  await editor.keys("ArrowDown", "ArrowRight", "Enter", "Space");
  expect(await editor.focused()).toBe("B2, height 2");
  await editor.tabTo("Map", "Shift+Tab");
  await editor.keys("ArrowRight", "ArrowRight");
  await editor.tabTo("New ability");
  await editor.keys("Enter");
  await editor.tabTo("[0, 0]");
  await editor.keys("ArrowRight", "Enter");
  await editor.tabTo("Cast zone", "Shift+Tab");
  await editor.keys("ArrowRight");
  await editor.tabTo("[0, 0]");
  await editor.keys("Enter");
  await editor.tabTo("Damage");
  await editor.keys("9", "ArrowUp");
  for (const [from, noun, steps] of [
    ["Abilities", "unit", []],
    ["Units", "enemy", ["ArrowRight"]],
  ]) {
    await editor.tabTo(from, "Shift+Tab");
    await editor.keys("ArrowRight");
    await editor.tabTo(`New ${noun}`);
    await editor.keys("Enter");
    await editor.tabTo("A1");
    await editor.keys(...steps, "Enter");
    await editor.tabTo("New ability");
    await editor.keys("Space");
  }
  await editor.tabTo("Enemies", "Shift+Tab");
  await editor.keys("End");
  await editor.tabTo("Move");
  await editor.keys("ArrowDown");
  await editor.tabTo("A1");
  await editor.keys("ArrowRight", "Enter");
  expect(await editor.textOf("region", "Turn")).toBe("The units win.");
});

browserTest("on a tablet nothing spills sideways, and a first tap foresees while a second acts", async () => {
  const editor = await editing(DUEL, {
    viewport: { width: 768, height: 1024 },
    hasTouch: true,
    isMobile: true,
  });
  await editor.tile("B2").tap();
  expect(await editor.at("B2")).toBe("B2, height 1");
  for (const tab of TABS) {
    await editor.page.getByRole("tab", { name: tab }).tap();
    expect(await editor.page.locator("main").evaluate((main) => main.scrollWidth)).toBeLessThanOrEqual(768);
  }
  await editor.tile("C1").tap();
  expect(await editor.at("A1")).toContain("Hero");
  await editor.tile("C1").tap();
  expect(await editor.at("C1")).toContain("Hero");
});
