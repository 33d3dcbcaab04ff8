import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/game/vocabulary.ts";
import { remixesIn, upTo } from "../faults/support.ts";
import { archivedIn } from "../support/archive.ts";
import { START, Table } from "../support/table.ts";
import { crowd, idsOf, pingsOf } from "./support.ts";

const remixPosts = (table) => table.posts.map(remixesIn).filter((numbers) => numbers.length > 0);

test("25 joins share a post, and each is archived", async () => {
  const table = new Table();
  await table.season(crowd(25), { players: 30 });
  expect(remixPosts(table)).toEqual([upTo(25)]);
  expect(archivedIn(table.folder, { id: "1" })).toHaveLength(25);
});

test("a remix, a day, a deleted post or a full one parts the joins, and none is lost", async () => {
  const table = new Table();
  const [, ana] = await table.season(["Ana", "Bo"], { players: 60, news: "11" });
  const join = (block) => table.person(`P${block}`).run("join", { block });
  await ana.remix("pass");
  await join(3);
  await table.pass(DAY);
  await join(4);
  table.posts.pop();
  for (let block = 5; block < 55; block++) await join(block);
  const posts = remixPosts(table);
  expect(posts.slice(0, 3)).toEqual([[1, 2], [3], [4]]);
  expect([posts.length, posts.slice(3).flat()]).toEqual([5, upTo(55).slice(5)]);
});

test("computers' answers don't part the joins, and an undone join is marked beside the others", async () => {
  const table = new Table();
  const [mod] = await table.season([]);
  await mod.run("season bots", { count: 1 });
  for (const block of [1, 2, 3]) await table.person(`P${block}`).run("join", { block });
  expect(remixPosts(table)).toEqual([[1], [2, 3, 4, 5, 6, 7]]);
  await mod.confirm("season undo", { count: 2 });
  expect(table.matching("Remix #2")[0].text).toMatch(/Remix #5.*#6 · P3~~ cancelled/s);
});

test("a join whose edit arrived unanswered isn't posted again with the next remix", async () => {
  const table = new Table();
  const [, ana] = await table.season();
  const { channels } = table.app;
  const { edit } = channels;
  channels.edit = async (channelId, id, message) => {
    const edited = await edit(channelId, id, message);
    if (table.pinned.has(id)) return edited;
    throw new Error("no answer");
  };
  await table.person("Cy").run("join", { block: 3 });
  await ana.remix("pass");
  await table.restart();
  expect(remixPosts(table)).toEqual([[1, 2, 3], [4]]);
  expect(table.logged.splice(0).length).toBeGreaterThan(0);
});

test("one reminder stands, and repeats with no ping those that still hold", async () => {
  const table = new Table();
  const [mod, ana, bo] = await table.season(["Ana", "Bo"], { pace: "hourly" });
  await mod.edit("rule bank 1");
  for (const person of [ana, bo]) await person.run("settings", { pings: "ready" });
  await table.pass(HOUR);
  for (let round = 0; round < 3; round++) {
    await ana.remix("pass");
    await table.pass(MINUTE);
    await bo.remix("pass");
    await table.pass(HOUR - MINUTE);
    expect(table.matching("may remix again")).toMatchObject([
      { pings: [ana.id], text: `🔔 <@${ana.id}>, you may remix again.` },
    ]);
    await table.restart(MINUTE);
    expect(table.matching("may remix again")).toMatchObject([
      { pings: [bo.id], text: expect.stringContaining(ana.id) },
    ]);
  }
});

test("three days away bring one ping with what is at stake, and a pause is no absence", async () => {
  const table = new Table();
  const [mod, ana, bo] = await table.season();
  const away = () => table.matching("been away");
  await mod.run("season pause");
  await table.pass(4 * DAY);
  await mod.run("season resume");
  await table.pass(2 * DAY);
  await mod.edit(`tile H1 ${ana.id}`);
  await ana.run("settings", { pings: "none" });
  await ana.remix("attack I1");
  expect(away()).toEqual([]);
  await table.pass(DAY);
  const [told] = away();
  expect(told).toMatchObject({
    pings: [bo.id],
    text: expect.stringMatching(/lost 1 tile\. Your 35 tiles put you 2nd.*season ends/),
  });
  for (let day = 0; day < 7; day++) await table.pass(DAY);
  expect(away()).toEqual([told]);
});

test("the roster tells never played from away, and frees a group with one post", async () => {
  const table = new Table();
  const [mod, ana, bo, ...never] = await table.season(["Ana", "Bo", "Cy", "Di", "Ed"]);
  await bo.remix("pass");
  await table.pass(3 * DAY);
  await ana.remix("pass");
  await table.person("New").run("join", { block: 6 });
  const list = await mod.run("season players");
  expect(list.text).toContain("6 players, 3 never played, 1 away");
  const question = await mod.press(list, "Free 3 who never played");
  await never.pop().remix("pass");
  await table.pass(DAY);
  const posted = table.posts.length;
  expect((await mod.press(question, "Confirm")).text).toContain("Kicked 2 players");
  expect(table.posts.slice(posted)).toMatchObject([{ pings: idsOf(never) }]);
  expect(idsOf(table.state.players.filter(({ kicked }) => kicked))).toEqual(idsOf(never));
});

test("a one-day season warns its players in its last hours, and ends with the podium alone", async () => {
  const table = new Table();
  const [, ana, bo] = await table.season(["Ana", "Bo"], { days: 1 });
  await bo.run("settings", { pings: "none" });
  for (let hour = 0; hour < 24; hour++) await table.pass(HOUR);
  expect(table.matching(/Last day|Time is up/)).toEqual([]);
  expect(table.matching("Last hours")).toMatchObject([{ at: START + 21 * HOUR, channelId: "10" }]);
  expect(pingsOf(table.matching("Last hours"))).toEqual([ana.id]);
});

test("moderators read sentences, and players no variable's name", async () => {
  const table = new Table();
  const mod = table.person("Mod", { moderator: true });
  const started = await mod.run("season start", { name: "Cup", rules: "fair", days: 0 });
  const changed = await mod.run("season rule", { name: "bolt.reach", value: "9" });
  expect(started.text).toContain("A bolt hits at most 12 tiles.");
  for (const { text } of [started, changed, ...table.posts, await mod.run("map")])
    expect(text).not.toMatch(/bolt\.reach|remix #|GRIDREMIX/);
});
