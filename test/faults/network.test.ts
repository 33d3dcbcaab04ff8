import { describe, expect, test } from "vitest";
import { handlers } from "../../src/cli/handlers.ts";
import { NoAnswer } from "../support/discord/interaction.ts";
import { waitFor } from "../support/discord/wait.ts";
import { goLive } from "../support/live.ts";
import { ACKNOWLEDGEMENT, pass, postedIn, REPLY, startSeason, upTo } from "./support.ts";

async function setUp() {
  const live = await goLive({ drawn: false });
  return { live, discord: live.discord, faults: live.discord.faults, ...(await startSeason(live.server)) };
}

describe("a post", () => {
  test("goes out once and in order after a 429, a 500 or a dropped connection", async () => {
    const { faults, ana, channel, posted } = await setUp();
    const route = channel.postRoute;
    const troubles = [
      () => faults.rateLimit(route, { times: 2 }),
      () => faults.fail(route, { times: 5 }),
      () => faults.answer(route, "close"),
      () => faults.dropAfterAccepting(route),
      () => faults.dropAfterAccepting(route, { reset: true, times: 2 }),
    ];
    for (const [index, trouble] of troubles.entries()) {
      const fault = trouble();
      await pass(ana);
      await pass(ana);
      await posted(4 + 2 * index);
      expect(fault.hits).toBeGreaterThan(0);
    }
    expect(postedIn(channel)).toEqual(upTo(12));
  });

  test("that arrived unanswered is found in the history when its nonce has expired, also behind chatter", async () => {
    const { discord, faults, ana, channel, posted } = await setUp();
    const search = faults.hold(`GET /channels/${channel.id}/messages`);
    faults.dropAfterAccepting(channel.postRoute);
    await pass(ana);
    await posted(3);
    for (const number of upTo(250)) ana.say(`**Remix** chatter ${number}`);
    discord.forgetNonces();
    search.end();
    await pass(ana);
    await posted(4);
    expect(postedIn(channel)).toEqual(upTo(4));
  });

  test("is not taken for an earlier one with the same words, or for a player's copy", async () => {
    const { faults, mod, ana, news } = await setUp();
    await mod.run("season announce", { text: "Hello" });
    const first = await news.waitForMessage("Hello");
    const lost = faults.answer(news.postRoute, "close");
    ana.say(first.text, news);
    await mod.run("season announce", { text: "Hello" });
    await waitFor(() => news.matching("Hello").length === 3);
    expect(lost.hits).toBe(1);
  });

  test("that AutoMod blocks goes out as its number alone, once", async () => {
    const { discord, faults, ana, channel, posted } = await setUp();
    faults.fail(channel.postRoute, { status: 400, code: 200_000, times: 2 });
    faults.dropAfterAccepting(channel.postRoute);
    await pass(ana);
    expect((await posted(3)).text).toBe("**Remix #3**");
    discord.forgetNonces();
    await pass(ana);
    await posted(4);
    expect(postedIn(channel)).toEqual(upTo(4));
  });

  test("whose picture is too large goes out without it", async () => {
    const { server, ana, posted } = await setUp();
    server.uploadLimit = 10;
    await pass(ana);
    expect(await posted(3)).toMatchObject({ files: [], text: expect.stringContaining("`/board`") });
  });
});

