import { expect, test } from "vitest";
import { replay } from "../../src/game/record/replay.ts";
import { leaderboard } from "../../src/game/state.ts";
import { HOUR } from "../../src/game/vocabulary.ts";
import { gameInThread } from "../../src/store/seasons.ts";
import { startSeason } from "../faults/support.ts";
import { archivedIn } from "../support/archive.ts";
import { fillDraft, goQuick, nextIn, nthMessage, pressStart, skip, startGame, TURN } from "./support.ts";

test("four people play a whole game in its thread, beside a season that hears nothing of it", async () => {
  const live = await goQuick();
  const { server, mod } = live;
  const season = await startSeason(server, { names: ["Eli", "Fay"] });
  await live.bot.app.settled();
  const quiet = () => [season.news.messages.length, archivedIn(live.folder, server).length];
  const before = quiet();
  const { people, thread, first, lobby } = await startGame(server, ["Ana", "Bo", "Cy", "Dee"]);
  const inChannel = server.general.messages.length;
  expect(lobby.text).toContain(`<#${thread.id}>`);
  expect(first.pinged.toSorted()).toEqual(people.map(({ id }) => id).toSorted());

  const taps = [];
  let turns = 0;
  for (let message = first; TURN.test(message.text); message = await nthMessage(thread, ++turns + 1)) {
    const person = nextIn(message, people);
    expect(message.text).toContain(`Round ${Math.floor(turns / 4) + 1} of 12`);
    expect(message.text.includes("No more powerups")).toBe(turns >= 36);
    expect(message.files).toHaveLength(1);
    if (turns > 0) expect(message.pinged).toEqual([person.id]);
    const draft = await fillDraft(person, await person.press(message, "Play"));
    expect((await person.press(draft.panel, "Publish")).text).toContain("Published");
    taps.push(draft.taps + 1);
  }
  expect(turns).toBe(48);
  expect(taps.slice(0, 4)).toEqual([4, 4, 4, 4]);
  await thread.waitForMessage(/timelapse|start to finish/i);
  expect(thread.messages).toHaveLength(50);

  mod.channel = thread;
  const { state } = replay(String((await mod.run("season export")).files[0].data));
  const winner = people.find(({ id }) => id === leaderboard(state)[0].id);
  const podium = thread.messages[48];
  expect(state.over).toBe(true);
  expect(podium.text).toMatch(new RegExp(`🏆 .*${winner.name}`));
  expect((await winner.run("leaderboard", { quick: true })).text).toContain(
    `**${winner.name}** · 1 win · 1 game`,
  );
  expect((await winner.run("leaderboard", { "all-time": true })).text).not.toContain(winner.name);
  expect([...quiet(), server.general.messages.length]).toEqual([...before, inChannel]);
  expect((await season.state()).players).toHaveLength(2);

  await people[1].press(podium, "Rematch");
  const again = await nthMessage(server.general, inChannel + 1);
  expect(again.pinged).toHaveLength(3);
  await people[0].press(podium, "Rematch");
  expect((await pressStart(people[0], again)).text).toContain(`<@${people[1].id}> and <@${people[0].id}>`);
  expect([live.logged, live.discord.refusals]).toEqual([[], []]);
}, 180_000);

test("computers' turns in a row share the next person's message", async () => {
  const live = await goQuick();
  const { thread, next } = await startGame(live.server, ["Ana"], { computers: 5, rounds: 2 });
  await next.run("remix", { moves: "pass" });
  expect((await nthMessage(thread, 2)).text).toContain("**Ana** passed.");
  await next.run("remix", { moves: "pass" });
  expect((await nthMessage(thread, 3)).text).toContain("🏆");
});

