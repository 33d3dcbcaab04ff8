import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { handlers } from "../../src/cli/handlers.ts";
import { fullName } from "../../src/commands/plumbing/command.ts";
import { readOptions } from "../../src/commands/plumbing/options.ts";
import { tile } from "../support/play.ts";
import { Table, upload } from "../support/table.ts";

async function seasonOf(names = ["Ana", "Bo"], options = {}) {
  const table = new Table();
  const people = await table.season(names, options);
  return [table, ...people];
}

test("every option with autocomplete takes its own labels", async () => {
  const [table, mod] = await seasonOf([], { name: "Cup · 2" });
  for (const name of ["Cup · 2", "Cup · 2", "x".repeat(100), "גביע"]) {
    await mod.confirm("season end");
    await table.season([], { name });
  }
  const [ana, bo] = [table.person("Ana", { moderator: true }), table.person("דנה")];
  await ana.run("join", { block: 1 });
  await bo.run("join", { block: 2 });
  await mod.edit(`tile G1..H2 ${bo.id}`, `points ${ana.id} 99`, "put A1 bolt", "put A2 charge");
  // A truce needs somebody else in the lead.
  const cy = table.person("Cy");
  await cy.run("join", { block: 3 });
  await mod.edit(`tile O1..P6 ${cy.id}`, "rule truce.hours 72");
  await ana.run("hexbox upload", {
    file: upload(
      "a.json",
      readFileSync("assets/levels/1-first-steps.json", "utf8").replace(
        /"name": "[^"]*"/,
        '"name": "Mine · hard"',
      ),
    ),
  });

  const contexts = [
    {},
    ...["boom", "bolt", "charge"].map((powerup) => ({ powerup })),
    ...["timezone", "turns", "expand"].map((name) => ({ name })),
  ];
  for (const command of handlers.commands) {
    for (const [option, spec] of Object.entries(command.options ?? {}).filter(([, each]) => each.suggest)) {
      const alone = { ...command, options: { [option]: spec } };
      const offers = [ana, mod].flatMap((person) =>
        contexts.flatMap((others) =>
          person
            .suggest(fullName(command), option, "", others)
            .map((choice) => ({ ...choice, person, others })),
        ),
      );
      expect(offers, `${fullName(command)} ${option}`).not.toEqual([]);
      for (const { label, value, person, others } of new Map(
        offers.map((offer) => [offer.label, offer]),
      ).values()) {
        const request = { guildId: "1", user: person, locale: "en", managesServer: true, roleIds: [] };
        const read = readOptions({ app: table.app, request }, alone, { ...others, [option]: label })[option];
        if (String(read) === value) continue;
        // A label with no remark is the handler's to read.
        expect(read).toBe(label);
        const [byLabel] = person.suggest(fullName(command), option, label, others);
        expect(byLabel.value).toBe(value);
        expect((await person.run(fullName(command), { ...others, [option]: label })).refused, label).toBe(
          false,
        );
      }
    }
  }
});

test("a label is read though it is out of date, in a whole number too, and while another option is typed", async () => {
  const [table, , ana] = await seasonOf();
  const cy = table.person("Cy");
  expect((await cy.run("join", { block: "3 · at Q1, next to nobody" })).text).toContain("You joined");
  expect((await ana.run("claim", { tile: "G1 · free, +1 point" })).refused).toBe(false);
  expect((await ana.run("claim", { tile: "Z9 · free, +1 point" })).text).toContain("Z9");
  expect(
    ana.suggest("use", "target", "", { powerup: ana.suggest("use", "powerup", "boom")[0].label }),
  ).not.toEqual([]);
});

