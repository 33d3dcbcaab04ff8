import { expect } from "vitest";
import { browserTest, editing } from "../open.ts";

async function editHere(editor) {
  await editor.page.bringToFront();
  await editor.press("Edit here");
  await expect.poll(() => editor.texts(".banner")).toEqual([]);
}

browserTest("a second tab of a file shows the level live and read-only, until Edit here", async () => {
  const a = await editing();
  expect(a.page.url()).toMatch(/^file:/);
  await a.click("B1");
  const b = await a.secondWindow();
  expect(await b.text(".banner")).toContain("Read-only");
  expect(await b.page.getByLabel("Level name").isDisabled()).toBe(true);
  await b.click("B2");
  expect([await b.at("B2"), await b.text(".notice")]).toEqual([
    "B2, height 0",
    expect.stringContaining("Edit here"),
  ]);

  await a.page.bringToFront();
  await a.click("C1");
  await expect.poll(() => b.at("C1")).toBe("C1, height 1");
  await a.reload();
  await a.click("C2");
  await expect.poll(() => b.at("C2")).toBe("C2, height 1");

  await editHere(b);
  expect(await b.focused()).toBe("Map");
  expect(await a.text(".banner")).toContain("Read-only");
  await b.click("B2");
  await expect.poll(() => a.at("B2")).toBe("B2, height 1");
  // Its own steps led to a level that is no more.
  await editHere(a);
  await a.press("Undo");
  expect((await a.level()).map).toEqual(["0 1 1 0", "0 1 1 0"]);
});

browserTest("two levels are edited side by side, and a tab hears that its level was deleted", async () => {
  const a = await editing();
  const b = await a.secondWindow();
  await b.openBuiltIn("Sky Bridge");
  await b.fill({ Description: "From B" });
  await a.page.bringToFront();
  await a.fill({ Description: "From A" });
  await b.page.bringToFront();
  await b.tab("Levels");
  await expect.poll(() => b.text(b.card("Duel"))).toContain("From A");
  await b.press("Delete", b.card("Duel"));
  await b.press("Delete", "dialog");
  await a.page.bringToFront();
  expect(await a.text(".banner")).toContain("deleted in another tab");
  await a.press("Keep it");
  await a.tab("Levels");
  expect(await a.text(a.card("Duel"))).toContain("From A");
  expect(await a.text(a.card("Sky Bridge"))).toContain("From B");
});

browserTest(
  "a tab edits again on coming to the front, once the one that was editing has closed",
  async () => {
    const a = await editing();
    const b = await a.secondWindow();
    await b.text(".banner");
    await a.page.close();
    const bannersOnFocus = () =>
      b.page.evaluate(() => dispatchEvent(new Event("focus"))).then(() => b.texts(".banner"));
    await expect.poll(bannersOnFocus).toEqual([]);
  },
);

browserTest("a change by an earlier editor, which takes no lock, is never written over", async () => {
  const editor = await editing();
  // A page hears nothing of its own writes.
  await editor.page.evaluate(() => {
    const key = Object.keys(localStorage).find((one) => one.includes(":level:"));
    localStorage.setItem(
      key,
      JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), description: "Theirs" }),
    );
  });
  await editor.fill({ Description: "Ours" });
  await editor.tab("Levels");
  expect(await editor.text(editor.card("Duel"))).toContain("Theirs");
  expect(await editor.text(editor.card("Duel (2)"))).toMatch(/Open here · Changed .*Ours/s);
});
