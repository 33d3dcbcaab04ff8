import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { DAY, HOUR } from "../../src/game/vocabulary.ts";
import { Table } from "../support/table.ts";
import { linkOf, serveTable, useBrowser } from "./support.ts";

const open = useBrowser();

async function setUp(options = {}) {
  const table = new Table();
  const [mod, ana, bo] = await table.season(["Ana", "Bo"], options);
  await serveTable(table);
  return { table, mod, ana, bo };
}

test("the page opens with what was lost, marks it, and plays it back", async () => {
  const { table, mod, ana, bo } = await setUp();
  await mod.run("season rule", { name: "alternate", value: "off" });
  await mod.edit(`! tile G1..H6 ${bo.id} 0`);
  await mod.edit("! put I1 nuke");
  await bo.remix("attack F4; attack F5");
  await bo.remix("attack F6; attack E6");
  table.now += 2 * HOUR;
  const board = await open(await linkOf(ana));
  await board.sees(/While you were away · 36 → 32 tiles.*You lost 4 tiles to Bo.*⚠️.*Bo.*nuke/s, ".play");
  await board.sees("Playing as Ana", ".strip");
  expect(await board.isCutOff(".play p")).toBe(false);
  expect(await board.violations()).toEqual([]);
  await board.snap("away");
  await expect.poll(() => board.isDrawnIn("#ff6464")).toBe(true);

  await board.press("Watch it happen");
  await board.shows(2);
  await board.shows(4);
  await board.press("Carry on");
  await board.sees("2 turns left");
  await expect.poll(() => board.isDrawnIn("#ff6464")).toBe(false);
  // It is told once, in either place.
  expect((await ana.run("play")).text).not.toContain("While you were away");
  expect(board.faults).toEqual([]);
});

test("someone who is out is told by whom, and what they can do", async () => {
  const { mod, ana, bo } = await setUp();
  await mod.run("season rule", { name: "rejoin", value: "off" });
  await mod.edit(`! tile H1 ${ana.id} 0`);
  await mod.edit(`! tile A1..F6 ${bo.id} 0`);
  await mod.run("season rule", { name: "alternate", value: "off" });
  await bo.remix("attack H1");
  const board = await open(await linkOf(ana));
  await board.press("Carry on");
  await board.sees("You are out: Bo took your last tile in remix #3. You can watch on", ".play");
  expect(await board.page.locator(".play button").count()).toBe(0);
  expect(await board.violations()).toEqual([]);
  await mod.run("season rule", { name: "rejoin", value: "on" });
  await board.sees(/You are out.*Start again: tap any numbered block/, ".play");
  await board.snap("out");
  await board.press(/^Join on block/);
  await board.sees("Playing as Ana");
});

test("an undo tells whose remix it cancelled and whose it unqueued, here and in Discord", async () => {
  const { table, mod, ana, bo } = await setUp();
  await ana.remix("claim G3");
  await bo.remix("claim H5");
  await bo.press(await bo.run("claim", { tile: "H1" }), /^Queue/);
  const [anas, bos] = [await open(await linkOf(ana)), await open(await linkOf(bo))];
  await bos.sees("Queued:");
  await mod.confirm("season undo", { count: 2 });
  await anas.sees("A moderator's undo cancelled your remix #3", ".play");
  await bos.sees(/cancelled your remix #4.*took your next remix out of the queue.*claimed H1/, ".play");
  expect(await bos.isCutOff(".play p")).toBe(false);
  await bos.snap("undone");

  await anas.tap("G4");
  await anas.sees(/^Your draft/, ".play p");
  await anas.press(/^Publish/);
  await anas.sees("Published as");
  await ana.press(await ana.run("claim", { tile: "G1" }), /^Queue/);
  await mod.edit(`! points ${bo.id} 1`);
  await mod.confirm("season undo");
  expect(table.matching("undid").at(-1)).toMatchObject({
    text: expect.stringContaining(`<@${ana.id}>: what you had queued is a draft again`),
    pings: [ana.id],
  });
});

test("a dropped queue and the boost are told", async () => {
  const { table, ana, bo } = await setUp();
  await ana.remix("claim G3");
  await ana.press(await ana.run("claim", { tile: "H3" }), /^Queue/);
  await bo.remix("claim H3");
  await table.pass(1000);
  const board = await open(await linkOf(ana));
  await board.sees(/Your queued remix was dropped.*H3 is Bo's.*2 turns left/, ".play");
  expect(await board.page.locator(".strip").textContent()).not.toContain("Boost");
  while (new Date(table.now).getUTCDay() !== 6) table.now += DAY;
  await board.page.reload();
  await board.sees("Boost: 3 turns", ".strip");
  await board.snap("boost");
});

test("a season that is over names its winner to watchers and in the replay", async () => {
  const { table, mod, ana } = await setUp();
  await ana.remix("claim G3");
  await mod.confirm("season end");
  const [file] = (await ana.run("replay")).files;
  const path = join(table.folder, file.name);
  writeFileSync(path, file.data);
  for (const [url, screen] of [
    [await linkOf(mod, "season share"), "phone"],
    [pathToFileURL(path).href, "desktop"],
  ]) {
    const board = await open(url, screen);
    await board.sees("The season is over. Ana wins", ".play");
    expect(await board.violations()).toEqual([]);
    await board.snap(`over-${screen}`);
  }
});
