import { PATH_EFFORT } from "./computer/choose.ts";
import { type Battle, isUnit, templateOf, type Unit } from "./rules/battle.ts";
import type { HexTile } from "./rules/hex.ts";
import { type Ability, isHarmful, lookUp } from "./rules/level.ts";
import { reach } from "./rules/paths.ts";
import { aims, footprint, footprintSize } from "./rules/zones.ts";

/** The work that one search for what can be struck may take, in the measure of `MAX_EFFORT`. */
const STRIKE_EFFORT = 1_000_000;

/** The work that is left. Below 0, something was left out. */
export interface Allowance {
  left: number;
}

export function strikeAllowance(): Allowance {
  return { left: STRIKE_EFFORT };
}

/** The tiles that the unit could hit or shove from `from`. */
export function strikesFrom(battle: Battle, unit: Unit, from: HexTile, allowance: Allowance): Set<HexTile> {
  const struck = new Set<HexTile>();
  const strike = (ability: Ability): void => {
    allowance.left -= ability.anyTile ? battle.heights.length : ability.zones.cast.length;
    for (const aim of aims(battle, { ...unit, at: from }, ability)) {
      allowance.left -= 5 + footprintSize(ability);
      if (allowance.left < 0) return;
      const { damage, push } = footprint(battle, ability, from, aim);
      for (const tile of [...damage, ...push.map(({ tile }) => tile)]) if (tile !== from) struck.add(tile);
    }
  };
  for (const id of templateOf(battle.level, unit).abilities) {
    const ability = lookUp(battle.level.abilities, id);
    if (allowance.left >= 0 && isHarmful(ability)) strike(ability);
  }
  return struck;
}

/**
 * For each tile, how many of the unit's foes could strike it in their next activation, with a move and a cast. The unit
 * itself blocks nobody's way, since it may yet move.
 */
export function threatsTo(battle: Battle, unit: Unit): { threats: Map<HexTile, number>; isWhole: boolean } {
  const without = { ...battle, bodies: battle.bodies.with(unit.at, null) };
  const foes = battle.bodies.filter(isUnit).filter(({ kind, stunned }) => kind !== unit.kind && !stunned);
  const allowance = strikeAllowance();
  const threats = new Map<HexTile, number>();
  for (const foe of foes) {
    if (allowance.left < 0) break;
    const stands = [foe.at, ...reach(without, foe).keys()];
    allowance.left -= PATH_EFFORT * battle.columns * battle.rows;
    const struck = new Set(stands.flatMap((from) => [...strikesFrom(without, foe, from, allowance)]));
    for (const tile of struck)
      if (battle.bodies[tile]?.kind !== foe.kind) threats.set(tile, (threats.get(tile) ?? 0) + 1);
  }
  return { threats, isWhole: allowance.left >= 0 };
}
