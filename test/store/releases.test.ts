import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { report } from "../../src/game/record/report.ts";
import { HOUR } from "../../src/game/vocabulary.ts";
import { packagePath } from "../../src/runtime/paths.ts";
import { temporaryFolder } from "../support/folder.ts";
import { fixture, play } from "../support/play.ts";
import { Table } from "../support/table.ts";

// The files under fixtures/releases were written by those releases. Add to them; never change them.

describe("a database of 1.0.0", () => {
  const stored = (name) => fixture(`releases/1.0.0/${name}`);
  const { winter, buttons } = JSON.parse(stored("expected.json"));

  async function open() {
    const folder = temporaryFolder();
    copyFileSync(packagePath("test/fixtures/releases/1.0.0/gridremix.db"), join(folder, "gridremix.db"));
    const table = new Table({ folder });
    await table.restart();
    const mod = table.person("Mod", { moderator: true });
    const [ana, bo] = [
      table.person("Ana López", { id: "1300000000000000002" }),
      table.person("博", { id: "1300000000000000003" }),
    ];
    return { table, mod, ana, bo };
  }

  test("has its seasons whole, with or without their snapshots", async () => {
    const { table, mod } = await open();
    expect(report(table.state)).toMatchObject(winter);
    for (const season of ["Autumn", "Winter"]) {
      const { files } = await mod.run("season export", { season });
      expect(String(files[0].data)).toBe(stored(`${season.toLowerCase()}.txt`));
    }
    await mod.confirm("season delete", { season: "Winter" });
    const autumn = play(stored("autumn.txt"));
    expect(table.state).toEqual(autumn);
    table.app.db.$client.exec("DELETE FROM snapshots");
    await table.restart();
    expect(table.state).toEqual(autumn);
  });

  test("plays on: its waiting post, draft, button, queue, settings and playlist", async () => {
    const { table, ana, bo } = await open();
    expect(table.matching("raised 博's points by 7")).toHaveLength(1);
    expect((await bo.pressId(buttons.publish)).text).toContain("Claimed H5");
    await table.pass(HOUR);
    expect(table.matching("**Ana López**\n• Claimed A7")).toHaveLength(1);
    expect((await ana.run("settings")).text).toMatch(/#7fd13b.*when the boost starts/s);
    expect((await ana.run("music")).text).toContain("example.org/song");
  });

  test("has its HEX-BOX level, and its battle goes on", async () => {
    const { ana } = await open();
    expect((await ana.run("hexbox play", { level: "Own Yard" })).refused).toBe(false);
    expect(await ana.pressId(buttons.endTurn)).toMatchObject({
      refused: false,
      text: expect.stringContaining("Own Yard"),
    });
  });
});

describe("a database of 1.1.0", () => {
  const stored = (name) => fixture(`releases/1.1.0/${name}`);
  const { now, spring, buttons } = JSON.parse(stored("expected.json"));

  async function open() {
    const folder = temporaryFolder();
    copyFileSync(packagePath("test/fixtures/releases/1.1.0/gridremix.db"), join(folder, "gridremix.db"));
    const table = new Table({ folder });
    await table.restart(now - table.now);
    const [ana, bo, cy] = ["Ana López", "博", "Cy"].map((name, place) =>
      table.person(name, { id: `130000000000000000${place + 2}` }),
    );
    return { table, ana, bo, cy };
  }

  test("has its season whole, under the fair rules and with a forgotten player", async () => {
    const { table, cy } = await open();
    expect(report(table.state)).toMatchObject(spring);
    expect(table.state).toEqual(play(stored("spring.txt")));
    const { files } = await table.person("Mod", { moderator: true }).run("season export");
    expect(String(files[0].data)).toBe(stored("spring.txt"));
    expect((await cy.run("join")).text).toContain("forgotten");
  });

  test("plays on: its waiting posts, a draft, a queued bank behind a timed freeze, and a battle", async () => {
    const { table, ana, bo } = await open();
    expect(table.matching(/Passed\n.*\n• Passed/)).toHaveLength(1);
    expect((await bo.pressId(buttons.publish)).text).toContain("Published as");
    await table.pass(8 * HOUR);
    expect(table.matching(/Ana López\*\*\n.*Ana López\*\*\n/s)).toHaveLength(1);
    expect((await ana.pressId(buttons.endTurn)).text).toContain("Own Yard");
  });
});

describe("a database of 1.2.0", () => {
  const stored = (name) => fixture(`releases/1.2.0/${name}`);
  const { now, ids, winter, news, waiting, practice } = JSON.parse(stored("expected.json"));

  async function open() {
    const folder = temporaryFolder();
    copyFileSync(packagePath("test/fixtures/releases/1.2.0/gridremix.db"), join(folder, "gridremix.db"));
    const table = new Table({ folder });
    await table.restart(now - table.now);
    return { table, person: (name) => table.person(name, { id: ids[name] }) };
  }

  test("has its season whole, with a truce, its news and its waiting posts", async () => {
    const { table, person } = await open();
    expect(report(table.state)).toMatchObject(winter);
    expect(table.state).toEqual(play(stored("winter.txt")));
    expect(table.posts.map(({ text }) => text)).toEqual(waiting);
    expect((await person("Ana").run("news")).text).toBe(news);
  });

  test("plays on: a practice, and sign-ups in Spanish that reach their kick-off", async () => {
    const { table, person } = await open();
    expect((await person("Eve").pressId(practice)).refused).toBe(false);
    await table.pass(48 * HOUR);
    const [kickOff] = table.posts.filter(({ channelId }) => channelId === "20");
    expect(kickOff.pings.toSorted()).toEqual([ids.Fay, ids.Gus]);
    expect(kickOff.text).toContain("Copa 07");
    expect(table.view("2").season.locale).toBe("es");
  });
});
