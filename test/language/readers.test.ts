import { copyFileSync } from "node:fs";
import { expect, test } from "vitest";
import { matchLocale } from "../../src/language/locales.ts";
import { markdown } from "../../src/language/markup.ts";
import { say } from "../../src/language/text.ts";
import { packagePath } from "../../src/runtime/paths.ts";
import { serverLocale } from "../../src/runtime/servers.ts";
import { gather, goQuick } from "../quick/support.ts";
import { temporaryFolder } from "../support/folder.ts";
import { Table } from "../support/table.ts";

const words = (locale, key, facts) => markdown(say(key, facts), locale);
const isIn = (locale, key) => expect.stringContaining(words(locale, key));

test.each([
  [["es-419"], "es"],
  [["pt-PT"], "pt-BR"],
  [["PT-br"], "pt-BR"],
  [["en-US", "de"], "en"],
  [["tlh", "de-CH"], "de"],
  [["tlh", "*", ""], "en"],
])("%s gets %s", (tags, locale) => {
  expect(matchLocale(tags)).toBe(locale);
});

test("a private reply follows its reader's Discord, unless they set a language", async () => {
  const ana = new Table().person("Ana", { locale: "de" });
  expect((await ana.run("help")).text).toEqual(isIn("de", "help.goal"));
  expect((await ana.run("settings", { language: "ja" })).text).toEqual(isIn("ja", "preferences.heading"));
  expect((await ana.run("status")).text).toEqual(isIn("ja", "access.noSeason"));
  expect((await ana.run("settings", { language: "automatic" })).text).toEqual(
    isIn("de", "preferences.heading"),
  );
});

test("posts take their starter's language until the server's is set", async () => {
  const table = new Table();
  const mod = table.person("Mod", { moderator: true, locale: "es" });
  const [ana, bo] = [table.person("Ana", { locale: "de" }), table.person("Bo")];
  await mod.run("season start", { name: "Winter", pace: "free" });
  await ana.run("join", { block: 1 });
  await bo.run("join", { block: 2 });
  expect(table.board.text).toEqual(isIn("es", "posts.pinned.live"));
  expect(table.board.files[0].asked.scene.locale).toBe("es");

  expect((await bo.run("season language", { language: "ru" })).refused).toBe(true);
  await mod.run("season language", { language: "fr" });
  await table.restart();
  expect(table.board.text).toEqual(isIn("fr", "posts.pinned.live"));
  await mod.run("season pause");
  expect(table.board.text).toEqual(isIn("fr", "clock.paused"));
  await mod.press(await mod.run("season end"), words("es", "common.confirm"));
  await mod.run("season again");
  expect(table.view().season.locale).toBe("fr");
});

test("a game keeps its starter's language, whoever presses, and a refusal is in its reader's", async () => {
  const { server } = await goQuick();
  const [ana, bo] = [server.addMember("Ana", { locale: "ja" }), server.addMember("Bo", { locale: "ru" })];
  const { lobby } = await gather(server, [ana]);
  await bo.press(lobby, words("ja", "lobby.button.join"));
  expect(lobby.buttons[0].label).toBe(words("ja", "lobby.button.join"));
  expect((await bo.press(lobby, words("ja", "lobby.button.join"))).text).toBe(
    words("ru", "lobby.refusal.seated-already"),
  );
});

test("a battle is in the server's language, and its guide in its reader's", async () => {
  const { server, mod } = await goQuick();
  await mod.run("season language", { language: "de" });
  const ana = server.addMember("Ana", { locale: "pt-BR" });
  const battle = await ana.run("hexbox play");
  expect(battle.text).toEqual(isIn("de", "hexbox-names.level.first-steps"));
  const refreshed = await ana.press(battle, words("de", "hexbox-battle.button.refresh"));
  const guide = await ana.press(refreshed, words("de", "hexbox-battle.button.guide"));
  expect(guide.text).toEqual(isIn("pt-BR", "hexbox-guide.basics"));
});

test("an old headline is told in each reader's language, and someone forgotten in the server's", async () => {
  const table = new Table();
  const [mod, ana, bo] = await table.season();
  await mod.edit("! tile I1..N6 free", "! tile G3 Bo");
  await ana.remix("attack G3");
  await bo.press(await bo.press(await bo.run("privacy"), "Forget me"), "Confirm");
  await mod.run("season language", { language: "es" });
  const { text } = await table.person("Cy", { locale: "ru" }).run("news");
  expect(text).toMatch(/💀.*[а-я]/);
  expect(text).toEqual(isIn("es", "names.forgotten"));
});

test("a server that an earlier release stored stays English", () => {
  const folder = temporaryFolder();
  copyFileSync(packagePath("test/fixtures/releases/1.1.0-news/gridremix.db"), `${folder}/gridremix.db`);
  const { app } = new Table({ folder });
  expect(serverLocale(app.db, "1")).toBe("en");
});