test("a remix is drafted and queued while another moves, and goes out with no message of its own", async () => {
  const live = await goQuick();
  const { thread, next, other, first } = await startGame(live.server, ["Ana", "Bo"]);
  const { panel } = await fillDraft(other, await other.press(first, "Play"));
  expect(panel.text).toContain("isn't your turn");
  await other.press(panel, "Queue");
  const after = await next.run("remix", { moves: "pass" });
  expect(after.text).toMatch(/Published[\s\S]*Round \d of 12/);
  const second = await nthMessage(thread, 2);
  expect(second.text).toMatch(new RegExp(`${next.name}\\*\\* passed\\.\\n\\*\\*${other.name}\\*\\* `));
  expect(second.text).toContain("Round 2 of 12");

  const stale = await other.press(panel, "Queue");
  expect(stale.text).toMatch(/out of date[\s\S]*Round 2 of 12/);
  expect(stale.buttons.length).toBeGreaterThan(3);
});

test("every command in the thread means its game, or says why not", async () => {
  const live = await goQuick({ web: { port: 0, host: "127.0.0.1", url: "http://127.0.0.1/" } });
  const { server, mod, discord } = live;
  await startSeason(server, { names: ["Eli", "Fay"] });
  const { thread, next, other, people } = await startGame(server, ["Ana", "Bo", "Cy"]);
  mod.channel = thread;
  for (const name of ["board", "status", "leaderboard", "profile", "history", "news", "replay", "forfeit"]) {
    const { text } = await next.run(name);
    expect(text, name).toContain("Quick game");
  }
  for (const name of ["join", "play", "status"])
    expect((await mod.run(name)).text).toContain("seats were dealt");

  const { id } = gameInThread(live.bot.app.db, thread.id);
  expect(next.link(await next.run("map"), /./)).toContain(`#season=${id}&`);

  const subcommands = discord.commands.find(({ name }) => name === "season").options;
  for (const { name, options = [] } of subcommands) {
    if (["end", "kick", "export", "share"].includes(name) || options.some(({ required }) => required))
      continue;
    expect((await mod.run(`season ${name}`)).text, name).toContain("isn't for a quick game");
  }

  server.commandsOpenToAll = true;
  expect((await next.run("season end")).text).toContain("moderator");
  await mod.press(await mod.run("season kick", { player: next }), "Confirm");
  await thread.waitForMessage(`removed **${next.name}**`);
  expect((await next.run("play")).text).toContain("You are out");
  expect((await mod.press(await mod.run("season end"), "Confirm")).text).toContain("no result");
  await thread.waitForMessage("A moderator ended this game");
  expect((await other.run("claim", { tile: "A1" })).text).toContain("`/game` starts another");
  expect((await people[0].run("leaderboard", { quick: true })).text).toContain("Nobody has finished");
  expect(live.logged).toEqual([]);
});

test("a duel is won when the other player forfeits", async () => {
  const live = await goQuick();
  const { thread, next, other } = await startGame(live.server, ["Ana", "Bo"]);
  await other.press(await other.run("forfeit"), "Confirm");
  expect((await thread.waitForMessage("🏆")).text).toContain(`${next.name} wins`);
});

test("Forget me takes a person off the table, and their running game goes on without them", async () => {
  const live = await goQuick();
  const won = await startGame(live.server, ["Ana", "Bo"]);
  await won.other.press(await won.other.run("forfeit"), "Confirm");
  const [ana, bo] = won.people;
  const { thread } = await startGame(live.server, [ana, bo, "Cy", "Dee"]);
  await ana.press(await ana.press(await ana.run("privacy"), "Forget me"), /Confirm|Forget/);
  await live.bot.app.settled();
  const { text } = await bo.run("leaderboard", { quick: true });
  expect([text.includes("Bo"), text.includes("Ana")]).toEqual([true, false]);
  expect(
    live.bot.app.db.$client.prepare("SELECT * FROM games").all().map(Object.values).join(),
  ).not.toContain(ana.id);
  expect((await bo.run("play")).text).toContain("Round 1 of 12");
  const count = thread.messages.length;
  await skip(live, HOUR + 1000);
  expect((await nthMessage(thread, count + 1)).text).not.toMatch(new RegExp(`Ana|${ana.id}`));
  expect(live.logged).toEqual([]);
});
