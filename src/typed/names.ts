import type { PlayerId } from "../game/vocabulary.ts";
import { oneOf, quote, say, type Text } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import { foldTyped } from "../text/fold.ts";
import { type Named, shownName } from "../text/names.ts";
import { unquote } from "./words.ts";

/** Letters that lose no accent when decomposed, but that people type as these. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
  ς: "σ",
};

function sameLooking(text: string): string {
  return foldTyped(text).toLowerCase();
}

/** Only a name's letters and digits, in lower case and without accents. */
export function searchKey(text: string): string {
  return sameLooking(text)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]|[^\p{L}\p{N}\p{M}]/gu, "")
    .replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/**
 * The items that go by what was typed: those that match exactly, or else but for case and keyboard, or else but for
 * accents, emoji, spaces and punctuation. More than one is for the caller to ask about.
 */
export function findByName<Item>(
  items: readonly Item[],
  typed: string,
  namesOf: (item: Item) => string | readonly string[],
): Item[] {
  const spellings = [typed.trim(), unquote(typed.trim().replace(/^[@＠]/, ""))];
  for (const fold of [(text: string) => text.normalize(), sameLooking, searchKey]) {
    const wanted = spellings.map(fold).filter(Boolean);
    const found = items.filter((item) => [namesOf(item)].flat().some((name) => wanted.includes(fold(name))));
    if (found.length > 0) return found;
  }
  return [];
}

/** The one match, if there is any. `describe` gives each of several as it could be typed instead. */
export function onlyMatch<Item>(
  matches: readonly Item[],
  typed: string,
  describe: (item: Item) => Text,
): Item | undefined {
  if (matches.length <= 1) return matches[0];
  throw new UserError(
    say("typed.ambiguous", { typed: quote(typed), choices: oneOf(matches.slice(0, 8).map(describe)) }),
  );
}

/** The player with this mention, id or name. A name that two players share is asked about. */
export function playerNamed(looks: Named, typed: string): PlayerId | undefined {
  const mentioned = /^<@!?(\d+)>$/.exec(typed.trim())?.[1];
  if (mentioned ?? looks.has(typed)) return mentioned ?? typed;
  const matches = findByName([...looks], typed, ([id, { name }]) => [name, shownName(looks, id), id]);
  return onlyMatch(matches, typed, ([id]) =>
    say("typed.playerWithId", { player: shownName(looks, id), id }),
  )?.[0];
}
