import type { BattleAction } from "../rules/action.ts";
import { activeUnit, type Battle, type Side } from "../rules/battle.ts";
import type { BattleEvent } from "../rules/event.ts";
import { resolveAction } from "../rules/play.ts";
import { chooseAction, DECISION_EFFORT } from "./choose.ts";
import { lookAhead } from "./look-ahead.ts";

export const DIFFICULTIES = ["normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The work after which the computer hands back, even if it is still to act. */
const TURN_EFFORT = { normal: 4_000_000, hard: 8_000_000 };
/** However large its army, a unit gets this much thought. */
const MIN_DECISION_EFFORT = 100_000;

export interface PlayedAction {
  action: BattleAction;
  events: BattleEvent[];
}

/**
 * Plays for `side` until the other side is to act, the battle is over, or the allowance of work is spent.
 * In the last case `side` is still active: call again to go on.
 */
export function takeTurns(
  start: Battle,
  side: Side,
  difficulty: Difficulty = "normal",
): { battle: Battle; steps: PlayedAction[] } {
  const steps: PlayedAction[] = [];

  let battle = start;
  let effort = 0;
  while (activeUnit(battle)?.kind === side && effort < TURN_EFFORT[difficulty]) {
    const army = battle.bodies.filter((body) => body?.kind === side).length;
    const share = Math.max(MIN_DECISION_EFFORT, Math.min(DECISION_EFFORT, TURN_EFFORT.normal / army / 2));
    const decision = decide(battle, share, difficulty);
    effort += decision.effort;
    for (const action of decision.actions) {
      const outcome = resolveAction(battle, action);
      if (!outcome.ok) throw new Error(`The computer chose an illegal action: ${outcome.refusal.code}.`);
      battle = outcome.battle;
      effort += outcome.effort;
      steps.push({ action, events: outcome.events });
    }
  }
  return { battle, steps };
}

function decide(
  battle: Battle,
  share: number,
  difficulty: Difficulty,
): { actions: BattleAction[]; effort: number } {
  if (difficulty === "hard") return lookAhead(battle, share);
  const { action, effort } = chooseAction(battle, share);
  return { actions: [action], effort };
}
