import { readTile, type Tile, tileName } from "../../rules/hex.ts";
import { type Level, lookUp, type Placement } from "../../rules/level.ts";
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
import { NOUNS, nameOf, type Section } from "./definitions.ts";
import { flatMap } from "./level-file.ts";

export type PieceSection = Exclude<Section, "abilities">;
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

/** Gives the pieces that lost their ground, which are taken off. */
export function paintTile(level: Level, tile: Tile, brush: Brush): Placement[] {
  const terrain = readMap(level.map);
  terrain.heights[tile] = brush === "cycle" ? (heightAt(terrain, tile) + 1) % (MAX_HEIGHT + 1) : brush;
  return setTerrain(level, terrain);
}

/** Grows or shrinks at the right and the bottom. Gives the pieces that were cut off. */
export function resize(level: Level, columns: number, rows: number): Placement[] {
  const old = readMap(level.map);
  const terrain = readMap(flatMap(columns, rows));
  for (const tile of allTiles(terrain)) if (isOnMap(old, tile)) terrain.heights[tile] = heightAt(old, tile);
  return setTerrain(level, terrain);
}

function setTerrain(level: Level, terrain: Terrain): Placement[] {
  const hasGround = ({ at }: Placement): boolean => isOpen(terrain, readTile(at));
  const lost = level.place.filter((placement) => !hasGround(placement));
  level.map = writeMap(terrain);
  level.place = level.place.filter(hasGround);
  return lost;
}

/** Takes off the section's piece that is in the way, or else places a copy. Gives the reason if it can do neither. */
export function togglePiece(level: Level, section: PieceSection, id: string, tile: Tile): string | undefined {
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
