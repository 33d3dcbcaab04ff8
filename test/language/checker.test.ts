import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { catalogFaults } from "../../scripts/catalog/faults.ts";
import { messageFaults } from "../../scripts/catalog/message-faults.ts";
import { plain } from "../../src/language/markup.ts";
import { say } from "../../src/language/text.ts";
import { dataFolder } from "../support/database.ts";

const TILES = "{n, plural, one {# tile} other {# tiles}}";

test.each([
  ["de", "Hi {name}", "Hallo {name", /isn't ICU/],
  ["de", "Hi {name}", "Hallo {name} {Name}", /passes no \{Name\}/],
  ["fr", "Hi {name}", "Salut d'{name}", /\{name\} is left out/],
  ["de", "Hi {name}", "{name, plural, other {#}}", /isn't a quantity/],
  ["de", "<b>Hi</b>", "Hallo", /<b> is left out/],
  ["de", "Use <code>/join</code>", "Nimm <code>/beitreten</code>", /\/join is left out/],
  ["de", "{on, select, true {On} other {Off}}", "An", /needs the branch true/],
  ["de", "{powerup}", "{kind, select, bomb {Bombe} other {{powerup}}}", /no branch bomb/],
  ["de", "{powerup}", "{kind}", /would show in English/],
  ["ru", TILES, "{n, plural, one {# клетка} few {# клетки} other {# клеток}}", /category many/],
  ["ru", TILES, "{n, plural, one {клетка} few {# клетки} many {# клеток} other {# клетки}}", /also for 21/],
  ["ja", TILES, "{n, plural, one {#マス} other {#マス}}", /no plural category one/],
  ["de", "Hi", "x".repeat(101), /a description takes 100/],
])("in %s, %s as %s is a fault", (locale, english, message, fault) => {
  expect(messageFaults("area.command", message, english, locale)).toEqual([expect.stringMatching(fault)]);
});

test.each([
  ["ja", TILES, "{n, number}マス"],
  ["de", "Buy {aPowerup}", "{kind, select, boom {Die} other {Den}} {Powerup} kaufen"],
  ["ja", "{opens, select, true {Passed} other {passed}}", "パス"],
])("in %s, %s may be %s", (locale, english, message) => {
  expect(messageFaults("area.name", message, english, locale)).toEqual([]);
});

test("missing, extra and damaged files and messages are faults, as is a word with two meanings", () => {
  const root = dataFolder();
  const files = {
    en: { a: '{"x": "X", "y": "Y"}', b: "{}", c: "{}", words: '{"move.use": "use", "move.buy": "buy"}' },
    es: { a: '{"x": "X", "z": "Z"}', c: "{", d: "{}", words: '{"move.use": "usar", "move.buy": "Usar"}' },
  };
  for (const [locale, areas] of Object.entries(files)) {
    mkdirSync(`${root}/${locale}`);
    for (const [area, json] of Object.entries(areas)) writeFileSync(`${root}/${locale}/${area}.json`, json);
  }
  expect(catalogFaults(root, "es")).toEqual([
    "es/glossary.md: the file is missing",
    "es/a.json: y: it is missing",
    "es/a.json: z: English has no such message",
    "es/b.json: the file is missing",
    expect.stringContaining("es/c.json: it isn't a JSON object"),
    'es/words.json: move.buy: "usar" already means move.use',
    "es/d.json: English has no such file",
  ]);
});

test("English stands in for a message that a language lacks", () => {
  expect(plain(say("common.tiles", { count: 21 }), "uk")).toBe("21 tiles");
});
