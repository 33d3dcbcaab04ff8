import { expect, onTestFinished, test } from "vitest";
import { Child } from "../faults/child.ts";
import { CONDITIONS } from "../support/discord/network.ts";
import { StandIn } from "../support/discord/stand-in.ts";
import { PATIENCE_MS, waitFor } from "../support/discord/wait.ts";
import { temporaryFolder } from "../support/folder.ts";
import { nextIn, nthMessage, pressStart, TURN, UNHURRIED } from "./support.ts";

test("killed at its lobby, its start, a turn and its end, a game loses nothing and says nothing twice", async () => {
  const discord = await StandIn.start({ ackDeadlineMs: PATIENCE_MS, ...CONDITIONS, ...UNHURRIED });
  const server = discord.addServer();
  const folder = temporaryFolder();
  let bot = await new Child(discord, folder).ready();
  onTestFinished(async () => {
    await bot.kill();
    await discord.close();
  });
  /** Discord carries the request out, and the bot dies before it hears so. */
  const killAt = async (route, act) => {
    const held = discord.faults.hold(route, { accepted: true });
    act().catch(() => undefined);
    await held.waitForHits();
    await bot.kill();
    discord.faults.clear();
    discord.forgetNonces();
    expect(bot.errors).toEqual([]);
    bot = await discord.waitForLogin(() => new Child(discord, folder));
    await waitFor(() => bot.output.includes("commands"), "the login");
  };
  const people = ["Ana", "Bo"].map((name) => server.addMember(name));
  const [ana, bo] = people;

  await killAt(server.general.postRoute, () => ana.run("game", { rounds: 1, seconds: 3600 }));
  const lobby = await nthMessage(server.general, 1);
  await bo.press(lobby, "Join");
  await killAt(/\/threads$/, () => pressStart(ana, lobby));
  const [thread] = server.threads;
  const first = nextIn(await thread.waitForMessage(TURN), people);
  const second = people.find((each) => each !== first);
  for (const person of people) person.channel = thread;

  await killAt(thread.postRoute, () => first.run("remix", { moves: "pass" }));
  await second.press(await second.run("play"), /^(1 · )?Attack/);
  const panel = await second.run("play");
  await killAt(thread.postRoute, () => second.press(panel, "Publish"));
  await nthMessage(thread, 4);

  expect(thread.messages.map(({ text }) => /👉|🏆/.exec(text)?.[0])).toEqual(["👉", "👉", "🏆", undefined]);
  expect([server.general.messages, server.threads]).toEqual([[lobby], [thread]]);
  await waitFor(() => lobby.text.includes(`<#${thread.id}>`), "the lobby to name its thread");
  expect((await ana.run("leaderboard", { quick: true })).text).toContain(
    `**${second.name}** · 1 win · 1 game`,
  );
}, 180_000);
