import { expect, test } from "vitest";
import { HOUR } from "../../src/game/vocabulary.ts";
import { Table } from "../support/table.ts";
import { serveTable } from "./support.ts";

// The page and Discord change a draft by one operation, so they must agree.

async function setUp(options = {}) {
  const table = new Table();
  const [mod, ana, bo] = await table.season(["Ana", "Bo"], options);
  const client = await (await serveTable(table)).signIn(ana);
  const me = async () => {
    const stream = await client.open();
    stream.close();
    return stream.updates[0].me;
  };
  const act = async (type, move = undefined) => client.act({ type, move, revision: (await me()).revision });
  return { table, mod, ana, bo, client, me, act };
}

test("the page can discard a draft", async () => {
  const { table, ana, me, act } = await setUp();
  await ana.run("claim", { tile: "G3" });
  await act("move", "claim G4");
  expect((await me()).moves).toHaveLength(2);
  expect((await act("discard")).notice).toBe("Draft discarded.");
  expect([(await me()).moves, table.state.remix]).toEqual([[], 2]);
});

test("the page is told whether its player confirms, and hears when that changes", async () => {
  const { ana, client, me } = await setUp();
  const stream = await client.open();
  expect(stream.updates[0].me.confirm).toBe(true);
  await ana.run("settings", { confirm: false });
  expect((await me()).confirm).toBe(false);
  await stream.until((update) => update.me?.confirm === false);
});

test("with confirm off, the last turn publishes from the page too", async () => {
  const { ana, act } = await setUp();
  await ana.run("settings", { confirm: false });
  await act("move", "claim G3");
  expect((await act("move", "claim G4")).notice).toContain("Published as remix #3");
});

test.each(["page", "Discord"])(
  "%s blames the turns, not the board, when only the turns changed",
  async (where) => {
    const { table, mod, ana, me, act } = await setUp();
    await act("move", "claim G3");
    await act("move", "claim G4");
    await mod.edit("! rule turns 1");
    const told = where === "page" ? (await act("publish")).notice : (await ana.run("remix")).text;
    expect(told).toMatch(
      /your turns have changed\. A remix has 1 turn now.*claim G4.*I kept the moves that still work/,
    );
    expect(told).not.toContain("board");
    expect([(await me()).moves.length, table.state.remix]).toEqual([1, 2]);
  },
);

test("only an action that says so passes, and never over a draft's moves", async () => {
  const { table, act } = await setUp();
  for (const type of ["publish", "queue"])
    expect(await act(type)).toMatchObject({ status: 409, error: expect.stringContaining("no moves") });
  await act("move", "claim G3");
  for (const type of ["pass", "queue-pass"])
    expect(await act(type)).toMatchObject({ status: 409, error: expect.stringContaining("has moves") });
  expect(table.state.remix).toBe(2);
});

test.each(["page", "Discord"])("%s can queue a pass", async (where) => {
  const { table, mod, ana, me, act } = await setUp({ pace: "daily" });
  await mod.edit("! rule bank 1");
  await ana.remix("pass");
  if (where === "page") await act("queue-pass");
  else await ana.press(await ana.run("play"), "Queue a pass");
  expect([(await me()).queued, table.state.remix]).toEqual([true, 3]);
  await table.pass(8 * HOUR);
  expect(table.state.remix).toBe(4);
});
