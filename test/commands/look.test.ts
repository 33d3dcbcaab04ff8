import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { handlers } from "../../src/cli/handlers.ts";
import { excerpt } from "../../src/commands/look/excerpt.ts";
import { fullName } from "../../src/commands/plumbing/command.ts";
import { DAY } from "../../src/game/vocabulary.ts";
import { markdown } from "../../src/language/markup.ts";
import { bold, fromNow, spaced } from "../../src/language/text.ts";
import { Table, upload } from "../support/table.ts";

const THEME = readFileSync("assets/theme.mp3");

test("with no season, every command without required options says something useful", async () => {
  const mod = new Table().person("Mod", { moderator: true });
  const simple = handlers.commands.filter(
    ({ options = {} }) => !Object.values(options).some(({ required }) => required),
  );
  for (const command of simple) expect((await mod.run(fullName(command))).text).not.toContain("went wrong");
  expect((await mod.run("board")).text).toContain("`/season start`");
});

test("/board shows any remix as it was archived, whole or zoomed", async () => {
  const table = new Table();
  const [, ana, bo] = await table.season();
  await ana.remix("claim G3");
  await bo.remix("claim H3");
  const old = await bo.run("board", { remix: 3 });
  expect(old.text).toContain("Ana claimed G3");
  expect(
    old.files[0].data.equals(
      readFileSync(
        join(table.folder, "archive/1/season-1", readdirSync(join(table.folder, "archive/1/season-1"))[2]),
      ),
    ),
  ).toBe(true);
  expect((await bo.run("board", { player: ana })).text).toContain("Ana's land");
  expect((await bo.run("board", { around: "p 12" })).text).toContain("around P12");
  expect((await bo.run("board", { remix: 9 })).text).toBe("There is no remix #9. They run from 1 to 4.");
  expect((await bo.run("board", { around: "ZZ1" })).text).toContain("off the board");
  expect((await bo.run("board", { player: bo, remix: 1 })).text).toContain("Bo has no land on that board");
});

