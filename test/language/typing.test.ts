import { expect, test } from "vitest";
import { catalogLocales } from "../../src/language/catalog.ts";
import { plain } from "../../src/language/markup.ts";
import { explainSyntax } from "../../src/text/syntax.ts";
import { typedStart } from "../../src/typed/moment.ts";
import { MOVE_WORDS } from "../../src/typed/vocabulary.ts";
import { typedMoves } from "../../src/typed/words.ts";
import { suggestTimeZones, typedSettingValue, typedTimeZone } from "../../src/typed/zone.ts";
import { START, Table } from "../support/table.ts";

test.each(catalogLocales())("every word for a move in %s is read as that", (locale) => {
  const misread = MOVE_WORDS(locale).flatMap(([word, spellings]) =>
    spellings.filter(
      (each) => typedMoves(`use ${each} G3`, [locale]) !== `use ${word} G3`.replace("  ", " "),
    ),
  );
  expect(misread).toEqual([]);
});

test.each([
  ["es", "Atacar G3 y defender Y 4", "attack G3 defend Y4"],
  ["es", "attack G3; atacar H3", "attack G3 attack H3"],
  ["es", "bailar G3", "bailar G3"],
  ["pt-BR", "atacar E4 e E5", "attack E4 E5"],
  ["fr", "DEFENDRE g3 puis attaquer H3", "defend g3 attack H3"],
  ["de", "G3 angreifen und H3 verteidigen", "attack G3 defend H3"],
  ["ru", "атаковать С3 и Н3", "attack C3 H3"],
  ["ja", "メガボムを購入 B2", "buy nuke B2"],
  ["ja", "Ｇ３を攻撃、H3を攻撃", "attack G3 attack H3"],
])("in %s, %s is %s", (locale, typed, moves) => {
  expect(typedMoves(typed, [locale])).toBe(moves);
});

test.each([
  ["ru", "Япония", "Asia/Tokyo"],
  ["es", "alemania", "Europe/Berlin"],
  ["ja", "フランス", "Europe/Paris"],
])("in %s, %s is in %s", (locale, typed, zone) => {
  expect(typedTimeZone(typed, [locale])).toBe(zone);
  expect(suggestTimeZones(typed.slice(0, -1), [locale]).map(({ value }) => value)).toContain(zone);
});

test("a country with several zones is asked about", () => {
  expect(() => typedTimeZone("Brasil", ["pt-BR"])).toThrow(/Which do you mean: America\/Sao_Paulo/);
});

test.each([
  ["es", "boost.day", "miercoles", "wed"],
  ["pt-BR", "boost.day", "sexta", "fri"],
  ["ru", "boost.day", "сб", "sat"],
  ["ja", "boost.day", "日曜日", "sun"],
  ["fr", "boost.day", "Monday", "mon"],
  ["de", "rejoin", "ja", "on"],
  ["es", "rejoin", "no", "off"],
])("in %s, %s takes %s", (locale, name, typed, value) => {
  expect(typedSettingValue(name, typed, [locale])).toBe(value);
});

test.each([
  ["es", "viernes a las 19:00", "08T19"],
  ["fr", "vendredi 19h", "08T19"],
  ["de", "friday 19:00", "08T19"],
  ["de", "6.1.2027 19:00", "06T19"],
  ["de", "6/1/2027 19:00", "06T19"],
  ["pt-BR", "em 2 dias", "06T12"],
  ["ru", "в пятницу в 19:00", "08T19"],
  ["ja", "2日後", "06T12"],
])("in %s, a start %s is read", (locale, typed, moment) => {
  expect(typedStart(typed, "UTC", START, [locale])).toBe(Date.parse(`2027-01-${moment}:00Z`));
});

test("a person types in their language or the server's, and the record is English", async () => {
  const table = new Table();
  const [mod] = await table.season([]);
  await mod.run("season language", { language: "es" });
  const ana = table.person("Ana", { locale: "pt-BR" });
  await ana.run("join", { block: 1 });
  await table.person("Bo").run("join", { block: 2 });
  await mod.edit("! tile G3 Bo");
  expect((await ana.run("settings", { color: "Vermelho" })).text).toContain("#ff0000");
  expect((await ana.run("settings", { color: "rojo" })).text).toContain("#ff0000");
  await ana.run("remix", { moves: "atacar G3" });
  expect(String((await mod.run("season export")).files[0].data)).toContain(": attack G3");
});

test("a record's fault lists the words that a record takes, and a command's those of its reader", () => {
  const refusal = { code: "syntax", problem: "powerup", word: "taladro" };
  expect(plain(explainSyntax(refusal, "record"), "es")).toContain("boom, freeze, drill");
  expect(plain(explainSyntax(refusal, "command"), "es")).toContain("bomba");
});
