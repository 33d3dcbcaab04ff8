import { type Body, isOnBoard, isUnit, removePiece, templateOf, type Unit } from "./battle.ts";
import type { HitCause } from "./event.ts";
import { lookUp, type Status } from "./level.ts";
import { type Run, setOff, tell } from "./run.ts";

/** Spends the body's shield, if it has one, and says whether it did. */
export function spendShield(run: Run, body: Body): boolean {
  if (!isUnit(body) || !body.shield) return false;
  body.shield = false;
  tell(run, body, { type: "shielded" });
  return true;
}

/** Says whether a shield absorbed the hit. */
export function hit(run: Run, body: Body, amount: number, cause: HitCause): boolean {
  if (amount <= 0) return false;
  if (spendShield(run, body)) return true;
  body.hp = Math.max(0, body.hp - amount);
  tell(run, body, { type: "hit", amount, cause });
  if (body.hp === 0) {
    removePiece(run.battle, body);
    tell(run, body, { type: "died" });
    if (!isUnit(body)) setOff(run, lookUp(run.battle.level.tags, body.id).onDestroyed, body);
  }
  return false;
}

export function heal(run: Run, unit: Unit, most: number): void {
  if (most === 0 || !isOnBoard(run.battle, unit)) return;
  const amount = Math.min(most, templateOf(run.battle.level, unit).hp - unit.hp);
  unit.hp += amount;
  if (amount > 0) tell(run, unit, { type: "healed", amount });
}

export function giveStatus(run: Run, unit: Unit, status: Status, speedChange = 0): void {
  if (!isOnBoard(run.battle, unit)) return;
  if (status === "speed") unit.speedChange += speedChange;
  else unit[status === "stun" ? "stunned" : status] = true;
  tell(run, unit, { type: "status", status, speedChange });
}

/** Sets off the collectible under a body that has just arrived, if it is a unit and lives. */
export function collect(run: Run, body: Body): void {
  const { battle } = run;
  const tag = battle.tags[body.at];
  if (!tag || !isUnit(body) || !isOnBoard(battle, body)) return;
  const { collectible, onPickup } = lookUp(battle.level.tags, tag.id);
  if (!collectible) return;
  removePiece(battle, tag);
  tell(run, body, { type: "pickedUp", tag: tag.id });
  setOff(run, onPickup, tag, body);
}
