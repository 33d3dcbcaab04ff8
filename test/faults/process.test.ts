import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GatewayCloseCodes } from "discord.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { UserError } from "../../src/language/user-error.ts";
import { databasePath } from "../../src/runtime/database.ts";
import { CONDITIONS } from "../support/discord/network.ts";
import { StandIn } from "../support/discord/stand-in.ts";
import { PATIENCE_MS } from "../support/discord/wait.ts";
import { temporaryFolder } from "../support/folder.ts";
import { goLive } from "../support/live.ts";
import { Child } from "./child.ts";
import { soak } from "./soak.ts";
import { pass, postedIn, REPLY, startSeason, upTo } from "./support.ts";

const WHERE_TO_GET_ONE = /refused DISCORD_TOKEN.*discord\.com\/developers/;

/** A process costs more than all else here, so each is put through several faults. */
async function setUp() {
  const discord = await StandIn.start({ ackDeadlineMs: PATIENCE_MS, ...CONDITIONS });
  const folder = temporaryFolder();
  onTestFinished(() => discord.close());
  const spawn = (env) => {
    const bot = new Child(discord, folder, env);
    onTestFinished(() => bot.kill());
    return bot;
  };
  return { discord, folder, spawn };
}

test("a stopping bot finishes the reply and the post under way, and turns new commands away", async () => {
  const conditions = { uplinkBitsPerSecond: 0, channelWindowMs: 0, requestsPerSecond: undefined };
  const live = await goLive({ drawn: false, conditions });
  const { faults } = live.discord;
  const { ana, bo, channel } = await startSeason(live.server);
  const holds = [faults.hold(channel.postRoute), faults.hold(REPLY)];
  const answer = pass(ana);
  for (const hold of holds) await hold.waitForHits();

  // The seconds that stopping waits must not run out on a busy machine.
  const clock = vi.spyOn(performance, "now").mockReturnValue(performance.now());
  onTestFinished(() => clock.mockRestore());
  const stopped = live.stop();
  expect(await pass(bo)).toContain("restarting");
  faults.clear();
  expect(await answer).toContain("remix #3");
  await stopped;
  expect(postedIn(channel)).toEqual(upTo(3));
  expect(live.logged).toEqual([]);
});

test("killed in the middle of remixes and posts, the bot loses none and posts each once, in order", async () => {
  const tally = await soak({
    kills: 3,
    seed: 1,
    folder: temporaryFolder(),
    conditions: CONDITIONS,
    servers: 2,
  });
  expect(Object.values(tally.kills).reduce((sum, each) => sum + each)).toBe(3);
});

test("on SIGTERM a hanging post and timelapses don't hold the bot up, and each is answered or posted once", async () => {
  const live = await goLive({ drawn: false });
  const { discord, folder } = live;
  const [first, second] = await Promise.all(upTo(2).map(() => startSeason(discord.addServer())));
  await second.ana.run("remix", { moves: "claim G3" });
  await live.bot.app.settled();
  await live.stop();

  const endless = new URL("endless-timelapse.js", import.meta.url);
  const bot = new Child(discord, folder, { NODE_OPTIONS: `--import=${endless}` });
  onTestFinished(() => bot.kill());
  await bot.ready();
  const hanging = discord.faults.hold(first.channel.postRoute, { accepted: true });
  await pass(first.ana);
  await hanging.waitForHits();
  const ending = await second.mod.run("season end");
  const timelapses = upTo(2).map(() => first.mod.run("timelapse"));
  // One is turned away only once the other is at work.
  expect((await Promise.race(timelapses)).text).toContain("still working");
  await second.mod.press(ending, "Confirm");

  expect(await bot.kill("SIGTERM")).toBe(0);
  expect((await Promise.all(timelapses)).filter(({ text }) => text.includes("restarting"))).toHaveLength(1);
  expect(bot.errors).toEqual([]);
  expect(existsSync(`${databasePath(folder)}-wal`)).toBe(false);
  discord.faults.clear();
  discord.forgetNonces();
  await live.start();
  await pass(first.ana);
  await first.posted(4);
  await second.channel.waitForMessage("The timelapse of");
  expect(postedIn(first.channel)).toEqual(upTo(4));
  expect(second.channel.matching("The timelapse of")).toMatchObject([
    { files: [{ name: expect.stringMatching(/\.gif$/) }] },
  ]);
});

test("a bad token stops the bot with a message that says where to get one", async () => {
  const { spawn } = await setUp();
  const bot = spawn({ DISCORD_TOKEN: "not.the.token", LOG_LEVEL: "trace" });
  expect(await bot.exit).toBe(1);
  expect(bot.output).toMatch(WHERE_TO_GET_ONE);
  expect(bot.output).not.toContain("not.the.token");
});

test("a token that the gateway refuses later is the same failure", async () => {
  const { discord, bot } = await goLive();
  discord.gateway.close(GatewayCloseCodes.AuthenticationFailed);
  expect((await bot.failure).message).toMatch(WHERE_TO_GET_ONE);
});

test("a token that a post refuses later stops the bot, and none reaches the log, even when an error repeats it", async () => {
  const { discord, spawn } = await setUp();
  const bot = await spawn({ LOG_LEVEL: "trace" }).ready();
  const { ana, channel, posted } = await startSeason(discord.addServer());
  discord.faults.answer(channel.postRoute, {
    status: 403,
    body: { code: 50_013, message: `No: ${discord.token}` },
  });
  discord.faults.fail(REPLY, { times: 4 });
  await pass(ana);
  await pass(ana, { expire: "after acknowledging" }).catch(() => undefined);
  await posted(4);

  discord.faults.fail(channel.postRoute, { status: 401 });
  void pass(ana).catch(() => undefined);
  expect(await bot.exit).toBe(1);
  expect(bot.output).toMatch(WHERE_TO_GET_ONE);
  expect(bot.output).toContain("No: [token]");
  for (const token of [discord.token, ...discord.interactions.keys()])
    expect(bot.output).not.toContain(token);
});

test("a gateway that answers 503 at the login ends the program, so that its supervisor knows", async () => {
  const { discord, spawn } = await setUp();
  discord.gateway.trouble = "503";
  const bot = spawn();
  expect(await bot.exit).toBe(1);
  expect(bot.output).toMatch(/Can't log in to Discord.*503/);
});

test("a second bot on the same folder is refused before it logs in, and the first plays on", async () => {
  const { discord, server, start } = await goLive({ drawn: false });
  const { ana } = await startSeason(server);
  const refusal = await start().catch((error) => error);
  expect(refusal).toBeInstanceOf(UserError);
  expect(refusal.message).toMatch(/^Another gridremix is using .*$/);
  expect(discord.gateway.identifies).toBe(1);
  expect(await pass(ana)).toContain("remix #3");
});

test("a damaged database stops the bot with one line, before it logs in", async () => {
  const { discord, folder, start } = await goLive({ start: false });
  const path = join(folder, "gridremix.db");
  writeFileSync(path, "not a database");
  const refusal = await start().catch((error) => error);
  expect(refusal).toBeInstanceOf(UserError);
  expect(refusal.message).toMatch(/^.* is damaged, and is untouched.*$/);
  expect(readFileSync(path, "utf8")).toBe("not a database");
  expect(discord.requests).toEqual([]);
});
