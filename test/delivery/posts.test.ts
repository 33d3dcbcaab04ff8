import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { RejectedPost } from "../../src/delivery/channels.ts";
import { PATIENCE } from "../../src/delivery/outbox.ts";
import { updatePinnedBoard } from "../../src/delivery/pinned.ts";
import { DAY, HOUR, MINUTE } from "../../src/game/vocabulary.ts";
import { transact } from "../../src/runtime/transaction.ts";
import { POST_WAITING, refreshPin } from "../../src/season/changes.ts";
import { post as addPost } from "../../src/season/posts.ts";
import { countWaiting } from "../../src/store/outbox.ts";
import { Table } from "../support/table.ts";

const labels = ({ rows }) => rows.flat().map(({ label }) => label);
const numbers = (posts) =>
  posts.flatMap(({ text }) => [...text.matchAll(/^\*\*Remix #(\d+)\*\*/gm)].map(([, n]) => Number(n)));
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const archived = (table) => readdirSync(join(table.folder, "archive/1/season-1"));

/** Does the work while nothing is sent, then lets all go at once. */
async function whileClosed(table, work) {
  table.app.queues.outbox.stop();
  await work();
  await table.restart();
}

test("a remix's post is a silent close-up with Play and Board, and its whole board is archived", async () => {
  const table = new Table();
  const [, ana] = await table.season();
  await ana.remix("claim G3");
  const [post] = table.matching("Remix #3");
  expect(post).toMatchObject({ silent: true, files: [{ asked: { name: "post" } }] });
  expect(labels(post)).toEqual(["Play", "Board"]);
  expect(archived(table)).toHaveLength(3);
  expect((await table.person("Cy").press(post, "Play")).text).toContain("Pick your home");
  expect((await ana.press(post, "Board")).files[0].asked).toMatchObject({
    name: "board",
    details: [{ viewer: ana.id }],
  });
});

test("a post doesn't wait for its board to be archived, and a restart archives what was left", async () => {
  const table = new Table();
  const [, ana, bo] = await table.season();
  table.app.queues.archive.stop();
  await ana.remix("claim G3");
  await bo.remix("pass");
  expect([numbers(table.posts), archived(table).length]).toEqual([upTo(4), 2]);
  await table.restart();
  expect([numbers(table.posts), archived(table).length]).toEqual([upTo(4), 4]);
});

test("a board that can't be drawn for the archive holds up no later one", async () => {
  const table = new Table();
  const [, ana, bo] = await table.season();
  const { painter } = table.app;
  const draw = painter.draw.bind(painter);
  const spy = vi.spyOn(painter, "draw").mockImplementation(async (purpose, name, scene, ...details) => {
    if (purpose === "archive" && scene.state.remix === 3) throw new Error("broken");
    return draw(purpose, name, scene, ...details);
  });
  onTestFinished(() => spy.mockRestore());
  await ana.remix("claim G3");
  await bo.remix("pass");
  expect(archived(table).map((name) => Number(name.slice(6, 11)))).toEqual([1, 2, 4]);
  expect(table.logged.splice(0)).toMatchObject([{ msg: "could not draw a remix for the archive" }]);
});

test("a rush of 79 joins is a few posts, with every remix once, in order and archived", async () => {
  const table = new Table();
  await table.season([], { news: "10" });
  await whileClosed(table, async () => {
    for (const block of upTo(79)) await table.person(`Player ${block}`).run("join", { block });
  });
  expect(numbers(table.posts)).toEqual(upTo(79));
  expect(table.matching("**Remix #").length).toBeLessThanOrEqual(4);
  expect(Math.max(...table.posts.map(({ text }) => text.length))).toBeLessThanOrEqual(2000);
  expect(archived(table)).toHaveLength(79);
});

test("computers' answers share a post with the remix that woke them, and pass no moderator's notice", async () => {
  const table = new Table();
  const [mod, ana] = await table.season(["Ana"], { pace: "daily" });
  await mod.run("season bots", { count: 5 });
  table.posts.length = 0;
  await ana.remix("claim G3");
  expect(table.posts.filter(({ channelId }) => channelId === "10").map((post) => numbers([post]))).toEqual([
    [7, 8, 9, 10, 11, 12],
  ]);

  table.posts.length = 0;
  await whileClosed(table, async () => {
    await ana.remix("pass");
    await mod.edit(`points ${ana.id} 9`);
    await ana.remix("pass");
  });
  expect(
    table.posts.filter(({ channelId }) => channelId === "10").map((post) => numbers([post]).length),
  ).toEqual([6, 0, 6]);
});

test("an undone remix is marked in its post, beside those that stand", async () => {
  const table = new Table();
  const [mod, ana, bo] = await table.season();
  await whileClosed(table, async () => {
    await ana.remix("claim G3");
    await bo.remix("claim H3");
  });
  const [post] = table.matching("Remix #4");
  await mod.confirm("season undo");
  expect(post.text).toBe("**Remix #3** · **Ana**\n• Claimed G3\n❌ ~~#4 · Bo~~ cancelled");
});

test("a remix that is undone while its post is on the way is marked too", async () => {
  const table = new Table();
  const [mod, ana] = await table.season();
  let release = null;
  table.beforeSend = ({ text }) =>
    text.startsWith("**Remix #3") &&
    new Promise((resolve) => {
      release = resolve;
    });
  const publishing = ana.remix("claim G3");
  await expect.poll(() => release).not.toBeNull();
  table.app.settled = async () => {};
  await mod.confirm("season undo");
  release();
  await publishing;
  await table.restart();
  expect(table.matching("~~#3 · Ana~~")).toHaveLength(1);
  expect(numbers(table.posts)).toEqual([1, 2]);
});

test("a timelapse that can't be sent holds up no remix, and is drawn once", async () => {
  const table = new Table();
  const [mod, ana] = await table.season();
  await ana.remix("claim G1");
  const tried = [];
  table.beforeSend = ({ text, files }) => {
    if (text.includes("timelapse") && tried.push(files[0].data) < 3) throw new Error("too slow");
  };
  await mod.confirm("season end");
  await table.season(["Cy"], { name: "Spring" });
  expect(table.matching("**Cy**\n• Joined")).toHaveLength(1);
  await expect.poll(() => table.matching("timelapse")).toHaveLength(1);
  expect(new Set(tried).size).toBe(1);
  expect(table.logged.splice(0).map(({ err }) => err.message)).toEqual(["too slow", "too slow"]);
});

test("a post that always fails says why, is tried in its plainest form, and is given up unless it is a remix", async () => {
  const table = new Table();
  const [mod, ana] = await table.season();
  table.beforeSend = ({ text }) => {
    if (/Claimed|raised/.test(text)) throw new Error("Internal Server Error");
  };
  await ana.remix("claim G3");
  await mod.edit(`points ${ana.id} 9`);
  expect((await mod.run("season status")).text).toContain("Internal Server Error");
  await table.restartAfterTries(PATIENCE.plainest);
  expect(table.posts.at(-1).text).toBe("**Remix #3**");
  await table.restartAfterTries(PATIENCE.dropped);
  expect(countWaiting(table.app.db)).toBe(0);
  expect(table.logged.splice(0).at(-1).msg).toBe("gave up on a post");
});

test("a post that arrived is not sent again while a full disk keeps that from being noted", async () => {
  const table = new Table();
  const [, ana] = await table.season();
  const sqlite = table.app.db.$client;
  sqlite.exec("CREATE TEMP TRIGGER full BEFORE DELETE ON outbox BEGIN SELECT RAISE(FAIL, 'full'); END");
  await ana.remix("pass");
  await expect.poll(() => table.logged.length).toBeGreaterThan(1);
  sqlite.exec("DROP TRIGGER full");
  table.app.commits.emit(POST_WAITING, "10");
  await expect.poll(() => countWaiting(table.app.db)).toBe(0);
  expect(numbers(table.posts)).toEqual([1, 2, 3]);
  table.logged.length = 0;
});

test("for a deleted channel, a running season's posts wait for good, an ended one's a day, and its result until the next", async () => {
  const table = new Table();
  const [mod, ana] = await table.season();
  table.lacking.set("10", "gone");
  await ana.remix("pass");
  await table.pass(3 * DAY);
  expect(countWaiting(table.app.db)).toBeGreaterThan(0);
  await mod.confirm("season end");
  await table.pass(DAY - MINUTE);
  expect(countWaiting(table.app.db)).toBeGreaterThan(0);
  await table.pass(MINUTE);
  expect(countWaiting(table.app.db)).toBe(1);
  await table.season([], { channel: "12" });
  await table.pass(MINUTE);
  expect(countWaiting(table.app.db)).toBe(0);
});

test("the old board goes when the season ends straight after moving, and when its removal fails at first", async () => {
  const table = new Table();
  const [mod] = await table.season();
  table.app.queues.pins.stop();
  await mod.run("season channels", { channel: "12" });
  await mod.confirm("season end");
  table.app.queues.aside.stop();
  await table.restart();
  expect([...table.pinned.values()]).toEqual([]);

  await table.season([], { name: "Spring" });
  const { remove } = table.app.channels;
  table.app.channels.remove = async () => {
    table.app.channels.remove = remove;
    throw new Error("503");
  };
  await mod.run("season channels", { channel: "12" });
  await expect.poll(() => [...table.pinned.values()]).toMatchObject([{ channelId: "12" }]);
  expect(table.logged.splice(0)).toHaveLength(1);
});

test("the pin shows the database's board after a start, as the database may be a restored backup", async () => {
  const table = new Table();
  await table.season();
  table.board.text = "## Winter\nLive board · 90 remixes";
  await table.restart();
  expect(table.board.text).toContain("2 remixes");
});

test("boards that wait for a deleted channel don't count as a crowd", async () => {
  const table = new Table();
  table.app.queues.pins.stop();
  for (const server of upTo(41)) await table.season([], {}, `${server + 100}`);
  for (const server of upTo(41)) table.lacking.set(`${server + 100}0`, "gone");
  await table.restart();
  await table.season();
  table.app.channels.editGap = 5000;
  refreshPin({ ...table.app, commits: { emit() {} } }, table.view().season.id);
  expect(await updatePinnedBoard(table.app, table.view().season.id)).toEqual({ rest: 5000 });
});

test("a server that takes no uploads still gets its pinned board", async () => {
  const table = new Table();
  table.beforeSend = ({ files }) => {
    if (files?.length) throw new RejectedPost("uploads are limited");
  };
  await table.season([]);
  expect(table.board).toMatchObject({ pinned: true, files: [] });
  table.logged.length = 0;
});

test("a timed freeze thaws on the pin without a remix", async () => {
  const table = new Table();
  const [mod, ana] = await table.season();
  await mod.edit("rule freeze.hours 2");
  await ana.remix("use freeze");
  const frozenAt = table.now;
  await table.pass(2 * HOUR - MINUTE);
  expect(table.board.files[0].asked.scene.now).toBe(frozenAt);
  await table.pass(MINUTE);
  expect(table.board.files[0].asked.scene.now).toBe(table.now);
});

test("a capped archive loses its oldest pictures", async () => {
  const table = new Table({ archiveMb: 100 / 2 ** 20 });
  const [, ana, bo] = await table.season();
  for (const turn of upTo(8)) await [bo, ana][turn % 2].remix("pass");
  const kept = archived(table);
  expect(
    kept.reduce((sum, name) => sum + statSync(join(table.folder, "archive/1/season-1", name)).size, 0),
  ).toBeLessThanOrEqual(100);
  expect(kept.map((name) => Number(name.slice(6, 11)))).toEqual(upTo(10).slice(-kept.length));
  expect(kept.length).toBeGreaterThan(3);
});

test("a waiting post is worded when it is sent, under its player's name by then", async () => {
  const table = new Table();
  const [, ana, bo] = await table.season();
  await whileClosed(table, async () => {
    await ana.remix("claim G3");
    await bo.remix("pass");
    ana.name = "Anna";
    await ana.remix("pass");
  });
  expect(table.matching("**Remix #3** · **Anna**")).toHaveLength(1);
});

test("a long post goes out in parts that Discord takes, once each, though a restart comes between", async () => {
  const table = new Table();
  await table.season([]);
  const players = upTo(200).map((number) => String(1_400_000_000_000_000_000n + BigInt(number)));
  table.posts.length = 0;
  let lost = null;
  table.beforeSend = (message) => {
    if (table.posts.length !== 1 || lost) return;
    lost = message;
    table.posts.push(message);
    table.app.queues.outbox.stop();
    throw new Error("no answer");
  };
  transact(table.app, (tx) =>
    addPost(tx, table.view().season, "board", {
      notices: [{ code: "season.wayBack" }, { code: "season.mentions", players }],
      pings: players,
      buttons: ["rejoin"],
    }),
  );
  await expect.poll(() => lost).not.toBeNull();
  table.history = [{ id: "7", text: lost.text, buttonIds: [] }];
  await table.restart();
  expect(table.posts.flatMap(({ pings }) => pings)).toEqual(players);
  expect(table.posts.map((part) => [part.pings.length, labels(part)])).toEqual([
    [40, []],
    [80, []],
    [80, ["Rejoin"]],
  ]);
  expect(table.posts.filter(({ text }) => text.length > 1900 || text.endsWith("…"))).toEqual([]);
  table.logged.length = 0;
});

test("a post that can't be worded is logged, and holds up no other", async () => {
  const table = new Table();
  const [, ana] = await table.season();
  const notices = [{ code: "entry.remix", seq: 999 }];
  transact(table.app, (tx) => addPost(tx, table.view().season, "board", { notices }));
  await ana.remix("pass");
  expect(numbers(table.posts)).toEqual([1, 2, 3]);
  expect(table.logged.splice(0).map(({ msg }) => msg)).toEqual(["could not word a post"]);
});
