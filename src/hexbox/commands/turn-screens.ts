import { escapeText, shorten } from "../../text/format.ts";
import type { Button } from "../../text/message.ts";
import { marksFor } from "../render/board.ts";
import type { Action } from "../rules/action.ts";
import type { Battle } from "../rules/battle.ts";
import { type Tile, tileName } from "../rules/hex.ts";
import { lookUp } from "../rules/level.ts";
import { detours, type Route, reach } from "../rules/paths.ts";
import { aims } from "../rules/zones.ts";
import { abilitySummary, tagSummary } from "../text/describe.ts";
import { CONFIRM_EFFORT, effects } from "../text/forecast.ts";
import { abilityName, pieceName } from "../text/names.ts";
import { mainButtons, refreshButton, type Screen, whoseTurn } from "./battle-message.ts";
import { BACK, CAST, END_TURN, MOVE, PICK_ROUTE, type RouteKind } from "./controls.ts";
import { abilityAt, abilityMenu, aimMenu, moveMenu, type Turn } from "./turn-menus.ts";

const MAX_FORECAST = 350;

export function chooseScreen(turn: Turn, pages: { moves?: number; abilities?: number } = {}): Screen {
  const { match, unit } = turn;
  const routes = match.battle.activation?.moved ? new Map<Tile, Route>() : reach(match.battle, unit);
  const moves = moveMenu(turn, routes, pages.moves);
  const abilities = abilityMenu(turn, pages.abilities);
  const options = [moves.length > 0 && "move", abilities.length > 0 && "cast"].filter(Boolean);
  const advice = options.length > 0 ? `It can ${options.join(" and ")}.` : "It can only end its turn.";
  const end: Button = { id: END_TURN.id(match.id, match.revision), label: "End turn", style: "primary" };
  return {
    prompt: `${whoseTurn(match)} ${advice}`,
    rows: [...moves, ...abilities, mainButtons(match, end)],
    marks: { reach: [...routes.keys()] },
  };
}

export function moveScreen(turn: Turn, tile: Tile, kind: RouteKind): Screen {
  const { match, unit } = turn;
  const { id, revision, battle } = match;
  const routes = reach(battle, unit);
  const action = moveAction(turn, tile, kind);
  const other = kind === "direct" ? "detour" : "direct";
  const reroute = {
    id: PICK_ROUTE.id(id, revision, tile, other),
    label: other === "detour" ? "Go round" : "Go straight",
  };
  const buttons = confirmButtons(turn, "Move", (then) => MOVE.id(id, revision, tile, kind, then));
  if (detours(battle, unit, routes).has(tile)) buttons.splice(-2, 0, reroute);
  const tag = battle.tags[tile];
  const ground = tag
    ? ` ${pieceName(battle.level, tag)}: ${tagSummary(battle.level, lookUp(battle.level.tags, tag.id))}.`
    : "";
  return {
    prompt: `${whoseTurn(match)}\n**Move to ${tileName(tile)}?** ${forecast(battle, action, ground)}`,
    rows: [...moveMenu(turn, routes), buttons],
    marks: { ...marksFor(battle, action), reach: [...routes.keys()] },
  };
}

export function aimScreen(turn: Turn, index: number, page = 0): Screen {
  const { match, unit } = turn;
  const { battle } = match;
  const { id, ability } = abilityAt(turn, index);
  const range = aims(battle, unit, ability);
  const [only] = range;
  if (only !== undefined && range.length === 1) return castScreen(turn, index, only);
  const summary = shorten(abilitySummary(battle.level, ability), MAX_FORECAST);
  const advice = range.length > 0 ? "Aim it at a yellow tile." : "No tile is in range from here.";
  return {
    prompt: `${whoseTurn(match)}\n**${escapeText(abilityName(battle.level, id))}**: ${escapeText(summary)}. ${advice}`,
    rows: [...aimMenu(turn, index, page), backButtons(turn)],
    marks: { range },
  };
}

export function castScreen(turn: Turn, index: number, aim: Tile): Screen {
  const { match } = turn;
  const { id, revision, battle } = match;
  const action: Action = { type: "cast", ability: abilityAt(turn, index).id, aim };
  const question = `Cast ${escapeText(abilityName(battle.level, action.ability))} at ${tileName(aim)}?`;
  return {
    prompt: `${whoseTurn(match)}\n**${question}** ${forecast(battle, action)}`,
    rows: [
      ...aimMenu(turn, index),
      confirmButtons(turn, "Cast", (then) => CAST.id(id, revision, index, aim, then)),
    ],
    marks: marksFor(battle, action),
  };
}

export function moveAction({ match: { battle }, unit }: Turn, tile: Tile, kind: RouteKind): Action {
  const detour = kind === "detour" ? detours(battle, unit, reach(battle, unit)).get(tile) : undefined;
  return { type: "move", tiles: detour?.path ?? [tile] };
}

function forecast(battle: Battle, action: Action, more = ""): string {
  return escapeText(shorten(effects(battle, action, CONFIRM_EFFORT) + more, MAX_FORECAST));
}

function confirmButtons(turn: Turn, verb: string, idFor: (then: "stay" | "end") => string): Button[] {
  const { activation } = turn.match.battle;
  const buttons: Button[] = [{ id: idFor("stay"), label: verb, style: "success" }];
  // The second of its two deeds ends the turn anyway.
  if (!activation?.moved && !activation?.cast)
    buttons.push({ id: idFor("end"), label: `${verb} and end turn` });
  return [...buttons, ...backButtons(turn)];
}

function backButtons({ match }: Turn): Button[] {
  return [{ id: BACK.id(match.id, match.revision), label: "Back" }, refreshButton(match)];
}
