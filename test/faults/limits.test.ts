import { pino } from "pino";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { RejectedPost } from "../../src/delivery/channels.ts";
import { transport } from "../../src/discord/transport.ts";
import { waitFor } from "../support/discord/wait.ts";
import { goLive } from "../support/live.ts";
import { pass, postedIn, REPLY, startSeason, upTo } from "./support.ts";

const TIMELAPSE_BYTES = 2_600_000;
const withFile = (bytes) => ({
  text: "The film",
  files: [{ name: "film.gif", data: Buffer.alloc(bytes), description: "A film" }],
});

describe("on a clock that the test moves", () => {
  /** `answer` is given each request's signal. `sent` has the time of each. */
  function setUp(answer) {
    vi.useFakeTimers({ now: 0 });
    onTestFinished(() => vi.useRealTimers());
    const sent = [];
    const { makeRequest } = transport(
      pino({ level: "silent" }),
      (id) => id === "7",
      async (url, { signal, method }) => {
        sent.push({ at: Date.now(), url, method });
        return answer(signal, url);
      },
    );
    const post = (method = "POST", url = "/channels/1/messages", body = undefined) =>
      makeRequest(url, { method, headers: { Authorization: "Bot x" }, body });
    const upload = (bytes) => {
      const body = new FormData();
      body.append("files[0]", new Blob([Buffer.alloc(bytes)]));
      return post("POST", "/upload", body).catch((error) => ({ code: error.code, at: Date.now() }));
    };
    return { sent, post, upload, reply: () => makeRequest("/webhooks", { method: "PATCH", headers: {} }) };
  }
  const hang = (signal) =>
    new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

  test.each([
    ["Discord's", { "x-ratelimit-global": "true", "x-ratelimit-scope": "global" }],
    ["Cloudflare's", {}],
  ])("%s global 429 stops posts but no reply, and they resume at 40 a second", async (_, headers) => {
    const limited = () => new Response("", { status: 429, headers: { ...headers, "retry-after": "5" } });
    const { sent, post, reply } = setUp((_signal, url) =>
      Date.now() < 5000 && url !== "/webhooks" ? limited() : new Response(),
    );
    const posts = Promise.all(upTo(200).map(() => post()));
    await vi.advanceTimersByTimeAsync(1000);
    expect((await reply()).status).toBe(200);
    await vi.advanceTimersByTimeAsync(10_000);
    expect((await posts).every(({ ok }) => ok)).toBe(true);
    expect(sent.filter(({ at, method }) => at < 5000 && method === "POST")).toHaveLength(4);
    expect(
      Math.min(...sent.slice(45).map(({ at }, index) => at - sent[index + 5].at)),
    ).toBeGreaterThanOrEqual(1000);
  });

  test("posts go before edits, and edits before checks", async () => {
    const { sent, post } = setUp(() => new Response());
    for (const method of ["PUT", "PUT", "PUT", "PUT", "GET", "PATCH", "POST"])
      void post(method, "/messages/1");
    await vi.advanceTimersByTimeAsync(1000);
    expect(sent.slice(4).map(({ method }) => method)).toEqual(["POST", "PATCH", "GET"]);
  });

  test("a quick game's turn goes before the posts that were waiting", async () => {
    const { sent, post } = setUp(() => new Response());
    for (const channel of [1, 2, 3, 4, 5, 6, 7]) void post("POST", `/channels/${channel}/messages`);
    await vi.advanceTimersByTimeAsync(1000);
    expect(sent.map(({ url }) => url.split("/")[2]).join("")).toBe("1234756");
  });

  test("a request gets 15 s, and an upload also its time at 256 kbit/s, shared with the others", async () => {
    const { post, upload } = setUp(hang);
    const secondsTo = async (...requests) => {
      const began = Date.now();
      await vi.runAllTimersAsync();
      const ends = await Promise.all(requests);
      expect(ends.map(({ code }) => code)).toEqual(ends.map(() => "ETIMEDOUT"));
      return ends.map(({ at }) => Math.round((at - began) / 1000));
    };
    expect(await secondsTo(post().catch(({ code }) => ({ code, at: Date.now() })))).toEqual([15]);
    expect(await secondsTo(upload(TIMELAPSE_BYTES))).toEqual([97]);
    expect(await secondsTo(upload(320_000), upload(320_000))).toEqual([34, 35]);
  });
});

