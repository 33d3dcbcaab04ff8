import { type Battle, type BattleTag, isUnit, templateOf, type Unit } from "../rules/battle.ts";
import { type HexTile, hexDistance, hexNeighbours, shift } from "../rules/hex.ts";
import { isHarmful, lookUp } from "../rules/level.ts";
import { isOpen } from "../rules/map.ts";
import { groundCost } from "../rules/paths.ts";

/** Where a unit wants to go, worked out once for a decision. */
export interface Approach {
  /** By tile: the cost of getting from there to a tile with a target in range. */
  costs: Map<HexTile, number>;
  /** The objects that stand on the cheapest way. */
  obstacles: Set<BattleTag["serial"]>;
}

/** A detour longer than this is worse than breaking through. */
const OBSTACLE_COST = 5;
/** Enough for a range of 4 with each of a few abilities. */
const MAX_OFFSETS = 120;
const MAX_TARGETS = 24;

export function planApproach(battle: Battle, unit: Unit): Approach {
  const { flying } = templateOf(battle.level, unit);
  const costs = new Map(goals(battle, unit).map((tile) => [tile, 0]));
  const onward = new Map<HexTile, HexTile>();
  const byCost = [[...costs.keys()]];
  for (let spent = 0; spent < byCost.length; spent++)
    for (const to of byCost[spent] ?? [])
      for (const from of hexNeighbours(to)) {
        const isBarred = !flying && battle.bodies[to]?.kind === "tag";
        const cost = spent + groundCost(battle, flying, from, to) + (isBarred ? OBSTACLE_COST : 0);
        if (!isOpen(battle, from) || cost >= (costs.get(from) ?? Infinity)) continue;
        costs.set(from, cost);
        onward.set(from, to);
        byCost[cost] ??= [];
        byCost[cost].push(from);
      }

  const obstacles = new Set<number>();
  for (let tile = onward.get(unit.at); tile !== undefined && !flying; tile = onward.get(tile)) {
    const body = battle.bodies[tile];
    if (body?.kind === "tag") obstacles.add(body.serial);
  }
  return { costs, obstacles };
}

/** The free tiles from which it can harm a foe or, if it harms nobody, help a friend. */
function goals(battle: Battle, unit: Unit): HexTile[] {
  const abilities = templateOf(battle.level, unit).abilities.map((id) => lookUp(battle.level.abilities, id));
  const harmful = abilities.filter(isHarmful);
  const others = battle.bodies.filter(isUnit).filter((other) => other !== unit);
  const friends = others.filter(({ kind }) => kind === unit.kind);
  const isHelper = harmful.length === 0 && abilities.length > 0 && friends.length > 0;
  const targets = (isHelper ? friends : others.filter(({ kind }) => kind !== unit.kind))
    .sort((a, b) => hexDistance(unit.at, a.at) - hexDistance(unit.at, b.at))
    .slice(0, MAX_TARGETS);
  const offsets = (isHelper ? abilities : harmful)
    .flatMap(({ zones }) => zones.cast.slice(0, MAX_OFFSETS))
    .filter(([q, r]) => q !== 0 || r !== 0)
    .slice(0, MAX_OFFSETS);
  const tiles = targets.flatMap(({ at }): readonly (HexTile | undefined)[] =>
    offsets.length > 0 ? offsets.map(([q, r]) => shift(at, [-q, -r])) : hexNeighbours(at),
  );
  const open = tiles.filter((tile) => isOpen(battle, tile));
  const free = open.filter((tile) => tile === unit.at || !isUnit(battle.bodies[tile]));
  return free.length > 0 ? free : targets.map(({ at }) => at);
}
