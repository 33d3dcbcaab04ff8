import {
  addTag,
  addUnit,
  type BattlePiece,
  type Body,
  isOnBoard,
  isUnit,
  relocate,
  type Unit,
} from "./battle.ts";
import { collect, giveStatus, heal, hit, spendShield } from "./effects.ts";
import type { HexTile } from "./hex.ts";
import { type Ability, lookUp } from "./level.ts";
import { heightAt, MAX_HEIGHT } from "./map.ts";
import { isOverrun, type Run, record, tell } from "./run.ts";
import { CLIFF, canBeShoved, shove } from "./shove.ts";
import { type Footprint, footprint, footprintSize } from "./zones.ts";

const MAX_CHAIN = 1000;
/** The work of a cast beyond its zones. */
const CAST_EFFORT = 15;

/** A cast that no other set off, and all that it sets off. */
interface Chain {
  begun: number;
}

interface Cast {
  ability: string;
  source: BattlePiece;
  aim: HexTile;
  /** Absent for a linked ability. */
  caster?: Unit;
  collector?: Unit;
}

export function castAbility(run: Run, caster: Unit, ability: string, aim: HexTile): void {
  resolve(run, { ability, source: caster, aim, caster }, { begun: 0 });
}

/** Casts the linked abilities that are waiting. Outside a cast, they start a chain. */
export function resolveTriggers(run: Run, chain: Chain = { begun: 0 }): void {
  if (run.triggers.length === 0) return;
  for (const { ability, source, collector } of run.triggers.splice(0))
    resolve(run, { ability, source, aim: source.at, collector }, chain);
}

function resolve(run: Run, { ability: id, source, aim, caster, collector }: Cast, chain: Chain): void {
  if (chain.begun >= MAX_CHAIN || isOverrun(run)) return;
  chain.begun++;
  const { battle } = run;
  const ability = lookUp(battle.level.abilities, id);
  run.effort += CAST_EFFORT + footprintSize(ability);
  tell(run, source, { type: "cast", ability: id, aim });

  const zones = footprint(battle, ability, source.at, aim);
  if (collector && isOnBoard(battle, collector) && !zones.damage.includes(collector.at))
    zones.damage.push(collector.at);
  const targets = zones.damage.map((tile) => battle.bodies[tile]).filter((body) => !!body);
  const units = targets.filter(isUnit);

  const shielded = dealDamage(run, ability, targets, caster);
  resolveTriggers(run, chain);
  for (const unit of units) heal(run, unit, ability.heal);
  changeHeights(run, zones);
  push(run, zones, shielded, caster);
  resolveTriggers(run, chain);
  if (ability.status) for (const unit of units) giveStatus(run, unit, ability.status, ability.speedChange);
  addPieces(run, ability, zones);
  if (ability.moveCaster && caster && isOnBoard(battle, caster) && !battle.bodies[aim]) {
    tell(run, caster, { type: "moved", to: aim });
    relocate(battle, caster, aim);
    collect(run, caster);
    resolveTriggers(run, chain);
  }
}

/** Returns the bodies whose shield took the hit. */
function dealDamage(run: Run, { damage }: Ability, targets: Body[], caster: Unit | undefined): Set<Body> {
  const shielded = new Set<Body>();
  if (damage === 0) return shielded;
  const { battle } = run;
  const { highGround, lowGround } = battle.level.rules;
  const factor = caster?.crit ? 2 : 1;
  if (caster) caster.crit = false;
  for (const body of targets) {
    const above = caster ? heightAt(battle, caster.at) - heightAt(battle, body.at) : 0;
    const bonus = above >= CLIFF ? highGround : above <= -CLIFF ? -lowGround : 0;
    if (hit(run, body, (damage + bonus) * factor, "ability")) shielded.add(body);
  }
  return shielded;
}

function changeHeights(run: Run, zones: Footprint): void {
  for (const { tile, amount } of zones.height) {
    const before = heightAt(run.battle, tile);
    const height = Math.max(0, Math.min(MAX_HEIGHT, before + amount));
    run.battle.heights[tile] = height;
    if (height !== before) record(run, { type: "height", tile, height });
  }
}

function push(run: Run, zones: Footprint, shielded: Set<Body>, caster: Unit | undefined): void {
  const { battle } = run;
  const pushed = zones.push.map(({ tile, direction }) => ({ body: battle.bodies[tile], direction }));
  for (const { body, direction } of pushed) {
    if (!body || !isOnBoard(battle, body) || !canBeShoved(battle, body)) continue;
    const isHostile = body.kind !== caster?.kind;
    if (isHostile && (shielded.has(body) || spendShield(run, body))) continue;
    shove(run, body, direction);
  }
}

function addPieces(run: Run, { tag, spawn }: Ability, zones: Footprint): void {
  const { battle } = run;
  const announce = (piece: BattlePiece | undefined): void => piece && tell(run, piece, { type: "appeared" });
  if (tag !== null) for (const tile of zones.tag) announce(addTag(battle, tag, tile));
  if (spawn) for (const tile of zones.spawn) announce(addUnit(battle, spawn, tile, battle.round));
}
