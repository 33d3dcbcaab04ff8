import { expect, onTestFinished, test } from "vitest";
import { localView } from "../../src/commands/local/context.ts";
import { leaderboard } from "../../src/game/state.ts";
import { transact } from "../../src/runtime/transaction.ts";
import { dealGame } from "../../src/season/quick/deal.ts";
import { temporaryFolder } from "../support/folder.ts";
import { Table } from "../support/table.ts";
import { followLessons } from "./lessons.ts";
import { serveLocalGame } from "./simulated.ts";
import { serveTable, useBrowser } from "./support.ts";

const open = useBrowser();

/** From now on, every turn that the page names is added to its `turns`. */
function noteTurns({ page }) {
  return page.locator(".turn").evaluate((turn) => {
    globalThis.turns = [];
    const note = () => globalThis.turns.push(turn.querySelector("b").textContent);
    new MutationObserver(note).observe(turn, { subtree: true, characterData: true });
  });
}

test("a default local game is played on a phone from its lessons to its winner, and then another", async () => {
  const game = await serveLocalGame(temporaryFolder());
  onTestFinished(() => game.close());
  const board = await open(game.url);
  const { page } = board;
  await board.sees("The most land wins");
  expect(await board.violations()).toEqual([]);
  expect(await page.locator(".caption").textContent()).not.toContain("moderator");
  await noteTurns(board);
  await followLessons(board, 1);
  await board.sees(/(You lost .* to|Nobody took anything).*Build a tower/s, ".play");
  const turns = await page.evaluate(() => globalThis.turns);
  expect(turns.slice(0, 3)).toEqual(["Pixel 🤖's turn", "Sprocket 🤖's turn", "Widget 🤖's turn"]);
  await followLessons(board, 3, 2);

  for (let round = 4; round <= 12; round++) {
    await board.sees(
      new RegExp(`Round ${round} of 12${round > 9 ? " · no powerups" : ".*"}Your turn`),
      ".turn",
    );
    for (const key of ["n", "Enter", "n", "Enter"]) await page.locator(".map").press(key);
    await board.press(/^Publish/);
  }
  await board.sees("Game over", ".turn");
  const { state, names } = localView(game.app);
  await board.sees(new RegExp(`${names(leaderboard(state)[0].id)}.* (wins|share the win)`), ".play");

  await board.press("Play again");
  await page.getByLabel("2 players").check();
  await page.getByLabel("Hard").check();
  expect(await board.violations()).toEqual([]);
  await board.press("Start");
  await board.sees("Round 1 of 12", ".turn");
  expect(await page.locator(".order li").count()).toBe(2);
  expect(board.faults).toEqual([]);
});

test("a thread's game shows its round, its order, whose turn it is and the clock, with no lessons", async () => {
  const table = new Table();
  const people = [table.person("Ana"), table.person("Bo")];
  const thread = { id: "10", parentId: "11" };
  const deal = { kind: "quick", guildId: "1", title: "Tonight", computers: 0, level: "easy", seconds: 3600 };
  const { state } = transact(table.app, (tx) => dealGame(tx, { ...deal, people, thread }));
  await table.app.settled();
  await serveTable(table);
  const [first, second] = state.players.map(({ id }) => people.find((each) => each.id === id));
  const board = await open((await second.run("map")).buttons[0].url);
  await board.sees(`Round 1 of 12${first.name}'s turn`, ".turn");
  await board.sees(`${first.name}36${second.name}36`, ".order");
  await board.sees(/^\d\d:\d\d$/, "[role=timer]");
  await first.run("remix", { moves: "pass" });
  await board.sees("Your turn", ".turn");
  expect(await board.page.getByRole("button", { name: /Show me|New game/ }).count()).toBe(0);
  expect(board.faults).toEqual([]);
});
