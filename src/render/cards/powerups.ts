import type { State } from "../../game/state.ts";
import type { Powerup } from "../../game/vocabulary.ts";
import { capitalize, count } from "../../text/format.ts";
import { powerupEffect } from "../../text/powerups.ts";
import type { Tag } from "./card.ts";
import type { Diagram } from "./diagram.ts";
import type { Section } from "./sections.ts";

const DIAGRAMS: Record<Powerup, readonly string[]> = {
  boom: ["y      y r! r! r r", "y:boom y r! r! r r", "y      y .  .  r r"],
  freeze: ["y        y y y r r", "y:freeze y y y r r", "y        y . . r r"],
  drill: ["y       y y r   r r", "y:drill y y r3! r r", "y       y . .   r r"],
  block: ["y       y y   r r r", "y:block y y4! r r r", "y       y .   . r r"],
  charge: ["y        y r  r! r  r", "y:charge y r! r! r! r", "y        y .  .  .  r"],
  burst: ["y       y .! .! .! .!", "y:burst y .  .  .  .", "y       y .! .! .! .!"],
  bolt: ["y      y .  r  r  r", "y:bolt y .! r! r! r!", "y      y .  .  r  r"],
  nuke: ["y      y r! r! r! r", "y:nuke y r! r! r! r", "y      y .! .! r! r"],
};

/** A lock, unless the next remix may already do what opens at remix `first`. */
export function lockUntil(state: State, first: number): Tag[] {
  return first > state.remix + 1 ? [{ text: `#${first}`, locked: true }] : [];
}

export function priceTag({ settings }: State, kind: Powerup): Tag {
  return { text: count(settings[`price.${kind}`], "pt") };
}

/** As if your next remix used a freeze. */
export function frozenDiagram({ remix, settings }: State, rows: readonly string[]): Diagram {
  return { rows, frozenThrough: remix + 1 + settings["freeze.remixes"] };
}

export function powerupSection(state: State, kind: Powerup): Section {
  const rows = DIAGRAMS[kind];
  return {
    figure: kind === "freeze" ? frozenDiagram(state, rows) : { rows },
    heading: capitalize(kind),
    powerup: kind,
    tags: [priceTag(state, kind), ...lockUntil(state, state.settings[`unlock.${kind}`])],
    text: powerupEffect(kind, state.settings),
  };
}
