import type { Battle, BattlePiece, Unit } from "./battle.ts";
import type { BattleEvent, Happening } from "./event.ts";

/**
 * The most work that one action, with all that follows until the next choice, may take.
 * Looking at a tile counts about 1. Beyond it the battle is a draw.
 */
export const MAX_EFFORT = 15_000_000;

/** Later events still happen, but go unrecorded. */
const MAX_EVENTS = 300;

/** A linked ability that has been set off. */
export interface Trigger {
  ability: string;
  source: BattlePiece;
  /** Who picked the source up. */
  collector?: Unit;
}

/** One action being resolved, on a battle that it may change. */
export interface Run {
  battle: Battle;
  events: BattleEvent[];
  /** Set off and not yet begun. */
  triggers: Trigger[];
  effort: number;
  maxEffort: number;
}

export function startRun(battle: Battle, maxEffort: number): Run {
  return { battle, events: [], triggers: [], effort: battle.heights.length, maxEffort };
}

export function isOverrun(run: Run): boolean {
  return run.effort > run.maxEffort;
}

export function record(run: Run, event: BattleEvent): void {
  if (run.events.length < MAX_EVENTS) run.events.push(event);
}

export function tell(run: Run, { kind, id, at }: BattlePiece, happening: Happening): void {
  run.effort += 2;
  if (run.events.length < MAX_EVENTS) run.events.push({ ...happening, who: { kind, id, at } });
}

export function setOff(run: Run, ability: string | null, source: BattlePiece, collector?: Unit): void {
  if (ability !== null) run.triggers.push({ ability, source, collector });
}
