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

test("New game leaves a season for the table and the level that were picked, and a second press does nothing", async () => {
  const { game, id, client } = await play(JOINS);
  const restart = { type: "restart", table: 6, level: "hard" };
  expect((await client.act(restart)).status).toBe(200);
  const { season, state } = localView(game.app);
  expect(season.id).not.toBe(id);
  expect(state).toMatchObject({ over: false, players: { length: 6 }, settings: { rounds: 12 } });

  expect((await client.act(restart)).error).toContain("A newer game has started");
  expect((await client.act({ ...restart, table: 5 })).status).toBe(400);
  expect(localView(game.app).season.id).toBe(season.id);
  client.season = undefined;
  expect((await client.open()).updates[0].me.local).toEqual({ table: 6, level: "hard" });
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
