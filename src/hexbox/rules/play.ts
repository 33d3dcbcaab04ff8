import type { BattleAction } from "./action.ts";
import { activeUnit, type Battle, copyBattle, isOnBoard, setUp } from "./battle.ts";
import { castAbility } from "./cast.ts";
import type { BattleEvent } from "./event.ts";
import { type BattleRefusal, checkCast, checkWalk } from "./legality.ts";
import { type Level, lookUp } from "./level.ts";
import { reach } from "./paths.ts";
import { judge, runOn } from "./rounds.ts";
import { MAX_EFFORT, type Run, startRun } from "./run.ts";
import { walk } from "./walk.ts";

export interface BattleProgress {
  battle: Battle;
  events: BattleEvent[];
  /** The work that it took, in the measure of `MAX_EFFORT`. */
  effort: number;
}

export type ActionOutcome = ({ ok: true } & BattleProgress) | { ok: false; refusal: BattleRefusal };

/** Sets a checked level up and plays on to the first choice. */
export function startBattle(level: Level): BattleProgress {
  const run = startRun(setUp(level), MAX_EFFORT);
  runOn(run);
  return progressOf(run);
}

/** The active unit's action, and all that follows until the next choice. `battle` is left as it was. */
export function resolveAction(battle: Battle, action: BattleAction): ActionOutcome {
  const run = startRun(copyBattle(battle), MAX_EFFORT);
  const refusal = perform(run, action);
  if (refusal) return { ok: false, refusal };
  runOn(run);
  return { ok: true, ...progressOf(run) };
}

/** The action alone: no later activation begins, and no round ends. */
export function preview(battle: Battle, action: BattleAction, maxEffort = MAX_EFFORT): ActionOutcome {
  const run = startRun(copyBattle(battle), maxEffort);
  const refusal = perform(run, action);
  return refusal ? { ok: false, refusal } : { ok: true, ...progressOf(run) };
}

function perform(run: Run, action: BattleAction): BattleRefusal | undefined {
  const { battle } = run;
  const { activation } = battle;
  const unit = activeUnit(battle);
  if (!unit || !activation) return { code: "over" };

  if (action.type === "move") {
    const path = checkWalk(battle, unit, action.tiles);
    if (!Array.isArray(path)) return path;
    activation.moved = true;
    walk(run, unit, path);
  } else if (action.type === "cast") {
    const refusal = checkCast(battle, unit, action.ability, action.aim);
    if (refusal) return refusal;
    activation.cast = true;
    run.effort += lookUp(battle.level.abilities, action.ability).zones.cast.length;
    castAbility(run, unit, action.ability, action.aim);
  } else if (!activation.moved && unit.speedChange !== 0 && reach(battle, unit).size === 0) {
    unit.speedChange = 0;
  }

  const isOver = action.type === "end" || (activation.moved && activation.cast) || !isOnBoard(battle, unit);
  if (isOver) battle.activation = null;
  judge(run);
  return undefined;
}

function progressOf({ battle, events, effort }: Run): BattleProgress {
  return { battle, events, effort };
}
