// In a browser this module is replaced: scripts/build-pages.ts puts the page's own messages in its place.
import { readdirSync, readFileSync } from "node:fs";

/** ICU MessageFormat, by key. */
export type Messages = Readonly<Record<string, string>>;

const LOCALES = new URL("../../locales/", import.meta.url);

const loaded = new Map<string, Messages>();

function readMessages(locale: string): Messages {
  const folder = new URL(`${locale}/`, LOCALES);
  return Object.fromEntries(
    readdirSync(folder)
      .filter((file) => file.endsWith(".json"))
      .flatMap((file) => {
        const area: Messages = JSON.parse(readFileSync(new URL(file, folder), "utf8"));
        return Object.entries(area).map(([name, message]) => [
          `${file.replace(/json$/, "")}${name}`,
          message,
        ]);
      }),
  );
}

/** `locale` names a folder of `locales/`. */
export function messagesOf(locale: string): Messages {
  const messages = loaded.get(locale) ?? readMessages(locale);
  loaded.set(locale, messages);
  return messages;
}
