import type { Ability, Level } from "../../rules/level.ts";
import type { Effect } from "../../rules/trial.ts";

// What the checks of tags, of abilities and of the level share.

/** A fix changes a copy of the level, or its owner in that copy. */
export type Fix<Owner> = [label: string, apply: (owner: Owner, copy: Level) => unknown];
export type Check<Owner> = [field: string, applies: boolean, text: string, fix?: Fix<Owner>];

export function setting<Owner extends object>(label: string, values: Partial<Owner>): Fix<Owner> {
  return [label, (owner) => Object.assign(owner, values)];
}

/** The effects that the ability has a value and a zone for, each with that zone and what it fails to do. */
export function idleEffects(ability: Ability, seen: Set<Effect>): ["damage" | "tag" | "spawn", string][] {
  const all = [
    ["spawn", !!ability.spawn, "spawn", "summons nobody: no tile of its spawn zone is ever free"],
    ["tag", !!ability.tag, "tag", "places nothing: no tile of its tag zone is ever free"],
    [
      "damage",
      ability.damage > 0 && ability.moveCaster,
      "damage",
      "hurts nobody: nothing can stand in its damage zone",
    ],
    ["heal", ability.heal > 0, "damage", "heals nobody: no unit can stand in its damage zone"],
    [
      "status",
      !!ability.status && ability.status !== "speed",
      "damage",
      "affects nobody: no unit can stand in its damage zone",
    ],
  ] as const;
  return all
    .filter(([effect, isSet, zone]) => isSet && ability.zones[zone].length > 0 && !seen.has(effect))
    .map(([, , zone, failure]) => [zone, failure]);
}
