import { catalogLocales } from "./catalog.ts";
import { ENGLISH, type Locale } from "./wording.ts";

function languageOf(tag: string): string {
  return tag.toLowerCase().replace(/-.*/, "");
}

/** The catalog for the first of these language tags that has one: its own, or another region's. */
export function matchLocale(tags: readonly string[]): Locale {
  const known = catalogLocales();
  const nearest = (tag: string): Locale | undefined =>
    known.find((locale) => locale.toLowerCase() === tag.toLowerCase()) ??
    known.find((locale) => languageOf(locale) === languageOf(tag));
  return tags.map(nearest).find(Boolean) ?? ENGLISH;
}

/** As its own speakers write it, so that they find it in any list. */
export function languageName(locale: Locale): string {
  const name = new Intl.DisplayNames(locale, { type: "language" }).of(locale) ?? locale;
  return name.charAt(0).toLocaleUpperCase(locale) + name.slice(1);
}
