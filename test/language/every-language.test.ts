import { Locale } from "discord.js";
import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, test } from "vitest";
import { catalogFaults } from "../../scripts/catalog/faults.ts";
import { shapeOf } from "../../scripts/catalog/shape.ts";
import { catalogLocales, messagesOf } from "../../src/language/catalog.ts";
import { matchLocale } from "../../src/language/locales.ts";
import { literalOf } from "../../src/language/wording.ts";
import { packagePath } from "../../src/runtime/paths.ts";
import { goQuick } from "../quick/support.ts";
import { tour } from "./tour.ts";

/** A message with `count` for every number, once for each branch of its selects. */
function wordings(message, locale, count, original = message) {
  const { named, selects, branches, tags } = shapeOf(message);
  const { numbers } = shapeOf(original);
  const format = new IntlMessageFormat(message, locale);
  const choices = (name) => ["other", ...branches.get(name)];
  const most = Math.max(1, ...[...selects].map((name) => choices(name).length));
  return Array.from({ length: most }, (_, turn) => {
    const value = (name) =>
      selects.has(name) ? choices(name)[turn % choices(name).length] : numbers.has(name) ? count : "x";
    const values = [...named].map((name) => [name, value(name)]);
    return format.format(
      Object.fromEntries([...values, ...[...tags].map((tag) => [tag, (parts) => parts.join("")])]),
    );
  });
}

describe.each(catalogLocales())("%s", (locale) => {
  test("the catalog has no faults", () => {
    expect(catalogFaults(packagePath("locales"), locale)).toEqual([]);
  });

  test("every message is worded with 1, 2, 5 and 21 of things, and tells 21 from 1 wherever English does", () => {
    const english = messagesOf("en");
    const wrong = Object.entries(messagesOf(locale)).filter(([key, message]) => {
      const all = [1, 2, 5, 21].map((count) => wordings(message, locale, count, english[key]).join("\n"));
      const hides21 = wordings(english[key], "en", 21).join().includes("21") && !all[3].includes("21");
      return hides21 || all.some((words) => /undefined|NaN|\[object/.test(words));
    });
    expect(wrong).toEqual([]);
  });

  const tag = Object.values(Locale).find(
    (each) => matchLocale([each]) === locale && each.startsWith(locale.slice(0, 2)),
  );
  test.runIf(tag)("a season, a quick game and a battle stay within Discord's limits", async () => {
    const live = await goQuick();
    const { thread } = await tour(live, tag);
    expect(thread.name).toBe(literalOf("lobby.title", locale).replace("{number}", "1"));
    expect([live.logged, live.discord.refusals]).toEqual([[], []]);
    const help = live.discord.commands.find(({ name }) => name === "help");
    expect(help.description_localizations[tag] ?? help.description).toBe(
      literalOf("help.command", locale).replaceAll("''", "'"),
    );
  });
});
