// In a browser this module is replaced: scripts/build-pages.ts puts page-catalog.ts in its place.
import { readdirSync, readFileSync } from "node:fs";

/** ICU MessageFormat, by key. */
export type Messages = Readonly<Record<string, string>>;

const LOCALES = new URL("../../locales/", import.meta.url);

let folders: string[] | undefined;
const loaded = new Map<string, Messages>();

/** The folders of `locales/`. */
export function catalogLocales(): readonly string[] {
  folders ??= readdirSync(LOCALES).filter((name) => /^[a-z]{2,3}(-\w+)?$/.test(name));
  return folders;
}

/** A translation's file that is missing or damaged has no messages, so that English stands in. */
function readArea(locale: string, area: string): Messages {
  try {
    return JSON.parse(readFileSync(new URL(`${locale}/${area}.json`, LOCALES), "utf8"));
  } catch (error) {
    if (locale === "en") throw error;
    return {};
  }
}

/** One file's messages, by their names in it. It is read when first needed. */
export function areaOf(locale: string, area: string): Messages {
  const id = `${locale}/${area}`;
  const messages = loaded.get(id) ?? readArea(locale, area);
  loaded.set(id, messages);
  return messages;
}

export function findMessage(locale: string, key: string): string | undefined {
  const dot = key.indexOf(".");
  return areaOf(locale, key.slice(0, dot))[key.slice(dot + 1)];
}

/** Every message of a language, by its whole key. */
export function messagesOf(locale: string): Messages {
  return Object.fromEntries(
    readdirSync(new URL(`${locale}/`, LOCALES))
      .flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? [])
      .flatMap((area) =>
        Object.entries(areaOf(locale, area)).map(([name, message]) => [`${area}.${name}`, message]),
      ),
  );
}
