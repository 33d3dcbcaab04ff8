// Other languages' words for what can be typed, turned into the English ones that records use.
import { POWERUPS } from "../game/powerups/index.ts";
import { WEEKDAYS } from "../game/settings.ts";
import { DIRECTIONS } from "../game/vocabulary.ts";
import type { Key } from "../language/text.ts";
import { ENGLISH, type Locale, literalOf, spellings } from "../language/wording.ts";
import { foldTyped } from "../text/fold.ts";

/** The languages that someone may be typing in, the likeliest first. English always works. */
export type Locales = readonly Locale[];

/** English words, each with its spellings in a language. */
export type Vocabulary = (locale: Locale) => (readonly [word: string, spellings: readonly string[]])[];

export const VERBS = ["claim", "attack", "defend", "buy", "use", "pass", "join", "forfeit"] as const;

export function spellingsOf(key: Key, locale: Locale): string[] {
  return spellings(literalOf(key, locale));
}

export const POWERUP_WORDS: Vocabulary = (locale) =>
  POWERUPS.map((kind) => [
    kind,
    [...spellingsOf(`words.powerup.${kind}`, locale), literalOf(`powerups.${kind}.name`, locale)],
  ]);

export const FILLERS: Vocabulary = (locale) => [["", spellingsOf("words.filler", locale)]];

export const MOVE_WORDS: Vocabulary = (locale) => [
  ...VERBS.map((verb) => [verb, spellingsOf(`words.move.${verb}`, locale)] as const),
  ...POWERUP_WORDS(locale),
  ...DIRECTIONS.map((way) => [way, spellingsOf(`words.direction.${way}`, locale)] as const),
  ...FILLERS(locale),
];

export const SWITCH_WORDS: Vocabulary = (locale) =>
  (["on", "off"] as const).map((word) => [word, spellingsOf(`words.switch.${word}`, locale)]);

export const PING_WORDS: Vocabulary = (locale) => [
  ...(["attacked", "ready", "boost", "all", "none"] as const).map(
    (word) => [word, spellingsOf(`words.ping.${word}`, locale)] as const,
  ),
  ...FILLERS(locale),
];

/** The first of January 2023 was a Sunday. */
export const DAY_WORDS: Vocabulary = (locale) =>
  WEEKDAYS.map((day, index) => [
    day,
    (["long", "short"] as const).flatMap((weekday) => {
      const name = new Date(2023, 0, 1 + index).toLocaleDateString(locale, { weekday });
      return [name.replace(/\.$/, ""), name.replace(/-.*/, "")];
    }),
  ]);

/** In lower case and without accents, hyphens or apostrophes. Every character keeps its place. */
function bare(text: string): string {
  return text.replace(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}'-]/gu, (letter) =>
    /['-]/.test(letter) ? " " : letter.normalize("NFD").toLowerCase().slice(0, letter.length),
  );
}

/** These scripts put no spaces between words. */
const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Thai}]/u;

function patternFor(spelling: string): string {
  const literal = spelling.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return UNSPACED.test(spelling) ? literal : `(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`;
}

/** Folded text, with the vocabulary's words in English. What it doesn't know stays as it was typed. */
export function inEnglish(text: string, vocabulary: Vocabulary, locales: Locales): string {
  const others = locales.filter((locale) => locale !== ENGLISH);
  if (others.length === 0) return text;
  // Reversed, so that the first language to have a spelling decides its meaning.
  const words = new Map(
    [...others, ENGLISH]
      .flatMap(vocabulary)
      .flatMap(([word, all]) => all.map((each) => [bare(foldTyped(each)).trim(), word] as const))
      .reverse(),
  );
  const longestFirst = [...words.keys()].sort((a, b) => b.length - a.length);
  const matches = bare(text).matchAll(new RegExp(longestFirst.map(patternFor).join("|"), "gu"));
  return [...matches]
    .reduceRight(
      (each, { 0: found, index }) =>
        `${each.slice(0, index)} ${words.get(found)} ${each.slice(index + found.length)}`,
      text,
    )
    .replace(/ +/g, " ")
    .trim();
}

/** The English for one whole value, or the value as it was typed. */
export function valueInEnglish(typed: string, vocabulary: Vocabulary, locales: Locales): string {
  const word = inEnglish(foldTyped(typed), vocabulary, locales);
  return vocabulary(ENGLISH).some(([known]) => known === word) ? word : typed;
}
