import { expect, test } from "vitest";
import { HOUR } from "../../src/game/vocabulary.ts";
import { LIMITS } from "../../src/web/limits.ts";
import { goLive } from "../support/live.ts";
import { START, Table } from "../support/table.ts";
import { Client, serveTable } from "./support.ts";

async function setUp(options = {}) {
  const table = new Table();
  const [mod, ana] = await table.season();
  return { mod, ana, site: await serveTable(table, options) };
}

test("a proxy's own Authorization locks nobody out, and its idle connections outlive Caddy's", async () => {
  const { mod, ana, site } = await setUp();
  for (const client of [await site.signIn(ana), await site.watcher(mod)]) {
    client.headers.authorization = "Bearer the-proxy's";
    expect((await client.open()).status).toBe(200);
    const { status, headers } = await client.read();
    expect(status).toBe(200);
    expect(Number(/timeout=(\d+)/.exec(headers.get("keep-alive"))[1])).toBeGreaterThan(120);
  }
});

test("opening a stream, though a POST, counts as no change", async () => {
  const { ana, site } = await setUp({ limits: { ...LIMITS, changes: 1 } });
  const client = await site.signIn(ana);
  for (const page of ["a", "b"]) expect((await client.open(page)).status).toBe(200);
  expect((await client.act({ type: "pass", revision: 1 })).status).not.toBe(429);
});

test("an IPv6 address counts with the rest of its /64", async () => {
  const limits = { ...LIMITS, requests: { each: 2, inAll: 99 }, streams: { ...LIMITS.streams, address: 1 } };
  const { mod, site } = await setUp({ limits });
  const watcher = await site.watcher(mod);
  const from = (address) => {
    watcher.headers["x-forwarded-for"] = address;
    return watcher;
  };
  expect((await from("2001:db8:0:1::a").open()).status).toBe(200);
  expect((await from("2001:db8:0:1::b").open()).error).toContain("1 page open");
  expect((await from("2001:db8:0:1::c").read()).status).toBe(429);
  expect((await from("2001:db8:0:2::a").open()).status).toBe(200);
});

test("a link to a loopback address isn't offered to anyone", async () => {
  const { text } = await (await setUp()).mod.run("season share");
  expect(text).toMatch(/opens only on the machine that runs the bot.*a public address/);
  expect(text).not.toContain("Anyone");
  const { mod } = await setUp({ url: "https://board.example" });
  expect((await mod.run("season share")).text).toMatch(/^Anyone with this link[^⚠]*$/);
});

test("a member in a timeout, or who can't see the channel, can't play from the browser", async () => {
  const live = await goLive({ now: () => START, drawn: false, start: false });
  await live.start({ web: { port: 0 } });
  const { server, mod } = live;
  const ana = server.addMember("Ana");
  await mod.run("season start", { name: "Winter", pace: "free" });
  await ana.run("join", { block: 1 });
  const link = new URLSearchParams(new URL(ana.link(await ana.run("map"), "Open the map")).hash.slice(1));
  const url = live.bot.app.webUrl;
  const client = Object.assign(new Client({ url, base: url }), { season: link.get("season") });
  await client.post("sign-in", { key: link.get("key") });
  const { revision } = (await client.open()).updates[0].me;
  const move = () => client.act({ type: "move", move: "claim G3", revision });

  ana.timeoutEnd = new Date(START + HOUR);
  expect(await move()).toMatchObject({ status: 403, error: expect.stringContaining("timeout") });
  server.general.hideFrom(ana);
  // An answer shows that the bot has heard of the channel.
  await mod.run("status");
  ana.timeoutEnd = new Date(START - HOUR);
  expect(await move()).toMatchObject({
    status: 403,
    error: expect.stringContaining("see the season's channel"),
  });
  server.general.hideFrom();
  await mod.run("status");
  expect((await move()).status).toBe(200);
});
