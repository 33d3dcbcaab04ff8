import { areaOf } from "../../language/catalog.ts";
import type { Key } from "../../language/text.ts";
import { ENGLISH, type Locale, literalOf } from "../../language/wording.ts";
import type { Level } from "../rules/level.ts";

/** A built-in level's files are in English, and the catalog has each of their names and descriptions. */
export function translatedWords(english: string, locale: Locale): string {
  const [name] = Object.entries(areaOf(ENGLISH, "hexbox-names")).find(([, words]) => words === english) ?? [];
  return name ? literalOf(`hexbox-names.${name}` as Key, locale) : english;
}

/** A battle keeps its own copy of its level, and so the language that it began in. */
export function translatedLevel(level: Level, locale: Locale): Level {
  const translated = <Named extends { name: string; description?: string }>(named: Named): Named => ({
    ...named,
    name: translatedWords(named.name, locale),
    ...(named.description && { description: translatedWords(named.description, locale) }),
  });
  const section = <Named extends { name: string; description?: string }>(
    definitions: Readonly<Record<string, Named>>,
  ): Record<string, Named> =>
    Object.fromEntries(Object.entries(definitions).map(([id, definition]) => [id, translated(definition)]));
  return {
    ...translated(level),
    units: section(level.units),
    enemies: section(level.enemies),
    abilities: section(level.abilities),
    tags: section(level.tags),
  };
}
