import axe from "axe-core";
import { expect } from "vitest";
import { TABS } from "../driver.ts";
import { browserTest, openEditor } from "../open.ts";

browserTest.for([
  { width: 1280, height: 800 },
  { width: 375, height: 667, hasTouch: true },
])("axe-core finds nothing on any screen, $width px wide", { timeout: 240_000 }, async (screen) => {
  const found = [];
  const check = async ({ page }, name) => {
    if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() =>
      window.axe.run({ resultTypes: ["violations"], preload: false }),
    );
    found.push(
      ...violations.map(
        ({ id, nodes }) => `${name}: ${id} at ${nodes.map(({ target }) => target).join(", ")}`,
      ),
    );
  };
  const editor = await openEditor(screen);
  await editor.tab("Playtest");
  await check(editor, "Not ready");
  await editor.use(".verdict");
  await check(editor, "A dialog");
  await editor.press("Close");
  await editor.openBuiltIn("Powder Yard");
  await editor.fill({ Description: "Mine" });
  for (const tab of TABS) {
    await editor.tab(tab);
    await check(editor, tab);
  }
  const other = await editor.secondWindow();
  await other.tab("Abilities");
  await other.choose("Kick");
  await other.text(".banner");
  await check(other, "Read-only");
  expect(found).toEqual([]);
});
