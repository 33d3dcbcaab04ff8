import { expect, test } from "vitest";
import { handlers } from "../../src/cli/handlers.ts";
import { findCommand, runCommand } from "../../src/commands/plumbing/dispatch.ts";
import { HOUR } from "../../src/game/vocabulary.ts";
import { english } from "../../src/language/markup.ts";
import { updateSeason } from "../../src/store/seasons.ts";
import { Table } from "../support/table.ts";
import { serveTable } from "./support.ts";

async function setUp(options = {}) {
  const table = new Table();
  const [mod, ana, bo] = await table.season(["Ana", "Bo"], options);
  const site = await serveTable(table);
  const client = await site.signIn(ana);
  const stream = await client.open();
  return { table, mod, ana, bo, site, client, stream, revision: stream.updates[0].me.revision };
}

const move = (text, revision) => ({ type: "move", move: text, revision });

test("the page and Discord share one draft, and its remix is posted like any other", async () => {
  const { table, ana, client, stream, revision } = await setUp();
  await client.act(move("claim G3", revision));
  await ana.run("claim", { tile: "H3" });
  const { me } = await stream.until((update) => update.me?.moves.length === 2);
  expect((await client.act({ type: "publish", revision: me.revision })).notice).toContain("remix #3");
  await table.app.settled();
  expect(table.matching("**Remix #3**")[0].text).toMatch(/Ana.*G3.*H3/s);
  expect((await stream.until((update) => update.entries)).me.moves).toEqual([]);
});

test("an open page is told when its player changes confirm", async () => {
  const { ana, stream } = await setUp();
  expect(stream.updates[0].me.confirm).toBe(true);
  await ana.run("settings", { confirm: false });
  await stream.until(({ me }) => me?.confirm === false);
});

test("a double tap or a second tab counts once, and never passes by accident", async () => {
  const { table, mod, client, revision } = await setUp();
  await mod.edit("! rule alternate off");
  const twice = async (action) =>
    (await Promise.all([client.act(action), client.act(action)])).map(({ status }) => status).sort();
  expect(await twice(move("claim G3", revision))).toEqual([200, 409]);
  expect(await twice({ type: "publish", revision: revision + 1 })).toEqual([200, 409]);
  const { me } = (await client.open()).updates[0];
  expect((await client.act({ type: "publish", revision: me.revision })).error).toContain("no moves");
  expect(table.state.remix).toBe(3);
  expect(await twice({ type: "pass", revision: me.revision })).toEqual([200, 409]);
  expect(table.state.remix).toBe(4);
});

test("nobody is sent another's draft or queue, and a queued remix goes out by itself", async () => {
  const { table, mod, ana, bo, site, client, stream } = await setUp({ pace: "daily" });
  const others = [await (await site.signIn(bo)).open(), await (await site.watcher(mod)).open()];
  await mod.edit("! rule bank 1");
  await ana.remix("pass");
  const { revision } = (await stream.until(({ entries, me }) => entries && me)).me;
  await client.act(move("claim G5", revision));
  await client.act({ type: "queue", revision: revision + 1 });
  await stream.until(({ me }) => me?.queued);
  await site.streams.beat();
  for (const other of others) {
    await other.until((update) => Object.keys(update).length === 1);
    expect(other.text).not.toMatch(/claim|"queued":true/);
  }
  await table.pass(24 * HOUR);
  await others[1].until(({ entries }) => JSON.stringify(entries ?? "").includes("claim"));
});

test("a draft that the board spoiled is cut back, not published", async () => {
  const { table, bo, client, revision } = await setUp();
  await client.act(move("claim G3", revision));
  await bo.remix("claim H3; claim G3");
  expect((await client.act({ type: "publish", revision: revision + 1 })).notice).toMatch(
    /board has changed.*G3/,
  );
  expect(table.state.remix).toBe(3);
});

test("an undo sends the log again, and what was undone can't be fetched", async () => {
  const { mod, bo, client, stream } = await setUp();
  await bo.remix("claim H3");
  const [undone] = (await stream.until(({ entries }) => entries)).entries;
  await mod.confirm("season undo");
  await expect
    .poll(() => stream.updates.filter(({ parts }) => parts).map(({ parts }) => parts[0].remix))
    .toEqual([2, 2]);
  expect((await client.read(`parts/${undone.key}`)).status).toBe(409);
});

test("a pause, the end, the next season and a deletion all reach an open page", async () => {
  const { table, mod, site, client, stream, revision } = await setUp();
  await mod.run("season pause");
  await stream.until(({ info }) => info?.closure === "paused");
  await mod.confirm("season end");
  await stream.until(({ info }) => info?.closure === "over");
  expect((await client.act(move("claim G3", revision))).error).toContain("is over");
  await table.season([], { name: "Spring" });
  await site.streams.beat();
  await stream.until(({ info }) => info?.newer === table.view().season.id);
  await mod.confirm("season delete", { season: "Winter" });
  await stream.end();
});

test("joining needs the season's role, which Discord is asked for", async () => {
  const table = new Table();
  await table.season([]);
  updateSeason(table.app.db, table.view().season.id, { joinRoleId: "77" });
  const site = await serveTable(table);
  const [without, holder] = [table.person("Ana"), table.person("Bo", { roleIds: ["77"] })];
  const refusal = await (await site.signIn(without)).act({ type: "join", block: 1 });
  expect(refusal).toMatchObject({ status: 409, error: expect.stringContaining("role") });
  expect(refusal.error).not.toContain("<@");
  await (await site.signIn(holder)).act({ type: "join", block: 1 });
  expect(table.state.players.map(({ id }) => id)).toEqual([holder.id]);
});

test("bad input gets a clear error and changes nothing", async () => {
  const { table, bo, client, revision } = await setUp();
  const { seq } = table.view();
  for (const [action, status, words] of [
    [move("claim Z20", revision), 409, "Z20"],
    [move("fly G3", revision), 409, "fly"],
    [move("claim G3 H3", revision), 400, "exactly one move"],
    [move("forfeit", revision), 400, "exactly one move"],
    [{ ...move("defend J1", revision), player: bo.id }, 409, "point"],
    [move("claim G3", revision + 5), 409, "changed"],
    [move("claim G3", "0"), 400, "revision"],
    [move("claim G3".repeat(500), revision), 413, "1024 bytes"],
    [{ type: "join", block: 3 }, 409, "already joined"],
    [{ type: "join", block: 1.5 }, 400, "block"],
    [{ type: "restart", table: 4, level: "easy" }, 403, "moderator"],
    [{ type: "kick" }, 400, "type"],
    ["{", 400, "JSON"],
    ["null", 400, "body"],
  ]) {
    expect(await client.act(action)).toMatchObject({ status, error: expect.stringContaining(words) });
  }
  for (const path of ["seasons/x/news", `seasons/${client.season}/parts/x`])
    expect((await client.get(path)).status).toBe(400);
  expect((await client.post("stream?season=-1", {})).status).toBe(400);
  expect(table.view().seq).toBe(seq);
  expect((await client.open()).updates[0].me).toMatchObject({ revision, moves: [] });
});

test("a replay that is too large to upload says what would work", async () => {
  const [, ana] = await new Table().season();
  const context = {
    app: ana.table.app,
    request: { guildId: "1", user: ana, locale: "en", uploadLimit: 100_000 },
  };
  const { refused, message } = await runCommand(context, findCommand(handlers, "replay"), {});
  expect({ refused, text: english(message.text) }).toEqual({
    refused: true,
    text: expect.stringMatching(/upload limit.*gridremix viewer/),
  });
});
