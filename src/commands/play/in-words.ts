import type { Cell } from "../../game/cell.ts";
import { markdown } from "../../language/markup.ts";
import { type Button, MAX_TEXT, type Message, type Row } from "../../language/message.ts";
import { say } from "../../language/text.ts";
import type { OpenDraft } from "../../season/drafts.ts";
import { describeSurroundings } from "../../text/survey/lands.ts";
import { listTiles } from "../../text/survey/tiles.ts";
import { pagesOf, surveyButton, wantsWords } from "../look/survey.ts";
import type { Context } from "../plumbing/command.ts";

/** It is heard after every tap. */
const MOST_LENGTH = 1000;
const MOST_ROWS = 5;
const MOST_BUTTONS = 5;

/** On a row of its own, or else on the last that has room. */
function withButton(all: readonly Row[], button: Button): Row[] {
  const rows = all.filter((row) => (Array.isArray(row) ? row : row.choices).length > 0);
  if (rows.length < MOST_ROWS) return [...rows, [button]];
  const roomy = rows.findLast((row) => Array.isArray(row) && row.length < MOST_BUTTONS);
  return rows.map((row) => (row === roomy && Array.isArray(row) ? [...row, button] : row));
}

/** For whoever has asked for boards in words: the panel, and after it what its map shows, as the draft leaves it. */
export function withSurroundings(
  context: Context,
  open: OpenDraft,
  panel: Message,
  lost: readonly Cell[] = [],
): Message {
  if (!wantsWords(context)) return panel;
  const { locale } = context.request;
  const { view, draft } = open;
  const lines = [
    ...(lost.length > 0 ? [say("survey.lost", { tiles: listTiles(lost) })] : []),
    ...describeSurroundings({ state: draft.state, names: view.names, now: draft.now, viewer: draft.player })
      .lines,
  ];
  const more = say("survey.more");
  const room = MAX_TEXT - markdown([panel.text, "", more], locale).length;
  const [first = []] = pagesOf(lines, Math.min(MOST_LENGTH, room), locale);
  const told = markdown(first, locale).length < room ? first : [];
  return {
    ...panel,
    text: [panel.text, "", told, told.length < lines.length && more],
    rows: withButton(panel.rows ?? [], surveyButton(view)),
  };
}