test("one global 429 causes few more, though many channels wait, and people are answered meanwhile", async () => {
  const { discord, bot, mod } = await goLive({ drawn: false });
  const channels = upTo(40).map(() => discord.addServer().general);
  await mod.run("help");
  discord.network.exhaust(1000);
  const posts = channels.map(({ id }) => bot.app.channels.send(id, { text: "Hello" }, id));
  expect((await mod.run("help")).text).not.toContain("went wrong");
  await Promise.all(posts);
  expect(channels.map(({ messages }) => messages.length)).toEqual(channels.map(() => 1));
  expect(discord.network.exceeded.length).toBeLessThan(20);
});

test("a rush of posts keeps to a channel's limit by its headers", async () => {
  const { discord, bot, server } = await goLive({ drawn: false });
  for (const number of upTo(12))
    await bot.app.channels.send(server.general.id, { text: "Hello" }, `${number}`);
  expect(server.general.messages).toHaveLength(12);
  expect(discord.network.exceeded).toEqual([]);
});

describe("an upload", () => {
  test("of 2.6 MB at 1 Mbit/s is sent once, and holds up no post in its channel", async () => {
    const { discord, bot, server } = await goLive({ conditions: { uplinkBitsPerSecond: 1_000_000 } });
    const { id, postRoute } = server.general;
    const film = bot.app.channels.send(id, withFile(TIMELAPSE_BYTES), "film");
    const remix = bot.app.channels.send(id, { text: "A remix" }, "remix");
    await Promise.all([remix, film]);
    expect(server.general.messages.map(({ text }) => text)).toEqual(["A remix", "The film"]);
    expect(discord.requests.filter((line) => postRoute.test(line))).toHaveLength(2);
  });

  test("that keeps failing is given up at the third try, and text never is", async () => {
    const { discord, bot, server } = await goLive();
    const fault = discord.faults.fail(server.general.postRoute, { times: Infinity, status: 502 });
    const rejections = async (message) => {
      const rejected = [];
      for (const _ of upTo(4)) {
        const error = await bot.app.channels.send(server.general.id, message, "n").catch((each) => each);
        rejected.push(error instanceof RejectedPost);
      }
      return rejected;
    };
    expect(await rejections(withFile(TIMELAPSE_BYTES))).toEqual([false, false, true, false]);
    expect(fault.hits).toBe(4);
    expect(await rejections({ text: "Hello" })).toEqual([false, false, false, false]);
  });

  test("that can't get through leaves the remix to go out without its picture, and blocks nothing", async () => {
    const { discord, server } = await goLive({ drawn: false });
    const { ana, channel, posted } = await startSeason(server);
    for (const [index, trouble] of [
      () => discord.faults.answer(channel.postRoute, "close", { times: 3 }),
      () => discord.faults.fail(channel.postRoute, { status: 403, code: 999_999 }),
    ].entries()) {
      trouble();
      await pass(ana);
      expect((await posted(3 + index)).files).toEqual([]);
    }
    await pass(ana);
    expect((await posted(5)).files).toHaveLength(1);
  });

  test("that hangs in a reply is not sent again, and the reply comes without it", async () => {
    const { discord, server } = await goLive({ drawn: false });
    const { ana } = await startSeason(server);
    discord.faults.hold(REPLY);
    expect(await ana.run("board")).toMatchObject({
      files: [],
      text: expect.stringContaining("couldn't send"),
    });
  });

  test("in a server whose uploads are limited is left out of posts and replies, which keep their buttons", async () => {
    const { server } = await goLive({ drawn: false });
    const { ana, channel, posted } = await startSeason(server);
    server.uploadsLimited = true;
    const draft = await ana.run("claim", { tile: "G3" });
    expect(draft).toMatchObject({ files: [], text: expect.stringContaining("couldn't send the picture") });
    expect((await ana.press(draft, /^Publish/)).text).toContain("remix #3");
    expect((await posted(3)).files).toEqual([]);
    expect(postedIn(channel)).toEqual(upTo(3));
    await waitFor(() => channel.pins[0].text.includes("3 remixes"), "the pinned board, without its picture");
  });
});

test("a refusal of any text, whatever its code, loses no remix", async () => {
  const { discord, server } = await goLive({ drawn: false });
  const { ana, channel, posted } = await startSeason(server);
  for (const [index, [status, code]] of [
    [403, 999_999],
    [400, 40_004],
  ].entries()) {
    discord.faults.fail(channel.postRoute, { status, code, times: 2 });
    await pass(ana);
    expect((await posted(3 + index)).files).toHaveLength(1);
  }
  expect(postedIn(channel)).toEqual(upTo(4));
});
