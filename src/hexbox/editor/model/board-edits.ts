import { english } from "../../../language/markup.ts";
import { allOf } from "../../../language/text.ts";
import { type HexTile, readHexTile, tileName } from "../../rules/hex.ts";
import { type Level, lookUp, type Placement } from "../../rules/level.ts";
import type { LevelSection } from "../../rules/level-problems.ts";
import {
  allTiles,
  BLOCKED,
  heightAt,
  isOnMap,
  isOpen,
  MAX_HEIGHT,
  readMap,
  type Terrain,
  writeMap,
} from "../../rules/map.ts";
import { NOUNS, nameOf } from "./definitions.ts";
import { flatMap } from "./level-file.ts";

export type PieceSection = Exclude<LevelSection, "abilities">;
/** A number sets that height, `BLOCKED` included. */
export type Brush = "cycle" | number;

export function placed({ unit, enemy, tag = "" }: Placement): { section: PieceSection; id: string } {
  if (unit !== undefined) return { section: "units", id: unit };
  return enemy === undefined ? { section: "tags", id: tag } : { section: "enemies", id: enemy };
}

export function placedName(level: Level, placement: Placement): string {
  const { section, id } = placed(placement);
  return nameOf(level, section, id);
}

/** "Rat (C1 and D1) and Keg (D2)": every piece of `before` that is not in `after`. */
export function piecesLost(before: Level, after: Level): string {
  const kept = new Set(after.place.map((placement) => JSON.stringify(placement)));
  const tiles = new Map<string, string[]>();
  for (const placement of before.place.filter((one) => !kept.has(JSON.stringify(one)))) {
    const name = placedName(before, placement);
    tiles.set(name, [...(tiles.get(name) ?? []), placement.at]);
  }
  return english(
    allOf(
      [...tiles].map(([name, at]) => `${name} (${english(allOf(at))})`),
      Infinity,
    ),
  );
}

/** A piece that loses its ground is taken off. */
export function paintTile(level: Level, tile: HexTile, brush: Brush): void {
  const terrain = readMap(level.map);
  terrain.heights[tile] = brush === "cycle" ? (heightAt(terrain, tile) + 1) % (MAX_HEIGHT + 1) : brush;
  setTerrain(level, terrain);
}

/** Grows or shrinks at the right and the bottom. */
export function resize(level: Level, columns: number, rows: number): void {
  const old = readMap(level.map);
  const terrain = readMap(flatMap(columns, rows));
  for (const tile of allTiles(terrain)) if (isOnMap(old, tile)) terrain.heights[tile] = heightAt(old, tile);
  setTerrain(level, terrain);
}

function setTerrain(level: Level, terrain: Terrain): void {
  level.map = writeMap(terrain);
  level.place = level.place.filter(({ at }) => isOpen(terrain, readHexTile(at)));
}

/** Takes off the section's piece that is in the way, or else places a copy. Gives the reason if it can do neither. */
export function togglePiece(
  level: Level,
  section: PieceSection,
  id: string,
  tile: HexTile,
): string | undefined {
  const at = tileName(tile);
  const copy: Placement = { [NOUNS[section]]: id, at };
  const isPlain = ({ tag }: Placement): boolean => tag !== undefined && lookUp(level.tags, tag).hp === 0;
  const rivals = level.place.filter((other) => other.at === at && isPlain(other) === isPlain(copy));
  const own = rivals.filter((other) => placed(other).section === section);
  const doomed = own.find((other) => placed(other).id === id) ?? own[0];
  if (doomed) level.place = level.place.filter((other) => other !== doomed);
  else if (rivals[0])
    return `${at} holds ${placedName(level, rivals[0])}. Take it off in the ${placed(rivals[0]).section} tab first.`;
  else if (heightAt(readMap(level.map), tile) === BLOCKED)
    return `${at} is blocked. Give it a height in the map tab first.`;
  else level.place.push(copy);
  return undefined;
}
