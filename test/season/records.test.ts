import { existsSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { replay } from "../../src/game/record/replay.ts";
import { report } from "../../src/game/record/report.ts";
import { DAY } from "../../src/game/vocabulary.ts";
import { transact } from "../../src/runtime/transaction.ts";
import { removeSeason } from "../../src/season/records.ts";
import { clearAway } from "../../src/store/deleting.ts";
import { loadState } from "../../src/store/log.ts";
import { fixture } from "../support/play.ts";
import { CROWDED_RULES, lineMaker } from "../support/random-season.ts";
import { Table, upload } from "../support/table.ts";

const exported = async (mod, options) => (await mod.run("season export", options)).files[0].data;

test("export then import gives the same season, with its ids, names, colours and undos", async () => {
  const table = new Table();
  const [mod, ana, bo] = await table.season(["Ana López 🎨", "博: #1"]);
  await bo.run("settings", { color: "#7fd13b" });
  await ana.remix("claim G3");
  await table.pass(90_000);
  await bo.remix("claim H3");
  await mod.confirm("season undo");
  const record = await exported(mod);

  const other = table.person("Other", { moderator: true, guildId: "2" });
  const posted = table.posts.length;
  await other.run("season import", {
    file: upload("winter.txt", Buffer.from(`\ufeff${record}`.replaceAll("\n", "\r\n"), "utf16le")),
  });
  expect((await exported(other)).toString()).toBe(record.toString());
  expect(table.view("2").state).toEqual(table.state);
  expect(table.view("2").looks).toEqual(table.view().looks);
  expect(table.posts.slice(posted)).toMatchObject([{ channelId: "20", pings: [], files: { length: 1 } }]);
  await table.person("Bo", { id: bo.id, guildId: "2" }).remix("claim H4");
});

test("an imported season is the one its record replays to, at every remix, also without its snapshots", async () => {
  const table = new Table();
  const mod = table.person("Mod", { moderator: true });
  await mod.run("season import", { file: upload("crowded.txt", fixture("records/crowded.txt")) });
  expect(report(table.state)).toEqual(JSON.parse(fixture("records/crowded.json")));
  const states = [];
  replay(fixture("records/crowded.txt"), ({ state }) => states.push(state));
  for (const damage of ["SELECT 1", "UPDATE snapshots SET state = x'00'"]) {
    table.app.db.$client.exec(damage);
    for (let seq = 1; seq <= states.length; seq += 83)
      expect(loadState(table.app.db, 1, seq)).toEqual(states[seq - 1]);
  }
});

test.each([1, 2, 3])(
  "stored events fold to the live state, through edits, undos and restarts (seed %i)",
  async (seed) => {
    const table = new Table();
    const [mod] = await table.season([]);
    table.lacking.set("10", "gone").set("11", "gone");
    await mod.edit(...CROWDED_RULES);
    const nextLine = lineMaker(seed);
    for (let step = 0; step < 120; step++) {
      const reply = await mod.run("season edit", { line: nextLine(table.state, table.now) });
      if (reply.buttons.length > 0) await mod.press(reply, "Confirm");
      await table.pass(3_600_000);
      const live = table.state;
      if (step % 30 === 0) await table.restart();
      expect(loadState(table.app.db, 1, table.view().seq)).toEqual(live);
    }
    expect(table.state.remix).toBeGreaterThan(20);
    expect(replay(await exported(mod)).state).toEqual(table.state);
  },
);

test.each([
  ["ana: join 1\n\nana: claim Z9", "Line 3: Z9 is in a sealed home block"],
  ["ana: join 1\n@ 2027-01-05T00:00Z\nbo: join 2", "Line 3: its time, <t:1799107200:f>, is in the future"],
  ["gridremix 2", "Upgrade gridremix"],
  ["# nothing\n", "no entries"],
  ["\x89PNG\r\n\x1a\n", "Line 1:"],
])("an import of %j stores nothing, and says why", async (record, why) => {
  const table = new Table();
  const reply = await table
    .person("Mod", { moderator: true })
    .run("season import", { file: upload("bad.txt", record) });
  expect(reply.text).toContain(why);
  expect(table.app.db.$client.prepare("SELECT count(*) FROM seasons").pluck().get()).toBe(0);
  expect(table.posts).toEqual([]);
});

test("of two imports at once, one is stored and the other leaves nothing", async () => {
  const table = new Table();
  const mods = ["Mo", "Di"].map((name) => table.person(name, { moderator: true }));
  const replies = await Promise.all(
    mods.map((mod) => mod.run("season import", { file: upload("a.txt", "ana: join 1") })),
  );
  expect(replies.map(({ refused }) => refused)).toEqual([false, true]);
  expect(table.app.db.$client.prepare("SELECT count(*) FROM entries").pluck().get()).toBe(1);
});

test("finished seasons stay viewable and exportable, feed /profile, and can be deleted", async () => {
  const table = new Table();
  const [mod, ana, bo] = await table.season();
  await ana.remix("claim G1");
  await mod.confirm("season end");
  expect((await bo.run("claim", { tile: "H1" })).text).toContain("**Winter** is over");
  await mod.run("season start", { name: "Winter" });
  await ana.run("join", { block: 3 });

  expect(ana.suggest("board", "season").map(({ value }) => value)).toEqual(["Winter", "#1"]);
  expect((await ana.run("leaderboard", { season: "#1" })).text).toContain("final, after 3 remixes");
  expect((await exported(mod, { season: "#1" })).toString()).toMatch(/! end\n$/);
  expect((await bo.run("profile", { player: ana })).text).toContain(
    "**Ana** · 2 seasons · 1 win · 1 podium · 3 remixes",
  );

  await mod.confirm("season delete", { season: "#1" });
  expect((await bo.run("profile")).text).toContain("hasn't played");
  expect(existsSync(join(table.folder, "archive/1/season-1"))).toBe(false);
  expect(table.state.remix).toBe(1);
});

test("a deleted season is gone at once, while its log is cleared in steps, or after a kill by the next start", async () => {
  const table = new Table();
  const mod = table.person("Mod", { moderator: true });
  const rows = () =>
    ["seasons", "entries", "involvements", "snapshots", "members"].map((name) =>
      table.app.db.$client.prepare(`SELECT count(*) FROM ${name}`).pluck().get(),
    );
  const importAndRemove = async () => {
    await mod.run("season import", { file: upload("crowded.txt", fixture("records/crowded.txt")) });
    return transact(table.app, (tx) => removeSeason(tx, table.view(), mod)).id;
  };
  const id = await importAndRemove();
  const logged = rows()[1];
  await table.pass(DAY);
  expect((await mod.run("board")).text).toContain("No season has started");
  expect(table.pinned.size).toBe(0);
  const seen = new Set();
  const clearing = clearAway(table.app.db, id).then(() => true);
  while (!(await Promise.race([clearing, setImmediate()]))) seen.add(rows()[1]);
  expect([...seen].some((left) => left > 0 && left < logged)).toBe(true);
  expect(rows()).toEqual([0, 0, 0, 0, 0]);

  await importAndRemove();
  await table.restart();
  expect(rows()).toEqual([0, 0, 0, 0, 0]);
});

test("nothing of one server can be read or changed from another, by a name or a button", async () => {
  const table = new Table();
  const [mod, ana] = await table.season();
  await table.season(["Zed"], { name: "Other" }, "2");
  await ana.run("claim", { tile: "G1" });
  const panels = [
    await ana.run("play"),
    await ana.run("forfeit"),
    await mod.run("season undo"),
    await mod.run("season end"),
    await mod.run("season kick", { player: ana }),
    await mod.run("season delete", { season: "Winter" }),
  ];
  const ids = [
    ...panels.flatMap(({ buttons }) => buttons.map(({ id }) => id)),
    "leaderboard:1:0",
    "news:1:0",
    "history:1::0",
    `join:1:${mod.id}:5`,
  ];
  const { seq } = table.view();

  for (const { id } of [ana, mod]) {
    const abroad = table.person("Abroad", { id, moderator: true, guildId: "2" });
    for (const button of ids.filter((each) => each !== "cancel"))
      expect((await abroad.pressId(button)).refused, button).toBe(true);
    for (const command of [
      "board",
      "leaderboard",
      "history",
      "news",
      "timelapse",
      "season export",
      "season delete",
    ]) {
      for (const season of ["Winter", "#1"])
        expect((await abroad.run(command, { season })).text).toContain("has no season called");
    }
    expect(abroad.suggest("board", "season").map(({ value }) => value)).toEqual(["Other"]);
    expect((await abroad.run("profile")).text).toContain("hasn't played");
  }
  expect(table.view().seq).toBe(seq);
});
