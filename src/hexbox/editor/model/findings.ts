import type { Ability, Level, TagDefinition } from "../../rules/level.ts";
import { type FieldPath, type Problem, references } from "../../rules/level-problems.ts";
import { readLevel } from "../../rules/read-level.ts";
import { keyFor } from "../../text/names.ts";
import { problemText } from "../../text/refusals.ts";
import { placed, placedName } from "./board-edits.ts";
import { writeLevel } from "./level-file.ts";

export interface Finding {
  /** A level with a problem can't be played. A hint marks a field that won't do what it seems to. */
  kind: "problem" | "hint";
  /** The field to show it by; a section alone stands for that section's board. */
  path: FieldPath;
  text: string;
}

export function findingsOf(level: Level, builtIn: readonly Level[]): Finding[] {
  const checked = readLevel(writeLevel(level));
  const problems = checked.ok ? [] : checked.problems.map((problem) => locate(level, problem));
  const fields = references(level).filter(({ section }) => section === "abilities");
  const namedBy = (field: string): Set<string> =>
    new Set(fields.filter(({ path }) => path[2] === field).map(({ id }) => id));
  const [aimed, pickedUp] = [namedBy("abilities"), namedBy("onPickup")];
  return [
    ...problems,
    ...hints([], nameChecks(level, builtIn)),
    ...Object.entries(level.tags).flatMap(([id, tag]) => hints(["tags", id], tagChecks(tag))),
    ...Object.entries(level.abilities).flatMap(([id, ability]) =>
      hints(["abilities", id], abilityChecks(ability, aimed.has(id), pickedUp.has(id))),
    ),
  ];
}

/** The editor shows no `place` list, so its problems go to the piece's own tab. */
function locate(level: Level, problem: Problem): Finding {
  const { path, message } = problem;
  if (path[0] !== "place") return { kind: "problem", path, text: problemText(problem) };
  const placement = level.place[Number(path[1])];
  if (!placement) {
    const section = message.includes("enemy") ? "enemies" : "units";
    return { kind: "problem", path: [section], text: `The board ${message}.` };
  }
  const { section, id } = placed(placement);
  return {
    kind: "problem",
    path: section === "tags" ? [section, id, "hp"] : [section],
    text: `${placedName(level, placement)} can't share ${placement.at} with what is already there. Take one of them off.`,
  };
}

type Check = [field: string, applies: boolean, text: string];

function hints(owner: FieldPath, checks: Check[]): Finding[] {
  return checks
    .filter(([, applies]) => applies)
    .map(([field, , text]) => ({ kind: "hint", path: [...owner, ...field.split(".")], text }));
}

function nameChecks({ name }: Level, builtIn: readonly Level[]): Check[] {
  const key = keyFor(name);
  const isTaken = builtIn.some((other) => keyFor(other.name) === key);
  return [
    ["name", isTaken, "A built-in level has this name. Change it before you upload."],
    ["name", !key && name.trim() !== "", "Put a letter or a digit in the name before you upload."],
  ];
}

function tagChecks(tag: TagDefinition): Check[] {
  const { every, cast } = tag.periodic;
  const isObject = tag.hp > 0;
  const underfoot = "Nobody can stand on an object. Set the hit points to 0.";
  return [
    ["damage", isObject && tag.damage > 0, underfoot],
    ["heal", isObject && tag.heal > 0, underfoot],
    ["collectible", isObject && tag.collectible, underfoot],
    ["pushable", !isObject && tag.pushable, "Only an object can be shoved. Give it hit points."],
    ["triggerOnPass", tag.triggerOnPass && !tag.collectible, "This needs Collectible too."],
    ["onDestroyed", !isObject && !!tag.onDestroyed, "Only an object can be destroyed. Give it hit points."],
    ["onExpired", tag.lifetime === 0 && !!tag.onExpired, "It never expires. Give it a lifetime."],
    ["onPickup", !tag.collectible && !!tag.onPickup, "Nobody can pick it up. Tick Collectible."],
    ["periodic.every", every === 0 && !!cast, "At 0 the periodic ability is never cast."],
    ["periodic.cast", every > 0 && !cast, "Choose what it casts."],
  ];
}

function abilityChecks(ability: Ability, isAimed: boolean, isPickedUp: boolean): Check[] {
  const { zones, status, speedChange } = ability;
  // A pickup reaches its collector even with an empty zone.
  const reachesNobody = zones.damage.length === 0 && (isAimed || !isPickedUp);
  const paint = (zone: string): string => `The ${zone} zone is empty. Paint where this applies.`;
  return [
    ["damage", reachesNobody && ability.damage > 0, paint("damage")],
    ["heal", reachesNobody && ability.heal > 0, paint("damage")],
    ["status", reachesNobody && !!status, paint("damage")],
    ["speedChange", status === "speed" && speedChange === 0, "A change of 0 does nothing."],
    ["speedChange", status !== "speed" && speedChange !== 0, "This needs the status Speed change."],
    ["tag", !!ability.tag && zones.tag.length === 0, paint("tag")],
    ["tag", !ability.tag && zones.tag.length > 0, "The tag zone is painted. Choose what goes there."],
    ["spawn", !!ability.spawn && zones.spawn.length === 0, paint("spawn")],
    ["spawn", !ability.spawn && zones.spawn.length > 0, "The spawn zone is painted. Choose who appears."],
    [
      "zones.cast",
      isAimed && !ability.anyTile && zones.cast.length === 0,
      "It can't be aimed anywhere. Paint the cast zone, or tick Any tile.",
    ],
  ];
}
