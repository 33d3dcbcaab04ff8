import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { temporaryFolder } from "../../../support/folder.ts";
import { goLive } from "../../../support/live.ts";
import { browserTest, openEditor } from "../open.ts";

const AROUND = ["[1, 0]", "[0, 1]", "[-1, 1]", "[-1, 0]", "[0, -1]", "[1, -1]"];

browserTest(
  "a level built from nothing by clicking is won, uploaded to the bot and played there",
  async () => {
    const { server, logged } = await goLive();
    const ana = server.addMember("Ana");
    const [sent] = (await ana.run("hexbox editor")).files;
    const path = join(temporaryFolder(), sent.name);
    writeFileSync(path, sent.data);
    const editor = await openEditor({ url: pathToFileURL(path).href });

    await editor.fill({ "Level name": "Mind the Barrel", Columns: 6, Rows: 3 });
    await editor.click("A1", "A1");
    await editor.choose("Block");
    await editor.click("F3");

    await editor.tab("Abilities");
    await editor.press("New ability");
    await editor.fill({ Name: "Blast", Damage: 5 });
    await editor.paint("Damage", ...AROUND);
    await editor.press("New ability");
    await editor.fill({ Name: "Snap", Damage: 2, Status: "Stun" });
    await editor.press("New ability");
    await editor.fill({ Name: "Shove", Rotatable: true });
    await editor.paint("Cast", ...AROUND);
    await editor.paint("Push", "[0, 0]");
    expect(await editor.texts('[role=img][aria-label^="Cast "]')).toHaveLength(6);

    await editor.tab("Tags");
    await editor.press("New tag");
    await editor.fill({ Name: "Barrel", "Hit points": 2, Pushable: true, "On destroyed": "Blast" });
    await editor.click("B2");
    await editor.press("New tag");
    await editor.fill({ Name: "Trap", Collectible: true, "Trigger on pass": true, "On pickup": "Snap" });
    await editor.click("C2");

    await editor.tab("Units");
    await editor.press("New unit");
    await editor.fill({ Name: "Knight", Icon: "🛡️ Shield" });
    await editor.choose(/^Shove/);
    await editor.click("A2");
    await editor.tab("Enemies");
    await editor.press("New enemy");
    await editor.fill({ Name: "Rat", "Hit points": 9 });
    await editor.click("E2");

    await editor.tab("Playtest");
    await editor.choose("Both sides by hand");
    expect(await editor.text('ol[aria-label="Turn order"]')).toMatch(/Knight\s+A2\s+Rat\s+E2/);
    await editor.press("End turn");
    await editor.click("C2");
    await editor.press("End turn");
    expect(await editor.at("C2")).toBe("C2, height 0, Rat, 7 HP, stunned");
    await editor.choose("Shove");
    await editor.click("B2");
    expect(await editor.text("[role=log]")).toMatch(/steps on Trap.*Barrel.*sets off Blast.*The units win/s);

    await editor.reload();
    const file = await editor.download();
    expect(file.name).toBe("mind-the-barrel.json");
    expect(JSON.parse(file.data)).toMatchObject({
      map: ["2 0 0 0 0 0", "0 0 0 0 0 0", "0 0 0 0 0 #"],
      tags: { barrel: { hp: 2, onDestroyed: "blast" }, trap: { triggerOnPass: true, onPickup: "snap" } },
      abilities: { shove: { rotatable: true, zones: { push: [[0, 0, "e"]] } } },
      place: [
        { tag: "barrel", at: "B2" },
        { tag: "trap", at: "C2" },
        { unit: "knight", at: "A2" },
        { enemy: "rat", at: "E2" },
      ],
    });
    await editor.open({ ...JSON.parse(file.data), name: "Again" });
    expect(await editor.at("B2")).toContain("Barrel");
    expect((await ana.run("hexbox upload", { file })).text).toMatch(/^Added/);
    const battle = await ana.run("hexbox play", { level: "Mind the Barrel" });
    expect(battle.text).toContain("Knight (A2)");
    expect((await ana.pick(battle, "Shove")).text).toContain("shoves");
    expect(logged).toEqual([]);
  },
);
