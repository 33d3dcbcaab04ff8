import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/game/vocabulary.ts";
import { noteMembership } from "../../src/runtime/servers.ts";
import { shares, signIns } from "../../src/web/store/schema.ts";
import { Table } from "../support/table.ts";
import { fieldsOf, serveTable } from "./support.ts";

async function setUp(options = {}) {
  const table = new Table();
  const [mod, ana, bo] = await table.season();
  return { table, mod, ana, bo, site: await serveTable(table, options) };
}

describe("a link from /map", () => {
  test("carries its secret in the fragment, and is traded once for a guarded cookie", async () => {
    const { table, ana, site } = await setUp({ url: "https://games.example/remix" });
    const reply = await ana.run("map");
    expect(reply.buttons[0].url).toMatch(/^https:\/\/games\.example\/remix\/#season=\d+&key=[\w-]{32}$/);
    const key = fieldsOf(reply).get("key");
    const client = site.stranger();
    const { status, headers } = await client.post("sign-in", { key });
    expect(status).toBe(200);
    expect(headers.get("set-cookie").split("; ").slice(1).sort()).toEqual([
      "HttpOnly",
      "Max-Age=604800",
      "Path=/remix/",
      "SameSite=Strict",
      "Secure",
    ]);
    expect((await client.open()).updates[0].me.player).toBe("p1");

    expect(await site.stranger().post("sign-in", { key })).toMatchObject({
      status: 401,
      error: expect.stringContaining("used already"),
    });
    const stored = JSON.stringify(table.app.db.select().from(signIns).all());
    for (const secret of [key, ...client.cookies.values()]) expect(stored).not.toContain(secret);
  });

  test("lasts 10 minutes, and its cookie 7 days", async () => {
    const { table, ana, site } = await setUp();
    const [late, early] = [fieldsOf(await ana.run("map")), fieldsOf(await ana.run("map"))];
    const client = Object.assign(site.stranger(), { season: early.get("season") });
    table.now += 10 * MINUTE - 1;
    expect((await client.post("sign-in", { key: early.get("key") })).status).toBe(200);
    table.now += 1;
    expect((await site.stranger().post("sign-in", { key: late.get("key") })).status).toBe(401);

    table.now += 7 * DAY - MINUTE;
    const stream = await client.open();
    table.now += MINUTE;
    await site.streams.beat();
    await stream.end();
    expect(await client.read()).toMatchObject({ status: 401, error: expect.stringContaining("/map") });
  });

  test("is no cookie, and a cookie is no link", async () => {
    const { ana, site } = await setUp();
    const [cookie] = (await site.signIn(ana)).cookies.values();
    expect((await site.stranger().post("sign-in", { key: cookie })).status).toBe(401);
    const client = site.stranger();
    client.cookies.set("gridremix-1", fieldsOf(await ana.run("map")).get("key"));
    expect((await client.open()).status).toBe(401);
  });

  test("comes from the pinned board's Map button too, and a person's links are bounded", async () => {
    const { table, ana } = await setUp();
    for (let press = 0; press < 12; press++)
      expect(fieldsOf(await ana.pressId("map")).get("key")).toHaveLength(32);
    expect(table.app.db.select().from(signIns).all()).toHaveLength(10);
  });

  test("isn't given without a port: /replay is offered", async () => {
    const [mod] = await new Table().season();
    for (const command of ["map", "season share"])
      expect(await mod.run(command)).toMatchObject({
        refused: true,
        text: expect.stringContaining("/replay"),
      });
  });
});

test("signing out ends a person's cookies, links and open pages, and nobody else's", async () => {
  const { ana, bo, site } = await setUp();
  const [phone, laptop, other] = [await site.signIn(ana), await site.signIn(ana), await site.signIn(bo)];
  const unused = fieldsOf(await ana.run("map")).get("key");
  const stream = await phone.open();
  await ana.run("map", { signout: true });
  await stream.end();
  expect(stream.updates.at(-1).error).toContain("aren't signed in");
  expect((await laptop.read()).status).toBe(401);
  expect((await laptop.post("sign-in", { key: unused })).status).toBe(401);
  expect((await other.read()).status).toBe(200);
});

test("someone who left the server is found out within the hour, also on a page that only listens", async () => {
  const { table, ana, bo, site } = await setUp();
  const [listening, asking] = [await site.signIn(ana), await site.signIn(bo)];
  const stream = await listening.open();
  table.departed.add(ana.id).add(bo.id);
  table.now += HOUR - MINUTE;
  await site.streams.beat();
  await stream.end();
  expect(await asking.act({ type: "pass", revision: 0 })).toMatchObject({
    status: 403,
    error: expect.stringContaining("no longer in"),
  });
  expect(table.state.remix).toBe(2);
  expect(table.app.db.select().from(signIns).all()).toEqual([]);
});

test("Discord is asked once an hour, and its silence lets nobody in but signs nobody out", async () => {
  const { table, ana, site } = await setUp();
  const client = await site.signIn(ana);
  const { channels } = table.app;
  const { member } = channels;
  table.now += HOUR;
  channels.member = () => Promise.reject(new Error("503"));
  expect((await client.read()).status).toBe(503);
  expect(table.logged.splice(0)).toHaveLength(1);
  let asked = 0;
  channels.member = (...args) => ++asked && member(...args);
  for (let request = 0; request < 3; request++) expect((await client.read()).status).toBe(200);
  expect(asked).toBe(1);
});

test("a season is private to its server, and one browser may be signed in to two", async () => {
  const { table, ana, site } = await setUp();
  const [, cy] = await table.season(["Cy"], {}, "2");
  const insider = await site.signIn(cy);
  const { key } = (await insider.open()).updates[0].parts[0];
  const outsider = Object.assign(await site.signIn(ana), { season: insider.season });
  const tryAll = async (client) =>
    [
      await client.open(),
      await client.read(),
      await client.read(`parts/${key}`),
      await client.act({ type: "join", block: 5 }),
    ].map(({ status }) => status);
  expect(await tryAll(outsider)).toEqual([403, 403, 403, 403]);
  expect(await tryAll(Object.assign(site.stranger(), { season: insider.season }))).toEqual([
    401, 401, 401, 401,
  ]);
  expect((await outsider.get("seasons/999/news")).error).toBe((await outsider.read()).error);
  expect(table.view("2").state.remix).toBe(1);

  await site.signIn(cy, outsider);
  expect((await outsider.read()).status).toBe(200);
  expect((await outsider.get(`seasons/${table.view().season.id}/news`)).status).toBe(200);
});

test("a server that removed the bot is no longer shown", async () => {
  const { table, mod, ana, site } = await setUp();
  const clients = [await site.signIn(ana), await site.watcher(mod)];
  noteMembership(table.app.db, { botId: "9", isIn: () => false, isAllowed: () => true }, table.now);
  for (const client of clients) expect((await client.open()).status).toBe(403);
});

describe("a link for watching", () => {
  test("is a moderator's to make, replace and withdraw", async () => {
    const { table, mod, ana, site } = await setUp();
    expect((await ana.run("season share")).refused).toBe(true);
    const first = await site.watcher(mod);
    const stream = await first.open();
    const second = await site.watcher(mod);
    await stream.end();
    expect(await first.read()).toMatchObject({
      status: 403,
      error: expect.stringContaining("replaced or withdrawn"),
    });
    expect((await second.read()).status).toBe(200);
    expect(JSON.stringify(table.app.db.select().from(shares).all())).not.toContain(
      second.headers["x-gridremix-watch"],
    );
    expect((await mod.run("season share", { withdraw: true })).text).toContain("no longer works");
    expect((await second.read()).status).toBe(403);
  });

  test("opens one season, and changes nothing", async () => {
    const { table, mod, site } = await setUp();
    const watcher = await site.watcher(mod);
    expect(await watcher.act({ type: "join", block: 5 })).toMatchObject({
      status: 403,
      error: expect.stringContaining("for watching"),
    });
    await mod.confirm("season end");
    await table.season(["Cy"], { name: "Spring" });
    expect((await watcher.read()).status).toBe(200);
    expect((await watcher.get(`seasons/${table.view().season.id}/news`)).status).toBe(403);
  });

  test("shows names and no Discord ids", async () => {
    const { table, mod, ana, bo, site } = await setUp();
    const watcher = await site.watcher(mod);
    const stream = await watcher.open();
    await mod.run("season announce", { text: `Well done <@${ana.id}>, in <#${mod.id}>` });
    await mod.edit(`! tile G3 ${bo.id} 1`);
    await ana.remix("attack G3; attack G3");
    await bo.remix("use freeze");
    await mod.confirm("season kick", { player: bo });
    await stream.until(({ entries }) => entries?.some(({ events }) => events[0].type === "left"));
    const [{ info, parts, me }] = (await watcher.open()).updates;
    expect(info.looks.map(([, { name }]) => name)).toEqual(["Ana", "Bo"]);
    expect(me).toBeUndefined();
    const [part, news] = [await watcher.read(`parts/${parts[0].key}`), await watcher.read()];
    expect(part.entries).toHaveLength(table.view().head.depth);
    expect(JSON.stringify(news)).toContain("Well done Ana, in a channel");
    expect(stream.text + JSON.stringify([part, news])).not.toMatch(/\d{17}/);
  });
});

test("a change needs the page's own Origin", async () => {
  const { table, ana, site } = await setUp();
  const client = await site.signIn(ana);
  const key = fieldsOf(await ana.run("map")).get("key");
  for (const origin of ["https://evil.example", "null", "", `${new URL(site.url).origin}.evil.example`]) {
    expect(await client.act({ type: "pass", revision: 0 }, { origin })).toMatchObject({
      status: 403,
      error: expect.stringContaining(site.url),
    });
    expect((await client.post("sign-in", { key }, { origin })).status).toBe(403);
  }
  expect(table.state.remix).toBe(2);
  expect((await client.post("sign-in", { key })).status).toBe(200);
});

test("the page comes compressed, under a strict policy, at a path whether or not a proxy strips it", async () => {
  const { site } = await setUp({ url: "https://games.example/remix" });
  for (const path of ["", "remix/", "remix"]) {
    const response = await fetch(site.base + path, { headers: { "accept-encoding": "gzip" } });
    expect(await response.text()).toBe(readFileSync("dist/web/public/index.html", "utf8"));
    expect(response.headers.get("content-encoding")).toBe("gzip");
    const policy = response.headers.get("content-security-policy");
    expect(policy).toMatch(/^default-src 'none'; script-src 'sha256-.*frame-ancestors 'none'$/);
    expect(policy).not.toMatch(/unsafe|https?:/);
  }
  expect((await fetch(`${site.base}remix/api/stream`, { method: "POST" })).status).toBe(401);
  expect((await fetch(`${site.base}index.html.gz`)).status).toBe(404);
});

test("forgetting a person ends their sign-ins, and takes their name off open pages", async () => {
  const { table, ana, bo, site } = await setUp();
  const client = await site.signIn(ana);
  const [own, other] = [await client.open(), await (await site.signIn(bo)).open()];
  await ana.press(await ana.press(await ana.run("privacy"), "Forget me"), /Confirm|Forget/);
  await own.end();
  expect((await client.read()).status).toBe(401);
  await other.until(({ info }) => info && !JSON.stringify(info).includes("Ana"));
  expect(
    table.app.db
      .select()
      .from(signIns)
      .all()
      .map(({ name }) => name),
  ).toEqual(["Bo"]);
});
