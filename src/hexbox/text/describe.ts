import { allOf, commas, say, semicolons, sentences, type Text } from "../../language/text.ts";
import { activeUnit, allTags, type Battle, isInert, turnOrder, type Unit } from "../rules/battle.ts";
import { lengthOf } from "../rules/hex.ts";
import { type Ability, type Level, lookUp, type TagDefinition, type Template } from "../rules/level.ts";
import { fitsABoard } from "../rules/limits.ts";
import { type Effect, LINKS, linkedId, type TagLink, tryCast, tryLink, tryStanding } from "../rules/trial.ts";
import { levelName, pieceAt, pieceName, shortName, signed } from "./names.ts";

// A summary names only what happens when the rules play it.

/** "3 damage, shoves, range 1". */
export function abilitySummary(level: Level, ability: Ability): Text {
  const range = rangeSummary(ability);
  const linked = range ? [] : linkedEffects(level, ability);
  if (linked.length > 0)
    return commas(effectSummary(level, ability, new Set(linked)), say("hexbox-pieces.range.linked"));
  return commas(
    effectSummary(level, ability, tryCast(level, ability)),
    range ?? say("hexbox-pieces.range.none"),
  );
}

function rangeSummary({ anyTile, zones }: Ability): Text | undefined {
  if (anyTile) return say("hexbox-pieces.range.any");
  const lengths = [...new Set(zones.cast.filter(fitsABoard).map(lengthOf))];
  if (lengths.length === 0) return undefined;
  const [least, most] = [Math.min(...lengths), Math.max(...lengths)];
  if (most === 0) return say("hexbox-pieces.range.self");
  return least === most
    ? say("hexbox-pieces.range.exact", { most })
    : say("hexbox-pieces.range.between", { least, most });
}

/** One tag of each link is tried: a level may have hundreds, and they differ little. */
function linkedEffects(level: Level, ability: Ability): Effect[] {
  return LINKS.flatMap((link) => {
    const tag = Object.values(level.tags).find(
      (one) => level.abilities[linkedId(one, link) ?? ""] === ability,
    );
    return tag ? [...tryLink(level, tag, link).effects] : [];
  });
}

function effectSummary(level: Level, ability: Ability, seen: Set<Effect>): Text {
  const { damage, heal, status, tag, spawn, zones } = ability;
  const summon =
    spawn && (spawn.unit ? lookUp(level.units, spawn.unit) : lookUp(level.enemies, spawn.enemy ?? ""));
  const covered = zones.damage.filter(
    (entry) => fitsABoard(entry) && !(seen.has("move") && lengthOf(entry) === 0),
  ).length;
  const touches = seen.has("damage") || seen.has("heal") || seen.has("status");
  const effects = [
    seen.has("damage") && say("hexbox-pieces.effect.damage", { damage }),
    seen.has("heal") && say("hexbox-pieces.effect.heal", { heal }),
    seen.has("status") &&
      status !== null &&
      (status === "speed" ? speedNote(ability.speedChange) : say(`hexbox-pieces.effect.${status}`)),
    touches && covered > 1 && say("hexbox-pieces.effect.covers", { count: covered }),
    seen.has("height") && say("hexbox-pieces.effect.height"),
    seen.has("push") && say("hexbox-pieces.effect.push"),
    seen.has("tag") &&
      tag !== null &&
      say("hexbox-pieces.effect.tag", { name: pieceName(level, { kind: "tag", id: tag }) }),
    seen.has("spawn") &&
      summon !== null &&
      say("hexbox-pieces.effect.spawn", { name: shortName(summon.name) }),
    seen.has("move") && say("hexbox-pieces.effect.move"),
  ];
  return effects.some(Boolean) ? commas(...effects) : say("hexbox-pieces.effect.none");
}

function speedNote(change: number): Text {
  return say("hexbox-pieces.speedChange", { change: signed(change) });
}

