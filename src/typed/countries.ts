import { ENGLISH, type Locale } from "../language/wording.ts";
import { searchKey } from "./names.ts";
import type { Locales } from "./vocabulary.ts";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** Every pair of letters. `Intl` knows which of them are countries. */
export const REGION_CODES = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));

interface Country {
  /** As the language writes it, and as `searchKey` folds that. */
  text: string;
  key: string;
  english: string;
}

const known = new Map<Locale, Country[]>();

function namesIn(locale: Locale, style: "long" | "short" = "long"): Intl.DisplayNames {
  return new Intl.DisplayNames(locale, { type: "region", style, fallback: "none" });
}

function countriesIn(locale: Locale): Country[] {
  const countries = known.get(locale) ?? [];
  if (known.has(locale)) return countries;
  const inEnglish = namesIn(ENGLISH);
  for (const names of [namesIn(locale), namesIn(locale, "short")])
    for (const code of REGION_CODES) {
      const [text, english] = [names.of(code), inEnglish.of(code)];
      if (text && english) countries.push({ text, key: searchKey(text), english });
    }
  known.set(locale, countries);
  return countries;
}

/** The countries whose name in one of these languages starts with what was typed. An exact one is alone. */
export function countriesStarting(typed: string, locales: Locales): Country[] {
  const wanted = searchKey(typed);
  const found = locales
    .filter((locale) => wanted !== "" && locale !== ENGLISH)
    .flatMap(countriesIn)
    .filter(({ key }) => key.startsWith(wanted));
  const exact = found.find(({ key }) => key === wanted);
  return exact ? [exact] : found;
}
