import type { BattleAction } from "../rules/action.ts";
import { activeUnit, type Battle, isUnit, templateOf, type Unit } from "../rules/battle.ts";
import { type HexTile, hexDistance } from "../rules/hex.ts";
import { type Ability, lookUp } from "../rules/level.ts";
import { detours, reach } from "../rules/paths.ts";
import { preview } from "../rules/play.ts";
import { aims, bodiesTouched, footprintSize, worksOnEmptyTiles } from "../rules/zones.ts";
import { appraise } from "./appraise.ts";
import { type Approach, planApproach } from "./approach.ts";

/** The work that one decision may take, in the measure of `MAX_EFFORT`. */
export const DECISION_EFFORT = 500_000;
/** The work of finding paths, for each tile they cover. */
export const PATH_EFFORT = 30;
/** How many of the best casts are followed up with every move. */
const CASTS_FOLLOWED = 3;
/** An action must gain at least this, so that nothing is done for nothing. */
const MIN_GAIN = 0.01;

/** A way to play the rest of an activation, and the battle that it leaves. */
export interface Plan {
  actions: BattleAction[];
  battle: Battle;
  score: number;
}

interface Decision {
  best: Plan;
  /** Every plan that was tried, doing nothing too. */
  tried: Plan[];
  effort: number;
}

interface Search {
  actor: Unit;
  approach: Approach;
  effort: number;
  /** Where the present stage of the search must stop. */
  limit: number;
}

/** The active unit's next action: the first of its best plan. */
export function chooseAction(
  battle: Battle,
  maxEffort = DECISION_EFFORT,
): { action: BattleAction; effort: number } {
  const { best, effort } = choosePlan(battle, maxEffort);
  return { action: best.actions[0] ?? { type: "end" }, effort };
}

/**
 * Tries moves and casts in both orders on the real rules. The most promising are tried first, so a search that runs
 * out of effort still plays sensibly.
 */
export function choosePlan(battle: Battle, maxEffort: number): Decision {
  const actor = activeUnit(battle);
  if (!actor) return { best: { actions: [], battle, score: 0 }, tried: [], effort: 0 };
  const effort = PATH_EFFORT * battle.columns * battle.rows;
  const search: Search = { actor, approach: planApproach(battle, actor), effort, limit: maxEffort };
  const stage = (share: number, plans: () => Plan[]): Plan[] => {
    search.limit = search.effort + share * (maxEffort - search.effort);
    return plans().sort((a, b) => b.score - a.score);
  };

  const standing = appraise(battle, actor, search.approach, maxEffort / 4);
  search.effort += standing.effort;
  const casts = stage(0.3, () => tryCasts(search, battle));
  const moves = stage(0.3, () => tryMoves(search, battle));
  const movesThenCasts = stage(0.7, () =>
    moves.flatMap((plan) => tryCasts(search, plan.battle, plan.actions)),
  );
  const castsThenMoves = stage(1, () =>
    casts.slice(0, CASTS_FOLLOWED).flatMap((plan) => tryMoves(search, plan.battle, plan.actions)),
  );

  const idle: Plan = { actions: [], battle, score: standing.score };
  const kinds = [casts, moves, castsThenMoves, movesThenCasts];
  let best = idle;
  for (const [plan] of kinds) if (plan && plan.score >= best.score + MIN_GAIN) best = plan;
  return { best, tried: [idle, ...kinds.flat()], effort: search.effort };
}

function tryAction(search: Search, from: Battle, action: BattleAction, before: BattleAction[]): Plan | [] {
  const left = search.limit - search.effort;
  if (left <= 0) return [];
  const outcome = preview(from, action, left);
  if (!outcome.ok) return [];
  search.effort += outcome.effort;
  // Cut short, so its result is unknown.
  if (outcome.effort > left) return [];
  const { score, effort } = appraise(outcome.battle, search.actor, search.approach, left);
  search.effort += effort;
  return { actions: [...before, action], battle: outcome.battle, score };
}

function tryMoves(search: Search, from: Battle, before: BattleAction[] = []): Plan[] {
  const unit = activeUnit(from);
  if (!unit || from.activation?.moved || search.effort >= search.limit) return [];
  const routes = reach(from, unit);
  search.effort += PATH_EFFORT * routes.size;
  const remaining = (tile: HexTile): number => search.approach.costs.get(tile) ?? Number.MAX_VALUE;
  return [...routes, ...detours(from, unit, routes)]
    .sort(([a], [b]) => remaining(a) - remaining(b))
    .flatMap(([, { path }]) => tryAction(search, from, { type: "move", tiles: path }, before));
}

function tryCasts(search: Search, from: Battle, before: BattleAction[] = []): Plan[] {
  const unit = activeUnit(from);
  if (!unit || from.activation?.cast || search.effort >= search.limit) return [];
  const ids = templateOf(from.level, unit).abilities;
  const limit = search.limit;
  return ids.flatMap((id, index) => {
    // Each ability gets an even share of what is left, so a costly one can't crowd the others out.
    search.limit = search.effort + (limit - search.effort) / Math.min(4, ids.length - index);
    const ability = lookUp(from.level.abilities, id);
    const plans = nearestAims(search, from, unit, ability).flatMap((aim) =>
      isWorthTrying(search, from, unit, ability, aim)
        ? tryAction(search, from, { type: "cast", ability: id, aim }, before)
        : [],
    );
    search.limit = limit;
    return plans;
  });
}

/** Those nearest to a foe come first. */
function nearestAims(search: Search, battle: Battle, unit: Unit, ability: Ability): HexTile[] {
  if (search.effort >= search.limit) return [];
  const foes = battle.bodies.filter((body) => isUnit(body) && body.kind !== unit.kind).filter(isUnit);
  const tiles = aims(battle, unit, ability);
  search.effort += battle.rows + ability.zones.cast.length + tiles.length * foes.length;
  return tiles
    .map((tile) => ({ tile, gap: Math.min(...foes.map(({ at }) => hexDistance(at, tile))) }))
    .sort((a, b) => a.gap - b.gap)
    .map(({ tile }) => tile);
}

function isWorthTrying(search: Search, battle: Battle, unit: Unit, ability: Ability, aim: HexTile): boolean {
  if (search.effort >= search.limit) return false;
  if (worksOnEmptyTiles(ability)) return true;
  search.effort += 5 + footprintSize(ability);
  return bodiesTouched(battle, unit, ability, aim).length > 0;
}
