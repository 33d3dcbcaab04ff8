import { Client } from "discord.js";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { UserError } from "../../src/language/user-error.ts";
import { isServed } from "../../src/runtime/servers.ts";
import { waitFor } from "../support/discord/wait.ts";
import { goLive } from "../support/live.ts";
import { pass, postedIn, startSeason, upTo } from "./support.ts";

const REGISTRATION = "PUT /applications/";
const notStarted = () => goLive({ drawn: false, start: false });

describe("the commands", () => {
  test("are registered beside the Entry Point of a host who enabled Activities", async () => {
    const { discord, mod, start, logged } = await notStarted();
    discord.enableActivities();
    await start();
    expect((await mod.run("help")).text).not.toContain("went wrong");
    expect(discord.refusals).toMatchObject([{ code: 50_240 }]);
    expect(discord.entryPoint.name_localizations).toEqual({ de: "starten" });
    expect(logged).toEqual([]);
  });

  test("are tried again after an outage, but a refusal is told once, and the earlier ones work on", async () => {
    const { discord, mod, start, restart, logged } = await notStarted();
    discord.faults.fail(REGISTRATION, { times: 4 });
    await start();
    const refusal = discord.faults.fail(REGISTRATION, { status: 400, code: 30_034, times: Infinity });
    await restart();
    const { msg } = await waitFor(() => logged.find(({ level }) => level === 50));
    expect(msg).toMatch(/refused the commands \(30034.*restart/);
    expect((await mod.run("help")).text).not.toContain("went wrong");
    expect(refusal.hits).toBe(1);
  });
});

describe("a gateway", () => {
  test("that closes each connection fails the login at the third try", async () => {
    const { discord, start } = await notStarted();
    discord.gateway.trouble = "close";
    const error = await start().catch((each) => each);
    expect(error).toBeInstanceOf(UserError);
    expect(error.message).toContain("closes every connection");
    expect(discord.gateway.attempts).toBe(3);
  });

  test.each(["close", "503"])(
    "that fails later (%s) is logged, and tried more slowly until it is back",
    async (trouble) => {
      const { discord, mod, logged } = await goLive();
      discord.gateway.trouble = trouble;
      discord.gateway.drop();
      await waitFor(() => logged.length >= 2, "two failures");
      discord.gateway.trouble = undefined;
      expect(logged.slice(0, 2)).toMatchObject(
        [1000, 3000].map((wait) => ({ wait, msg: expect.stringContaining("lost the gateway") })),
      );
      await waitFor(() => discord.gateway.connected);
      expect((await mod.run("help")).text).not.toContain("went wrong");
    },
  );
});

describe("a server", () => {
  test("works whichever optional fields Discord leaves out", async () => {
    const { discord, start, logged } = await notStarted();
    discord.network.optional = () => ({});
    await start();
    const { ana, posted } = await startSeason(discord.servers[0]);
    await ana.press(await ana.run("claim", { tile: "G3" }), /^Publish/);
    await posted(3);
    expect([logged, discord.refusals]).toEqual([[], []]);
  });

  test("that is down at the start keeps no other waiting, and is served once it is up", async () => {
    const live = await goLive({ drawn: false });
    const { ana, channel, posted } = await startSeason(live.server);
    const other = live.discord.addServer().addMember("Bo");
    channel.deny("SendMessages");
    await pass(ana);
    await live.stop();
    live.server.startOutage({ announcedAtLogin: false });
    channel.allow("SendMessages");

    const login = vi.spyOn(Client.prototype, "login");
    onTestFinished(() => login.mockRestore());
    await live.start();
    // Nobody is answered during this wait, and Discord gives a command 3 seconds.
    expect(login.mock.contexts[0].options.waitGuildTimeout).toBeLessThan(3000);
    expect((await other.run("help")).text).not.toContain("went wrong");
    expect(live.bot.app.channels.missing(live.server.id, channel.id)).toBe("outage");
    live.server.endOutage();
    await posted(3);
  });

  test("that has the commands without the bot is given the invite link, which mends it", async () => {
    const { discord } = await goLive({ drawn: false });
    const server = discord.addServer("Bare", { bot: false });
    const mod = server.addMember("Mod", { manager: true });
    const { text } = await mod.run("season start", { name: "Winter" });
    expect(text).toContain(`oauth2/authorize?client_id=${discord.bot.id}&scope=bot`);
    expect(text).not.toContain("gone");
    server.addBot();
    expect((await mod.run("season start", { name: "Winter" })).text).toContain("has started");
  });

  test("that times the bot out is told why posts wait, and gets them afterwards, with no request between", async () => {
    const { discord, server } = await goLive({ drawn: false });
    const { mod, ana, channel, posted } = await startSeason(server);
    server.timeOutBot(3_600_000);
    expect(await pass(ana)).toMatch(/remix #3.*in a timeout/s);
    expect((await mod.run("season status")).text).toContain("in a timeout");
    // Discord says nothing when this runs out.
    server.timeOutBot(100);
    await posted(3);
    expect(postedIn(channel)).toEqual(upTo(3));
    expect(discord.refusals.filter(({ route }) => channel.postRoute.test(route))).toEqual([]);
  });

  test("that the host's list leaves out is turned away and gets no posts, until it is listed again", async () => {
    const live = await goLive({ drawn: false });
    const { server, discord } = live;
    const { ana, channel, posted } = await startSeason(server);
    const listed = discord.addServer();
    channel.deny("SendMessages");
    await pass(ana);
    await live.stop();
    channel.allow("SendMessages");

    await live.start({ servers: [listed.id] });
    expect(await pass(ana)).toMatch(new RegExp(`add this one by its number: ${server.id}`));
    expect((await ana.autocomplete("claim", "tile")).choices).toEqual([]);
    await startSeason(listed);
    expect(isServed(live.bot.app.db, server.id)).toBe(false);
    expect(await live.bot.app.channels.member(server.id, ana.id)).toBeUndefined();
    expect(postedIn(channel)).toEqual(upTo(2));
    expect(live.logged).toMatchObject([{ unlisted: [server.id] }]);
    await live.restart();
    await posted(3);
  });
});
