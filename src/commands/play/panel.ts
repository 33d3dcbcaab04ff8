import { ideasFor } from "../../computer/hints.ts";
import { landOf } from "../../game/board.ts";
import type { Cell } from "../../game/cell.ts";
import { checkIntent } from "../../game/check.ts";
import { turnsLeft } from "../../game/draft.ts";
import { reachOf } from "../../game/reach.ts";
import { writeMove } from "../../game/record/write.ts";
import type { Button, Message, Row } from "../../language/message.ts";
import { dotted, say, spaced, type Text } from "../../language/text.ts";
import type { OpenDraft } from "../../season/drafts.ts";
import { swapsOf } from "../../season/week.ts";
import { ideaLabel } from "../../text/ideas.ts";
import { explainRefusal } from "../../text/refusals.ts";
import { refreshButtons, roundLines } from "../game/turn-line.ts";
import { wantsWords } from "../look/survey.ts";
import type { Context } from "../plumbing/command.ts";
import { pictureIfDrawn } from "../plumbing/context.ts";
import { pageOf } from "../plumbing/pages.ts";
import { lessonButton, lessonOf } from "../practice/lesson.ts";
import { aimControl } from "./controls.ts";
import { withSurroundings } from "./in-words.ts";
import { fitsPhone, mapPagesOf } from "./map-pages.ts";
import { ticketOf } from "./own-draft.ts";
import type { Opening } from "./preview.ts";
import { draftButtons, draftLines, drawDraft, previewPanel } from "./preview.ts";
import { situationLines } from "./situation.ts";
import { stepsFrom } from "./steps.ts";
import { trucePart } from "./truce.ts";

/** The best steps are buttons as well, which take one tap where a menu takes two. */
const QUICK_STEPS = 5;

interface PanelOptions extends Opening {
  path?: string[];
  page?: number;
}

interface Hint {
  words: string[];
  label: Text;
  /** To light up on the map. */
  cells: Cell[];
}

/** The ideas for the next move. One that is among the `numbered` steps carries its number instead of a light. */
function hintsFor(
  { app }: Context,
  { draft, view }: OpenDraft,
  numbered: readonly { words: string[]; number: number }[],
): Hint[] {
  return ideasFor(draft, swapsOf(app, view, draft.player)).map((idea) => {
    const { move } = idea;
    const step = numbered.find(({ words }) => words.join(" ") === writeMove(move));
    return {
      words: writeMove(move).split(" "),
      label: dotted(step && String(step.number), ideaLabel(draft, idea, view.names)),
      cells: step || move.verb === "buy" ? [] : reachOf(draft, move),
    };
  });
}

/** Adds the other cells that keep the map readable on a phone. */
function withinReach(focus: readonly Cell[], others: readonly Cell[]): Cell[] {
  const shown = [...focus];
  for (const cell of others) if (fitsPhone([...shown, cell])) shown.push(cell);
  return shown;
}

/** The ways to go on from `path`, numbered on a map. With no turn left, the preview. */
export async function playPanel(
  context: Context,
  open: OpenDraft,
  options: PanelOptions = {},
): Promise<Message> {
  const { view, draft } = open;
  const { locale } = context.request;
  const { path = [], page: wanted = 0, notices = [], lost = [] } = options;
  if (turnsLeft(draft) <= 0) return previewPanel(context, open, options);
  const idOf = (words: readonly string[], page = 0): string =>
    aimControl.id(...ticketOf(open), words.join("."), page);
  const atStart = path.length === 0;

  const { prompt, steps, highlight = [] } = stepsFrom(draft, path, view.names);
  const mapPages = steps.length > QUICK_STEPS ? mapPagesOf(steps) : [steps];
  const page = pageOf(mapPages.length, 1, wanted, (index) => idOf(path, index));
  const first = mapPages.slice(0, page.index).flat().length + 1;
  const shown = (mapPages[page.index] ?? []).map((step, index) => {
    const number = first + index;
    return { ...step, number, label: step.cell ? dotted(String(number), step.label) : step.label };
  });
  const numbered = shown.flatMap(({ cell, cells, number }) => (cell ? [{ cell, cells, number }] : []));

  const lesson = atStart && page.index === 0 ? lessonOf(open) : undefined;
  const hints = atStart && page.index === 0 && !lesson?.move ? hintsFor(context, open, shown) : [];
  // Without the map, a tile's name alone doesn't say why to pick it.
  const explains = wantsWords(context);
  const best = shown
    .slice(0, QUICK_STEPS)
    .map(({ words, label, cell, effect }) => ({ words, label: dotted(label, explains && cell && effect()) }));
  const quick = (hints.length > 0 ? hints : best)
    .slice(0, QUICK_STEPS)
    .map(({ words, label }): Button => ({ id: idOf([...path, ...words]), label, style: "primary" }));
  const menu: Row = {
    id: idOf(path, page.index),
    placeholder: dotted(say("play.allChoices"), page.label),
    choices: shown.map(({ label, words, effect }) => ({
      label,
      value: words.join("."),
      description: effect(),
    })),
  };
  const truce = atStart ? trucePart(context, view) : undefined;
  const powerups: Button[] = [
    { id: idOf(["use"]), label: say("play.button.use") },
    { id: idOf(["buy"]), label: say("play.button.shop") },
  ];
  const elsewhere: Button[] = truce
    ? [
        { id: idOf(["defend"]), label: say("play.button.defend") },
        ...(view.state.settings.calm ? [] : powerups),
        ...truce.buttons,
      ]
    : [{ id: idOf(path.slice(0, -1)), label: say("common.back") }];

  const lit = [...highlight, ...hints.flatMap(({ cells }) => cells)];
  const targets =
    numbered.length > 0 ? numbered.map(({ cell }) => cell) : landOf(draft.state.board, draft.player);
  const files =
    path.join() === "buy"
      ? pictureIfDrawn(context.app.painter.draw("reply", "shop", { ...view, state: draft.state, locale }))
      : drawDraft(context, open, {
          focus: withinReach([...targets, ...highlight], [...lit, ...lost]),
          numbered,
          highlight: lit,
          lost,
        });
  const panel: Message = {
    text: [
      notices,
      roundLines(context, open),
      draftLines(open, locale),
      atStart && !lesson?.move && situationLines(open),
      truce?.text,
      spaced("👉", lesson?.text ?? (steps.length > 0 ? prompt : explainNoSteps(open, path))),
    ],
    files: await files,
    rows: [
      lesson?.move ? [lessonButton(open, lesson.move)] : quick,
      menu,
      page.buttons,
      elsewhere,
      atStart ? [...draftButtons(open), ...refreshButtons(open)] : [],
    ],
  };
  return atStart ? withSurroundings(context, open, panel, lost) : panel;
}

function explainNoSteps({ draft, view }: OpenDraft, [verb, kind]: readonly string[]): Text {
  const refusal = verb === "defend" ? checkIntent(draft, { verb }) : undefined;
  if (refusal) return explainRefusal({ refusal }, draft.state, view.names, draft.player, view.whenOf);
  if (verb === "defend") return say("play.stuck.defend");
  if (verb && draft.state.settings.calm) return say("refusals.calm");
  if (kind) return say("play.stuck.aim");
  if (verb !== "buy" && verb !== "use") return say("play.stuck.take");
  return draft.moves.some((move) => move.verb === verb)
    ? say("play.stuck.once", { verb })
    : say(`play.stuck.${verb}`);
}
