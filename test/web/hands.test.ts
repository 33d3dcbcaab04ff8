// Double taps, the keyboard and small screens.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { gridremix } from "../support/cli.ts";
import { temporaryFolder } from "../support/folder.ts";
import { Table } from "../support/table.ts";
import { linkOf, serveTable, useBrowser } from "./support.ts";

const open = useBrowser();

async function setUp(screen = "phone") {
  const table = new Table();
  const [mod, ana, bo] = await table.season();
  await mod.run("season rule", { name: "turns", value: "4" });
  await serveTable(table);
  const board = await open(await linkOf(ana), screen);
  await board.sees("4 turns left");
  return { table, mod, ana, bo, board };
}

test("the second tap of a double tap does nothing, whatever the first put under the finger", async () => {
  const { table, mod, ana, bo, board } = await setUp();
  const draft = async () => /Draft: `(.*)`/.exec((await ana.run("status")).text)?.[1];
  await board.tap("G3", "G4");
  await board.press("Boom");
  await board.doubleTap("Cancel");
  await board.press("Boom");
  await board.tap("B7");
  await board.doubleTap("Use boom");
  await board.press("Open the timeline");
  await board.press("Previous remix");
  await board.doubleTap("Back to now");
  await board.press("Close the timeline");
  await mod.edit(`! tile G4 ${bo.id} 0`);
  await board.doubleTap("Keep what still works");
  await expect.poll(draft).toMatch(/^claim G3; use boom \w+$/);
  expect(table.state.remix).toBe(2);

  await board.doubleTap(/^Publish/);
  await board.shows(3);
  await board.tap("G1");
  await board.doubleTap(/^Queue/);
  await board.sees("Queued:");
  await board.tap("G2");
  await board.sees("claimed G1; claimed G2");
  // Undo stays Undo, so each tap counts.
  await board.doubleTap("Undo");
  await expect.poll(draft).toBeUndefined();
  expect(table.state.remix).toBe(3);
  expect(board.faults).toEqual([]);
});

test("a press that began on one button doesn't end on the one that news put there", async () => {
  const { table, mod, bo, board } = await setUp("desktop");
  await board.tap("G3", "G4");
  await mod.edit(`! tile G4 ${bo.id} 0`);
  await board.page.getByRole("button", { name: "Keep what still works" }).hover();
  await board.page.mouse.down();
  await mod.confirm("season undo");
  await board.page.getByRole("button", { name: /^Publish/, disabled: false }).waitFor();
  await board.page.mouse.up();
  await board.tap("G5");
  await board.sees("claimed G3; claimed G4; claimed G5");
  expect(table.state.remix).toBe(2);
});

test("the keyboard always has somewhere useful to be, and no screen has a fault that axe finds", async () => {
  const table = new Table();
  await table.season(["Bo"]);
  await serveTable(table);
  const board = await open(await linkOf(table.person("Ana")), "desktop");
  const { page } = board;
  const button = (name) => page.getByRole("button", { name, exact: true, disabled: false });
  const check = async () => expect(await board.violations()).toEqual([]);
  const leavesForBoard = async (name) => {
    await button(name).waitFor();
    await check();
    await button(name).press("Enter");
    await expect.poll(() => board.focus()).toBe("The board");
  };
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  await leavesForBoard(/^Join on block/);
  await board.sees("Playing as Ana");
  await keys("n", "i");
  await leavesForBoard("Close");
  await button("Previous remix").press("Enter");
  await leavesForBoard("Back to now");
  await table.app.settled();
  await keys("n", "Enter");
  await leavesForBoard("Undo");
  await button("Boom").press("Enter");
  await leavesForBoard("Cancel");
  for (const panel of ["News", "Shop", "Rules"]) {
    await button(panel).press("Enter");
    await check();
  }
});

test("Escape closes the Pass question, and the ring shows on yellow", async () => {
  const { table, board } = await setUp("desktop");
  const { page } = board;
  const button = (name) => page.getByRole("button", { name, disabled: false });
  await button("Pass").press("Enter");
  await expect.poll(() => board.focus()).toBe("No");
  expect(await button(/^No$/).evaluate((no) => getComputedStyle(no).boxShadow)).toContain("rgb(20, 22, 31)");
  expect(await board.violations()).toEqual([]);
  await board.snap("pass");
  await page.keyboard.press("Escape");
  await board.sees("4 turns left");
  await expect.poll(() => board.focus()).toBe("The board");
  for (const key of ["n", "Enter"]) await page.keyboard.press(key);
  await button("Publish").press("Enter");
  await board.shows(3);
  expect(await board.focus()).toBe("The board");
  expect(table.state.players[0].size).toBe(37);
});

test("on a phone all words can be read, nothing covers the board, and following has a label and an end", async () => {
  const { mod, bo, board } = await setUp();
  const { page } = board;
  const before = await board.placeOf("G3");
  await board.tap("G3", "G4");
  await mod.edit(`! tile G3 ${bo.id} 0`);
  await board.sees("The board has changed");
  expect(await board.isCutOff(".play p")).toBe(false);
  expect(await board.placeOf("G3")).toEqual(before);
  expect(await board.isCutOff(".caption .words")).toBe(false);
  await board.press("Keep what still works");
  for (const tile of ["H1", "H2", "H3"]) await mod.edit(`! tile ${tile} ${bo.id} 2`);
  await board.sees("H3", ".caption");
  expect(await board.isCutOff(".caption .words")).toBe(true);
  await page.locator(".caption").tap();
  await expect.poll(() => board.isCutOff(".caption .words")).toBe(false);
  const map = await page.locator(".map").boundingBox();
  const home = await page.getByRole("button", { name: "My land" }).boundingBox();
  expect(home.y).toBeGreaterThanOrEqual(map.y + map.height);

  await board.press("Players");
  await board.press(/^1 Bo/);
  expect(await board.violations()).toEqual([]);
  const { size } = await board.placeOf("G5");
  await page.waitForURL((url) => url.hash.includes("follow=p2"));
  // Timers fire in sequence, so the view is written by then.
  await page.evaluate(() => new Promise((go) => setTimeout(go, 400)));
  await page.reload();
  await board.sees("Following Bo", ".strip");
  expect((await board.placeOf("G5")).size).toBe(size);
  await board.tap("G5");
  await board.tap("G5");
  await board.sees("claimed G5");
  await board.snap("following");
  await board.press("Stop following Bo");
  await page.waitForURL((url) => !url.hash.includes("follow"));
  expect(board.faults).toEqual([]);
});

test("a forfeit has a headline, which pauses the replay, shows the place and has a caption", async () => {
  const path = join(temporaryFolder(), "replay.html");
  expect(
    gridremix(["viewer", join(process.cwd(), "test/fixtures/records/long.txt"), "-o", path]).status,
  ).toBe(0);
  const board = await open(pathToFileURL(path).href);
  await board.press("Play the remixes");
  await board.press("News");
  const whole = await board.placeOf("A1");
  await board.press(/(forfeited|removed).*#2642/);
  await board.shows(2642);
  await board.sees(/Their land is free to claim/, ".caption");
  await board.page.getByRole("button", { name: "Play the remixes" }).waitFor();
  await expect.poll(() => board.placeOf("A1")).not.toEqual(whole);
  expect(await board.violations()).toEqual([]);
  await board.snap("forfeit");
});
