import {
  type Battle,
  type BattleTag,
  copyBattle,
  isUnit,
  type Result,
  templateOf,
  type Unit,
} from "../rules/battle.ts";
import { type HexTile, hexDistance, hexNeighbours } from "../rules/hex.ts";
import { isHarmful, lookUp } from "../rules/level.ts";
import { heightAt, isOpen } from "../rules/map.ts";
import { endRound } from "../rules/rounds.ts";
import { startRun } from "../rules/run.ts";
import type { Approach } from "./approach.ts";

// Scores are in hit points, roughly.
const VICTORY = 1e6;
const LIFE = 6;
/** The last hit points are worth most, which is what makes attacks gather on the wounded. */
const FRAILTY = 3;
const SHIELD = 2.5;
const STUN = 4;
const CRIT = 1.5;
const SPEED_POINT = 0.3;
const STEP_AWAY = 0.4;
const LEVEL_OF_HEIGHT = 0.15;
const PIT_BESIDE = 0.12;
const ELBOW_ROOM = 0.05;
const HAZARD_NEAR = 0.1;
const OBSTACLE_POINT = 0.2;
/** What the round's end will do may yet be dodged. */
const FORESIGHT = 0.7;
/** Stands for any cost from a tile that leads nowhere. */
const STRANDED = 30;

const UNIT_EFFORT = 20;

interface Appraisal {
  score: number;
  effort: number;
}

/** How good the battle is for the side of `actor`, the unit that is choosing. */
export function appraise(battle: Battle, actor: Unit, approach: Approach, maxEffort: number): Appraisal {
  const effort = battle.heights.length + UNIT_EFFORT * battle.bodies.filter(isUnit).length;
  if (battle.result) return { score: resultScore(battle.result, actor), effort };
  const now = balance(battle, actor);
  const score = now + stance(battle, actor, approach);
  const isDue = (piece: Battle["bodies"][number]): boolean =>
    piece?.kind === "tag" && castsThisRound(battle, piece);
  if (!battle.bodies.some(isDue) && !battle.tags.some(isDue)) return { score, effort };
  const run = startRun(copyBattle(battle), maxEffort);
  endRound(run);
  return { score: score + FORESIGHT * (balance(run.battle, actor) - now), effort: effort + run.effort };
}

function resultScore(result: Result, actor: Unit): number {
  if (result === "draw") return -VICTORY / 2;
  return result === (actor.kind === "ally" ? "won" : "lost") ? VICTORY : -VICTORY;
}

function castsThisRound({ level }: Battle, { id, countdown, lifetime }: BattleTag): boolean {
  const { periodic, onExpired } = lookUp(level.tags, id);
  return (periodic.every > 0 && countdown === 1) || (lifetime === 1 && onExpired !== null);
}

/** What the actor's side is worth, less what the other is. */
export function balance(battle: Battle, actor: Unit): number {
  let total = 0;
  for (const body of battle.bodies)
    if (isUnit(body)) total += worth(battle, body) * (body.kind === actor.kind ? 1 : -1);
  return total;
}

function worth(battle: Battle, unit: Unit): number {
  const ofHp = (hp: number): number => (hp > 0 ? LIFE + hp + FRAILTY * Math.sqrt(hp) : 0);
  const now = ofHp(unit.hp);
  return (
    now +
    FORESIGHT * (ofHp(hpAfterGround(battle, unit)) - now) +
    (unit.shield ? SHIELD : 0) +
    (unit.crit ? CRIT : 0) -
    (unit.stunned ? STUN : 0) -
    HAZARD_NEAR * hazardsNear(battle, unit.at) +
    SPEED_POINT * Math.max(-3, Math.min(1, unit.speedChange))
  );
}

/** Fire, traps and bombs on or beside a tile, which makes them worth laying before they do any harm. */
function hazardsNear({ level, tags }: Battle, at: HexTile): number {
  const isHazard = (tile: HexTile): boolean => {
    const tag = tags[tile];
    if (!tag) return false;
    const { damage, onPickup, onExpired, periodic } = lookUp(level.tags, tag.id);
    const links = [onPickup, onExpired, periodic.cast];
    return damage > 0 || links.some((id) => id !== null && isHarmful(lookUp(level.abilities, id)));
  };
  return Number(isHazard(at)) + Number(isHazard(at) || hexNeighbours(at).some(isHazard));
}

function hpAfterGround({ level, tags }: Battle, unit: Unit): number {
  const tag = tags[unit.at];
  if (!tag) return unit.hp;
  const { damage, heal } = lookUp(level.tags, tag.id);
  const left = unit.hp - (unit.shield ? Math.min(damage, SHIELD, unit.hp - 1) : damage);
  return left > 0 ? Math.min(left + heal, templateOf(level, unit).hp) : 0;
}

/** How well the actor stands for what comes next. */
function stance(battle: Battle, actor: Unit, { costs, obstacles }: Approach): number {
  let at: HexTile | undefined;
  let score = 0;
  const foes: HexTile[] = [];
  for (const body of battle.bodies) {
    if (!body) continue;
    if (body.serial === actor.serial) at = body.at;
    else if (obstacles.has(body.serial)) score -= OBSTACLE_POINT * (1 + body.hp);
    else if (isUnit(body) && body.kind !== actor.kind) foes.push(body.at);
  }
  if (at === undefined) return score - STEP_AWAY * STRANDED;
  const here = at;
  const gap = Math.min(...foes.map((foe) => hexDistance(here, foe)));
  const cost = costs.get(here);
  // Out of reach of any goal, being nearer as the crow flies is all that is left.
  score -= STEP_AWAY * (cost ?? STRANDED + gap);
  if (cost === 0) score += ELBOW_ROOM * Math.min(gap, 4);
  if (battle.level.rules.pits)
    score -= PIT_BESIDE * Math.min(2, 6 - hexNeighbours(here).filter((tile) => isOpen(battle, tile)).length);
  return score + LEVEL_OF_HEIGHT * heightAt(battle, here);
}
