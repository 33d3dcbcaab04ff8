import { say } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import type { Locale } from "../../language/wording.ts";
import type { BattleAction } from "../rules/action.ts";
import { activeUnit, type Battle, templateOf, type Unit } from "../rules/battle.ts";
import type { HexTile } from "../rules/hex.ts";
import { detours, type Route, reach } from "../rules/paths.ts";
import { preview } from "../rules/play.ts";
import type { Match } from "../store/battles.ts";
import { CONFIRM_EFFORT } from "../text/log.ts";
import { refusalText } from "../text/refusals.ts";
import type { RouteKind } from "./controls.ts";

/** A move by its route, or a cast by its ability's index. */
export interface TurnStep {
  how: RouteKind | number;
  tile: HexTile;
}

/** An activation that is being planned. Nothing of it is saved until it is confirmed. */
export interface Turn {
  match: Match;
  /** As it will be after `first`. */
  battle: Battle;
  unit: Unit;
  locale: Locale;
  /** The half that is already picked. */
  first?: TurnStep;
}

/** What a control's id ends with, so that it remembers the half that is picked. */
export function plannedWords({ first }: Turn): string[] {
  return first ? [`${first.how}-${first.tile}`] : [];
}

export function readStep(word: string): TurnStep {
  const [how, tile] = word.split("-");
  return { how: how === "direct" || how === "detour" ? how : Number(how), tile: Number(tile) };
}

export function abilityAt({ battle, unit }: Turn, index: number): string {
  const id = templateOf(battle.level, unit).abilities[index];
  if (id === undefined) throw new UserError(say("plumbing.unknownControl"));
  return id;
}

export function routesOf({ battle, unit }: Turn): Map<HexTile, Route> {
  return battle.activation?.moved ? new Map() : reach(battle, unit);
}

export function actionOf(turn: Turn, { how, tile }: TurnStep): BattleAction {
  if (typeof how === "number") return { type: "cast", ability: abilityAt(turn, how), aim: tile };
  const detour = how === "detour" ? detours(turn.battle, turn.unit, routesOf(turn)).get(tile) : undefined;
  return { type: "move", tiles: detour?.path ?? [tile] };
}

/** The turn as it will be after a step, unless that ends the activation. */
export function turnAfter(turn: Turn, first: TurnStep): Turn | undefined {
  const outcome = preview(turn.battle, actionOf(turn, first), CONFIRM_EFFORT);
  if (!outcome.ok) throw new UserError(refusalText(outcome.refusal));
  const unit = activeUnit(outcome.battle);
  return unit && { ...turn, battle: outcome.battle, unit, first };
}

/** The turn before its first half was picked. */
export function turnAtStart(turn: Turn): Turn {
  const { match, locale } = turn;
  return { match, locale, battle: match.battle, unit: activeUnit(match.battle) ?? turn.unit };
}

/** The half that is picked, if any, and then `last`. */
export function actionsUpTo(turn: Turn, last: TurnStep): BattleAction[] {
  return [...(turn.first ? [actionOf(turnAtStart(turn), turn.first)] : []), actionOf(turn, last)];
}
