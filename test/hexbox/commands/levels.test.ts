import { expect, test } from "vitest";
import { saveLevel } from "../../../src/hexbox/store/levels.ts";
import { Table, upload } from "../../support/table.ts";
import { levelFile } from "./support.ts";

const level = {
  name: "Barrel Run!",
  map: ["0 0"],
  units: { knight: {} },
  enemies: { rat: {} },
  place: [
    { unit: "knight", at: "A1" },
    { enemy: "rat", at: "B1" },
  ],
};

async function withUpload() {
  const table = new Table();
  const ana = table.person("Ana");
  return { table, ana, added: await ana.run("hexbox upload", levelFile(level)) };
}

function fill(table, count, authorId) {
  for (let n = 0; n < count; n++)
    saveLevel(table.app.db, {
      guildId: "1",
      key: `l${n}`,
      name: `L${n}`,
      authorId,
      authorName: "Someone",
      source: JSON.stringify(level),
    });
}

test("an upload can be listed, previewed, suggested, downloaded and played", async () => {
  const { ana, added } = await withUpload();
  expect(added.text).toContain("`/hexbox play level:barrel-run`");
  const preview = await ana.pick(await ana.run("hexbox levels"), "Barrel Run!");
  expect([preview.text, preview.files[0].description]).toEqual([
    expect.stringContaining("by Ana"),
    expect.stringContaining("2 by 1"),
  ]);
  expect(JSON.parse((await ana.press(preview, "Download")).files[0].data)).toEqual(level);
  expect(ana.suggest("hexbox play", "level", "run").map(({ value }) => value)).toEqual(["barrel-run"]);
  expect((await ana.run("hexbox play", { level: "BARREL RUN" })).text).toContain("Barrel Run!");
});

test("a built-in level uploads again under a new name, but not under its own", async () => {
  const { ana } = await withUpload();
  const original = JSON.parse((await ana.run("hexbox download", { level: "sky-bridge" })).files[0].data);
  expect((await ana.run("hexbox upload", levelFile(original))).text).toContain('built in. Change its "name"');
  expect((await ana.run("hexbox upload", levelFile({ ...original, name: "空の橋" }))).text).toContain(
    "level:空の橋",
  );
});

test("a level is found by its name as typed, and by its suggestion's label", async () => {
  const { table, ana } = await withUpload();
  await table.person("\u3164").run("hexbox upload", levelFile({ ...level, name: "Zoë's Café" }));
  const [{ label }] = ana.suggest("hexbox download", "level", "zoe");
  expect(label).toMatch(/^Zoë's Café · by Player \d{4}$/);
  for (const typed of ["Zoë’s Café", "zoes cafe", "ＺＯＥ'Ｓ ＣＡＦＥ", label])
    expect((await ana.run("hexbox download", { level: typed })).text).toContain("**Zoë's Café**");
  await ana.run("hexbox upload", levelFile({ ...level, name: "Zoe's Café" }));
  expect((await ana.run("hexbox download", { level: "zoes cafe" })).text).toContain("Which do you mean");
});

test("only its author replaces a level", async () => {
  const { table, ana } = await withUpload();
  expect((await table.person("Bo").run("hexbox upload", levelFile(level))).text).toContain(
    "already a level called",
  );
  expect((await ana.run("hexbox upload", levelFile(level))).text).toContain("Replaced");
});

test("a level with no name takes its file's, and UTF-16 is read", async () => {
  const { ana } = await withUpload();
  const file = upload(
    "My Map.json",
    Buffer.from(`\ufeff${JSON.stringify({ ...level, name: undefined, author: "Ana" })}`, "utf16le"),
  );
  expect((await ana.run("hexbox upload", { file })).text).toMatch(/no such field: author.*level:my-map/s);
});

test.each([
  [JSON.stringify({ ...level, units: { knight: { hp: 0 } } }), "units.knight.hp must be 1 or more"],
  [JSON.stringify({ ...level, name: "!!!" }), "needs a letter or a digit"],
  [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 1]), "saved as UTF-8"],
])("a bad file is refused with its cause, %#", async (data, message) => {
  const { ana } = await withUpload();
  expect(await ana.run("hexbox upload", { file: upload("a.json", data) })).toMatchObject({
    refused: true,
    text: expect.stringContaining(message),
  });
});

test("a level is removed by its author or a moderator, and a built-in one by nobody", async () => {
  const { table, ana } = await withUpload();
  const remove = (person, key = "barrel-run") => person.run("hexbox remove", { level: key });
  const mod = table.person("Mod", { moderator: true });
  expect((await remove(table.person("Bo"))).refused).toBe(true);
  expect((await remove(mod, "first-steps")).text).toContain("built in");
  expect(JSON.parse((await remove(ana)).files[0].data)).toEqual(level);
  expect((await remove(ana)).text).toContain("There is no level");
  await ana.run("hexbox upload", levelFile(level));
  expect((await remove(mod)).text).toContain("is removed");
});

test("one server's levels don't exist in another", async () => {
  const { table, ana } = await withUpload();
  const abroad = table.person("Ana", { id: ana.id, guildId: "2", moderator: true });
  for (const command of ["hexbox play", "hexbox download", "hexbox remove"])
    expect((await abroad.run(command, { level: "barrel-run" })).text).toContain("There is no level");
  expect((await abroad.pressId("hex-download:barrel-run")).refused).toBe(true);
  expect(abroad.suggest("hexbox play", "level", "barrel")).toEqual([]);
  await abroad.run("hexbox upload", levelFile({ ...level, map: ["1 1"] }));
  expect(JSON.parse((await ana.run("hexbox download", { level: "barrel-run" })).files[0].data)).toEqual(
    level,
  );
});

test("a member has 25 levels at most and a server 100, all of which the menu reaches", async () => {
  const { table, ana } = await withUpload();
  const another = levelFile({ ...level, name: "Another" });
  fill(table, 24, ana.id);
  expect((await ana.run("hexbox upload", another)).text).toContain("You have 25 levels");
  expect((await ana.run("hexbox upload", levelFile(level))).text).toContain("Replaced");
  fill(table, 99, "7");
  expect((await ana.run("hexbox upload", another)).text).toContain("This server has 100 levels");

  const seen = new Set();
  let shown = await ana.run("hexbox levels");
  for (let page = 0; page < 5; page++) {
    for (const { value } of shown.menu.choices.slice(0, -1)) seen.add(value);
    shown = await ana.pick(shown, /^More/);
  }
  expect(seen.size).toBe(108);
});
