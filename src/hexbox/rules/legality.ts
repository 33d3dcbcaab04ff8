import { type Battle, templateOf, type Unit } from "./battle.ts";
import { type HexTile, hexDistance } from "./hex.ts";
import { lookUp } from "./level.ts";
import { isOnMap, isOpen } from "./map.ts";
import { reach, speedOf, stepCost } from "./paths.ts";
import { aims, castRange, hasRoomFor } from "./zones.ts";

export type BattleRefusal =
  | { code: "over" | "alreadyMoved" | "alreadyCast" }
  | { code: "offBoard" | "blocked" | "occupied" | "revisited" | "noPath"; tile: HexTile }
  | { code: "notAdjacent" | "cliff"; from: HexTile; tile: HexTile }
  | { code: "tooFar"; tile: HexTile; cost: number; speed: number }
  | { code: "notItsAbility"; ability: string; own: string[] }
  | { code: "outOfRange"; tile: HexTile; aims: HexTile[] };

/** The path that a move's tiles stand for, or why there is none. */
export function checkWalk(battle: Battle, unit: Unit, tiles: HexTile[]): HexTile[] | BattleRefusal {
  if (battle.activation?.moved) return { code: "alreadyMoved" };
  const speed = speedOf(battle, unit);
  const tile = tiles.at(-1) ?? unit.at;
  if (tile === unit.at) return { code: "revisited", tile };
  const refusal = tiles.map((one) => checkGround(battle, one)).find((one) => one !== undefined);
  if (refusal) return refusal;
  if (battle.bodies[tile]) return { code: "occupied", tile };

  if (tiles.length === 1) {
    const route = reach(battle, unit).get(tile) ?? reach(battle, unit, Number.MAX_VALUE).get(tile);
    if (!route) return { code: "noPath", tile };
    return route.cost > speed ? { code: "tooFar", tile, cost: route.cost, speed } : route.path;
  }
  const cost = pathCost(battle, unit, tiles);
  if (typeof cost !== "number") return cost;
  return cost > speed ? { code: "tooFar", tile, cost, speed } : tiles;
}

export function checkCast(battle: Battle, unit: Unit, id: string, tile: HexTile): BattleRefusal | undefined {
  if (battle.activation?.cast) return { code: "alreadyCast" };
  const own = templateOf(battle.level, unit).abilities;
  if (!own.includes(id)) return { code: "notItsAbility", ability: id, own };
  const ability = lookUp(battle.level.abilities, id);
  const refusal = checkGround(battle, tile);
  if (refusal) return refusal;
  if (!ability.anyTile && !castRange(battle, ability, unit.at).includes(tile))
    return { code: "outOfRange", tile, aims: aims(battle, unit, ability) };
  return hasRoomFor(battle, unit, ability, tile) ? undefined : { code: "occupied", tile };
}

function checkGround(battle: Battle, tile: HexTile): BattleRefusal | undefined {
  if (!isOnMap(battle, tile)) return { code: "offBoard", tile };
  return isOpen(battle, tile) ? undefined : { code: "blocked", tile };
}

function pathCost(battle: Battle, unit: Unit, path: HexTile[]): number | BattleRefusal {
  const visited = new Set([unit.at]);
  let from = unit.at;
  let cost = 0;
  for (const tile of path) {
    if (visited.has(tile)) return { code: "revisited", tile };
    if (hexDistance(from, tile) !== 1) return { code: "notAdjacent", from, tile };
    cost += stepCost(battle, unit, from, tile);
    if (cost === Infinity)
      return battle.bodies[tile] ? { code: "occupied", tile } : { code: "cliff", from, tile };
    visited.add(tile);
    from = tile;
  }
  return cost;
}
