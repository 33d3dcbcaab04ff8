import { findMessage } from "../language/catalog.ts";
import type { Key } from "../language/text.ts";
import type { Locale } from "../language/wording.ts";
import { spellingsOf, type Vocabulary } from "./vocabulary.ts";

/** What a language calls a CSS colour, the usual name first. Rare ones have only their English name. */
export function colorNames(color: string, locale: Locale): string[] {
  const key = `colors.${color}` as Key;
  return findMessage(locale, key) ? spellingsOf(key, locale) : [color];
}

export function colorWords(colors: readonly string[]): Vocabulary {
  return (locale) => colors.map((color) => [color, colorNames(color, locale)]);
}
