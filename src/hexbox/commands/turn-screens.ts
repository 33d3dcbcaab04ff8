import { plain } from "../../language/markup.ts";
import type { Button } from "../../language/message.ts";
import { shorten } from "../../language/strings.ts";
import { say, sentences, type Text } from "../../language/text.ts";
import { foresee } from "../aims.ts";
import { marksFor } from "../render/board.ts";
import type { Marks } from "../render/marks.ts";
import { tileName } from "../rules/hex.ts";
import { lookUp } from "../rules/level.ts";
import { detours } from "../rules/paths.ts";
import { aims } from "../rules/zones.ts";
import { abilitySummary, tagSummary } from "../text/describe.ts";
import { CONFIRM_EFFORT, forecastText, foreseenEvents } from "../text/log.ts";
import { abilityName, pieceName } from "../text/names.ts";
import { strikeAllowance, threatsTo } from "../threats.ts";
import {
  type BattleScreen,
  otherButtons,
  refreshButton,
  takeBackButtons,
  whoseTurn,
} from "./battle-message.ts";
import { BACK, CAST, END_TURN, MOVE, PICK_ROUTE, THREATS } from "./controls.ts";
import {
  abilityAt,
  actionOf,
  plannedWords,
  routesOf,
  type Turn,
  type TurnStep,
  turnAfter,
  turnAtStart,
} from "./turn.ts";
import { aimMenu, castMenu, friendsHurt, moveMenu } from "./turn-menus.ts";

const MAX_FORECAST = 350;

/** The page of each menu. */
export interface Pages {
  moves?: number;
  casts?: number;
}

/** What there is to pick from: at the start of a turn, or after its first half is picked. */
export function chooseScreen(turn: Turn, pages: Pages = {}, showsThreats = false): BattleScreen {
  if (turn.first) return stepScreen(turnAtStart(turn), turn.first, pages);
  const { match, battle, unit } = turn;
  const { id, revision } = match;
  const danger = showsThreats ? threatsTo(battle, unit) : undefined;
  const moves = moveMenu(turn, pages.moves, danger?.threats);
  const casts = castMenu(turn, pages.casts).menus;
  const canMove = moves.length > 0;
  const can = casts.length > 0 ? (canMove ? "both" : "cast") : canMove ? "move" : "end";
  const legend =
    danger &&
    sentences(say("hexbox-turn.threats.legend"), !danger.isWhole && say("hexbox-turn.threats.partial"));
  const buttons: Button[] = [
    { id: END_TURN.id(id, revision), label: say("hexbox-turn.button.end"), style: "primary" },
    danger
      ? { id: BACK.id(id, revision), label: say("hexbox-turn.button.hideThreats") }
      : { id: THREATS.id(id, revision), label: say("hexbox-turn.button.threats") },
    ...takeBackButtons(match),
  ];
  return {
    prompt: [sentences(whoseTurn(match), say(`hexbox-turn.can.${can}`)), legend],
    rows: [...moves, ...casts, buttons, otherButtons(match)],
    marks: {
      reach: [...routesOf(turn).keys()],
      ...(danger ? { threats: danger.threats } : { recap: match.recap }),
    },
  };
}

export function aimScreen(turn: Turn, index: number, page = 0): BattleScreen {
  const { battle, unit } = turn;
  const id = abilityAt(turn, index);
  const ability = lookUp(battle.level.abilities, id);
  const range = aims(battle, unit, ability);
  const [only] = range;
  if (only !== undefined && range.length === 1) return stepScreen(turn, { how: index, tile: only });
  const summary = clipped(turn, abilitySummary(battle.level, ability));
  const about = say("hexbox-turn.aim.ability", { name: abilityName(battle.level, id), summary });
  const advice = say(range.length > 0 ? "hexbox-turn.aim.advice" : "hexbox-turn.aim.none");
  return {
    prompt: [soFar(turn), sentences(about, advice)],
    rows: [...aimMenu(turn, index, page), backButtons(turn)],
    battle,
    marks: { ...firstMove(turn), range },
  };
}

