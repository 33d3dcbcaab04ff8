import { expect, test } from "vitest";
import { handlers } from "../../src/cli/handlers.ts";
import { fullName } from "../../src/commands/plumbing/command.ts";
import { seededRandom } from "../../src/computer/random.ts";
import { inventOptions } from "../faults/monkey-options.ts";
import { startSeason } from "../faults/support.ts";
import { useBrowser } from "../web/support.ts";
import { goQuick, nthMessage, startGame } from "./support.ts";

const openPage = useBrowser();

test("in a game's thread, running or over, any command with any options gets an answer", async () => {
  const live = await goQuick();
  const { thread, next, other } = await startGame(live.server, [live.mod, "Bo"]);
  live.server.commandsOpenToAll = true;
  const random = seededRandom(1);
  const tryAll = async (member) => {
    for (const command of handlers.commands) {
      const name = fullName(command);
      const { text } = await member.run(name, await inventOptions(random, member, name, command.options));
      expect(text, name).not.toMatch(/\bundefined\b|\bNaN\b|\bnull\b/);
    }
  };
  for (const member of [next, other]) await tryAll(member);
  await next.press(await next.run("forfeit"), "Confirm");
  await thread.waitForMessage("🏆");
  await tryAll(live.mod);
  expect([live.logged, live.discord.refusals]).toEqual([[], []]);
}, 120_000);

test("the live board shows a thread's game with its round, and plays it", async () => {
  const live = await goQuick({ web: { port: 0 } });
  const { thread, next } = await startGame(live.server, ["Ana", "Bo"]);
  await next.run("settings", { confirm: false });
  const board = await openPage(next.link(await next.run("map"), /./));
  await board.sees("Round 1 of 12");
  await board.sees(/\d+:\d\d/);
  await board.snap("quick-game");
  await board.press("Pass");
  expect((await nthMessage(thread, 2)).text).toContain(`**${next.name}** passed`);
  expect(board.faults).toEqual([]);
}, 120_000);

test("the live board warns of a drafted freeze, which a game's shop doesn't sell", async () => {
  const live = await goQuick({ web: { port: 0 } });
  const { ana } = await startSeason(live.server);
  await ana.run("use", { powerup: "freeze" });
  const season = await openPage(ana.link(await ana.run("map"), /./));
  await season.sees(/After this freeze.*you can't remix/);
  await season.snap("freeze-warning");

  const { next } = await startGame(live.server, ["Cy", "Dee"]);
  const game = await openPage(next.link(await next.run("map"), /./));
  await game.press("Shop");
  await game.press("Buy Drill");
  await game.snap("quick-shop");
  await game.sees(/keep/i);
  expect([season.faults, game.faults]).toEqual([[], []]);
}, 120_000);
