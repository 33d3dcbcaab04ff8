import type { Battle, Body } from "./battle.ts";
import { hexDistance, hexTileAt, lengthOf, MAX_SIDE, type Offset } from "./hex.ts";
import type { Level } from "./level.ts";
import { type LevelProblem, type LevelSection, replaceIds, SECTIONS } from "./level-problems.ts";

// A file's size doesn't bound its cost: every piece and every stored cast repeats an id, and every aim reads a zone.

export const MAX_ID_LENGTH = 100;
/** More than is ever shown of a name or a description. */
const MAX_TEXT_LENGTH = 500;
const LONGEST_OFFSET = hexDistance(hexTileAt(0, 0), hexTileAt(MAX_SIDE - 1, MAX_SIDE - 1));

/** Why a sound level is not taken as an upload. */
export function costProblems(level: Level): LevelProblem[] {
  return SECTIONS.flatMap((section) =>
    [...shortIds(level, section).keys()].map((id) => ({
      path: [section, id],
      code: "longId",
      length: id.length,
    })),
  );
}

/** What stands for each id that is over the limit. It is just over the limit itself, so it is no other's id. */
export function shortIds(level: Level, section: LevelSection): Map<string, string> {
  return new Map(
    Object.keys(level[section]).flatMap((id, index) =>
      id.length > MAX_ID_LENGTH
        ? [[id, `${id.slice(0, MAX_ID_LENGTH).replace(/[\ud800-\udfff]/g, "?")}~${index}`]]
        : [],
    ),
  );
}

/** Whether there is a board on which the offset leads from one tile to another. */
export function fitsABoard(offset: Offset): boolean {
  return lengthOf(offset) <= LONGEST_OFFSET;
}

/** A copy that plays and looks the same, without overlong ids and texts, or zone entries that never land. */
export function compactLevel(original: Level): Level {
  const level = structuredClone(original);
  for (const section of SECTIONS) {
    replaceIds(level, section, shortIds(level, section));
    for (const one of Object.values(level[section])) one.name = one.name.slice(0, MAX_TEXT_LENGTH);
  }
  level.name = level.name.slice(0, MAX_TEXT_LENGTH);
  for (const one of [level, ...Object.values(level.tags)])
    one.description = one.description.slice(0, MAX_TEXT_LENGTH);
  for (const { zones } of Object.values(level.abilities))
    for (const [zone, entries] of Object.entries(zones)) Reflect.set(zones, zone, entries.filter(fitsABoard));
  return level;
}

/** For a battle that was begun on a level that was not compact. */
export function compactBattle(battle: Battle): Battle {
  const { level } = battle;
  const ids = {
    ally: shortIds(level, "units"),
    enemy: shortIds(level, "enemies"),
    tag: shortIds(level, "tags"),
  };
  const compact = <One extends Body>(piece: One | null): One | null =>
    piece && { ...piece, id: ids[piece.kind].get(piece.id) ?? piece.id };
  return {
    ...battle,
    level: compactLevel(level),
    bodies: battle.bodies.map(compact),
    tags: battle.tags.map(compact),
  };
}
