import type { Direction, Offset } from "../../rules/hex.ts";
import type { Ability } from "../../rules/level.ts";

type Zones = Ability["zones"];
export type ZoneName = keyof Zones;
export const ZONE_NAMES = ["cast", "damage", "tag", "spawn", "height", "push"] as const;

/** What a painted entry carries, in the zones whose entries carry something. */
export interface Payload {
  amount: number;
  direction: Direction;
}

function entryFor(zone: ZoneName, [q, r]: Offset, { amount, direction }: Payload): Offset {
  if (zone === "height") return [q, r, amount];
  return zone === "push" ? [q, r, direction] : [q, r];
}

export function entryAt(zones: Zones, zone: ZoneName, [q, r]: Offset): Offset | undefined {
  const entries: Offset[] = zones[zone];
  return entries.find((entry) => entry[0] === q && entry[1] === r);
}

/** Whether painting here would change nothing, in which case a click erases. */
export function isPainted(zones: Zones, zone: ZoneName, offset: Offset, payload: Payload): boolean {
  return String(entryAt(zones, zone, offset)) === String(entryFor(zone, offset, payload));
}

/** With no payload, erases. A repainted entry keeps its place, as a zone resolves in order. */
export function paintZone(zones: Zones, zone: ZoneName, offset: Offset, payload?: Payload): void {
  const entries: Offset[] = zones[zone];
  const old = entryAt(zones, zone, offset);
  const fresh = payload ? [entryFor(zone, offset, payload)] : [];
  entries.splice(old ? entries.indexOf(old) : entries.length, 1, ...fresh);
}
