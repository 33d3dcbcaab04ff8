import { type Battle, type Body, isOnBoard, isUnit, relocate, removePiece, templateOf } from "./battle.ts";
import { collect, giveStatus, hit } from "./effects.ts";
import { type HexDirection, type HexTile, STEPS, shift } from "./hex.ts";
import { lookUp } from "./level.ts";
import { heightAt, isOpen } from "./map.ts";
import { type Run, tell } from "./run.ts";

/** Of a crash, a fall or a crush. */
const IMPACT = 2;
/** A difference in height that stops a walker, makes a fall, and counts as high ground. */
export const CLIFF = 2;

export function canBeShoved({ level }: Battle, body: Body): boolean {
  return isUnit(body) || lookUp(level.tags, body.id).pushable;
}

export function shove(run: Run, body: Body, direction: HexDirection): void {
  const { battle } = run;
  const ahead = shift(body.at, STEPS[direction]);
  if (!isOpen(battle, ahead)) {
    if (battle.level.rules.pits) {
      removePiece(battle, body);
      tell(run, body, { type: "fellIntoPit" });
    } else hit(run, body, IMPACT, "crash");
    return;
  }
  const drop = heightAt(battle, body.at) - heightAt(battle, ahead);
  const other = battle.bodies[ahead];
  if (drop <= -CLIFF) {
    hit(run, body, IMPACT, "crash");
  } else if (other && drop < CLIFF) {
    hit(run, body, IMPACT, "crash");
    hit(run, other, IMPACT, "crash");
  } else {
    if (other) crush(run, other, direction);
    const hasRoom = !battle.bodies[ahead];
    if (hasRoom) slide(run, body, ahead);
    const flies = isUnit(body) && templateOf(battle.level, body).flying;
    if (drop >= CLIFF && !flies) hit(run, body, IMPACT, "fall");
    if (hasRoom) collect(run, body);
  }
}

function crush(run: Run, lower: Body, direction: HexDirection): void {
  const { battle } = run;
  hit(run, lower, IMPACT, "crush");
  if (isUnit(lower)) giveStatus(run, lower, "stun");
  const next = shift(lower.at, STEPS[direction]);
  if (!isOnBoard(battle, lower) || !canBeShoved(battle, lower) || !isOpen(battle, next)) return;
  if (battle.bodies[next] || Math.abs(heightAt(battle, next) - heightAt(battle, lower.at)) >= CLIFF) return;
  slide(run, lower, next);
  collect(run, lower);
}

function slide(run: Run, body: Body, to: HexTile): void {
  tell(run, body, { type: "shoved", to });
  relocate(run.battle, body, to);
}
