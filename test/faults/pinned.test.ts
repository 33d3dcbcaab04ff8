import { expect, test } from "vitest";
import { checkPinnedBoards } from "../../src/delivery/pin-checks.ts";
import { archivedIn } from "../support/archive.ts";
import { waitFor } from "../support/discord/wait.ts";
import { goLive } from "../support/live.ts";
import { boardsIn, pass, startSeason } from "./support.ts";

/** The gap between two edits of a board is the bot's courtesy to Discord, and would only slow these tests. */
async function setUp() {
  const live = await goLive({ drawn: false });
  live.bot.app.channels.editGap = 0;
  const season = await startSeason(live.server);
  await live.bot.app.settled();
  return { live, discord: live.discord, ...season };
}

test("a deleted board comes back with the next remix, or the next look at the board", async () => {
  const { ana, channel } = await setUp();
  for (const act of [() => pass(ana), () => ana.run("board")]) {
    channel.pins[0].delete();
    await act();
    await waitFor(() => channel.pins[0]?.text.includes("3 remixes"), "a new board");
    expect(boardsIn(channel)).toHaveLength(1);
  }
});

test("a deleted board comes back with the minute's check, though nobody plays", async () => {
  const { live, discord, channel } = await setUp();
  await checkPinnedBoards(live.bot.app);
  await live.bot.app.settled();
  expect(discord.requests.at(-1)).toBe(`GET /channels/${channel.id}/messages/${channel.pins[0].id}`);
  channel.pins[0].delete();
  await checkPinnedBoards(live.bot.app);
  await waitFor(() => channel.pins.length === 1, "a new board");
  expect(boardsIn(channel)).toHaveLength(1);
});

test("a board that arrived unanswered is not posted again, even when its nonce has expired", async () => {
  const { live, discord, ana, channel } = await setUp();
  channel.pins[0].delete();
  discord.faults.dropAfterAccepting(channel.postRoute);
  await ana.run("board");
  await waitFor(() => boardsIn(channel).length === 1);
  await live.stop();
  discord.forgetNonces();
  await live.start();
  await waitFor(() => channel.pins.length === 1);
  expect(boardsIn(channel)).toEqual(channel.pins);
});

test("a season doesn't take over the board of an earlier namesake", async () => {
  const { mod, channel } = await setUp();
  const [old] = channel.pins;
  await mod.press(await mod.run("season end"), "Confirm");
  await mod.run("season start", { name: "Winter" });
  await waitFor(() => channel.pins.length === 1 && !old.pinned);
  expect(boardsIn(channel)).toEqual([old, channel.pins[0]]);
  expect(old.text).toContain("Ended");
});

test("a season that is deleted while its board and a remix are under way leaves no board and no archive", async () => {
  const { live, discord, server, mod, ana, channel } = await setUp();
  const confirmation = await mod.run("season delete", { season: "Winter" });
  channel.pins[0].delete();
  const posting = discord.faults.hold(channel.postRoute);
  await ana.run("board");
  await posting.waitForHits();
  await Promise.all([pass(ana), mod.press(confirmation, "Confirm")]);
  posting.end();
  await channel.waitForMessage("deleted the season");
  await live.bot.app.settled();
  expect(boardsIn(channel)).toEqual([]);
  expect(archivedIn(live.folder, server)).toEqual([]);
});

test("an edit that crosses its season's deletion doesn't post the board anew", async () => {
  const { live, discord, mod, ana, channel } = await setUp();
  const editing = discord.faults.hold(/^PATCH \/channels\//);
  await pass(ana);
  await editing.waitForHits();
  await mod.press(await mod.run("season delete", { season: "Winter" }), "Confirm");
  await channel.waitForMessage("deleted the season");
  await waitFor(() => boardsIn(channel).length === 0, "the board's removal");
  const posting = discord.faults.delay(channel.postRoute, 0);
  editing.end();
  await live.bot.app.settled();
  expect(posting.hits).toBe(0);
});

test("a board that can't be pinned stays current", async () => {
  const { discord, ana, channel } = await setUp();
  channel.pins[0].delete();
  channel.deny("PinMessages", "ReadMessageHistory");
  await pass(ana);
  await pass(ana);
  await channel.waitForMessage("4 remixes");
  expect(boardsIn(channel)).toMatchObject([{ pinned: false }]);
  expect(discord.refusals.map(({ code }) => code)).toEqual([10_008]);
});
