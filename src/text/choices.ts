import { findMessage } from "../language/catalog.ts";
import { type Key, say, type Text } from "../language/text.ts";
import { ENGLISH } from "../language/wording.ts";

export type ChoiceKey = Extract<Key, `choices.${string}`>;

/** What an option's value is called. One that the catalog lacks, such as a number, is called by itself. */
export function choiceName(value: string): Text {
  const key = `choices.${value}` as ChoiceKey;
  return findMessage(ENGLISH, key) ? say(key) : value;
}
