import { expect, test } from "vitest";
import { DAY, HOUR } from "../../src/game/vocabulary.ts";
import { countWaiting } from "../../src/store/outbox.ts";
import { dueHolders } from "../../src/store/role-holders.ts";
import { laggingPinSeasonIds } from "../../src/store/seasons.ts";
import { stepWallClock } from "../support/clock.ts";
import { waitFor } from "../support/discord/wait.ts";
import { goLive } from "../support/live.ts";
import { boardsIn, pass, startSeason } from "./support.ts";

const FOR_GOOD = { status: 403, times: Infinity };

async function setUp() {
  const live = await goLive({ drawn: false });
  live.bot.app.channels.editGap = 0;
  const season = await startSeason(live.server);
  await live.bot.app.settled();
  const end = async (mod = season.mod) => mod.press(await mod.run("season end"), "Confirm");
  return { live, app: live.bot.app, discord: live.discord, end, ...season };
}

test.each([
  [60_003, "requires two-factor authentication"],
  [59_999, "Discord refused"],
])("refusal %i of the winner's role is tried once, and explained", async (code, reason) => {
  const { app, discord, server, mod, ana, channel, end } = await setUp();
  server.allow("ManageRoles");
  server.makeOwner(mod);
  await mod.run("season roles", { winner: server.addRole("champion") });
  await ana.run("remix", { moves: "claim G3" });
  const refusal = discord.faults.fail(/^PUT \/guilds\/.*\/roles\//, { ...FOR_GOOD, code });
  await end();
  await channel.waitForMessage(reason);
  await app.settled();
  expect([refusal.hits, dueHolders(app.db)]).toEqual([1, []]);
});

test("a pinned board that another application wrote is unpinned, and replaced once", async () => {
  const { app, discord, ana, bo, channel } = await setUp();
  const [old] = channel.pins;
  old.author = { ...discord.bot, id: "5" };
  await pass(ana);
  await waitFor(() => channel.pins[0]?.text.includes("3 remixes"), "a new board");
  await pass(bo);
  await waitFor(() => channel.pins[0].text.includes("4 remixes"));
  await app.settled();
  expect(boardsIn(channel)).toEqual([old, ...channel.pins]);
  expect(discord.refusals).toMatchObject([{ code: 50_005 }]);
});

test.each([/^PUT .*\/pins\//, /^PATCH \/channels\//])(
  "a lasting refusal of %s ends the tries, and is explained until it is over",
  async (route) => {
    const { live, app, discord, mod, ana, channel } = await setUp();
    channel.pins[0].delete();
    const fault = discord.faults.fail(route, { ...FOR_GOOD, code: 60_003 });
    await pass(ana);
    await waitFor(() => laggingPinSeasonIds(app.db).length === 0, "the board to be done with");
    expect(live.logged).toContainEqual(
      expect.objectContaining({ msg: expect.stringMatching(/refused|rejected/) }),
    );
    expect((await mod.run("season status")).text).toMatch(/refused to pin or update.*60003/);
    fault.end();
    await pass(ana);
    await waitFor(() => laggingPinSeasonIds(app.db).length === 0, "the board to be done with");
    expect((await mod.run("season status")).text).toContain("every permission");
  },
);

test("a timelapse may be 20 MiB, and is made again for 10 where that is refused", async () => {
  const { app, server, ana, channel, news, end } = await setUp();
  const limits = [];
  const run = app.jobs.run.bind(app.jobs);
  app.jobs.run = async (task, prepare) => {
    if (!task.file.includes("timelapse")) return run(task, prepare);
    const { maxBytes } = await prepare();
    limits.push(maxBytes / 2 ** 20);
    return { name: "timelapse.gif", data: Buffer.alloc(maxBytes), description: "timelapse" };
  };
  server.uploadLimit = 10 * 2 ** 20;
  await ana.run("remix", { moves: "claim G3" });
  await end();
  const files = () => [...channel.messages, ...news.messages].flatMap((message) => message.files);
  await waitFor(() => files().some(({ name }) => name === "timelapse.gif"), "the timelapse");
  expect(limits).toEqual([20, 10]);
});

test.each([-HOUR, -365 * DAY])(
  "posts go on when the clock steps by %i ms, also in a channel at its limit",
  async (step) => {
    const { app, discord, ana, bo, channel, posted } = await setUp();
    const headers = {
      "x-ratelimit-limit": "5",
      "x-ratelimit-remaining": "0",
      "x-ratelimit-reset-after": "0.2",
    };
    discord.faults.answer(channel.postRoute, { status: 200, headers, body: { id: "1" } });
    await pass(ana);
    await waitFor(() => countWaiting(app.db) === 0);
    stepWallClock(step);
    await pass(bo);
    expect((await posted(4)).text).toContain("Bo");
  },
);
