import { Writable } from "node:stream";
import { expect, test } from "vitest";
import { LIMITS } from "../../src/web/limits.ts";
import { webFrontEnd } from "../../src/web/server.ts";
import { stepWallClock, stopMonotonicClock } from "../support/clock.ts";
import { waitFor } from "../support/discord/wait.ts";
import { Table } from "../support/table.ts";
import { serveTable } from "./support.ts";

async function setUp(limits = {}) {
  const table = new Table();
  const [mod, ana, bo] = await table.season();
  const site = await serveTable(table, { limits: { ...LIMITS, ...limits } });
  return { table, mod, bo, site, first: await site.signIn(ana), second: await site.signIn(bo) };
}

async function statuses(times, ask) {
  const all = [];
  while (all.length < times) all.push((await ask()).status);
  return all;
}

test("requests are limited for each person and in all, and strangers use up no member's", async () => {
  const { site, first, second } = await setUp({ requests: { each: 4, inAll: 6 } });
  const stranger = site.stranger();
  expect(await statuses(8, () => stranger.open())).toEqual([401, 401, 429, 429, 429, 429, 429, 429]);
  expect(await statuses(5, () => first.read())).toEqual([200, 200, 200, 200, 429]);
  const refusal = await first.read();
  expect(refusal.error).toMatch(/more than 4 requests in a minute\. Try again in \d+ second/);
  expect(refusal.headers.get("retry-after")).toMatch(/^\d+$/);
  expect(await statuses(2, () => second.read())).toEqual([200, 200]);
  expect((await second.read()).error).toContain("too busy");
});

test("a clock that is set back doesn't lengthen a limit", async () => {
  const { first } = await setUp({ requests: { each: 2, inAll: 100 } });
  const clock = stopMonotonicClock();
  expect(await statuses(3, () => first.read())).toEqual([200, 200, 429]);
  stepWallClock(-3_600_000);
  clock.advance(60_000);
  expect((await first.read()).status).toBe(200);
});

test("changes are limited more tightly than reading", async () => {
  const { first } = await setUp({ changes: 3 });
  expect(await statuses(4, () => first.act({ type: "join", block: 9 }))).toEqual([409, 409, 409, 429]);
  expect((await first.read()).status).toBe(200);
});

test("open pages are limited for each person and in all, and a page that returns takes its own place", async () => {
  const { mod, site, first, second } = await setUp({ streams: { person: 2, address: 1, inAll: 3 } });
  const [dead, other] = [await first.open("a"), await first.open("b")];
  expect(await first.open("c")).toEqual({
    status: 429,
    error: "You have 2 pages open, which is the limit. Close one.",
  });
  expect((await first.open("a")).status).toBe(200);
  await dead.end();
  expect(await statuses(2, () => second.open())).toEqual([200, 503]);
  const watcher = await site.watcher(mod);
  expect(await statuses(2, () => watcher.open())).toEqual([200, 429]);
  other.close();
  await expect.poll(async () => (await first.open("c")).status).toBe(200);
});

test("a page that doesn't read is dropped, and the others go on", async () => {
  const { table, bo, site, first } = await setUp();
  const stream = await first.open();
  const stuck = new Writable({ write() {} });
  const credentials = { cookies: [...first.cookies.values()] };
  site.streams.add(table.view().season, { out: stuck, credentials });
  stuck.write(Buffer.alloc(200_000));
  await bo.remix("claim H3");
  await stream.until(({ entries }) => entries);
  await waitFor(() => stuck.destroyed, "the drop");
});

test("a port that is taken is named", async () => {
  const web = await webFrontEnd({ port: 0 });
  await expect(webFrontEnd({ port: web.port })).rejects.toThrow(
    `port ${web.port}: another program has that port`,
  );
  await web.close();
});
