import { count } from "../../../language/english.ts";
import { type Level, levelSchema, lookUp } from "../../rules/level.ts";
import {
  type FieldPath,
  type LevelSection,
  ownerOf,
  references,
  replaceIds,
} from "../../rules/level-problems.ts";
import { MAX_ID_LENGTH } from "../../rules/limits.ts";
import { keyFor, shortName } from "../../text/names.ts";

// The functions that change a level do so in place: they are handed a copy.

export const NOUNS = { tags: "tag", abilities: "ability", units: "unit", enemies: "enemy" } as const;
type Definition = Level[LevelSection][string];

export function isSection(name: unknown): name is LevelSection {
  return typeof name === "string" && Object.hasOwn(NOUNS, name);
}

export function definitionsIn(level: Level, section: LevelSection): Record<string, Definition> {
  return level[section];
}

export function nameOf(level: Level, section: LevelSection, id: string): string {
  return shortName(lookUp(definitionsIn(level, section), id).name);
}

/** A new definition at the format's defaults. Gives its id. */
export function addDefinition(level: Level, section: LevelSection): string {
  const defaults = levelSchema.parse({ map: ["0"], place: [], [section]: { new: {} } });
  return insert(level, section, lookUp(definitionsIn(defaults, section), "new"), `New ${NOUNS[section]}`);
}

export function copyDefinition(level: Level, section: LevelSection, id: string): string {
  const original = lookUp(definitionsIn(level, section), id);
  return insert(level, section, structuredClone(original), original.name.replace(/ \d+$/, ""));
}

function insert(level: Level, section: LevelSection, definition: Definition, stem: string): string {
  const all = definitionsIn(level, section);
  const names = new Set(Object.values(all).map(({ name }) => name));
  let name = stem;
  for (let number = 2; names.has(name); number++) name = `${stem} ${number}`;
  const id = freeId(level, section, name);
  all[id] = { ...definition, name };
  return id;
}

function idStem(section: LevelSection, name: string): string {
  const key = keyFor(name);
  // An object lists keys that are numbers first, which would reorder the section.
  return /^\d*$/.test(key) ? `${NOUNS[section]}${key}` : key;
}

function freeId(level: Level, section: LevelSection, name: string, own?: string): string {
  const stem = idStem(section, name);
  let id = stem;
  for (let number = 2; id !== own && Object.hasOwn(level[section], id); number++) id = `${stem}-${number}`;
  return id;
}

/** Whether the id is one that the definition's name would have been given. */
export function isMadeFromName(level: Level, section: LevelSection, id: string): boolean {
  const { name } = lookUp(definitionsIn(level, section), id);
  return [id, id.replace(/-\d+$/, "")].includes(idStem(section, name));
}

/** Gives the id, which is made anew from the name if it `follows`. */
export function rename(
  level: Level,
  section: LevelSection,
  id: string,
  name: string,
  follows: boolean,
): string {
  const definition = lookUp(definitionsIn(level, section), id);
  definition.name = name.trim() || id;
  const next = follows ? freeId(level, section, definition.name, id) : id;
  changeId(level, section, id, next);
  return next;
}

/** What the schema can't see of a new id. */
export function idProblem(level: Level, section: LevelSection, id: string, next: string): string | undefined {
  if (next === "__proto__") return "is reserved: pick another";
  if (next.length > MAX_ID_LENGTH) return `may have at most ${MAX_ID_LENGTH} characters`;
  if (next === id || !Object.hasOwn(level[section], next)) return undefined;
  return `is taken by ${nameOf(level, section, next)}: pick another`;
}

export function changeId(level: Level, section: LevelSection, id: string, next: string): void {
  replaceIds(level, section, new Map([[id, next]]));
}

/** Also takes it off the board and out of every field that names it. */
export function removeDefinition(level: Level, section: LevelSection, id: string): void {
  // Last first, so that taking an item out of a list moves none that is still to go.
  for (const path of pathsTo(level, section, id).toReversed()) {
    const goesWithOwner = path[0] === "place" || path[2] === "spawn";
    const doomed = goesWithOwner ? path.slice(0, -1) : path;
    const owner = ownerOf(level, doomed);
    if (Array.isArray(owner)) owner.splice(Number(doomed.at(-1)), 1);
    else Reflect.set(owner, doomed.at(-1) ?? "", null);
  }
  delete level[section][id];
}

const ROLES: Record<string, string> = {
  onDestroyed: "casts it when destroyed",
  onExpired: "casts it when it expires",
  onPickup: "casts it when picked up",
  periodic: "casts it periodically",
  tag: "places it",
  spawn: "summons it",
  abilities: "can cast it",
};

/** "Barrel casts it when destroyed", "it is on 2 tiles". */
export function usesOf(level: Level, section: LevelSection, id: string): string[] {
  const paths = pathsTo(level, section, id);
  const uses = paths.flatMap(([owner, ownerId, field = ""]) =>
    isSection(owner) ? `${nameOf(level, owner, String(ownerId))} ${ROLES[field]}` : [],
  );
  const copies = paths.length - uses.length;
  return copies > 0 ? [`it is on ${count(copies, "tile")}`, ...uses] : uses;
}

function pathsTo(level: Level, section: LevelSection, id: string): FieldPath[] {
  return references(level)
    .filter((reference) => reference.section === section && reference.id === id)
    .map(({ path }) => path);
}
