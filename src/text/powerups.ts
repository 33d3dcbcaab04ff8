import { POWERUP_RULES, POWERUPS, type Powerup } from "../game/powerups/index.ts";
import type { Settings } from "../game/settings.ts";
import { english } from "../language/markup.ts";
import { allOf, oneOf, say, sentences, type Text } from "../language/text.ts";

/** Ways for the news to tell of a kind's use. A kind without them makes no headline. */
const HEADLINES = {
  bolt: ["bolt.tears", "bolt.strikes", "bolt.flies"],
  nuke: ["nuke.drops", "nuke.flattens", "nuke.takeCover"],
} as const;

/** "boom", for sentences. The bare keyword is only for what people type. */
export function powerupName(kind: Powerup): Text {
  return say(`powerups.${kind}.name`);
}

/** "Boom", for a button or a heading. */
export function powerupLabel(kind: Powerup): Text {
  return say(`powerups.${kind}.label`);
}

/** "a boom", or "A boom" at the start of a sentence. */
export function aPowerup(kind: Powerup, form: "plain" | "start" | "bold" = "plain"): Text {
  return say(`powerups.${kind}.one`, { form });
}

/** "2 booms". */
export function countedPowerup(kind: Powerup, count: number): Text {
  return say(`powerups.${kind}.count`, { count });
}

export interface PowerupFacts {
  kind: Powerup;
  powerup: Text;
  Powerup: Text;
  aPowerup: Text;
  APowerup: Text;
}

/** What a sentence about a powerup is given. A language whose nouns change their form selects on `kind`. */
export function powerupFacts(kind: Powerup): PowerupFacts {
  return {
    kind,
    powerup: powerupName(kind),
    Powerup: powerupLabel(kind),
    aPowerup: aPowerup(kind),
    APowerup: aPowerup(kind, "start"),
  };
}

/** "a boom and a drill", "2 booms", or past two kinds their total: "5 powerups". */
export function somePowerups(kinds: readonly Powerup[]): Text {
  const different = [...new Set(kinds)];
  if (different.length > 2) return say("powerups.mixed", { count: kinds.length });
  return allOf(
    different.map((kind) => {
      const count = kinds.filter((each) => each === kind).length;
      return count === 1 ? aPowerup(kind) : countedPowerup(kind, count);
    }),
  );
}

/** "a bolt or a nuke". */
export function reloadingKinds(): Text {
  return oneOf(POWERUPS.filter((kind) => POWERUP_RULES[kind].reloads).map((kind) => aPowerup(kind)));
}

/** What it does in this season, in one short line. */
export function powerupEffect(kind: Powerup, settings: Settings): Text {
  const { "freeze.hours": hours, "freeze.remixes": remixes, "bolt.reach": reach, reload } = settings;
  return sentences(
    say(`powerups.${kind}.effect`, { hours, remixes, reach }),
    POWERUP_RULES[kind].reloads && reload > 0 ? say("powerups.reload", { hours: reload }) : undefined,
  );
}

export function powerupHeadlines(kind: Powerup, player: Text, tiles: number): Text[] {
  const names = kind in HEADLINES ? HEADLINES[kind as keyof typeof HEADLINES] : [];
  return names.map((name) => say(`powerups.${name}`, { player, tiles }));
}

let namePatterns: Map<Powerup, RegExp> | undefined;

/** What someone typed, with each kind's English name turned back into its keyword. */
export function withKeywords(text: string): string {
  namePatterns ??= new Map(
    POWERUPS.map((kind) => [kind, new RegExp(`\\b${english(powerupName(kind))}\\b`, "gi")]),
  );
  return [...namePatterns].reduce((each, [kind, name]) => each.replace(name, kind), text);
}
