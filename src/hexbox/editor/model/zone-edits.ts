import {
  facingOf,
  HEX_DIRECTIONS,
  type HexDirection,
  lengthOf,
  type Offset,
  rotate,
  STEPS,
} from "../../rules/hex.ts";
import type { Ability } from "../../rules/level.ts";
import { fitsABoard } from "../../rules/limits.ts";

type Zones = Ability["zones"];
export type ZoneName = keyof Zones;
export const ZONE_NAMES = ["cast", "damage", "tag", "spawn", "height", "push"] as const;

/** What a painted entry carries, in the zones whose entries carry something. */
export interface ZonePayload {
  amount: number;
  direction: HexDirection;
}

function entryFor(zone: ZoneName, [q, r]: Offset, { amount, direction }: ZonePayload): Offset {
  if (zone === "height") return [q, r, amount];
  return zone === "push" ? [q, r, direction] : [q, r];
}

export function entryAt(zones: Zones, zone: ZoneName, [q, r]: Offset): Offset | undefined {
  const entries: Offset[] = zones[zone];
  return entries.find((entry) => entry[0] === q && entry[1] === r);
}

/** Whether painting here would change nothing, in which case a click erases. */
export function isPainted(zones: Zones, zone: ZoneName, offset: Offset, payload: ZonePayload): boolean {
  return String(entryAt(zones, zone, offset)) === String(entryFor(zone, offset, payload));
}

/** With no payload, erases. A repainted entry keeps its place, as a zone resolves in order. */
export function paintZone(zones: Zones, zone: ZoneName, offset: Offset, payload?: ZonePayload): void {
  const entries: Offset[] = zones[zone];
  const old = entryAt(zones, zone, offset);
  const fresh = payload ? [entryFor(zone, offset, payload)] : [];
  entries.splice(old ? entries.indexOf(old) : entries.length, 1, ...fresh);
}

/** Adds each entry as it would lie in the other five directions. */
export function completeRing(zone: Zones["cast"], entries: readonly Offset[] = [...zone]): void {
  const painted = new Set(zone.map(String));
  for (const facing of HEX_DIRECTIONS)
    for (const [q, r] of entries.map((entry) => rotate(entry, facing)))
      if (!painted.has(`${q},${r}`) && painted.add(`${q},${r}`)) zone.push([q || 0, r || 0]);
}

export function paintAround(zone: Zones["cast"]): void {
  completeRing(zone, [STEPS.e]);
}

/** The nearest aim that the cast zone allows and that makes the ability face this way. */
export function aimToward({ anyTile, zones }: Ability, facing: HexDirection): Offset | undefined {
  if (anyTile) return STEPS[facing];
  const aims = zones.cast.filter((aim) => fitsABoard(aim) && facingOf(aim) === facing);
  // The caster's own tile comes last, as it shows least.
  const rank = (aim: Offset): number => lengthOf(aim) || Number.MAX_VALUE;
  return aims.sort((a, b) => rank(a) - rank(b))[0];
}
