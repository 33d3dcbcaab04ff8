import { count, list } from "../../text/format.ts";
import { activeUnit, allTags, type Battle, isInert, turnOrder, type Unit } from "../rules/battle.ts";
import { lengthOf } from "../rules/hex.ts";
import { type Ability, type Level, lookUp, type TagDefinition, type Template } from "../rules/level.ts";
import { RESULT_TEXT } from "./log.ts";
import { levelName, pieceAt, pieceName, shortName, signed } from "./names.ts";

// Each returns plain text, worked out from the level's own numbers.

const STATUS_NAMES = { shield: "shields", stun: "stuns", crit: "gives a crit charge" };

function facts(...all: (string | false | null)[]): string {
  return all.filter(Boolean).join(", ");
}

/** "3 damage, shoves, range 1". */
export function abilitySummary(level: Level, ability: Ability): string {
  return facts(effectSummary(level, ability), rangeSummary(ability));
}

function rangeSummary({ anyTile, zones }: Ability): string {
  if (anyTile) return "any tile";
  if (zones.cast.length === 0) return "no range";
  const lengths = zones.cast.map(lengthOf).sort((a, b) => a - b);
  const [least = 0] = lengths;
  const most = lengths.at(-1);
  if (most === 0) return "on the spot";
  return least === most ? `range ${most}` : `range ${least}–${most}`;
}

function effectSummary(level: Level, ability: Ability): string {
  const { damage, heal, status, tag, spawn, zones } = ability;
  const summon =
    spawn && (spawn.unit ? lookUp(level.units, spawn.unit) : lookUp(level.enemies, spawn.enemy ?? ""));
  return (
    facts(
      damage > 0 && `${damage} damage`,
      heal > 0 && `heals ${heal}`,
      status && (status === "speed" ? `${signed(ability.speedChange)} speed` : STATUS_NAMES[status]),
      zones.damage.length > 1 && `covers ${count(zones.damage.length, "tile")}`,
      zones.height.length > 0 && "reshapes the ground",
      zones.push.length > 0 && "shoves",
      tag !== null && `places ${pieceName(level, { kind: "tag", id: tag })}`,
      summon && `summons ${shortName(summon.name)}`,
      ability.moveCaster && "moves the caster",
    ) || "no effect"
  );
}

export function tagSummary(level: Level, tag: TagDefinition): string {
  const linked = (when: string, id: string | null): string | null =>
    id && `${when}: ${effectSummary(level, lookUp(level.abilities, id))}`;
  const { every, cast } = tag.periodic;
  const parts = [
    tag.hp > 0
      ? facts(`${tag.hp} HP`, tag.pushable && "pushable")
      : facts(tag.damage > 0 && `${tag.damage} damage a turn`, tag.heal > 0 && `heals ${tag.heal} a turn`),
    tag.hp > 0 && linked("destroyed", tag.onDestroyed),
    tag.hp === 0 &&
      tag.collectible &&
      linked(tag.triggerOnPass ? "walk over it" : "stop on it", tag.onPickup),
    every > 0 && linked(every === 1 ? "every round" : `every ${every} rounds`, cast),
    tag.lifetime > 0 &&
      (linked(`after ${count(tag.lifetime, "round")}`, tag.onExpired) ??
        `lasts ${count(tag.lifetime, "round")}`),
  ];
  return parts.filter(Boolean).join("; ") || "no effect";
}

export function templateSummary({ hp, speed, flying }: Template): string {
  return facts(`${hp} HP`, `speed ${speed}`, flying && "flies");
}

export function rulesSummary({ rules }: Level): string {
  const edge = rules.pits
    ? "Edges and holes are pits: a shove into one kills."
    : "Edges and rocks are walls.";
  return `${edge} From 2 levels above, ${signed(rules.highGround)} damage; from 2 below, −${rules.lowGround}.`;
}

/** "7 HP, shield, stunned". */
export function unitCondition(battle: Battle, unit: Unit): string {
  return facts(
    `${unit.hp} HP`,
    unit.shield && "shield",
    unit.stunned && "stunned",
    unit.crit && "crit charge",
    unit.speedChange !== 0 && `${signed(unit.speedChange)} speed`,
    isInert(battle, unit) && "✦ inert",
  );
}

/** The turn order as it lies ahead: the active unit first. */
export function comingUnits(battle: Battle): Unit[] {
  const order = turnOrder(battle);
  const now = Math.max(
    0,
    order.findIndex(({ serial }) => serial === battle.activation?.serial),
  );
  return [...order.slice(now), ...order.slice(0, now)];
}

/** The battle in words, for those who can't see its picture. */
export function battleDescription(battle: Battle): string {
  const { level } = battle;
  const active = activeUnit(battle);
  const state = battle.result ? RESULT_TEXT[battle.result] : active && `${pieceAt(level, active)} is to act.`;
  const side = (kind: Unit["kind"]): string =>
    turnOrder(battle)
      .filter((unit) => unit.kind === kind)
      .map((unit) => `${pieceAt(level, unit)} ${unitCondition(battle, unit)}`)
      .join("; ") || "none";
  const tags = allTags(battle).map((tag) => pieceAt(level, tag));
  return [
    `${levelName(level)}, ${battle.columns} by ${battle.rows} hexes, round ${battle.round}.`,
    state,
    `Units: ${side("ally")}.`,
    `Enemies: ${side("enemy")}.`,
    tags.length > 0 && `Also ${list(tags, 20)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