/** A picked step, to confirm. If it is the turn's first half, the menu of the other half comes with it. */
export function stepScreen(turn: Turn, step: TurnStep, pages: Pages = {}): BattleScreen {
  const { battle } = turn;
  const next = turnAfter(turn, step);
  const { path = firstMove(turn).path, cast } = marksFor(battle, actionOf(turn, step));
  const prompt = [soFar(turn), stepLine(turn, step, { isAsked: true })];
  if (typeof step.how === "number") {
    const rows = [...aimMenu(turn, step.how), ...(next ? moveMenu(next, pages.moves) : [])];
    return {
      prompt,
      rows: [...rows, confirmButtons(turn, step, next && "stay")],
      battle,
      marks: { path, cast },
    };
  }
  const casts = next && castMenu(next, pages.casts);
  const buttons = confirmButtons(turn, step, casts && (casts.hasReadyCast ? "stay" : "end"));
  return {
    prompt,
    rows: [...moveMenu(turn), ...(casts?.menus ?? []), buttons],
    battle,
    marks: { path, reach: [...routesOf(turn).keys()] },
  };
}

/** Whose turn it is, and the half that is picked. */
function soFar(turn: Turn): Text {
  return [whoseTurn(turn.match), turn.first && stepLine(turnAtStart(turn), turn.first, { isAsked: false })];
}

/** Worded early, so that it can be cut. */
function clipped({ locale }: Turn, text: Text): string {
  return shorten(plain(text, locale), MAX_FORECAST);
}

function firstMove(turn: Turn): Pick<Marks, "path"> {
  const start = turnAtStart(turn);
  return { path: turn.first && marksFor(start.battle, actionOf(start, turn.first)).path };
}

/** "Move to C4?", and what will come of it. */
function stepLine(turn: Turn, step: TurnStep, { isAsked }: { isAsked: boolean }): Text {
  const { battle, unit } = turn;
  const { level } = battle;
  const tile = tileName(step.tile);
  const action = actionOf(turn, step);
  const events = foreseenEvents(battle, action);
  const forecast = forecastText(level, events);
  if (action.type === "cast") {
    const aim = foresee(battle, unit, action.ability, step.tile, strikeAllowance(), CONFIRM_EFFORT);
    const names = friendsHurt(level, aim);
    return sentences(
      say("hexbox-turn.step.cast", { ability: abilityName(level, action.ability), tile, isAsked }),
      clipped(turn, sentences(names && say("hexbox-turn.step.hurts", { names }), forecast)),
    );
  }
  const tag = battle.tags[step.tile] ?? undefined;
  const ground =
    tag &&
    say("hexbox-turn.step.ground", {
      name: pieceName(level, tag),
      summary: tagSummary(level, lookUp(level.tags, tag.id)),
    });
  const [only, another] = events ?? [];
  const isUneventful = !another && only?.type === "moved" && only.to === step.tile;
  return sentences(
    say("hexbox-turn.step.move", { tile, isAsked }),
    clipped(turn, sentences(!isUneventful && forecast, ground)),
  );
}

/** `likelier` is what to stress where the activation would go on after the step. */
function confirmButtons(turn: Turn, { how, tile }: TurnStep, likelier: "stay" | "end" | undefined): Button[] {
  const { id, revision } = turn.match;
  const planned = plannedWords(turn);
  const kind = typeof how === "number" ? "cast" : "move";
  const confirm = (then: "stay" | "end", label: Text): Button => ({
    id:
      typeof how === "number"
        ? CAST.id(id, revision, how, tile, then, ...planned)
        : MOVE.id(id, revision, tile, how, then, ...planned),
    label,
    style: then === (likelier ?? "stay") ? "success" : undefined,
  });
  const buttons = [confirm("stay", say(`hexbox-turn.button.${kind}.${turn.first ? "second" : "alone"}`))];
  if (likelier) buttons.push(confirm("end", say(`hexbox-turn.button.${kind}.thenEnd`)));
  if (typeof how !== "number" && detours(turn.battle, turn.unit, routesOf(turn)).has(tile)) {
    const other = how === "direct" ? "detour" : "direct";
    const label = say(`hexbox-turn.button.${other}`);
    buttons.push({ id: PICK_ROUTE.id(id, revision, tile, other, ...planned), label });
  }
  return [...buttons, ...backButtons(turn)];
}

function backButtons(turn: Turn): Button[] {
  const { match } = turn;
  return [
    { id: BACK.id(match.id, match.revision, ...plannedWords(turn)), label: say("common.back") },
    refreshButton(match),
  ];
}
