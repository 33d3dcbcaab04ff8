import type { PlayerId } from "../game/vocabulary.ts";
import { plain } from "../language/markup.ts";
import { oneLine, shorten } from "../language/strings.ts";
import { say } from "../language/text.ts";
import { ENGLISH, type Locale } from "../language/wording.ts";
import { foldTyped } from "./fold.ts";

/** A player's name as plain text. */
export type Names = (id: PlayerId) => string;

/** `locale` is that of what stands in for a missing name. */
export type Named = ReadonlyMap<PlayerId, { name: string; locale?: Locale }>;

export const MAX_NAME = 64;
export const MAX_TITLE = 100;

/** How the id starts that takes the place of a forgotten person's. */
export const FORGOTTEN_ID = "unnamed-";

/** Someone's name as plain text that shows. One who has none goes by their id, or by the end of a Discord id. */
export function visibleName(name: string, id: string, locale = ENGLISH): string {
  if (id.startsWith(FORGOTTEN_ID)) return plain(say("names.forgotten"), locale);
  const line = oneLine(name) || id;
  if (line !== id || !/^\d{15,}$/.test(id)) return shorten(line, MAX_NAME);
  // A name is the same for every reader, who may type it back.
  return plain(say("names.unnamed", { digits: id.slice(-4) }), locale);
}

export function isNameless(name: string, id: string): boolean {
  return id.startsWith(FORGOTTEN_ID) || name === id;
}

const distinct = new WeakMap<Named, Map<PlayerId, string>>();

/** Of those whose names look the same, the first keeps it and the others are numbered: Sam, Sam (2). */
function distinctNames(looks: Named): Map<PlayerId, string> {
  const visible = [...looks].map(([id, look]) => {
    const name = visibleName(look.name, id, look.locale);
    return { id, name, key: foldTyped(name) };
  });
  const taken = new Set(visible.map(({ key }) => key));
  const lastNumber = new Map<string, number>();
  return new Map(
    visible.map(({ id, name, key }) => {
      let number = (lastNumber.get(key) ?? 0) + 1;
      while (number > 1 && taken.has(`${key} (${number})`)) number++;
      lastNumber.set(key, number);
      return [id, number > 1 ? `${name} (${number})` : name];
    }),
  );
}

/** A player's name as plain text, for a picture or a page: visible, and unlike any other in the season. */
export function shownName(looks: Named, id: PlayerId): string {
  if (!distinct.has(looks)) distinct.set(looks, distinctNames(looks));
  return distinct.get(looks)?.get(id) ?? visibleName(id, id);
}

export function namesFrom(looks: Named): Names {
  return (id) => shownName(looks, id);
}
