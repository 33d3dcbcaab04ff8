import { type Battle, type BattlePiece, isUnit, type Unit } from "./rules/battle.ts";
import type { BattleEvent } from "./rules/event.ts";
import { columnOf, type HexTile, hexDistance } from "./rules/hex.ts";
import { isHarmful, lookUp } from "./rules/level.ts";
import { preview } from "./rules/play.ts";
import { aims, footprint, footprintSize, worksOnEmptyTiles } from "./rules/zones.ts";
import type { Allowance } from "./threats.ts";

/** The work of foreseeing one cast, for a menu. */
const AIM_EFFORT = 20_000;

// In hit points, roughly.
const DEATH = 5;
const STATUS = 1.5;
const NUDGE = 0.5;

type Who = Pick<BattlePiece, "kind" | "id" | "at">;

/** A cast that the active unit could make, and what would come of it. */
export interface ForeseenCast {
  ability: string;
  tile: HexTile;
  /** Absent if it sets off too much to foresee. */
  events?: BattleEvent[];
  /** Above 0 if it does the caster's side more good than harm. */
  gain: number;
  /** The units of the caster's side that it harms, or leaves in harm's way. */
  hurt: Who[];
}

export function byName(a: HexTile, b: HexTile): number {
  return columnOf(a) - columnOf(b) || a - b;
}

/** Every aim of an ability, the best first. One that hurts the caster's side is first only if all do. */
export function rankAims(battle: Battle, unit: Unit, ability: string, allowance: Allowance): ForeseenCast[] {
  const definition = lookUp(battle.level.abilities, ability);
  const foes = battle.bodies.filter(isUnit).filter(({ kind }) => kind !== unit.kind);
  // What needs no target is most often wanted near a foe.
  const gapAt = (tile: HexTile): number =>
    worksOnEmptyTiles(definition) ? Math.min(...foes.map(({ at }) => hexDistance(at, tile))) : 0;
  const ranked = aims(battle, unit, definition)
    .map((tile) => ({ tile, gap: gapAt(tile) }))
    .sort((a, b) => a.gap - b.gap || byName(a.tile, b.tile))
    .map(({ tile }) => foresee(battle, unit, ability, tile, allowance));
  return harmlessFirst(ranked.sort((a, b) => b.gain - a.gain));
}

export function harmlessFirst<Item extends Pick<ForeseenCast, "hurt">>(items: Item[]): Item[] {
  const first = items.find(({ hurt }) => hurt.length === 0);
  return first ? [first, ...items.filter((item) => item !== first)] : items;
}

export function foresee(
  battle: Battle,
  unit: Unit,
  ability: string,
  tile: HexTile,
  allowance: Allowance,
  maxEffort = AIM_EFFORT,
): ForeseenCast {
  const unknown: ForeseenCast = { ability, tile, gain: 0, hurt: [] };
  if (allowance.left < 0) return unknown;
  const outcome = preview(battle, { type: "cast", ability, aim: tile }, maxEffort);
  if (!outcome.ok) return unknown;
  allowance.left -= outcome.effort;
  if (outcome.effort > maxEffort) return unknown;

  const hurt = new Map<string, Who>();
  let gain = 0;
  for (const event of outcome.events)
    for (const { who, good } of consequences(outcome.battle, event, unit, allowance)) {
      gain += who.kind === unit.kind ? good : -good;
      if (who.kind === unit.kind && good < 0) hurt.set(who.id, who);
    }
  return { ability, tile, events: outcome.events, gain, hurt: [...hurt.values()] };
}

/** Whom an event concerns, and how good it is for them. */
function consequences(
  after: Battle,
  event: BattleEvent,
  caster: Unit,
  allowance: Allowance,
): { who: Who; good: number }[] {
  if (!("who" in event)) return [];
  const { who } = event;
  if (who.kind !== "tag") return [{ who, good: goodFor(event, who.kind === caster.kind) }];
  if (event.type !== "appeared") return [];
  return endangered(after, who, allowance).map((unit) => ({ who: unit, good: -NUDGE }));
}

function goodFor(event: BattleEvent, isFriend: boolean): number {
  switch (event.type) {
    case "hit":
      return -event.amount;
    case "healed":
      return event.amount;
    case "died":
    case "fellIntoPit":
      return -DEATH;
    case "shielded":
      return -STATUS;
    case "appeared":
      return STATUS;
    case "status":
      return event.status === "stun" || (event.status === "speed" && event.speedChange < 0)
        ? -STATUS
        : STATUS;
    case "shoved":
      return isFriend ? 0 : -NUDGE;
    default:
      return 0;
  }
}

/** The units that a new tag will harm if they stay where they are: fire under them, or a bomb beside them. */
function endangered(battle: Battle, { id, at }: Who, allowance: Allowance): Unit[] {
  const { hp, damage, lifetime, onExpired, periodic } = lookUp(battle.level.tags, id);
  const tiles = damage > 0 && hp === 0 ? [at] : [];
  for (const link of [lifetime > 0 ? onExpired : null, periodic.every > 0 ? periodic.cast : null]) {
    const ability = link === null ? undefined : lookUp(battle.level.abilities, link);
    if (!ability || !isHarmful(ability) || allowance.left < 0) continue;
    allowance.left -= footprintSize(ability);
    tiles.push(...footprint(battle, ability, at, at).damage);
  }
  return tiles.map((tile) => battle.bodies[tile]).filter(isUnit);
}
