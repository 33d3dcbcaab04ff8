import type { Growth, Layout } from "./board.ts";
import type { Cell } from "./cell.ts";
import type { Move } from "./entry.ts";
import type { Powerup } from "./powerups/index.ts";
import type { Rule } from "./settings.ts";
import type { PlayerId } from "./vocabulary.ts";

/**
 * What an entry caused. Events are stored, so their shapes are a released format: add, never change.
 * Each carries its result, so that folding them needs no rule.
 */
export type Event =
  /** Without `points`, they start with none. */
  | { type: "joined"; player: PlayerId; block: number; points?: number }
  /** A round begins, with the remix that follows. */
  | { type: "round"; number: number; order: readonly PlayerId[] }
  /** A remix other than a join begins, which thaws its player. */
  | { type: "began"; player: PlayerId; fullAt: number | null; burstRemixes: number }
  /** The events up to the next `moved` are this move's effects. */
  | { type: "moved"; player: PlayerId; move: Move }
  /** A remix, joins included, is complete and has its number. */
  | { type: "published"; player: PlayerId; at: number; join: boolean }
  | { type: "taken"; cell: Cell; player: PlayerId; from: PlayerId | null }
  | { type: "damaged" | "fortified"; cell: Cell; owner: PlayerId; before: number; defense: number }
  | { type: "scored"; player: PlayerId; change: number }
  | { type: "bought" | "spent"; cell: Cell; kind: Powerup }
  | { type: "erased"; cell: Cell; kind: Powerup; owner: PlayerId | null }
  | { type: "relocated"; cell: Cell; to: Cell; kind: Powerup; owner: PlayerId }
  | { type: "stolen" | "voided"; cell: Cell; kind: Powerup; player: PlayerId; from: PlayerId | null }
  | { type: "froze"; player: PlayerId; through: number }
  | { type: "frozeUntil" | "reloading"; player: PlayerId; until: number }
  | { type: "burst"; player: PlayerId; burstRemixes: number }
  | { type: "truce"; player: PlayerId; partner: PlayerId; until: number }
  /** The calm ends every truce. */
  | { type: "calmed" }
  | { type: "eliminated"; player: PlayerId; by: PlayerId | null }
  | { type: "left"; player: PlayerId; kicked: boolean }
  | { type: "grew"; growth: Growth }
  | { type: "opened"; blocks: number[] }
  | ({ type: "ruled" } & Rule)
  | ({ type: "laid" } & Layout)
  | { type: "assigned"; from: Cell; to: Cell; owner: PlayerId | null; defense: number }
  | { type: "placed"; cell: Cell; kind: Powerup | null }
  | { type: "ended" };

export function eventsOf<Type extends Event["type"]>(
  events: readonly Event[],
  type: Type,
): (Event & { type: Type })[] {
  return events.filter((event): event is Event & { type: Type } => event.type === type);
}
