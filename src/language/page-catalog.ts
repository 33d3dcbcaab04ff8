// What takes the place of catalog.ts in a browser: the messages that the page holds.
import type { Messages } from "./catalog.ts";

/** The id of the element that has them as JSON, by language. */
declare const MESSAGES_ELEMENT: string;
declare const document: { getElementById(id: string): { textContent: string } };

const HELD: Record<string, Messages> = JSON.parse(document.getElementById(MESSAGES_ELEMENT).textContent);

export function catalogLocales(): readonly string[] {
  return Object.keys(HELD);
}

/** A served page holds one language, which then stands in for English too. */
export function findMessage(locale: string, key: string): string | undefined {
  return (HELD[locale] ?? Object.values(HELD)[0])?.[key];
}
