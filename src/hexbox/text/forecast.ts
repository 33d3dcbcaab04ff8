import { UserError } from "../../language/user-error.ts";
import type { Action } from "../rules/action.ts";
import type { Battle } from "../rules/battle.ts";
import type { BattleEvent } from "../rules/event.ts";
import type { Level } from "../rules/level.ts";
import { preview } from "../rules/play.ts";
import { effectsText } from "./log.ts";
import { refusalText } from "./refusals.ts";

/** The work of foreseeing an action that a player is about to confirm. */
export const CONFIRM_EFFORT = 1_000_000;

/** What a legal action will do, in plain text. */
export function effects(battle: Battle, action: Action, maxEffort: number): string {
  const outcome = preview(battle, action, maxEffort);
  if (!outcome.ok) throw new UserError(refusalText(outcome.refusal));
  return eventsForecast(battle.level, outcome.effort > maxEffort ? undefined : outcome.events);
}

/** Without events, they were too many to work out. */
export function eventsForecast(level: Level, events: readonly BattleEvent[] | undefined): string {
  return events ? effectsText(level, events) || "Nothing happens." : "It sets off too much to foresee.";
}
