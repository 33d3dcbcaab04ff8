import { isOnBoard, relocate, templateOf, type Unit } from "./battle.ts";
import { resolveTriggers } from "./cast.ts";
import { collect } from "./effects.ts";
import type { HexTile } from "./hex.ts";
import { isTrap, speedOf, stepCost } from "./paths.ts";
import { type Run, tell } from "./run.ts";

/** Follows a path that was legal as the move began, for as long as traps allow. */
export function walk(run: Run, unit: Unit, path: readonly HexTile[]): void {
  const { battle } = run;
  const { flying } = templateOf(battle.level, unit);
  let left = speedOf(battle, unit);
  unit.speedChange = 0;

  // Where the stretch that is yet to be told began: the start, or the last trap.
  let from = unit.at;
  const arrive = (): void => {
    tell(run, { ...unit, at: from }, { type: "moved", to: unit.at });
    from = unit.at;
    collect(run, unit);
    resolveTriggers(run);
  };

  for (const tile of flying ? path.slice(-1) : path) {
    left -= stepCost(battle, unit, unit.at, tile);
    if (left < 0) break;
    relocate(battle, unit, tile);
    if (!isTrap(battle, tile)) continue;
    arrive();
    if (!isOnBoard(battle, unit) || unit.stunned || unit.at !== tile) return;
  }
  if (unit.at !== from) arrive();
}
