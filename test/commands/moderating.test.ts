import { expect, test } from "vitest";
import { handlers } from "../../src/cli/handlers.ts";
import { DAY, HOUR } from "../../src/game/vocabulary.ts";
import { Table, upload } from "../support/table.ts";

const exported = async (mod, options) => (await mod.run("season export", options)).files[0].data.toString();

test.each([
  [{}, "cooldown 480, bank 3, alternate off, unlock.bolt 600, unlock.nuke 600"],
  [
    { pace: "hourly", features: "everything", players: 7, timezone: "america/new york" },
    "columns 4, rows 2, cooldown 60, bank 6, alternate off, timezone America/New_York, unlock.bolt 0, unlock.nuke 0",
  ],
  [
    { pace: "free", players: 240, features: "everything" },
    "columns 20, rows 12, unlock.bolt 0, unlock.nuke 0",
  ],
  [
    { pace: "free", features: "gradual", players: 2 },
    "columns 2, rows 1, unlock.defense 6, unlock.boom 12, unlock.freeze 12, unlock.drill 12, unlock.block 12, unlock.shop 18, unlock.charge 30, unlock.burst 30, unlock.bolt 50, unlock.nuke 50",
  ],
])("/season start %j only writes rule lines", async (options, rules) => {
  const mod = new Table().person("Mod", { moderator: true });
  await mod.run("season start", { name: "Winter", ...options });
  expect((await exported(mod)).match(/(?<=^! rule ).*/gm).join(", ")).toBe(rules);
});

test("a season doesn't start where the bot can't post, with an unknown time zone, or beside another", async () => {
  const table = new Table();
  const mod = table.person("Mod", { moderator: true });
  table.lacking.set("11", ["Attach Files", "Pin Messages"]);
  expect((await mod.run("season start", { name: "Winter", news: "11" })).text).toContain(
    "I lack Attach Files in <#11>",
  );
  expect((await mod.run("season start", { name: "Winter", timezone: "Mars" })).text).toContain(
    '"Mars" isn\'t a time zone',
  );
  table.lacking.set("11", ["Pin Messages"]);
  expect((await mod.run("season start", { name: "Winter", news: "11", moderators: "77" })).text).toMatch(
    /I lack Pin Messages.*Integrations/s,
  );
  expect((await mod.run("season start", { name: "Spring" })).text).toContain("**Winter** is still running");
});

test("every /season command, and every Confirm, is for moderators", async () => {
  const table = new Table();
  const [, ana, bo] = await table.season(["Ana", "Bo"], { moderators: "77" });
  const samples = {
    language: "en",
    name: "turns",
    value: "3",
    days: 1,
    line: "! expand",
    starts: "now",
    player: bo,
    count: 1,
    pictures: "board",
    text: "Hi",
    season: "Winter",
    file: upload("a.txt", "a: join 1"),
  };
  const before = table.view().seq;
  for (const { group, name, options = {} } of handlers.commands) {
    if (group?.name !== "season") continue;
    const given = Object.fromEntries(
      Object.keys(options)
        .filter((key) => options[key].required)
        .map((key) => [key, samples[key]]),
    );
    expect((await ana.run(`season ${name}`, given)).text).toContain("That is for moderators");
  }
  for (const [name, options] of [
    ["undo"],
    ["end"],
    ["kick", { player: bo }],
    ["delete", { season: "Winter" }],
  ]) {
    ana.roleIds = ["77"];
    const question = await ana.run(`season ${name}`, options);
    expect((await bo.press(question, "Confirm")).text).toContain("someone else's");
    ana.roleIds = [];
    expect((await ana.press(question, "Confirm")).text).toContain("That is for moderators");
  }
  expect(table.view().seq).toBe(before);
});

