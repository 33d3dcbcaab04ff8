import type { Button } from "../../language/message.ts";
import { shorten } from "../../language/strings.ts";
import { escapeText } from "../../text/format.ts";
import { foresee } from "../aims.ts";
import { marksFor } from "../render/board.ts";
import type { Marks } from "../render/marks.ts";
import { tileName } from "../rules/hex.ts";
import { lookUp } from "../rules/level.ts";
import { detours } from "../rules/paths.ts";
import { aims } from "../rules/zones.ts";
import { abilitySummary, tagSummary } from "../text/describe.ts";
import { CONFIRM_EFFORT, effects } from "../text/forecast.ts";
import { abilityName, pieceAt, pieceName } from "../text/names.ts";
import { strikeAllowance, threatsTo } from "../threats.ts";
import { otherButtons, refreshButton, type Screen, takeBackButtons, whoseTurn } from "./battle-message.ts";
import { BACK, CAST, END_TURN, MOVE, PICK_ROUTE, THREATS } from "./controls.ts";
import {
  abilityAt,
  actionOf,
  plannedWords,
  routesOf,
  type Step,
  type Turn,
  turnAfter,
  turnAtStart,
} from "./turn.ts";
import { aimMenu, castMenu, moveMenu, warningOf } from "./turn-menus.ts";

const MAX_FORECAST = 350;

/** The page of each menu. */
export interface Pages {
  moves?: number;
  casts?: number;
}

/** What there is to pick from: at the start of a turn, or after its first half is picked. */
export function chooseScreen(turn: Turn, pages: Pages = {}, showsThreats = false): Screen {
  if (turn.first) return stepScreen(turnAtStart(turn), turn.first, pages);
  const { match, battle, unit } = turn;
  const { id, revision } = match;
  const danger = showsThreats ? threatsTo(battle, unit) : undefined;
  const moves = moveMenu(turn, pages.moves, danger?.threats);
  const casts = castMenu(turn, pages.casts).menus;
  const options = [moves.length > 0 && "move", casts.length > 0 && "cast"].filter(Boolean);
  const advice = options.length > 0 ? `It can ${options.join(" and ")}.` : "It can only end its turn.";
  const legend =
    "\nThe other side can strike the red tiles next: a dot for each unit that can." +
    (danger?.isWhole ? "" : " There are more than can be worked out.");
  const buttons: Button[] = [
    { id: END_TURN.id(id, revision), label: "End turn", style: "primary" },
    danger
      ? { id: BACK.id(id, revision), label: "Hide threats" }
      : { id: THREATS.id(id, revision), label: "Threats" },
    ...takeBackButtons(match),
  ];
  return {
    prompt: `${whoseTurn(match)} ${advice}${danger ? legend : ""}`,
    rows: [...moves, ...casts, buttons, otherButtons(match)],
    marks: {
      reach: [...routesOf(turn).keys()],
      ...(danger ? { threats: danger.threats } : { recap: match.recap }),
    },
  };
}

export function aimScreen(turn: Turn, index: number, page = 0): Screen {
  const { battle, unit } = turn;
  const id = abilityAt(turn, index);
  const ability = lookUp(battle.level.abilities, id);
  const range = aims(battle, unit, ability);
  const [only] = range;
  if (only !== undefined && range.length === 1) return stepScreen(turn, { how: index, tile: only });
  const summary = shorten(abilitySummary(battle.level, ability), MAX_FORECAST);
  const advice = range.length > 0 ? "Aim it at a yellow tile." : "No tile is in range from here.";
  return {
    prompt: `${soFar(turn)}\n**${escapeText(abilityName(battle.level, id))}**: ${escapeText(summary)}. ${advice}`,
    rows: [...aimMenu(turn, index, page), backButtons(turn)],
    battle,
    marks: { ...firstMove(turn), range },
  };
}

/** A picked step, to confirm. If it is the turn's first half, the menu of the other half comes with it. */
export function stepScreen(turn: Turn, step: Step, pages: Pages = {}): Screen {
  const { battle } = turn;
  const next = turnAfter(turn, step);
  const { path = firstMove(turn).path, cast } = marksFor(battle, actionOf(turn, step));
  const prompt = `${soFar(turn)}\n${stepLine(turn, step, "?")}`;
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
function soFar(turn: Turn): string {
  const first = turn.first ? `\n${stepLine(turnAtStart(turn), turn.first, ".")}` : "";
  return whoseTurn(turn.match) + first;
}

function firstMove(turn: Turn): Pick<Marks, "path"> {
  const start = turnAtStart(turn);
  return { path: turn.first && marksFor(start.battle, actionOf(start, turn.first)).path };
}

/** "**Move to C4?**", and what will come of it. */
function stepLine(turn: Turn, step: Step, ending: "?" | "."): string {
  const { battle, unit } = turn;
  const { level } = battle;
  const action = actionOf(turn, step);
  const line = (title: string, facts: string): string =>
    `**${escapeText(`${title} ${tileName(step.tile)}${ending}`)}** ${escapeText(shorten(facts, MAX_FORECAST))}`;
  const forecast = effects(battle, action, CONFIRM_EFFORT);
  if (action.type === "cast") {
    const warning = warningOf(
      level,
      foresee(battle, unit, action.ability, step.tile, strikeAllowance(), CONFIRM_EFFORT),
    );
    return line(
      `Cast ${abilityName(level, action.ability)} at`,
      warning ? `${warning}! ${forecast}` : forecast,
    );
  }
  const tag = battle.tags[step.tile];
  const ground = tag ? ` ${pieceName(level, tag)}: ${tagSummary(level, lookUp(level.tags, tag.id))}.` : "";
  const isUneventful = forecast === `${pieceAt(level, unit)} moves to ${tileName(step.tile)}.`;
  return line("Move to", (isUneventful ? "" : forecast) + ground).trimEnd();
}

/** `likelier` is what to stress where the activation would go on after the step. */
function confirmButtons(turn: Turn, { how, tile }: Step, likelier: "stay" | "end" | undefined): Button[] {
  const { id, revision } = turn.match;
  const planned = plannedWords(turn);
  const [verb, both] = typeof how === "number" ? ["Cast", "Move and cast"] : ["Move", "Cast and move"];
  const confirm = (then: "stay" | "end", label: string): Button => ({
    id:
      typeof how === "number"
        ? CAST.id(id, revision, how, tile, then, ...planned)
        : MOVE.id(id, revision, tile, how, then, ...planned),
    label,
    style: then === (likelier ?? "stay") ? "success" : undefined,
  });
  const buttons = [confirm("stay", turn.first ? both : verb)];
  if (likelier) buttons.push(confirm("end", `${verb} and end turn`));
  if (typeof how !== "number" && detours(turn.battle, turn.unit, routesOf(turn)).has(tile)) {
    const [other, label] =
      how === "direct" ? (["detour", "Go round"] as const) : (["direct", "Go straight"] as const);
    buttons.push({ id: PICK_ROUTE.id(id, revision, tile, other, ...planned), label });
  }
  return [...buttons, ...backButtons(turn)];
}

function backButtons(turn: Turn): Button[] {
  const { match } = turn;
  return [
    { id: BACK.id(match.id, match.revision, ...plannedWords(turn)), label: "Back" },
    refreshButton(match),
  ];
}