export function tagSummary(level: Level, tag: TagDefinition): Text {
  const { hp, damage, heal, lifetime } = tag;
  const linked = (link: TagLink): Text | false => {
    const id = linkedId(tag, link);
    const { rounds, effects } = tryLink(level, tag, link);
    if (id === null || rounds.length === 0) return false;
    return linkSummary(tag, link, rounds, effectSummary(level, lookUp(level.abilities, id), effects));
  };
  const underfoot = tryStanding(level, tag);
  const traits = [
    hp > 0 && say("hexbox-pieces.hp", { hp }),
    hp > 0 && tag.pushable && say("hexbox-pieces.pushable"),
    underfoot.has("damage") && say("hexbox-pieces.tag.damage", { damage }),
    underfoot.has("heal") && say("hexbox-pieces.tag.heal", { heal }),
  ];
  const parts = [
    traits.some(Boolean) && commas(...traits),
    linked("onDestroyed"),
    linked("onPickup"),
    linked("periodic"),
    linked("onExpired") || (lifetime > 0 && say("hexbox-pieces.tag.lasts", { rounds: lifetime })),
  ];
  return parts.some(Boolean) ? semicolons(...parts) : say("hexbox-pieces.effect.none");
}

/** When a tag sets off its ability, and to what effect. */
function linkSummary(tag: TagDefinition, link: TagLink, [first = 0, second]: number[], effects: Text): Text {
  if (link === "onDestroyed") return say("hexbox-pieces.tag.destroyed", { effects });
  if (link === "onPickup")
    return say(tag.triggerOnPass ? "hexbox-pieces.tag.passed" : "hexbox-pieces.tag.stopped", { effects });
  if (second === undefined)
    return say(link === "periodic" ? "hexbox-pieces.tag.once" : "hexbox-pieces.tag.after", {
      first,
      effects,
    });
  const every = second - first;
  return every === first
    ? say("hexbox-pieces.tag.every", { every, effects })
    : say("hexbox-pieces.tag.afterThenEvery", { first, every, effects });
}

export function templateSummary({ hp, speed, flying }: Template): Text {
  return commas(
    say("hexbox-pieces.hp", { hp }),
    say("hexbox-pieces.speed", { speed }),
    flying && say("hexbox-pieces.flies"),
  );
}

export function rulesSummary({ rules: { pits, highGround, lowGround } }: Level): Text {
  return sentences(
    say(pits ? "hexbox-pieces.rules.pits" : "hexbox-pieces.rules.walls"),
    say("hexbox-pieces.rules.ground", { highGround, lowGround }),
  );
}

/** "7 HP, shield, stunned". */
export function unitCondition(battle: Battle, unit: Unit): Text {
  return commas(
    say("hexbox-pieces.hp", { hp: unit.hp }),
    unit.shield && say("hexbox-pieces.condition.shield"),
    unit.stunned && say("hexbox-pieces.condition.stunned"),
    unit.crit && say("hexbox-pieces.condition.crit"),
    unit.speedChange !== 0 && speedNote(unit.speedChange),
    isInert(battle, unit) && say("hexbox-pieces.condition.inert"),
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
export function battleDescription(battle: Battle): Text {
  const { level, columns, rows, round, result } = battle;
  const active = activeUnit(battle);
  const side = (kind: Unit["kind"]): Text => {
    const units = turnOrder(battle)
      .filter((unit) => unit.kind === kind)
      .map((unit) =>
        say("hexbox-picture.alt.unit", {
          unit: pieceAt(level, unit),
          condition: unitCondition(battle, unit),
        }),
      );
    return say(`hexbox-picture.alt.${kind}`, { count: units.length, units: semicolons(...units) });
  };
  const tags = allTags(battle).map((tag) => pieceAt(level, tag));
  return sentences(
    say("hexbox-picture.alt.board", { level: levelName(level), columns, rows, round }),
    result
      ? say(`hexbox-log.result.${result}`)
      : active && say("hexbox-picture.alt.active", { unit: pieceAt(level, active) }),
    side("ally"),
    side("enemy"),
    tags.length > 0 && say("hexbox-picture.alt.tags", { tags: allOf(tags, 20) }),
  );
}
