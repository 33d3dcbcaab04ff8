import { expect, test, vi } from "vitest";
import { handlers } from "../../src/cli/handlers.ts";
import { commandDefinitions } from "../../src/discord/definitions.ts";
import { builtInLevels } from "../../src/hexbox/built-in-levels.ts";
import { translatedLevel } from "../../src/hexbox/text/built-in-names.ts";
import { goQuick } from "../quick/support.ts";
import { Table } from "../support/table.ts";
import { linkOf, serveTable, useBrowser } from "../web/support.ts";
import { tour, wordsOf } from "./tour.ts";

// "bg" is English in Cyrillic letters, so a Latin word can't have come from the catalog.
vi.mock("../../src/language/catalog.ts", async (original) => {
  const real = await original();
  const { parse, TYPE } = await import("@formatjs/icu-messageformat-parser");
  const { printAST } = await import("@formatjs/icu-messageformat-parser/printer.js");
  const respell = (parts) => {
    for (const part of parts) {
      if (part.type === TYPE.literal)
        part.value = part.value.replace(/[a-z]/gi, (letter) =>
          String.fromCharCode(letter.charCodeAt(0) + 975),
        );
      for (const { value } of Object.values(part.options ?? {})) respell(value);
      respell(part.children ?? []);
    }
    return parts;
  };
  const madeUp = (message) => message && printAST(respell(parse(message)));
  return {
    ...real,
    catalogLocales: () => ["en", "bg"],
    findMessage: (locale, key) =>
      locale === "bg" ? madeUp(real.findMessage("en", key)) : real.findMessage(locale, key),
  };
});

/** What is typed, a mention, a link, a tile, and the names of the games and of the computer players. */
const THE_SAME_EVERYWHERE = /`[^`]*`|<[^>]*>|\b[A-Z]{1,2}\d+|gridremix|GRIDREMIX|HEX-BOX|UTC|\w+ 🤖/g;
const withEnglish = (texts) =>
  [...new Set(texts)].filter((text) => /[a-z]{2}/i.test(text.replace(THE_SAME_EVERYWHERE, "")));

const open = useBrowser();

test("no reply, post, label or thread has English that comes from the code", async () => {
  const { thread, shown } = await tour(await goQuick(), "bg");
  // These tests note a season's pictures by name. Their real alt texts are tested with the pictures.
  const words = shown.flatMap(wordsOf).filter((text) => !/^[a-z]+$/.test(text));
  expect(words.length).toBeGreaterThan(500);
  expect(withEnglish([thread.name, ...words])).toEqual([]);
});

test("every description and choice is registered with its translation", () => {
  const texts = (part) => [
    ...(part.description ? [part.description_localizations.bg ?? part.description] : []),
    ...(part.name === "language" ? [] : (part.choices ?? [])).map(
      (each) => each.name_localizations.bg ?? each.name,
    ),
    ...(part.options ?? []).flatMap(texts),
  ];
  expect(withEnglish(commandDefinitions(handlers.commands).flatMap(texts))).toEqual([]);
});

test("the catalog has every name and description of the built-in levels", () => {
  const named = builtInLevels().flatMap(({ level }) => {
    const { units, enemies, abilities, tags, ...whole } = translatedLevel(level, "bg");
    return [whole, ...[units, enemies, abilities, tags].flatMap(Object.values)];
  });
  expect(withEnglish(named.flatMap(({ name, description = "" }) => [name, description]))).toEqual([]);
});

test("the page loads again in its player's own language, and has no English that comes from the code", async () => {
  const table = new Table();
  const [, ana, bo] = await table.season(["Аня", "Боря"], { name: "Зима" });
  await ana.remix("claim G3");
  await bo.confirm("forfeit");
  await serveTable(table);
  await ana.run("settings", { language: "bg" });
  const board = await open(await linkOf(ana), "desktop");
  const { page } = board;
  await page.locator("html[lang=bg] .map[data-remix]").waitFor();
  const texts = [];
  for (const tab of await page.locator("nav button").all()) {
    await tab.click();
    const labels = await page
      .locator("body [aria-label], body [title]")
      .evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.title));
    texts.push(...(await page.locator("body").innerText()).split("\n"), ...labels);
  }
  expect(texts.length).toBeGreaterThan(50);
  expect(withEnglish(texts)).toEqual([]);

  await ana.run("settings", { language: "automatic" });
  await page.locator("html[lang=en] .map[data-remix]").waitFor();
  expect(board.faults).toEqual([]);
});
