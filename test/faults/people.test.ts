import { describe, expect, onTestFinished, test, vi } from "vitest";
import { MAX_RECORD_BYTES } from "../../src/game/record/limits.ts";
import { replay } from "../../src/game/record/replay.ts";
import { stopMonotonicClock } from "../support/clock.ts";
import { goLive } from "../support/live.ts";
import { pass, startSeason, upTo } from "./support.ts";

const HOSTILE = [
  "@everyone @here <@&1> <@2>",
  "**a** _b_ ~~c~~ ||d|| `e` \\",
  "[a](https://a.example) discord.gg/a",
  "x\n! end\r# y\u2028> z\u0085",
  "\u202eevil\u2066\u200f\u061c",
];

/** What Discord would act on. Escaped characters are dropped first, as Discord shows them as they are. */
const MARKUP =
  /@everyone|@here|<@&1>|<@2>|\*\*a\*\*|_b_|~~|\|\||`e`|\[a\]|:\/\/a\.|discord\.gg|^(! end|# y|> z)/m;
const isPlain = (text) =>
  !MARKUP.test(text.replace(/\\./g, "")) && !/[\p{Bidi_Control}\r\u2028\u0085]/u.test(text);

describe("names and titles", () => {
  test("stay plain text, ping nobody and add no line to the record", async () => {
    const { discord, server } = await goLive({ drawn: false });
    const name = HOSTILE.slice(0, 1).concat(HOSTILE.slice(2)).join(" ");
    const { mod, players, ana, channel, news, record } = await startSeason(server, { names: HOSTILE, name });
    mod.name = HOSTILE[3];
    const replies = [
      await mod.run("season announce", { text: "Hello" }),
      await mod.run("season status"),
      await mod.run("season edit", { line: HOSTILE.join(" ") }),
      await ana.run("remix", { moves: "claim G3 H3" }),
      await ana.run("remix", { moves: HOSTILE.join(" ") }),
    ];
    for (const command of ["status", "leaderboard", "history", "news", "play"])
      replies.push(await ana.run(command));
    for (const player of players) {
      replies.push(await ana.run("profile", { player }), await ana.run("board", { player }));
      replies.push(
        await ana.run("claim", { tile: player.name }),
        await ana.run("board", { season: player.name }),
      );
      replies.push(await mod.run("season kick", { player }));
    }

    const exported = await record();
    expect(replay(exported)).toMatchObject({ state: { remix: 6, over: false } });
    expect(
      exported.split("\n").filter((line) => !/^(gridremix|title|player|@|! rule|\d+:) /.test(line)),
    ).toEqual([""]);
    await mod.press(await mod.run("season end"), "Confirm");
    const podium = await channel.waitForMessage("is over");
    const shown = [...replies, ...channel.messages, ...news.messages];
    expect(shown.map(({ text }) => text).filter((text) => !isPlain(text))).toEqual([]);
    expect(shown.filter(({ pinged }) => pinged.length > 0)).toEqual([podium]);
    expect(podium.pinged.toSorted()).toEqual(players.map(({ id }) => id));
    expect(discord.refusals).toEqual([]);
  });

  test("and mentions in an announcement, which keeps a moderator's markup, ping nobody", async () => {
    const { discord, server } = await goLive({ drawn: false });
    const { mod, ana, news } = await startSeason(server);
    await mod.run("season announce", {
      text: `Hello <@${ana.id}> <@&${server.managerRole.id}> ${HOSTILE.join(" ")}`,
    });
    expect((await news.waitForMessage("Hello")).pinged).toEqual([]);
    expect(discord.refusals).toEqual([]);
  });

  test("from an imported record do the same", async () => {
    const { server, mod } = await goLive({ drawn: false });
    const texts = HOSTILE.map((text) => text.replace(/[\r\n]/g, "\v"));
    const lines = texts.flatMap((text, seat) => [
      `player p${seat} #ff0000 ${text}`,
      `p${seat}: join ${seat + 1}`,
    ]);
    const data = [`title ${texts.join(" ")}`, ...lines, "_b_: join 6"].join("\n");
    const replies = [await mod.run("season import", { file: { name: HOSTILE[0], data } })];
    for (const command of ["leaderboard", "history"]) replies.push(await mod.run(command));
    await server.general.waitForMessage("Live board");
    expect(replies[0].text).toContain("Imported");
    expect([...replies, ...server.general.messages].filter(({ text }) => !isPlain(text))).toEqual([]);
  });
});

describe("one person hammering", () => {
  test("/board gets a polite limit that passes, and nobody else does", async () => {
    const clock = stopMonotonicClock();
    const { server } = await goLive({ drawn: false, throttled: true });
    const { ana, bo } = await startSeason(server);
    const flood = Promise.all(upTo(60).map(() => ana.run("board")));
    expect((await bo.run("board")).files).toHaveLength(1);
    expect(await pass(ana)).toContain("remix #3");
    const turnedAway = (await flood).filter(({ files }) => files.length === 0);
    expect(turnedAway).toHaveLength(48);
    for (const { text } of turnedAway) expect(text).toMatch(/Please try again <t:\d+:R>/);
    clock.advance(3000);
    expect((await ana.run("board")).files).toHaveLength(1);
  });

  test("/timelapse or /season import has one at work at a time, so others wait for that one only", async () => {
    stopMonotonicClock();
    const { discord, server } = await goLive({ drawn: false, throttled: true });
    const { ana, bo } = await startSeason(server);
    const importer = discord.addServer().addMember("Imp", { manager: true });
    const file = { name: "record.txt", data: "nonsense" };
    const floods = Promise.all([
      ...upTo(20).map(() => ana.run("timelapse")),
      ...upTo(20).map(() => importer.run("season import", { file })),
    ]);
    expect((await bo.run("timelapse")).files).toHaveLength(1);
    const served = (await floods).filter(({ text }) => !/Please (try again|wait)/.test(text));
    expect(served.length).toBeGreaterThanOrEqual(2);
    expect(served.length).toBeLessThanOrEqual(6);
    expect(discord.requests.filter((line) => line.includes("/attachments/")).length).toBeLessThanOrEqual(3);
  });
});

describe("an attachment", () => {
  const DOWNLOAD = "GET /attachments/";

  async function setUp() {
    const { discord, mod } = await goLive({ drawn: false });
    const upload = async (data = "ana: join 1") =>
      (await mod.run("season import", { file: { name: "a.txt", data } })).text;
    const downloads = () => discord.requests.filter((line) => line.startsWith(DOWNLOAD));
    return { discord, upload, downloads };
  }

  test("past the size limit is refused unread, and cut off if it is larger than it said", async () => {
    const { discord, upload, downloads } = await setUp();
    const body = Buffer.alloc(MAX_RECORD_BYTES + 1, "#");
    expect(await upload(body)).toContain("larger than the limit of 20 MB");
    expect(downloads()).toEqual([]);
    discord.faults.answer(DOWNLOAD, { status: 200, body });
    expect(await upload()).toContain("larger than the limit of 20 MB");
  });

  test("that redirects is not followed", async () => {
    const { discord, upload, downloads } = await setUp();
    const { url } = discord.files.store("other.txt", Buffer.from("bo: join 1"));
    discord.faults.answer(DOWNLOAD, { status: 302, headers: { location: url } });
    expect(await upload()).toContain("couldn't download");
    expect(downloads()).toHaveLength(1);
    expect(await upload()).toContain("Imported");
  });

  test("that never starts or never ends is given up", async () => {
    const { discord, upload } = await setUp();
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    const hurried = vi.spyOn(AbortSignal, "timeout").mockImplementation((ms) => timeout(ms / 100));
    onTestFinished(() => hurried.mockRestore());
    discord.faults.hold(DOWNLOAD);
    expect(await upload()).toContain("within 20 seconds");
    discord.faults.answer(DOWNLOAD, "stall");
    expect(await upload()).toContain("within 20 seconds");
  });
});
