import type { Action } from "../rules/action.ts";
import { activeUnit, type Battle, type Side } from "../rules/battle.ts";
import type { BattleEvent } from "../rules/event.ts";
import { act } from "../rules/play.ts";
import { chooseAction, DECISION_EFFORT } from "./choose.ts";

/** The work after which the computer hands back, even if it is still to act. */
const TURN_EFFORT = 4_000_000;
/** However large its army, a unit gets this much thought. */
const MIN_DECISION_EFFORT = 100_000;

export interface Step {
  action: Action;
  events: BattleEvent[];
}

/**
 * Plays for `side` until the other side is to act, the battle is over, or the allowance of work is spent.
 * In the last case `side` is still active: call again to go on.
 */
export function takeTurns(start: Battle, side: Side): { battle: Battle; steps: Step[] } {
  const steps: Step[] = [];
  let battle = start;
  let effort = 0;
  while (activeUnit(battle)?.kind === side && effort < TURN_EFFORT) {
    const army = battle.bodies.filter((body) => body?.kind === side).length;
    const share = Math.max(MIN_DECISION_EFFORT, Math.min(DECISION_EFFORT, TURN_EFFORT / army / 2));
    const { action, effort: thought } = chooseAction(battle, share);
    const outcome = act(battle, action);
    if (!outcome.ok) throw new Error(`The computer chose an illegal action: ${outcome.refusal.code}.`);
    battle = outcome.battle;
    effort += thought + outcome.effort;
    steps.push({ action, events: outcome.events });
  }
  return { battle, steps };
}
