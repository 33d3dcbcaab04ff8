import { hexTileAt, readHexTile, tileName } from "./hex.ts";
import type { FieldFault, Level } from "./level.ts";
import { cellsOf, isOnMap, isOpen, readMap } from "./map.ts";
import type { JsonFault } from "./read-json.ts";

export type FieldPath = (string | number)[];

export type LevelFault =
  | JsonFault
  | { code: "tooLarge"; mostBytes: number }
  | { code: "field"; fault: FieldFault }
  | { code: "slip"; meant: string }
  | { code: "unevenRow"; wanted: number; width: number }
  | { code: "undefinedId"; id: string; section: LevelSection }
  | { code: "offMap"; at: string; corner: string }
  | { code: "blockedTile"; at: string }
  | { code: "stacked"; at: string; earlier: number; isPlainTag: boolean }
  | { code: "noSide"; side: "unit" | "enemy" }
  | { code: "longId"; length: number };

/** `path` is empty for the file as a whole. */
export type LevelProblem = LevelFault & { path: FieldPath };

/** A level may be like this while it is being made: it can be drawn and edited, but not played. */
export function isUnfinished({ code }: LevelProblem): boolean {
  return code === "stacked" || code === "noSide";
}

export const SECTIONS = ["tags", "abilities", "units", "enemies"] as const;
export type LevelSection = (typeof SECTIONS)[number];

const SECTION_OF = { unit: "units", enemy: "enemies", tag: "tags" } as const;

interface Reference {
  path: FieldPath;
  section: LevelSection;
  id: string;
}

/** Every field that names a tag, an ability or a template. */
export function references(level: Level): Reference[] {
  const found: Reference[] = [];
  const add = (section: LevelSection, id: string | null | undefined, ...path: FieldPath): void => {
    if (typeof id === "string") found.push({ path, section, id });
  };
  for (const [id, tag] of Object.entries(level.tags)) {
    for (const link of ["onDestroyed", "onExpired", "onPickup"] as const)
      add("abilities", tag[link], "tags", id, link);
    add("abilities", tag.periodic.cast, "tags", id, "periodic", "cast");
  }
  for (const [id, { tag, spawn }] of Object.entries(level.abilities)) {
    add("tags", tag, "abilities", id, "tag");
    for (const key of ["unit", "enemy"] as const)
      add(SECTION_OF[key], spawn?.[key], "abilities", id, "spawn", key);
  }
  for (const section of ["units", "enemies"] as const)
    for (const [id, { abilities }] of Object.entries(level[section]))
      for (const [index, ability] of abilities.entries())
        add("abilities", ability, section, id, "abilities", index);
  for (const [index, placement] of level.place.entries())
    for (const key of ["unit", "enemy", "tag"] as const)
      add(SECTION_OF[key], placement[key], "place", index, key);
  return found;
}

/** The object or list that holds the field at `path`. */
export function ownerOf(level: Level, path: FieldPath): object {
  return path.slice(0, -1).reduce<object>((owner, key) => Reflect.get(owner, key), level);
}

/** Changes ids in place, with every field that names them. The section keeps its order. */
export function replaceIds(level: Level, section: LevelSection, replacements: Map<string, string>): void {
  for (const { path, section: named, id } of references(level))
    if (named === section && replacements.has(id))
      Reflect.set(ownerOf(level, path), path.at(-1) ?? "", replacements.get(id));
  const entries = Object.entries(level[section]).map(([id, one]) => [replacements.get(id) ?? id, one]);
  level[section] = Object.fromEntries(entries);
}

/** A key as a message shows it. A file may repeat one long key in thousands of problems. */
export function brief(key: string): string {
  return key.length > 40 ? `${key.slice(0, 39).replace(/[\ud800-\udbff]$/, "")}…` : key;
}

/** What is wrong between the fields of a level whose every field is sound. */
export function crossFieldProblems(level: Level): LevelProblem[] {
  const uneven = unevenRows(level);
  return [
    ...uneven,
    ...missingDefinitions(level),
    ...(uneven.length ? [] : misplaced(level)),
    ...missingSides(level),
  ];
}

function unevenRows({ map }: Level): LevelProblem[] {
  const widths = map.map((row) => cellsOf(row).length);
  const [wanted = 0] = widths;
  return widths.flatMap((width, row) =>
    width === wanted ? [] : { path: ["map", row], code: "unevenRow", wanted, width },
  );
}

function missingDefinitions(level: Level): LevelProblem[] {
  return references(level)
    .filter(({ section, id }) => !Object.hasOwn(level[section], id))
    .map((reference) => ({ ...reference, code: "undefinedId" }));
}

function misplaced(level: Level): LevelProblem[] {
  const terrain = readMap(level.map);
  const corner = tileName(hexTileAt(terrain.columns - 1, terrain.rows - 1));
  const taken = new Map<string, number>();
  return level.place.flatMap(({ tag, at }, index): LevelProblem | [] => {
    const path = ["place", index, "at"];
    const tile = readHexTile(at);
    if (tile === undefined || !isOnMap(terrain, tile)) return { path, code: "offMap", at, corner };
    if (!isOpen(terrain, tile)) return { path, code: "blockedTile", at };
    const isPlainTag = tag !== undefined && !level.tags[tag]?.hp;
    const earlier = taken.get(`${at} ${isPlainTag}`);
    if (earlier !== undefined) return { path, code: "stacked", at, earlier, isPlainTag };
    taken.set(`${at} ${isPlainTag}`, index);
    return [];
  });
}

function missingSides({ place }: Level): LevelProblem[] {
  return (["unit", "enemy"] as const)
    .filter((side) => place.every((placement) => placement[side] === undefined))
    .map((side) => ({ path: ["place"], code: "noSide", side }));
}
