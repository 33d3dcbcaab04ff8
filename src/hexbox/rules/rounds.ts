import {
  allTags,
  type Battle,
  isOnBoard,
  LAST_ROUND,
  type Result,
  removePiece,
  type Side,
  turnOrder,
  type Unit,
} from "./battle.ts";
import { resolveTriggers } from "./cast.ts";
import { heal, hit } from "./effects.ts";
import { lookUp } from "./level.ts";
import { isOverrun, type Run, record, setOff, tell } from "./run.ts";

/** Ends the battle if a side has no units, and says whether it is over. */
export function judge(run: Run): boolean {
  const { battle } = run;
  if (battle.result) return true;
  if (isOverrun(run)) {
    run.events.push({ type: "overrun" });
    finish(run, "draw");
  } else if (!hasUnits(battle, "ally")) finish(run, hasUnits(battle, "enemy") ? "lost" : "draw");
  else if (!hasUnits(battle, "enemy")) finish(run, "won");
  return battle.result !== null;
}

/** Plays on until a unit has a choice to make or the battle is over. */
export function runOn(run: Run): void {
  const { battle } = run;
  while (!battle.activation && !battle.result) {
    for (const unit of turnOrder(battle)) {
      if (unit.doneWith < battle.round) activate(run, unit);
      if (battle.activation || battle.result) return;
    }
    endRound(run);
    if (judge(run)) return;
    if (battle.round === LAST_ROUND) finish(run, "draw");
    else record(run, { type: "round", round: ++battle.round });
  }
}

export function endRound(run: Run): void {
  const { battle } = run;
  run.effort += battle.heights.length;
  for (const tag of allTags(battle)) {
    const { periodic, onExpired } = lookUp(battle.level.tags, tag.id);
    if (isOnBoard(battle, tag) && periodic.every > 0 && --tag.countdown === 0) {
      tag.countdown = periodic.every;
      setOff(run, periodic.cast, tag);
      resolveTriggers(run);
    }
    if (isOnBoard(battle, tag) && tag.lifetime > 0 && --tag.lifetime === 0) {
      removePiece(battle, tag);
      tell(run, tag, { type: "expired" });
      setOff(run, onExpired, tag);
      resolveTriggers(run);
    }
  }
}

export function activate(run: Run, unit: Unit): void {
  const { battle } = run;
  unit.doneWith = battle.round;
  const tag = battle.tags[unit.at];
  if (tag) {
    const ground = lookUp(battle.level.tags, tag.id);
    hit(run, unit, ground.damage, "ground");
    heal(run, unit, ground.heal);
  }
  if (!isOnBoard(battle, unit)) {
    run.effort += battle.rows;
    judge(run);
  } else if (unit.stunned) {
    unit.stunned = false;
    tell(run, unit, { type: "skipped" });
  } else battle.activation = { serial: unit.serial, moved: false, cast: false };
}

function hasUnits(battle: Battle, side: Side): boolean {
  return battle.bodies.some((body) => body?.kind === side);
}

function finish(run: Run, result: Result): void {
  run.battle.result = result;
  run.battle.activation = null;
  run.events.push({ type: "result", result });
}
