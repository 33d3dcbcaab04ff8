import { count } from "../../../language/english.ts";
import { LAST_ROUND } from "../../rules/battle.ts";
import { type Level, lookUp, type TagDefinition } from "../../rules/level.ts";
import { references } from "../../rules/level-problems.ts";
import { linkedId, type TagLink, tryLink, tryStanding } from "../../rules/trial.ts";
import { abilityName } from "../../text/names.ts";
import { type Check, idleEffects, setting } from "./checks.ts";
import { addDefinition, copyDefinition, rename } from "./definitions.ts";
import { paintAround } from "./zone-edits.ts";

export function tagChecks(level: Level, tag: TagDefinition): Check<TagDefinition>[] {
  const { every, cast } = tag.periodic;
  const isObject = tag.hp > 0;
  const flatten = setting<TagDefinition>("Set hit points to 0", { hp: 0 });
  const harden = setting<TagDefinition>("Give it 2", { hp: 2 });
  const collect = setting<TagDefinition>("Tick it", { collectible: true });
  const underfoot = "Nobody can stand on an object. Set the hit points to 0.";
  const felt = tryStanding(level, tag);
  const ground = (field: "damage" | "heal"): Check<TagDefinition> => {
    const isIdle = tag[field] > 0 && !felt.has(field);
    if (isObject) return [field, isIdle, underfoot, flatten];
    const text = "A unit that steps here collects it, so it is gone before that unit's turn begins.";
    return [field, isIdle, text, ["Do it on pickup", (own, copy) => moveToPickup(copy, own, field)]];
  };
  return [
    ground("damage"),
    ground("heal"),
    ["collectible", isObject && tag.collectible, underfoot, flatten],
    ["pushable", !isObject && tag.pushable, "Only an object can be shoved. Give it hit points.", harden],
    ["triggerOnPass", tag.triggerOnPass && !tag.collectible, "This needs Collectible too.", collect],
    [
      "onDestroyed",
      !isObject && !!tag.onDestroyed,
      "Only an object can be destroyed. Give it hit points.",
      harden,
    ],
    ["onPickup", !tag.collectible && !!tag.onPickup, "Nobody can pick it up. It needs Collectible.", collect],
    [
      "onExpired",
      !!tag.onExpired && tryLink(level, tag, "onExpired").rounds.length === 0,
      `It never expires. Give it a lifetime of 1 to ${LAST_ROUND} rounds.`,
      setting("Make it 2", { lifetime: 2 }),
    ],
    [
      "periodic.every",
      every === 0 && !!cast,
      "At 0 the periodic ability is never cast.",
      ["Cast every round", (own) => Object.assign(own.periodic, { every: 1 })],
    ],
    [
      "periodic.first",
      every > 0 && !!cast && tryLink(level, tag, "periodic").rounds.length === 0,
      `It never casts: the first cast is due after ${count(tag.periodic.first || every, "round")}, when it is gone.`,
      ["Cast after 1 round", (own) => Object.assign(own.periodic, { first: 1 })],
    ],
    ["periodic.cast", every > 0 && !cast, "Choose what it casts."],
  ];
}

/** Others may use the ability that it has, so it gets one of its own. */
function moveToPickup(level: Level, tag: TagDefinition, field: "damage" | "heal"): void {
  const old = tag.onPickup;
  const isShared =
    references(level).filter(({ section, id }) => section === "abilities" && id === old).length > 1;
  if (old === null)
    tag.onPickup = rename(level, "abilities", addDefinition(level, "abilities"), tag.name, true);
  else if (isShared) tag.onPickup = copyDefinition(level, "abilities", old);
  lookUp(level.abilities, tag.onPickup ?? "")[field] += tag[field];
  tag[field] = 0;
}

export function linkChecks(level: Level, tag: TagDefinition, link: TagLink): Check<TagDefinition>[] {
  const id = linkedId(tag, link);
  const { rounds, effects } = tryLink(level, tag, link);
  if (id === null || rounds.length === 0) return [];
  return idleEffects(lookUp(level.abilities, id), effects).map(([zone, failure]) => [
    link === "periodic" ? "periodic.cast" : link,
    true,
    `Set off on this tag's own tile, ${abilityName(level, id)} ${failure}.`,
    ["Add the tiles around it", (_, copy) => paintAround(lookUp(copy.abilities, id).zones[zone])],
  ]);
}
