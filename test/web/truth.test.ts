// The page says only what is true.
import { EventEmitter, once } from "node:events";
import { expect, test } from "vitest";
import { DAY, HOUR } from "../../src/game/vocabulary.ts";
import { transact } from "../../src/runtime/transaction.ts";
import { deleteSeason } from "../../src/store/seasons.ts";
import { Table } from "../support/table.ts";
import { linkOf, serveTable, useBrowser } from "./support.ts";

const open = useBrowser();

async function setUp() {
  const table = new Table();
  const [mod, ana, bo] = await table.season();
  return { table, mod, ana, bo, site: await serveTable(table) };
}

test("what still works is kept, also after the spoiled move, here and in Discord", async () => {
  const { mod, ana, bo } = await setUp();
  await mod.run("season rule", { name: "turns", value: "5" });
  const board = await open(await linkOf(ana));
  await board.sees("5 turns left");
  await board.tap("G3", "G1", "G4", "G5");
  await board.sees("4 moves");
  await mod.edit(`! tile G1 ${bo.id} 0`);
  await board.press("Keep what still works");
  await board.sees("claimed G3; claimed G4; claimed G5");

  await mod.edit(`! tile G3 ${bo.id} 0`);
  const draft = await ana.run("claim", { tile: "G6" });
  expect(draft.text).toContain("I kept only the moves that still work");
  await mod.edit(`! tile G6 ${bo.id} 0`);
  expect((await ana.press(draft, /^Publish/)).text).toContain("I kept the moves that still work");
  expect((await ana.run("status")).text).toContain("Draft: `claim G4; claim G5`");
});

test("taps show before the bot has them, and one whose tile went meanwhile is taken back", async () => {
  const { mod, ana, bo } = await setUp();
  const board = await open(await linkOf(ana));
  await board.sees("2 turns left");
  const line = new EventEmitter();
  const cleared = once(line, "clear");
  await board.page.route("**/actions", (route) => cleared.then(() => route.continue()));
  for (const tile of ["G3", "G4"]) await board.tapAhead(tile);
  await board.sees("claimed G3; claimed G4");
  await mod.edit(`! tile G4 ${bo.id} 0`);
  line.emit("clear");
  await board.sees("G4 is Bo's", ".messages");
  await board.sees("Your draft, 1 turn left: claimed G3.", ".play");
  expect((await ana.run("status")).text).toContain("Draft: `claim G3`");
});

test("a Publish that gets no answer says whether it went out", async () => {
  const { table, ana } = await setUp();
  const board = await open(await linkOf(ana));
  await board.sees("2 turns left");
  await board.tap("G3");
  await expect.poll(async () => (await ana.run("status")).text).toContain("claim G3");
  await board.page.route("**/actions", (route) => route.abort(), { times: 1 });
  await board.press(/^Publish/);
  await board.sees("That didn't reach the game");
  expect(table.state.remix).toBe(2);

  const loseAnswer = (route) => route.fetch().then(() => route.abort());
  await board.page.route("**/actions", loseAnswer, { times: 1 });
  await board.press(/^Publish/);
  await board.sees("Published. Your latest remix is #3");
  expect(await board.page.locator(".messages .bad").count()).toBe(0);
});

test("an expired link opens nobody else's seat, and a good one changes every tab's", async () => {
  const { table, ana, bo } = await setUp();
  const [anas, expired] = [await linkOf(ana), await linkOf(bo)];
  const board = await open(anas);
  await board.sees("Playing as Ana");
  table.now += HOUR / 2;
  const second = await board.newTab(expired);
  await second.sees("over 10 minutes old");
  expect(await second.violations()).toEqual([]);
  await second.page.reload();
  await second.sees("over 10 minutes old");
  await (await board.newTab(anas)).sees("Playing as Ana");
  await (await board.newTab(await linkOf(bo))).sees("Playing as Bo");
  await board.sees("Playing as Bo");
});

test("a page that has lost its way in shows nothing of the season", async () => {
  const { table, mod, ana, bo, site } = await setUp();
  const cy = table.person("Cy");
  const forget = async () => bo.press(await bo.press(await bo.run("privacy"), "Forget me"), /Confirm|Forget/);
  const remove = () => {
    transact(table.app, ({ db }) => deleteSeason(db, table.view().season.id));
    return site.streams.beat();
  };
  for (const [url, end, words] of [
    [await linkOf(mod, "season share"), () => mod.run("season share", { withdraw: true }), "withdrawn"],
    [await linkOf(ana), () => ana.run("map", { signout: true }), "aren't signed in"],
    [await linkOf(bo), forget, "aren't signed in"],
    [await linkOf(cy), remove, "That season was deleted."],
  ]) {
    const board = await open(url);
    await board.shows(2);
    await end();
    await board.sees(words);
    expect(await board.page.locator(".map").count()).toBe(0);
    expect((await board.page.title()) + (await board.page.locator("body").innerText())).not.toContain(
      "Winter",
    );
    expect(board.faults).toEqual([]);
  }
});

test("Join is offered only to those who may, and never for another block than the one that was shown", async () => {
  const { table, mod } = await setUp();
  const [cy, di] = [table.person("Cy"), table.person("Di", { roleIds: ["77"] })];
  await mod.run("season roles", { role: "77" });
  const board = await open(await linkOf(cy));
  await board.sees("This season is for members with a certain role. Ask a moderator for it.", ".play");
  expect(await board.page.locator(".play button").count()).toBe(0);

  cy.roleIds = ["77"];
  await board.page.reload();
  const join = board.page.getByRole("button", { name: /^Join on block/ });
  const block = Number((await join.textContent()).match(/\d+/)[0]);
  await di.run("join", { block });
  await board.sees(`Someone else took block ${block}. Tap another.`);
  expect([await join.textContent(), await join.isDisabled()]).toEqual([`Join on block ${block}`, true]);
});

test("a season that is gathering takes a sign-up, and then offers the block that was dealt", async () => {
  const table = new Table();
  const [mod, ana, bo] = [table.person("Mod", { moderator: true }), table.person("Ana"), table.person("Bo")];
  await mod.run("season start", { name: "Winter", pace: "free", starts: "in 1 day" });
  await serveTable(table);
  const board = await open(await linkOf(ana));
  await board.press("Sign up");
  await board.sees(/The season starts .* You are signed up/, ".play");
  await bo.run("join");
  await table.pass(2 * DAY);
  await board.press(/^Join on block/);
  await board.sees("Playing as Ana");
});

test("with seven tabs open over plain HTTP, a move still reaches the bot", async () => {
  const { ana } = await setUp();
  const first = await open(await linkOf(ana));
  await first.shows(2);
  let last = first;
  for (let tabs = 1; tabs < 7; tabs++) {
    last = await first.newTab(first.page.url());
    await last.shows(2);
  }
  await last.tap("G3");
  await expect.poll(async () => (await ana.run("status")).text).toContain("claim G3");
  await first.sees("other tabs have the game open");
  await first.page.locator("h1").tap();
  await first.sees("claimed G3");
});
