import { HEX_DIRECTIONS } from "../../rules/hex.ts";
import type { Ability, Level } from "../../rules/level.ts";
import { tryCast } from "../../rules/trial.ts";
import { type Check, type Fix, idleEffects, setting } from "./checks.ts";
import { aimToward, completeRing, paintAround } from "./zone-edits.ts";

/** `usedAs` holds the fields that name the ability: "abilities", or a tag's link. */
export function effectChecks(ability: Ability, usedAs: Set<unknown>): Check<Ability>[] {
  const { zones, status, speedChange } = ability;
  // A pickup reaches its collector even with an empty zone.
  const reachesNobody = zones.damage.length === 0 && (usedAs.has("abilities") || !usedAs.has("onPickup"));
  const unpainted = (field: string, applies: boolean, zone: "damage" | "tag" | "spawn"): Check<Ability> => [
    field,
    applies,
    `The ${zone} zone is empty. Paint where this applies.`,
    ["Paint the aimed tile", (own) => own.zones[zone].push([0, 0])],
  ];
  return [
    unpainted("damage", reachesNobody && ability.damage > 0, "damage"),
    unpainted("heal", reachesNobody && ability.heal > 0, "damage"),
    unpainted("status", reachesNobody && !!status, "damage"),
    ["speedChange", status === "speed" && speedChange === 0, "A change of 0 does nothing."],
    [
      "speedChange",
      status !== "speed" && speedChange !== 0,
      "This needs the status Speed change.",
      setting<Ability>("Choose it", { status: "speed" }),
    ],
    unpainted("tag", !!ability.tag && zones.tag.length === 0, "tag"),
    ["tag", !ability.tag && zones.tag.length > 0, "The tag zone is painted. Choose what goes there."],
    unpainted("spawn", !!ability.spawn && zones.spawn.length === 0, "spawn"),
    ["spawn", !ability.spawn && zones.spawn.length > 0, "The spawn zone is painted. Choose who appears."],
  ];
}

export function aimChecks(level: Level, ability: Ability, usedAs: Set<unknown>): Check<Ability>[] {
  const stay = setting<Ability>("Untick it", { moveCaster: false });
  if (usedAs.size > 0 && !usedAs.has("abilities"))
    return [["moveCaster", ability.moveCaster, "Only tags set it off, and a tag never moves by it.", stay]];
  const seen = tryCast(level, ability);
  const facings = HEX_DIRECTIONS.filter((facing) => aimToward(ability, facing)).length;
  const isOnTheSpot = !ability.anyTile && String(ability.zones.cast) === "0,0";
  const around: Fix<Ability> = ["Aim at the tiles around", ({ zones }) => paintAround(zones.cast)];
  return [
    [
      "zones.cast",
      usedAs.size > 0 && facings === 0,
      "It can't be aimed anywhere. Paint the cast zone, or tick Any tile.",
      around,
    ],
    [
      "zones.cast",
      ability.rotatable && isOnTheSpot,
      "Aimed at the caster's own tile, it always faces east.",
      around,
    ],
    [
      "zones.cast",
      ability.rotatable && !isOnTheSpot && facings > 0 && facings < HEX_DIRECTIONS.length,
      `The cast zone doesn't turn, so this can be aimed in only ${facings} of the 6 directions.`,
      ["Complete the ring", ({ zones }) => completeRing(zones.cast)],
    ],
    [
      "moveCaster",
      ability.moveCaster && !seen.has("move"),
      "It can be aimed only where the caster is.",
      around,
    ],
    ...idleEffects(ability, seen).map(
      ([zone, failure]): Check<Ability> => [
        zone,
        true,
        `It ${failure}.`,
        ["Add the tiles around", ({ zones }) => paintAround(zones[zone])],
      ],
    ),
  ];
}