test("each change is announced with who made it", async () => {
  const table = new Table();
  const [mod, ana, bo] = await table.season();
  const actions = [
    () => mod.run("season rule", { name: "turns", value: "3" }),
    () => mod.edit(`points ${ana.id} 5`),
    () => mod.edit(`${ana.id}: claim G1`),
    () => mod.run("season deadline", { days: 3 }),
    () => mod.run("season pause"),
    () => mod.run("season resume"),
    () => mod.run("season bots", { count: 1 }),
    () => mod.run("season announce", { text: "Hello" }),
    () => mod.run("season channels", { channel: "12" }),
    () => mod.run("season music", { link: "https://example.org/song" }),
    () => mod.confirm("season kick", { player: bo }),
    () => mod.confirm("season undo"),
    () => mod.confirm("season end"),
    () => mod.confirm("season delete", { season: "winter" }),
  ];
  for (const action of actions) {
    const before = table.matching("**Mod").length;
    await action();
    expect(table.matching("**Mod").length, String(action)).toBe(before + 1);
  }
});

test.each([
  ["boost.day", "Saturday", "sat"],
  ["REJOIN", "yes", "on"],
  ["timezone", "europe/berlin", "Europe/Berlin"],
  ["timezone", "asia/kolkata", "Asia/Kolkata"],
  ["maxgain", " 1,000 ", "1000"],
])("the rule %s takes %s", async (name, value, stored) => {
  const [mod] = await new Table().season([]);
  await mod.run("season rule", { name, value });
  expect((await exported(mod)).trim().split(" ").at(-1)).toBe(stored);
});

test("rules and time zones autocomplete, and a bad value names the range", async () => {
  const [mod] = await new Table().season([]);
  expect(mod.suggest("season rule", "name", "cool")[0]).toMatchObject({
    value: "cooldown",
    label: expect.stringContaining("= 0"),
  });
  expect(mod.suggest("season rule", "value", "new york", { name: "timezone" })).toMatchObject([
    { value: "America/New_York" },
  ]);
  expect(mod.suggest("season start", "timezone", "santi")).toMatchObject([{ value: "America/Santiago" }]);
  expect((await mod.run("season rule", { name: "turns", value: "11" })).text).toContain(
    "a whole number from 1 to 10",
  );
});

test("a pause stops joins, remixes and the queue, and moves the end by its length", async () => {
  const table = new Table();
  const [mod, ana] = await table.season(["Ana", "Bo"], { days: 2 });
  const { endsAt } = table.view().season;
  await mod.run("season pause");
  expect((await table.person("Cy").run("join", { block: 3 })).text).toContain("paused");
  await ana.press(await ana.run("remix", { moves: "claim G1" }), "Queue");
  await table.pass(3 * DAY);
  expect(table.state).toMatchObject({ remix: 2, over: false });
  expect(table.board.text).toContain("Paused");
  await mod.run("season resume");
  expect(table.view().season.endsAt).toBe(endsAt + 3 * DAY);
  expect(table.state.remix).toBe(3);
});

test("each computer player remixes at most once for each person's remix, and within the pace", async () => {
  const table = new Table();
  const [mod, ana] = await table.season(["Ana"], { pace: "hourly" });
  await mod.run("season bots", { count: 2 });
  await table.pass(HOUR);
  expect(table.state.remix).toBe(3);
  await mod.edit("rule bank 1", "rule unlock.freeze 999");
  await ana.remix("pass");
  expect(table.state.remix).toBe(6);
  await table.person("Bo").run("join", { block: 24 });
  expect(table.state.remix).toBe(7);
  await table.pass(HOUR);
  await table.pass(9 * HOUR);
  expect(table.state.remix).toBe(9);
});

test("moving the channels takes waiting posts and the pinned board along", async () => {
  const table = new Table();
  const [mod, ana] = await table.season();
  table.lacking.set("10", "gone");
  expect((await ana.remix("claim G1")).text).toContain("I can't post it yet");
  expect((await mod.run("season status")).text).toMatch(/<#10> is gone.*1 post waiting/s);
  await mod.run("season channels", { channel: "12" });
  expect(table.matching("Remix #3")).toMatchObject([{ channelId: "12" }]);
  await expect.poll(() => [...table.pinned.values()]).toMatchObject([{ channelId: "12", pinned: true }]);
});
