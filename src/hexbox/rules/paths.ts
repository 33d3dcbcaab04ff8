import { type Battle, templateOf, type Unit } from "./battle.ts";
import { type HexTile, hexNeighbours } from "./hex.ts";
import { lookUp } from "./level.ts";
import { heightAt, isOpen, type Terrain } from "./map.ts";
import { CLIFF } from "./shove.ts";

export interface Route {
  /** Without its start. */
  path: HexTile[];
  cost: number;
}

export function speedOf({ level }: Battle, unit: Unit): number {
  const { speed } = templateOf(level, unit);
  return Math.max(Math.min(speed, level.rules.minSpeed), speed + unit.speedChange);
}

/** The cost of a step to a neighbouring tile, bodies aside; infinite if the ground forbids it. */
export function groundCost(terrain: Terrain, flying: boolean, from: HexTile, to: HexTile): number {
  if (!isOpen(terrain, to)) return Infinity;
  if (flying) return 1;
  const rise = heightAt(terrain, to) - heightAt(terrain, from);
  if (Math.abs(rise) >= CLIFF) return Infinity;
  return rise > 0 ? 2 : 1;
}

export function stepCost(battle: Battle, unit: Unit, from: HexTile, to: HexTile): number {
  const { flying } = templateOf(battle.level, unit);
  return !flying && battle.bodies[to] ? Infinity : groundCost(battle, flying, from, to);
}

/** The cheapest route to each tile where the unit could end a move; of equals, the first by its directions. */
export function reach(battle: Battle, unit: Unit, speed = speedOf(battle, unit)): Map<HexTile, Route> {
  return cheapestRoutes(battle, unit, speed, (from, to) => stepCost(battle, unit, from, to));
}

/** For each tile whose cheapest route walks over a trap, the cheapest that doesn't, if one is within speed. */
export function detours(battle: Battle, unit: Unit, direct: Map<HexTile, Route>): Map<HexTile, Route> {
  const crossesTrap = (route?: Route): boolean =>
    !!route?.path.slice(0, -1).some((tile) => isTrap(battle, tile));
  if (templateOf(battle.level, unit).flying || ![...direct.values()].some(crossesTrap)) return new Map();
  const routes = cheapestRoutes(battle, unit, speedOf(battle, unit), (from, to) =>
    from !== unit.at && isTrap(battle, from) ? Infinity : stepCost(battle, unit, from, to),
  );
  return new Map([...routes].filter(([tile]) => crossesTrap(direct.get(tile))));
}

/** Whether the tile holds a collectible that goes off as a walker enters. */
export function isTrap({ level, tags }: Battle, tile: HexTile): boolean {
  const tag = tags[tile];
  if (!tag) return false;
  const { collectible, triggerOnPass } = lookUp(level.tags, tag.id);
  return collectible && triggerOnPass;
}

type Pricing = (from: HexTile, to: HexTile) => number;

function cheapestRoutes(battle: Battle, unit: Unit, speed: number, price: Pricing): Map<HexTile, Route> {
  const costs = costsFrom(unit.at, speed, price);
  const routes = new Map<HexTile, Route>();
  // Depth first along cheapest steps, in the order of the directions: the first arrival is the one wanted.
  const follow = (from: HexTile, { path, cost: spent }: Route): void => {
    for (const to of hexNeighbours(from)) {
      const cost = spent + price(from, to);
      if (routes.has(to) || cost !== costs.get(to)) continue;
      const route = { path: [...path, to], cost };
      routes.set(to, route);
      follow(to, route);
    }
  };
  follow(unit.at, { path: [], cost: 0 });
  for (const tile of routes.keys()) if (battle.bodies[tile]) routes.delete(tile);
  return routes;
}

function costsFrom(start: HexTile, speed: number, price: Pricing): Map<HexTile, number> {
  const costs = new Map([[start, 0]]);
  const byCost: HexTile[][] = [[start]];
  for (let spent = 0; spent < byCost.length; spent++)
    for (const from of byCost[spent] ?? [])
      for (const to of hexNeighbours(from)) {
        const cost = spent + price(from, to);
        if (cost > speed || cost >= (costs.get(to) ?? Infinity)) continue;
        costs.set(to, cost);
        byCost[cost] ??= [];
        byCost[cost].push(to);
      }
  return costs;
}
