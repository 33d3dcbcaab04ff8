import { pagedMenu } from "../../commands/plumbing/pages.ts";
import type { Choice, Menu } from "../../language/message.ts";
import { allOf, dotted, say, type Text } from "../../language/text.ts";
import { byName, type ForeseenCast, harmlessFirst, rankAims } from "../aims.ts";
import { isUnit, templateOf } from "../rules/battle.ts";
import { type HexTile, tileName } from "../rules/hex.ts";
import { type Level, lookUp } from "../rules/level.ts";
import { heightAt } from "../rules/map.ts";
import { worksOnEmptyTiles } from "../rules/zones.ts";
import { abilitySummary } from "../text/describe.ts";
import { forecastText } from "../text/log.ts";
import { abilityName, pieceName } from "../text/names.ts";
import { strikeAllowance, strikesFrom } from "../threats.ts";
import { PICK_ABILITY, PICK_AIM, PICK_MOVE } from "./controls.ts";
import { abilityAt, plannedWords, routesOf, type Turn } from "./turn.ts";

/** How many casts the menu offers ready aimed: in all, and of one ability. */
const CASTS_OFFERED = 12;
const AIMS_OFFERED = 5;
/** The same, where no aim gains anything at once, as for a leap or a trap. */
const PLAIN_AIMS_OFFERED = 3;

export function moveMenu(turn: Turn, page = 0, threats?: ReadonlyMap<HexTile, number>): Menu[] {
  const { match, battle, unit } = turn;
  const foes = battle.bodies.filter(isUnit).filter(({ kind }) => kind !== unit.kind);
  const allowance = strikeAllowance();
  const choiceFor = (tile: HexTile): Choice => {
    const tag = battle.tags[tile];
    const height = heightAt(battle, tile);
    const struck = battle.activation?.cast ? undefined : strikesFrom(battle, unit, tile, allowance);
    const targets = new Set(
      foes.filter(({ at }) => struck?.has(at)).map((foe) => pieceName(battle.level, foe)),
    );
    const count = threats?.get(tile);
    const facts = [
      targets.size > 0 && say("hexbox-turn.choice.canHit", { names: allOf([...targets], 3) }),
      height > 0 && say("hexbox-turn.choice.height", { height }),
      tag ? pieceName(battle.level, tag) : undefined,
      threats && (count ? say("hexbox-turn.choice.threatened", { count }) : say("hexbox-turn.choice.safe")),
    ];
    return {
      label: tileName(tile),
      value: tileName(tile),
      description: facts.some(Boolean) ? dotted(...facts) : undefined,
    };
  };
  const id = PICK_MOVE.id(match.id, match.revision, ...plannedWords(turn));
  const menu = { id, placeholder: say(turn.first ? "hexbox-turn.menu.thenMove" : "hexbox-turn.menu.move") };
  return pagedMenu(menu, [...routesOf(turn).keys()].sort(byName), choiceFor, page);
}

/** The casts that are worth making, ready aimed; then each ability, to aim at any tile in its range. */
export function castMenu(turn: Turn, page = 0): { menus: Menu[]; hasReadyCast: boolean } {
  const { match, battle, unit } = turn;
  const { level } = battle;
  const allowance = strikeAllowance();
  const ids = battle.activation?.cast ? [] : templateOf(level, unit).abilities;
  const abilities = ids.map((id, index) => {
    const aims = allowance.left >= 0 ? rankAims(battle, unit, id, allowance) : undefined;
    const ready = readyAims(level, id, aims ?? []);
    const choice = (): Choice => ({
      label: dotted(abilityName(level, id), ready.length === 0 && remarkOn(aims)),
      value: `ability ${index}`,
      description: say("hexbox-turn.choice.pickAim", {
        summary: abilitySummary(level, lookUp(level.abilities, id)),
      }),
    });
    return { hurt: [], choice, ready: ready.map((aim) => ({ ...aim, index })) };
  });
  const ready = abilities
    .flatMap((ability) => ability.ready)
    .sort((a, b) => b.gain - a.gain)
    .slice(0, CASTS_OFFERED)
    .map(({ index, ...aim }) => ({
      hurt: aim.hurt,
      choice: (): Choice => {
        const tile = tileName(aim.tile);
        const title = say("hexbox-turn.choice.cast", { ability: abilityName(level, aim.ability), tile });
        return { ...aimChoice(turn, aim, title), value: `ability ${index} ${tile}` };
      },
    }));
  const id = PICK_ABILITY.id(match.id, match.revision, ...plannedWords(turn));
  const menu = { id, placeholder: say(turn.first ? "hexbox-turn.menu.thenCast" : "hexbox-turn.menu.cast") };
  return {
    menus: pagedMenu(menu, harmlessFirst([...ready, ...abilities]), ({ choice }) => choice(), page),
    hasReadyCast: ready.length > 0,
  };
}

/** Of an ability's ranked aims, those that gain something, or do something and harm no friend. */
function readyAims(level: Level, id: string, aims: readonly ForeseenCast[]): ForeseenCast[] {
  const gaining = aims.filter(({ gain }) => gain > 0);
  const plain = aims.filter((aim) => aim.gain === 0 && aim.hurt.length === 0 && doesSomething(aim));
  if (!worksOnEmptyTiles(lookUp(level.abilities, id))) return [...gaining, ...plain].slice(0, AIMS_OFFERED);
  return gaining.length > 0 ? gaining.slice(0, AIMS_OFFERED) : plain.slice(0, PLAIN_AIMS_OFFERED);
}

/** Why an ability has no ready aim, if that is known. */
function remarkOn(aims: readonly ForeseenCast[] | undefined): Text | undefined {
  if (!aims?.every(({ events }) => events)) return undefined;
  return say(
    aims.some(doesSomething) ? "hexbox-turn.choice.noUsefulAim" : "hexbox-turn.choice.nobodyInRange",
  );
}

/** Beyond the cast itself. */
function doesSomething({ events = [] }: ForeseenCast): boolean {
  return events.length > 1;
}

export function aimMenu(turn: Turn, index: number, page = 0): Menu[] {
  const { match, battle, unit } = turn;
  return pagedMenu(
    {
      id: PICK_AIM.id(match.id, match.revision, index, ...plannedWords(turn)),
      placeholder: say("hexbox-turn.menu.aim"),
    },
    rankAims(battle, unit, abilityAt(turn, index), strikeAllowance()),
    (aim) => aimChoice(turn, aim),
    page,
  );
}

function aimChoice({ battle }: Turn, aim: ForeseenCast, title: Text = tileName(aim.tile)): Choice {
  const body = battle.bodies[aim.tile];
  const names = friendsHurt(battle.level, aim);
  const target = body
    ? say("hexbox-turn.choice.target", { name: pieceName(battle.level, body), hp: body.hp })
    : undefined;
  return {
    label: dotted(title, names ? say("hexbox-turn.choice.hurts", { names }) : target),
    value: tileName(aim.tile),
    description: forecastText(battle.level, aim.events),
  };
}

export function friendsHurt(level: Level, { hurt }: ForeseenCast): Text | undefined {
  const names = hurt.map((who) => pieceName(level, who));
  return names.length > 0 ? allOf(names, 2) : undefined;
}
