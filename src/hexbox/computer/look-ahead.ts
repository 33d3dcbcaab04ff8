import type { BattleAction } from "../rules/action.ts";
import { activeUnit, type Battle, copyBattle, isUnit, type Unit } from "../rules/battle.ts";
import { runOn } from "../rules/rounds.ts";
import { startRun } from "../rules/run.ts";
import { balance } from "./appraise.ts";
import { choosePlan, type Plan } from "./choose.ts";

/** How many times the work of a plain decision one that looks ahead may take. */
const LOOK_AHEAD_FACTOR = 4;
const PLANS_FOLLOWED = 8;
/** The work of guessing one unit's reply. */
const REPLY_EFFORT = 60_000;
/** How much of what follows counts. The rest is the plan's own score, which keeps the unit coming. */
const TRUST = 0.7;
/** Beside the hit points that it cost. */
const RESULT = 100;

/**
 * The active unit's whole activation. Each of its best plans is played on, with plain decisions for both sides, until
 * the unit is to act again, and the one that leaves its side best off is taken.
 */
export function lookAhead(battle: Battle, plainEffort: number): { actions: BattleAction[]; effort: number } {
  const actor = activeUnit(battle);
  const maxEffort = LOOK_AHEAD_FACTOR * plainEffort;
  let { best, tried, effort } = choosePlan(battle, plainEffort);
  let bestScore = -Infinity;
  if (actor && !best.battle.result)
    for (const plan of distinctPlans([best, ...tried.sort((a, b) => b.score - a.score)])) {
      const later = playOn(plan.battle, actor, maxEffort - effort);
      effort += later.effort;
      // Cut short, so it can't be compared with the others.
      if (effort > maxEffort) break;
      const score = plan.score + TRUST * (standing(later.battle, actor) - balance(plan.battle, actor));
      if (score > bestScore) [best, bestScore] = [plan, score];
    }
  return { actions: best.battle.activation ? [...best.actions, { type: "end" }] : best.actions, effort };
}

/** The first few that differ in where the units stand, or in their hit points. */
function distinctPlans(plans: readonly Plan[]): Plan[] {
  const distinct = new Map<string, Plan>();
  for (const plan of plans) {
    if (distinct.size === PLANS_FOLLOWED) break;
    const key = plan.battle.bodies
      .filter(isUnit)
      .map(({ serial, at, hp }) => [serial, at, hp])
      .join();
    if (!distinct.has(key)) distinct.set(key, plan);
  }
  return [...distinct.values()];
}

/** Until the actor's next activation, or the place in the order where it would have been. */
function playOn(start: Battle, actor: Unit, maxEffort: number): { battle: Battle; effort: number } {
  const played = new Set([actor.serial]);
  let battle = start;
  let effort = 0;
  for (;;) {
    const run = startRun({ ...copyBattle(battle), activation: null }, maxEffort - effort);
    runOn(run);
    effort += run.effort;
    const next = run.battle.activation?.serial;
    if (next === undefined || played.has(next) || effort > maxEffort) return { battle: run.battle, effort };
    played.add(next);
    const reply = choosePlan(run.battle, REPLY_EFFORT);
    effort += reply.effort;
    battle = reply.best.battle;
  }
}

function standing(battle: Battle, actor: Unit): number {
  if (!battle.result) return balance(battle, actor);
  const isWin = battle.result === (actor.kind === "ally" ? "won" : "lost");
  return balance(battle, actor) + (isWin ? RESULT : -RESULT);
}
