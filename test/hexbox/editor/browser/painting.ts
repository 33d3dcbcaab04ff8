import { expect } from "vitest";
import { TABS } from "../driver.ts";
import { browserTest, DUEL, editing } from "../open.ts";

const phone = (width) => ({ width, height: 667, hasTouch: true });

for (const [pointer, screen] of Object.entries({ mouse: {}, finger: phone(390) }))
  browserTest(
    `a ${pointer} paints every hex on its way, and goes on painting when it comes back`,
    async () => {
      const editor = await editing(DUEL, screen);
      await editor.choose("Height 2");
      await editor.drag("A2", "D2");
      await editor.tab("Abilities");
      await editor.choose("Push zone");
      await editor.drag("[-2, 0]", "[2, 0]", "[-2, 0]", "[-2, 1]");
      const { map, abilities } = await editor.level();
      expect(map[1]).toBe("2 2 2 2");
      expect(abilities.jab.zones.push.map(([q]) => q)).toEqual([-2, -1, 0, 1, 2, -2]);
    },
  );

browserTest(
  "previews show the directions that can be aimed, at their range, and a hint leads to its field",
  async () => {
    const zones = { cast: [[5, 0]], damage: [[0, 0]] };
    const tags = { ...DUEL.tags, nest: { lifetime: 1, periodic: { every: 2, cast: "jab" } } };
    const editor = await editing({
      ...DUEL,
      tags,
      abilities: { jab: { damage: 1, rotatable: true, zones } },
    });
    await editor.tab("Abilities");
    expect(await editor.texts(".unaimed")).toHaveLength(5);
    await editor.press("Complete the ring");
    expect(await editor.texts("figcaption")).toEqual(Array(6).fill(expect.stringContaining("range 5")));
    await editor.press("1 hint");
    await editor.press(/^nest/, "dialog");
    await expect.poll(() => editor.focused()).toBe("First after");
    expect((await editor.box(".remark")).isInView).toBe(true);
    await editor.press("Cast after 1 round");
    expect(await editor.text(".verdict")).toBe("Ready");
  },
);

browserTest("on a phone the board stays put and in sight, and a forecast is shown whole", async () => {
  const blast = {
    name: "Blast",
    damage: 1,
    zones: {
      damage: [
        [0, -1],
        [-1, 0],
        [-1, -1],
        [-2, 0],
      ],
    },
  };
  const place = [
    ["hero", "A1"],
    ["hero", "C2"],
    ["hero", "C1"],
    ["hero", "B2"],
  ].map(([unit, at]) => ({ unit, at }));
  const editor = await editing(
    {
      ...DUEL,
      tags: { keg: { name: "Keg", hp: 1, onDestroyed: "blast" } },
      abilities: { jab: { ...DUEL.abilities.jab, anyTile: true }, blast },
      place: [...place, { tag: "keg", at: "D2" }],
    },
    phone(390),
  );
  await editor.tab("Enemies");
  const before = await editor.box(".board");
  await editor.click("D1");
  expect(await editor.text(".verdict")).toBe("Ready");
  expect(await editor.box(".board")).toEqual(before);

  await editor.page.setViewportSize(phone(375));
  for (const tab of TABS) {
    await editor.tab(tab);
    expect(await editor.widest()).toBeLessThanOrEqual(375);
  }
  await editor.choose("Jab");
  await editor.click("D2");
  expect(await editor.text(".forecast")).toMatch(/Hero \(B2\) takes 1\.$/);
  expect((await editor.box(".forecast")).isInView).toBe(true);
  await editor.page.evaluate(() => document.querySelector("main").scrollTo(0, 9999));
  expect((await editor.box(".board")).isInView).toBe(true);
});