describe("a reply", () => {
  test("arrives after a 429, a 500 or a dropped connection, and the remix counts once", async () => {
    const { faults, ana } = await setUp();
    let remix = 2;
    for (const route of [ACKNOWLEDGEMENT, REPLY]) {
      for (const trouble of [
        () => faults.rateLimit(route),
        () => faults.fail(route, { times: 4 }),
        () => faults.answer(route, "close", { times: 2 }),
        () => faults.dropAfterAccepting(route),
        () => faults.dropAfterAccepting(route, { reset: true }),
      ]) {
        const fault = trouble();
        expect(await pass(ana)).toContain(`remix #${++remix}.`);
        expect(fault.hits).toBeGreaterThan(0);
      }
    }
  });

  test("that refuses a button arrives after a dropped connection", async () => {
    const { faults, ana, bo } = await setUp();
    const draft = await ana.run("claim", { tile: "G3" });
    faults.answer(/^POST \/webhooks\//, "close");
    expect((await bo.press(draft, "Publish")).text).toContain("someone else's");
  });

  test("to an expired interaction is dropped: the remix counts only if it was acknowledged", async () => {
    const { live, ana, channel, posted } = await setUp();
    await expect(pass(ana, { expire: "at once" })).rejects.toThrow(NoAnswer);
    await expect(pass(ana, { expire: "after acknowledging" })).rejects.toThrow(NoAnswer);
    expect(await pass(ana)).toContain("remix #4");
    await posted(4);
    expect(postedIn(channel)).toEqual(upTo(4));
    expect(live.discord.refusals.map(({ code }) => code)).toEqual([10_062, 50_027]);
  });

  test("comes whatever a handler throws or returns", async () => {
    const bug = () => {
      throw new TypeError("a bug");
    };
    const runs = {
      throws: bug,
      rejects: () => Promise.reject(null),
      nothing: () => undefined,
      empty: () => ({ text: "" }),
      unsendable: () => ({
        text: "Hello",
        files: [{ name: "a.png", data: Buffer.alloc(1), description: 7 }],
      }),
      invalid: () => ({ text: "Hello", rows: [[{ id: "x".repeat(101), label: "X" }]] }),
    };
    const names = Object.keys(runs);
    const options = { word: { type: "string", description: "A word", suggest: bug } };
    const commands = names.flatMap((name) => [
      { name, description: name, options, run: runs[name] },
      { name: `${name}-public`, description: name, public: true, run: runs[name] },
    ]);
    const controls = names.map((name) => ({ name, opensPanel: false, run: runs[name] }));
    const { mod, logged } = await goLive({
      drawn: false,
      handlers: { commands: [...handlers.commands, ...commands], controls },
    });

    const replies = await Promise.all([
      ...commands.map(({ name }) => mod.run(name)),
      ...names.map(async (name) => mod.pressId(await mod.run("help"), name)),
    ]);
    for (const { text } of replies) expect(text).toMatch(/went wrong|couldn't send/);
    expect((await mod.autocomplete("throws", "word")).choices).toEqual([]);
    expect(logged.length).toBeGreaterThan(replies.length);
  });
});

describe("the gateway", () => {
  test("resumes after a drop, and what was asked meanwhile counts once", async () => {
    const { discord, ana, channel, posted } = await setUp();
    discord.gateway.drop();
    expect(await pass(ana)).toContain("remix #3");
    await posted(3);
    expect(postedIn(channel)).toEqual(upTo(3));
    expect(discord.gateway).toMatchObject({ identifies: 1, resumes: 1 });
  });
});

describe("a channel", () => {
  test("without a permission waits, asks Discord nothing, and resumes when that is back", async () => {
    const { discord } = await goLive({ drawn: false });
    const withdraw = async (permission, where) => {
      const season = await startSeason(discord.addServer());
      const { ana, channel, posted } = season;
      season[where].deny(permission);
      expect(await pass(ana)).toMatch(/remix #3.*can't post it yet: I lack/s);
      await pass(ana);
      expect(postedIn(channel)).toEqual(upTo(2));
      season[where].allow(permission);
      await posted(4);
      expect(postedIn(channel)).toEqual(upTo(4));
    };
    await Promise.all([
      withdraw("SendMessages", "channel"),
      withdraw("ViewChannel", "channel"),
      withdraw("AttachFiles", "server"),
    ]);
    expect(discord.refusals.filter(({ route }) => /^POST .*messages$/.test(route))).toEqual([]);
  });

  test("that is deleted ends nothing, and its posts follow to the next", async () => {
    const { discord, server, mod, bot } = await goLive({ drawn: false });
    bot.app.channels.editGap = 0;
    const { ana, channel, posted } = await startSeason(server);
    const { faults } = discord;
    faults.dropAfterAccepting(channel.postRoute);
    await pass(ana);
    await posted(3);
    channel.delete();
    const next = server.addChannel("next");
    ana.channel = next;
    mod.channel = next;
    expect(await pass(ana)).toMatch(/remix #4.*is gone/s);
    expect((await mod.run("season status")).text).toContain("is gone");
    await mod.run("season channels", { channel: next });
    await next.waitForMessage("moved the channels");
    expect(postedIn(next)).toEqual([3, 4]);
    await waitFor(() => next.pins.length === 1, "the board to move");
  });

  test("that hangs, fails, is limited or is closed holds up no other server", async () => {
    const { discord, faults, ana, posted } = await setUp();
    const others = await Promise.all(upTo(4).map(() => startSeason(discord.addServer())));
    const [hanging, failing, limited, closed] = others.map(({ channel }) => channel);
    const times = Number.POSITIVE_INFINITY;
    const troubles = [
      faults.hold(hanging.postRoute, { times }),
      faults.fail(failing.postRoute, { times }),
      faults.rateLimit(limited.postRoute, { times, retryAfterMs: 500 }),
    ];
    closed.deny("SendMessages");
    for (const other of others) await pass(other.ana);
    for (const trouble of troubles) await trouble.waitForHits();

    await pass(ana);
    await posted(3);
    for (const { channel } of others) expect(postedIn(channel)).toEqual(upTo(2));
    faults.clear();
    closed.allow("SendMessages");
    for (const other of others) await other.posted(3);
    for (const { channel } of others) expect(postedIn(channel)).toEqual(upTo(3));
  });
});
