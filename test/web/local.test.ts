import { expect, onTestFinished, test } from "vitest";
import { localView } from "../../src/commands/local/context.ts";
import { gridremix } from "../support/cli.ts";
import { temporaryFolder } from "../support/folder.ts";
import { serveRecord } from "./simulated.ts";
import { Client } from "./support.ts";

async function play(record) {
  const game = await serveRecord(temporaryFolder(), record);
  onTestFinished(() => game.close());
  const { id } = localView(game.app).season;
  return { game, id, client: Object.assign(new Client({ base: game.url, url: game.url }), { season: id }) };
}

const JOINS = "player: join 1\nbo: join 2\ncy: join 3";

test("a local player who is out starts a new season, against the computer", async () => {
  const { game, id, client } = await play(`${JOINS}\n! tile A1..F6 bo`);
  expect((await client.act({ type: "restart" })).status).toBe(200);
  client.season = undefined;
  const stream = await client.open();
  client.season = stream.updates[0].info.id;
  expect(client.season).not.toBe(id);
  await client.act({ type: "join", block: 1 });
  await stream.until(({ info }) => info?.looks.length === 4);
  expect(localView(game.app).state.over).toBe(false);
});

test("one who is still playing doesn't lose their season to a stale button", async () => {
  const { game, id, client } = await play(JOINS);
  expect(await client.act({ type: "restart" })).toMatchObject({
    status: 409,
    error: "You are still playing this season.",
  });
  expect(localView(game.app).season).toMatchObject({ id, endedAt: null });
});

test("a bad port or record is named", () => {
  expect(gridremix(["play", "--web", "--port", "http"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--port takes a number"),
  });
  expect(gridremix(["viewer", "-", "-o", "out.html"], { input: "ana: claim A1" })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("-:1: "),
  });
});