test("/status shows rank, powerups, freeze, burst and the wait", async () => {
  const table = new Table();
  const [mod, ana, bo] = await table.season();
  await mod.edit("put A1 burst");
  await ana.remix("use burst");
  await bo.remix("pass");
  await ana.remix("claim G1 G2 G3; use freeze");
  expect((await ana.run("status")).text.split("\n")).toEqual([
    "**Ana** in Winter",
    "Rank 1 of 2 · 39 tiles · 3 points",
    "Powerups: boom, drill, defense block.",
    "❄️ Frozen through remix #8.",
    "💫 Burst: 4 turns for your next 1 remix.",
    "No draft.",
    expect.stringMatching(/^You are frozen through remix #8\. .*<t:\d+:R>/),
  ]);
});

test("/history pages through the remixes, each a link to its post", async () => {
  const table = new Table();
  const [, ana, bo] = await table.season();
  for (let round = 1; round <= 5; round++) {
    await ana.remix(`claim G${round}`);
    await bo.remix("pass");
  }
  const first = await ana.run("history");
  expect(first.text).toContain(
    `[#11](<https://discord.com/channels/1/10/${table.matching("Remix #11")[0].id}>) **Ana** · claim G5`,
  );
  expect((await ana.press(first, /Next/)).text.match(/#\d+/g)).toEqual(["#4", "#3", "#2", "#1"]);
  expect((await ana.run("history", { player: bo })).text.match(/#\d+/g)).toEqual([
    "#12",
    "#10",
    "#8",
    "#6",
    "#4",
    "#2",
  ]);
});

test("/news cuts long announcements between words, closes their Markdown, and keeps its last row", async () => {
  const table = new Table();
  const [mod, ana] = await table.season();
  for (let number = 1; number <= 8; number++)
    await mod.run("season announce", { text: `News ${number} is **${"long ".repeat(170)}**` });
  const rows = (await ana.run("news")).text.split("\n").slice(1);
  expect(rows.map((row) => /News (\d) is \*\*(long )+long…\*\*$/.exec(row)?.[1]).join("")).toBe("87654321");
});

test.each([
  ["inside bold", bold("one two three four"), 16, "**one two…**"],
  ["with escapes counted", "a_b c_d e_f g_h", 16, "a\\_b c\\_d…"],
  ["with an old spoiler closed", { spans: [{ words: "||one two three||" }] }, 12, "||one two…||"],
  ["never inside a time", spaced("Ends", fromNow(1e12)), 12, "Ends …"],
  ["not at all if it fits", bold("one two"), 11, "**one two**"],
])("an excerpt is cut %s", (_, text, room, expected) => {
  expect(markdown(excerpt(text, room, "en"), "en")).toBe(expected);
});

test("lists page and fit Discord's limits with 240 players who have long names", async () => {
  const table = new Table();
  const mod = table.person("Mod", { moderator: true });
  const ids = Array.from({ length: 240 }, (_, seat) => String(1_300_000_000_000_000_000n + BigInt(seat)));
  const record = [
    "! rule columns 20",
    "! rule rows 12",
    ...ids.flatMap((id, seat) => [
      `player ${id} #336699 ${"_".repeat(29)}${seat}`,
      `${id}: join ${seat + 1}`,
    ]),
  ];
  await mod.run("season import", { file: upload("big.txt", record.join("\n")) });

  let rows = 0;
  for (
    let page = await mod.run("leaderboard");
    page;
    page = page.buttons.some(({ label }) => /Next/.test(label)) && (await mod.press(page, /Next/))
  ) {
    expect(page.text).not.toContain("…");
    rows += page.text.split("\n").length - 1;
  }
  expect(rows).toBe(240);

  for (const id of ids) await table.person("", { id }).run("settings", { pings: "all" });
  await table.pass(5 * DAY);
  const pings = table.posts.filter((post) => post.pings.length > 0);
  expect(pings.flatMap((post) => post.pings)).toEqual(ids);
  expect(table.posts.filter((post) => post.text.length > 2000 || post.pings.length > 100)).toEqual([]);
});

test("/timelapse takes a stretch of the season, and refuses one that isn't there", async () => {
  const table = new Table({ drawn: true });
  const [, ana] = await table.season();
  await ana.remix("claim G3");
  const reply = await ana.run("timelapse", { from: 2, to: 99 });
  expect(reply.text).toContain("remixes #2 to #3");
  expect(reply.files[0].data.subarray(0, 6).toString()).toBe("GIF89a");
  expect((await ana.run("timelapse", { from: 3, to: 2 })).text).toContain("comes before");
  expect((await ana.run("timelapse", { from: 4 })).text).toContain("no remix #4");
});

test("cards follow the season's settings", async () => {
  const table = new Table({ drawn: true });
  const [mod, ana] = await table.season();
  const before = (await ana.run("shop")).files[0];
  await mod.edit("rule price.boom 77");
  const after = (await ana.run("shop")).files[0];
  expect(after.data.equals(before.data)).toBe(false);
  expect(after.description).toContain("77");
  expect((await ana.pick(await ana.run("rules"), "freeze")).text).toContain("Rules: freeze");
});

test("a colour too close to another is refused with one that works, and a chosen one is kept for later seasons", async () => {
  const table = new Table();
  const [mod, ana, bo] = await table.season();
  const refusal = await bo.run("settings", { color: table.view().looks.get(ana.id).color });
  const [, suggestion] = /too close to Ana's colour.* Try `(#\w+)`/.exec(refusal.text);
  expect((await bo.run("settings", { color: "#6fe3ff" })).text).toContain("the freeze cover");
  expect((await bo.run("settings", { color: "#2c3247" })).text).toContain("free land");
  expect((await bo.run("settings", { color: "plaid" })).text).toContain("isn't a colour");
  await bo.run("settings", { color: suggestion });
  expect(table.view().looks.get(bo.id).color).toBe(suggestion);

  await mod.confirm("season end");
  await mod.run("season start", { name: "Spring" });
  await bo.run("join", { block: 1 });
  expect(table.view().looks.get(bo.id).color).toBe(suggestion);
});

test("/music serves the theme and the playlist that moderators keep", async () => {
  const table = new Table();
  const [mod, ana] = await table.season();
  expect((await ana.run("music")).files[0].data.equals(THEME)).toBe(true);
  expect((await mod.run("season music", { file: upload("song.mp3", "not audio") })).text).toContain(
    "isn't audio",
  );
  expect((await mod.run("season music", { link: "javascript:alert(1)" })).text).toContain("isn't a link");

  await mod.run("season music", { link: "https://example.org/a%20song" });
  await mod.run("season music", { file: upload("../Our song!.mp3", THEME.subarray(0, 50_000)), theme: true });
  const playlist = await ana.run("music");
  expect(playlist.text).toContain("1. <https://example.org/a%20song>\n2. Our-song.mp3");
  expect(playlist.files).toMatchObject([{ name: "Our-song.mp3", data: { length: 50_000 } }]);

  await mod.run("season music", { theme: false, remove: 1 });
  const changed = await ana.run("music");
  expect(changed.files[0].name).toBe("gridremix-theme.mp3");
  expect((await ana.pick(changed, "Our-song.mp3")).files[0].name).toBe("Our-song.mp3");
});
