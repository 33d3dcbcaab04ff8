import type { PlayerId } from "../game/vocabulary.ts";
import { escapeText, shorten } from "./format.ts";

/** A player's name, ready to put in a message. */
export type Names = (id: PlayerId) => string;

export const MAX_NAME = 64;
export const MAX_TITLE = 100;

export function namesFrom(looks: ReadonlyMap<PlayerId, { name: string }>): Names {
  return (id) =>
    escapeText(shorten(looks.get(id)?.name ?? id, MAX_NAME)) || escapeText(shorten(id, MAX_NAME));
}

/** Something that a person typed, quoted back to them. */
export function quote(text: string): string {
  return `"${escapeText(shorten(text, 40))}"`;
}