test("tiles and lists from other keyboards are read wherever they are typed", async () => {
  const [table, mod, ana, bo] = await seasonOf();
  await ana.remix("claim Ｇ３，claim 4G.");
  await mod.edit("ｔｉｌｅ　Ｇ５…Н5　Bo　２", "put \u200eА1 ｎｕｋｅ。");
  expect(["G3", "G4", "H5"].map((name) => tile(table.state, name).owner)).toEqual([ana.id, ana.id, bo.id]);
  expect(tile(table.state, "A1").powerup).toBe("nuke");
  expect(ana.suggest("claim", "tile", "В７")[0].value).toBe("B7");
  for (const [command, options] of [
    ["claim", { tile: "С7" }],
    ["use", { powerup: "ｂｏｏｍ", target: "\u200eА７" }],
    ["board", { around: "٧ С" }],
    ["settings", { color: "＃ＦＦ８８００" }],
    ["rules", { topic: "Basics" }],
  ])
    expect((await ana.run(command, options)).text, command).not.toMatch(/isn't|is one of/);
});

test("a list is read whole, or refused", async () => {
  const [, , ana] = await seasonOf();
  expect((await ana.run("settings", { pings: "attacked，ready" })).text).toMatch(/attacked.*remix again/);
  for (const pings of ["attacked，redy", "attackedready", "ready off"])
    expect((await ana.run("settings", { pings })).refused, pings).toBe(true);
});

test("a season is found by its name as typed, and two that fit are asked about", async () => {
  const [table, mod] = await seasonOf([], { name: "Ana's Cup" });
  for (const name of ["Été", "Ete!"]) {
    await mod.confirm("season end");
    await table.season([], { name });
  }
  expect((await mod.run("news", { season: "Ana’s Cup" })).text).toContain("Ana's Cup");
  expect(mod.suggest("news", "season", "ana’s")[0].value).toBe("Ana's Cup");
  expect((await mod.run("news", { season: "ete" })).text).toContain("Which do you mean");
});

test("/season edit finds players by name", async () => {
  const [table, mod, ana, , second] = await seasonOf(["Ana López", "Sam", "Sam", "Tile", "Sam 2"]);
  const edit = async (line) => (await mod.run("season edit", { line })).text;
  expect(await edit("points ana lopez 1,200")).toContain("`! points Ana López 1200`");
  await mod.edit("@Ana López: pass", "tile: pass", "tile G1-H2 Sam (2) 3", 'tile G3 "Sam 2"', "tile G4 free");
  expect(table.state.players[0]).toMatchObject({ id: ana.id, points: 1200 });
  expect(tile(table.state, "H2")).toMatchObject({ owner: second.id, defense: 3 });
  expect(await edit("kick Sam")).toContain("Which do you mean");
  expect(await edit("@Cy Young: join 9")).toContain("type @ and pick them");
  expect(await edit("points Ana 5")).toContain("Do you mean Ana López?");
  await mod.edit("@Sam (2) pass", "cy: join 9");
  expect(await edit("title A: B")).toContain("isn't an entry");
  expect((await mod.run("season kick", { player: second })).text).toContain("Sam (2)");
  await mod.run("season bots", { count: 1 });
  expect(await edit("kick Pixel")).toContain("Kick **Pixel");
});

test("a name that ends in a number isn't taken for a defense without asking", async () => {
  const [, mod] = await seasonOf(["Bo", "Bo 2"]);
  expect((await mod.run("season edit", { line: "tile G3 Bo 2" })).text).toContain("in quotes");
});

test("players are visible, isolated and named, also one whom a moderator seats", async () => {
  const [table, mod, blank] = await seasonOf(["\u3164", "דנה"]);
  const cy = table.person("Cy");
  await mod.edit(`<@${cy.id}>: join 3`, "<@1999999999999991234>: join 4");
  const { text } = await mod.run("leaderboard");
  for (const name of [`Player ${blank.id.slice(-4)}`, "\u2068דנה\u2069", "Cy", "Player 1234"])
    expect(text).toContain(name);
  expect(table.matching(cy.id)).toEqual([]);
});

test("a typed time zone is a place that the reply names, or is refused", async () => {
  const mod = new Table().person("Mod", { moderator: true });
  expect((await mod.run("season start", { name: "A", timezone: "BST" })).text).toContain("Europe/London");
  expect(mod.suggest("season start", "timezone", "Kyiv")[0].value).toBe("Europe/Kyiv");
  expect((await mod.run("season start", { name: "A", timezone: "Kyiv" })).text).toContain("Europe/Kyiv");
  for (const [command, options] of [
    ["season rule", (value) => ({ name: "timezone", value })],
    ["season edit", (value) => ({ line: `rule timezone ${value}` })],
  ]) {
    expect((await mod.run(command, options("BST"))).refused).toBe(true);
    expect((await mod.run(command, options("EST"))).text).toMatch(/America\/New.?_York/);
    expect((await mod.run(command, options("São Paulo"))).text).toContain("America/Sao");
  }
});

function box(name, ...parts) {
  const bytes = Buffer.concat([Buffer.from(`....${name}`), ...parts.map((part) => Buffer.from(part))]);
  bytes.writeUInt32BE(bytes.length);
  return bytes;
}

function mp4(brand, ...kinds) {
  const tracks = kinds.map((kind) =>
    box("trak", box("mdia", box("hdlr", Buffer.alloc(8), kind, Buffer.alloc(13)))),
  );
  return Buffer.concat([
    box("ftyp", brand, Buffer.alloc(4), brand),
    box("mdat", "soun vide"),
    box("moov", ...tracks),
  ]);
}

test("links and audio are added as they come", async () => {
  const [, mod] = await seasonOf();
  const add = async (options) => (await mod.run("season music", options)).text;
  const padded = Buffer.concat([
    Buffer.alloc(300),
    Buffer.from([0xff, 0xfb, 0x90, 0x64]),
    Buffer.alloc(9000),
  ]);
  for (const link of ["<https://example.com/one>", "https://example.com/two by Ana"]) await add({ link });
  for (const [name, bytes] of [
    ["a.m4a", mp4("mp42", "soun")],
    ["b.mp4", mp4("dash", "soun")],
    ["c.mp3", padded],
  ])
    await add({ file: upload(name, bytes) });
  expect((await mod.run("music")).text).toMatch(
    /<https:\/\/example.com\/one>.*\/two>.*a\.m4a.*b\.m4a.*c\.mp3/s,
  );
  expect(await add({ file: upload("film.m4a", mp4("mp42", "vide", "soun")) })).toContain("it holds video");
});

test("a record in Windows-1252 is refused, with the way to save it", async () => {
  const table = new Table();
  const record = Buffer.from("player a #e6194b \x8a\xe1rka O\x92Neil\na: join 1\n", "latin1");
  const mod = table.person("Mod", { moderator: true });
  const { text, refused } = await mod.run("season import", { file: upload("old.txt", record) });
  expect(refused).toBe(true);
  expect(text).toContain("Save it as UTF-8");
});
