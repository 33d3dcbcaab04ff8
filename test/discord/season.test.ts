import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chooseMoves } from "../../src/computer/player.ts";
import { seededRandom } from "../../src/computer/random.ts";
import { replay } from "../../src/game/record/replay.ts";
import { writeMoves } from "../../src/game/record/write.ts";
import { viewSeason } from "../../src/season/view.ts";
import { currentSeason } from "../../src/store/seasons.ts";
import { postedIn, upTo } from "../faults/support.ts";
import { waitFor } from "../support/discord/wait.ts";
import { goLive } from "../support/live.ts";
import { START } from "../support/table.ts";

test("a season is played by slash commands, across a restart, and is posted, archived and exported", async () => {
  const live = await goLive({ now: () => START });
  const { discord, server, mod } = live;
  const news = server.addChannel("news");
  const [ana, bo, cy] = ["Ana López", "Bo", "Cy"].map((name) => server.addMember(name));
  const state = () => viewSeason(live.bot.app, currentSeason(live.bot.app.db, server.id)).state;

  const started = await mod.run("season start", {
    name: "Winter",
    news,
    pace: "free",
    features: "everything",
    players: 6,
  });
  expect(started).toMatchObject({ ephemeral: true, text: expect.stringContaining("has started") });
  await mod.run("season rule", { name: "price.drill", value: "1" });
  for (const [index, player] of [ana, bo, cy].entries()) await player.run("join", { block: index + 1 });

  expect((await ana.autocomplete("claim", "tile", "g3")).choices).toEqual([
    { name: "G3 · free, +1 point", value: "G3" },
  ]);
  await ana.run("claim", { tile: "g 3" });
  const draft = await ana.run("claim", { tile: "H3" });
  expect(draft.files).toHaveLength(1);
  expect((await ana.press(draft, "Publish")).text).toContain("remix #4");
  await bo.run("attack", { tile: "H3" });
  const beforeRestart = await bo.run("defend", { tile: "H3" });

  await live.restart();

  expect((await bo.press(beforeRestart, "Publish")).text).toContain("remix #5");
  await ana.run("use", { powerup: "drill", target: "H3" });
  await ana.run("buy", { powerup: "drill" });
  expect((await ana.run("remix")).text).toContain("remix #6");
  const random = seededRandom(7);
  for (let turn = 0; state().remix < 30 && turn < 100; turn++) {
    const player = [cy, bo, ana][turn % 3];
    await player.run("remix", { moves: writeMoves(chooseMoves(state(), player.id, START, random)) });
  }
  await mod.press(await mod.run("season end"), "Confirm");
  await server.general.waitForMessage("The timelapse of");

  expect(postedIn(server.general)).toEqual(upTo(30));
  const [attack] = server.general.matching("**Remix #5**");
  expect(attack.text).toContain(`<@${ana.id}>, you lost H3`);
  expect(attack).toMatchObject({ pinged: [ana.id], silent: false });
  expect(server.general.matching("**Remix #1**")[0]).toMatchObject({
    silent: true,
    files: [{ name: expect.stringMatching(/png$/) }],
  });
  expect(news.messages.length).toBeGreaterThan(0);

  await live.bot.app.settled();
  const archive = join(live.folder, "archive", server.id, "season-1");
  const archived = readdirSync(archive)
    .sort()
    .map((name) => readFileSync(join(archive, name)));
  expect(archived).toHaveLength(30);
  expect(new Set(archived.map(String)).size).toBe(30);
  expect(archived[4].equals((await ana.run("board", { remix: 5 })).files[0].data)).toBe(true);

  const exported = replay((await mod.run("season export")).files[0].data);
  expect(exported.state).toEqual(state());
  expect(exported).toMatchObject({ title: "Winter", state: { over: true } });
  expect(exported.looks.get(ana.id).name).toBe("Ana López");
  expect(discord.refusals).toEqual([]);
  expect(live.logged).toEqual([]);
});

test("from the pinned board, a newcomer publishes a first remix in five taps", async () => {
  const { discord, server, mod, bot } = await goLive({ now: () => START, drawn: false });
  bot.app.channels.editGap = 0;
  await mod.run("season start", { name: "Winter" });
  await waitFor(() => server.general.pins.length === 1, "the pinned board");
  const [pinned] = server.general.pins;
  expect(pinned.buttons.map(({ label }) => label)).toEqual([
    "Join",
    "Play",
    "Shop",
    "Rules",
    "Leaderboard",
    "News",
    "Music",
    "Practice",
  ]);

  const ana = server.addMember("Ana");
  let shown = pinned;
  for (const tap of ["Join", /^Take block/, /^1 · /, /^1 · /, "Publish"]) {
    shown = await ana.press(shown, tap);
    expect(shown.ephemeral).toBe(true);
  }
  expect(shown.text).toContain("Published as remix #2");
  await waitFor(() => pinned.text.includes("2 remixes"), "the pinned board to catch up");
  expect(pinned.files).toHaveLength(1);
  for (const label of ["Play", "Shop", "Rules", "Leaderboard", "News", "Music"]) {
    expect((await ana.press(pinned, label)).text).not.toContain("went wrong");
  }
  expect(discord.refusals).toEqual([]);
});
