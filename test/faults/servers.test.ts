import { expect, test } from "vitest";
import { DAY } from "../../src/game/vocabulary.ts";
import { deleteGuild, isServed } from "../../src/runtime/servers.ts";
import { tick } from "../../src/schedule/tick.ts";
import { deleteRemovedServers } from "../../src/schedule/upkeep.ts";
import { archivedIn } from "../support/archive.ts";
import { gridremix } from "../support/cli.ts";
import { waitFor } from "../support/discord/wait.ts";
import { goLive } from "../support/live.ts";
import { START } from "../support/table.ts";
import { pass, postedIn, startSeason, upTo } from "./support.ts";

async function setUp() {
  let now = START;
  const live = await goLive({ drawn: false, now: () => now });
  const season = await startSeason(live.server);
  await season.mod.run("season deadline", { days: 0 });
  await season.channel.waitForMessage(/end date/);
  const wait = async (days) => {
    now += days * DAY;
    if (!live.bot) return;
    await tick(live.bot.app);
    await deleteRemovedServers(live.bot.app, days * DAY);
    await live.bot.app.settled();
  };
  const served = (server = live.server) => isServed(live.bot.app.db, server.id);
  const setClock = async (days) => {
    now += days * DAY;
    await wait(0);
  };
  /** Another stored server that keeps the bot. */
  const addStayer = async () => {
    const stayer = live.discord.addServer();
    await stayer.addMember("Cy").run("settings", { confirm: false });
    return stayer;
  };
  const seasons = () => live.bot.app.db.$client.prepare("SELECT count(*) FROM seasons").pluck().get();
  return { live, discord: live.discord, setClock, addStayer, seasons, wait, served, ...season };
}

function countRows({ $client: client }) {
  const tables = client.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  return tables
    .filter((name) => !/^(sqlite_|__|interactions$)/.test(name))
    .reduce((sum, name) => sum + client.prepare(`SELECT count(*) FROM "${name}"`).pluck().get(), 0);
}

test("a server that removes the bot is left alone, and picks up where it was when the bot returns", async () => {
  const { discord, server, ana, channel, news, posted, wait, served } = await setUp();
  channel.deny("SendMessages");
  await pass(ana);
  server.removeBot();
  channel.allow("SendMessages");
  await waitFor(() => !served());
  await wait(0);
  const requests = discord.requests.length;
  await wait(29);
  expect(discord.requests.slice(requests)).toEqual([]);

  server.addBot();
  await posted(3);
  await news.waitForMessage("Daily digest");
  await wait(31);
  expect(await pass(ana)).toContain("remix #4");
  await posted(4);
  expect(postedIn(channel)).toEqual(upTo(4));
});

test("30 days after a removal, the server's rows and archive are gone", async () => {
  const { live, server, ana, wait, served, setClock, addStayer } = await setUp();
  const stayer = await addStayer();
  await ana.run("claim", { tile: "G3" });
  await ana.run("settings", { confirm: false });
  server.removeBot();
  await waitFor(() => !served());
  await setClock(365);
  await wait(29.9);
  expect(archivedIn(live.folder, server)).toHaveLength(2);
  await wait(0.1);
  expect(archivedIn(live.folder, server)).toEqual([]);
  expect(served(stayer)).toBe(true);
  deleteGuild(live.bot.app.db, stayer.id);
  expect(countRows(live.bot.app.db)).toBe(0);
});

test("a server that the settings leave out is kept, until the host deletes it", async () => {
  const { live, server, wait, served, seasons, addStayer } = await setUp();
  const stayer = await addStayer();
  await live.stop();
  await live.start({ servers: [stayer.id] });
  await waitFor(() => !served());
  await wait(400);
  expect(seasons()).toBe(1);

  const run = (...args) => gridremix(args, { env: { GRIDREMIX_DATA: live.folder } });
  expect(run("doctor").stdout).toMatch(
    new RegExp(`kept but not served.*gridremix delete-server ${server.id}`),
  );
  await live.stop();
  expect(run("delete-server", stayer.id).stderr).toContain("still serves");
  expect(run("delete-server", server.id).stdout).toContain("Deleted");
  await live.start();
  expect([seasons(), archivedIn(live.folder, server), served(stayer)]).toEqual([0, [], true]);
});

test("everything is kept while the bot is in none of its stored servers", async () => {
  const { server, wait, served, seasons } = await setUp();
  server.removeBot();
  await waitFor(() => !served());
  await wait(400);
  expect(seasons()).toBe(1);
});

test.each([
  ["another bot's server", "botId = '5'"],
  ["a server that a release marked as removed", "botId = NULL, removedAt = 1"],
])("%s is kept", async (_, change) => {
  const { live, server, wait, served, seasons, addStayer } = await setUp();
  await addStayer();
  live.bot.app.db.$client.prepare(`UPDATE guilds SET ${change} WHERE id = ?`).run(server.id);
  await live.stop();
  server.removeBot();
  await live.start();
  await live.bot.app.settled();
  await waitFor(() => !served());
  await wait(400);
  expect(seasons()).toBe(1);
});

test("a removal and a return are noticed when they happen while the bot is stopped", async () => {
  const { live, server, ana, wait, served } = await setUp();
  await live.stop();
  server.removeBot();
  await live.start();
  await waitFor(() => !served());
  await live.stop();
  await wait(40);
  server.addBot();
  await live.start();
  await wait(1);
  expect(await pass(ana)).toContain("remix #3");
});

test("a removal and a return are noticed when they happen while the gateway is down", async () => {
  const { discord, server, ana, posted, wait, served } = await setUp();
  const leaver = await startSeason(discord.addServer());
  server.removeBot();
  await waitFor(() => !served());

  discord.gateway.drop({ resumable: false });
  server.addBot();
  leaver.server.removeBot();
  await waitFor(() => served() && !served(leaver.server), "both to be noticed");
  leaver.server.addBot();
  await waitFor(() => served(leaver.server));
  await wait(31);
  expect(await pass(ana)).toContain("remix #3");
  await posted(3);
  await leaver.channel.waitForMessage("is over");
});

test("an outage ends nothing, however long it lasts, and posts resume after it", async () => {
  const { live, server, ana, channel, posted, wait } = await setUp();
  channel.deny("SendMessages");
  await pass(ana);
  server.startOutage();
  channel.allow("SendMessages");
  await wait(1);
  await live.restart();
  await wait(31);
  server.endOutage();
  await posted(3);
  expect(await pass(ana)).toContain("remix #4");
  await live.bot.app.settled();
  expect(archivedIn(live.folder, server)).toHaveLength(4);
});
