import { type Level, lookUp } from "../../rules/level.ts";
import { type FieldPath, references } from "../../rules/level-problems.ts";
import { LINKS, tryCast } from "../../rules/trial.ts";
import { keyFor } from "../../text/names.ts";
import { aimChecks, effectChecks } from "./ability-checks.ts";
import { placed } from "./board-edits.ts";
import { type Check, setting } from "./checks.ts";
import { addDefinition, NOUNS, rename } from "./definitions.ts";
import { linkChecks, tagChecks } from "./tag-checks.ts";
import { paintAround } from "./zone-edits.ts";

export interface Hint {
  /** The field to show it by; a section alone stands for that section's board. */
  path: FieldPath;
  text: string;
  fix?: { label: string; apply(copy: Level): void };
}

export function hintsFor(level: Level, builtIn: readonly Level[]): Hint[] {
  const uses = new Map<string, Set<unknown>>();
  for (const { section, id, path } of references(level))
    if (section === "abilities") uses.set(id, (uses.get(id) ?? new Set()).add(path[2]));
  return [
    ...hints([], (copy) => copy, nameChecks(level, builtIn)),
    ...Object.entries(level.tags).flatMap(([id, tag]) =>
      hints(["tags", id], (copy) => lookUp(copy.tags, id), [
        ...tagChecks(level, tag),
        ...LINKS.flatMap((link) => linkChecks(level, tag, link)),
      ]),
    ),
    ...Object.entries(level.abilities).flatMap(([id, ability]) => {
      const usedAs = uses.get(id) ?? new Set();
      return hints(["abilities", id], (copy) => lookUp(copy.abilities, id), [
        ...effectChecks(ability, usedAs),
        ...aimChecks(level, ability, usedAs),
      ]);
    }),
    ...(["units", "enemies"] as const).flatMap((side) => unarmedHints(level, side)),
  ];
}

function hints<Owner>(path: FieldPath, ownerIn: (copy: Level) => Owner, checks: Check<Owner>[]): Hint[] {
  return checks
    .filter(([, applies]) => applies)
    .map(([field, , text, fix]) => ({
      path: [...path, ...field.split(".")],
      text,
      fix: fix && { label: fix[0], apply: (copy) => fix[1](ownerIn(copy), copy) },
    }));
}

function nameChecks({ name }: Level, builtIn: readonly Level[]): Check<Level>[] {
  const key = keyFor(name);
  const isTaken = builtIn.some((other) => keyFor(other.name) === key);
  const numbered = setting<Level>("Add “II”", { name: `${name} II` });
  return [
    ["name", isTaken, "A built-in level has this name. Change it before you upload.", numbered],
    ["name", !key && name.trim() !== "", "Put a letter or a digit in the name before you upload."],
  ];
}

/** One unit without abilities may be meant; a whole side seldom is. */
function unarmedHints(level: Level, side: "units" | "enemies"): Hint[] {
  const ids = level.place.map(placed).flatMap(({ section, id }) => (section === side ? id : []));
  const abilities = new Set(ids.flatMap((id) => lookUp(level[side], id).abilities));
  const [first] = ids;
  const doesSomething = (id: string): boolean => tryCast(level, lookUp(level.abilities, id)).size > 0;
  if (first === undefined || [...abilities].some(doesSomething)) return [];
  const apply = (copy: Level): void => {
    const strike = strikeIn(copy);
    for (const id of new Set(ids)) lookUp(copy[side], id).abilities.push(strike);
  };
  return [
    {
      path: [side, first, "abilities"],
      text: `No ${NOUNS[side]} on the board has an ability that does anything, so this side can only walk.`,
      fix: { label: "Give it a strike", apply },
    },
  ];
}

function strikeIn(level: Level): string {
  if (level.abilities.strike && tryCast(level, level.abilities.strike).has("damage")) return "strike";
  const id = rename(level, "abilities", addDefinition(level, "abilities"), "Strike", true);
  const strike = lookUp(level.abilities, id);
  strike.damage = 3;
  strike.zones.damage.push([0, 0]);
  paintAround(strike.zones.cast);
  return id;
}
