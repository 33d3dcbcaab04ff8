import type { Battle, Body, Unit } from "./battle.ts";
import { facingToward, type HexDirection, type HexTile, type Offset, rotate, shift, turn } from "./hex.ts";
import type { Ability } from "./level.ts";
import { allTiles, isOpen, type Terrain } from "./map.ts";

/** The tiles that a cast touches, each zone in the order written. */
export interface Footprint {
  damage: HexTile[];
  height: { tile: HexTile; amount: number }[];
  push: { tile: HexTile; direction: HexDirection }[];
  tag: HexTile[];
  spawn: HexTile[];
}

/** `from` is the caster's tile; a linked ability is cast from the tile it is aimed at. */
export function footprint(terrain: Terrain, ability: Ability, from: HexTile, aim: HexTile): Footprint {
  const { zones } = ability;
  const facing = ability.rotatable && from !== aim ? facingToward(from, aim) : "e";
  const lay = <Entry extends Offset, Laid>(
    zone: Entry[],
    make: (tile: HexTile, entry: Entry) => Laid,
  ): Laid[] => layZone(terrain, zone, aim, facing, make);
  return {
    damage: lay(zones.damage, itself),
    height: lay(zones.height, (tile, entry) => ({ tile, amount: entry[2] })),
    push: lay(zones.push, (tile, entry) => ({ tile, direction: turn(entry[2], facing) })),
    tag: ability.tag === null ? [] : lay(zones.tag, itself),
    spawn: ability.spawn === null ? [] : layZone(terrain, zones.spawn, aim, "e", itself),
  };
}

/** Without what can never happen: a caster moves only to an empty tile, so nobody is hit or shoved there. */
export function shownFootprint(terrain: Terrain, ability: Ability, from: HexTile, aim: HexTile): Footprint {
  const zones = footprint(terrain, ability, from, aim);
  if (!ability.moveCaster || from === aim) return zones;
  const damage = zones.damage.filter((tile) => tile !== aim);
  return { ...zones, damage, push: zones.push.filter(({ tile }) => tile !== aim) };
}

/** The bodies in the damage and push zones; one in both is listed twice. */
export function bodiesTouched(battle: Battle, caster: Unit, ability: Ability, aim: HexTile): Body[] {
  const { damage, push } = footprint(battle, ability, caster.at, aim);
  return [...damage, ...push.map(({ tile }) => tile)]
    .map((tile) => battle.bodies[tile])
    .filter((body) => !!body);
}

export function worksOnEmptyTiles({ moveCaster, spawn, tag, zones }: Ability): boolean {
  return moveCaster || spawn !== null || tag !== null || zones.height.length > 0;
}

/** How many entries `footprint` looks at. */
export function footprintSize({ zones }: Ability): number {
  return (
    zones.damage.length + zones.height.length + zones.push.length + zones.tag.length + zones.spawn.length
  );
}

/** The tiles in the ability's range, whatever stands on them. */
export function castRange(terrain: Terrain, ability: Ability, from: HexTile): HexTile[] {
  if (ability.anyTile) return allTiles(terrain).filter((tile) => isOpen(terrain, tile));
  return layZone(terrain, ability.zones.cast, from, "e", itself);
}

/** Every tile at which the caster may aim the ability. */
export function aims(battle: Battle, caster: Unit, ability: Ability): HexTile[] {
  return castRange(battle, ability, caster.at).filter((tile) => hasRoomFor(battle, caster, ability, tile));
}

/** An ability that moves its caster can't be aimed at another body. */
export function hasRoomFor(battle: Battle, caster: Unit, ability: Ability, tile: HexTile): boolean {
  return !ability.moveCaster || tile === caster.at || !battle.bodies[tile];
}

function itself(tile: HexTile): HexTile {
  return tile;
}

function layZone<Entry extends Offset, Laid>(
  terrain: Terrain,
  zone: Entry[],
  centre: HexTile,
  facing: HexDirection,
  make: (tile: HexTile, entry: Entry) => Laid,
): Laid[] {
  const laid: Laid[] = [];
  for (const entry of zone) {
    const tile = shift(centre, rotate(entry, facing));
    if (isOpen(terrain, tile)) laid.push(make(tile, entry));
  }
  return laid;
}
