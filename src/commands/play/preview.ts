import { landOf } from "../../game/board.ts";
import type { Cell } from "../../game/cell.ts";
import type { Draft } from "../../game/draft.ts";
import { drafter, turnsLeft } from "../../game/draft.ts";
import type { Event } from "../../game/event.ts";
import { bankedRemixes } from "../../game/pace.ts";
import { hasRounds } from "../../game/rounds.ts";
import { markdown, plain } from "../../language/markup.ts";
import type { Attachment, Button, Message } from "../../language/message.ts";
import { MAX_TEXT } from "../../language/message.ts";
import { shorten } from "../../language/strings.ts";
import { code, dotted, say, sentences, spaced, type Text } from "../../language/text.ts";
import type { Locale } from "../../language/wording.ts";
import type { ZoomOptions } from "../../render/zoom-picture.ts";
import type { OpenDraft } from "../../season/drafts.ts";
import { calmWarning } from "../../text/calm.ts";
import { explainCut } from "../../text/drafts.ts";
import { listMoves } from "../../text/events.ts";
import { freezeWarning } from "../../text/ideas.ts";
import { movesText } from "../../text/notation.ts";
import { refreshButtons, roundLines } from "../game/turn-line.ts";
import type { Context } from "../plumbing/command.ts";
import { pictureIfDrawn } from "../plumbing/context.ts";
import { lessonOf } from "../practice/lesson.ts";
import type { DraftButton } from "./controls.ts";
import { aimControl, draftControl } from "./controls.ts";
import { withSurroundings } from "./in-words.ts";
import { fitsPhone } from "./map-pages.ts";
import { describeWait, ticketOf } from "./own-draft.ts";

/** Past this many, moves are listed as they would be typed. */
const DESCRIBED_MOVES = 9;

function eventsIn({ remixes }: OpenDraft): Event[] {
  return remixes.flatMap(({ events }) => events);
}

function heading({ view, player, remixes, draft, room, saved, wait }: OpenDraft): Text {
  const place = remixes.length + (remixes.includes(draft) ? 0 : 1);
  const { settings } = view.state;
  const banked =
    settings.cooldown > 0 && settings.bank > 1 && !wait ? bankedRemixes(settings, player, view.now) : 0;
  const isQueued = saved.queued !== null;
  return dotted(
    isQueued ? say("play.heading.queued", { count: remixes.length }) : say("play.heading.draft"),
    place > 1 && !isQueued && say("play.heading.place", { place, room }),
    !isQueued && say("play.heading.turnsLeft", { count: turnsLeft(draft) }),
    say("common.points", { count: drafter(draft).points }),
    place === 1 && banked > 0 && say("play.heading.saved", { count: banked }),
  );
}

export function draftLines(open: OpenDraft, locale: Locale): Text {
  const { view, remixes, blocked, wait, saved } = open;
  const numbered = (item: Text, index: number): Text => say("play.numbered", { number: index + 1, item });
  const described = listMoves(eventsIn(open), view.names).map(numbered);
  const brief = described.length > DESCRIBED_MOVES || markdown(described, locale).length > MAX_TEXT / 2;
  const then = say(saved.queued !== null ? "play.willPublish" : "play.mayQueue");
  return [
    heading(open),
    brief
      ? remixes.map(({ moves }) => code(shorten(plain(movesText(moves), locale), 150))).map(numbered)
      : described,
    remixes.map(freezeWarning),
    calmWarning({ ...view, state: open.draft.state }, open.player.id),
    blocked && spaced("⚠️", explainCut(blocked, view)),
    wait && spaced("⏳", sentences(describeWait(wait, view), then)),
  ];
}

export function draftButtons(open: OpenDraft): Button[] {
  const { saved, wait, remixes } = open;
  const button = (action: DraftButton, label: Text, style?: Button["style"]): Button => ({
    id: draftControl.id(...ticketOf(open), action),
    label,
    style,
  });
  const drafted = saved.moves.length > 0;
  const edits = drafted
    ? [button("undo", say("play.button.undo")), button("discard", say("play.button.discard"), "danger")]
    : [];
  if (saved.queued !== null) return [button("unqueue", say("play.button.unqueue")), ...edits];
  if (!drafted)
    return [wait ? button("queue", say("play.button.queuePass")) : button("pass", say("play.button.pass"))];
  const action = wait ? "queue" : "publish";
  const unused = remixes.reduce((sum, remix) => sum + turnsLeft(remix), 0);
  const label = dotted(
    say(`play.button.${action}`, { count: remixes.length }),
    unused > 0 && say("play.button.unused", { count: unused }),
  );
  // Practice teaches that the green button is the one to press, and a round's unused turns are lost.
  const isEarly = unused > 0 && remixes.some(({ state }) => hasRounds(state));
  return [button(action, label, isEarly ? undefined : "success"), ...edits];
}

/** Where the draft's moves land; only the latest, if they lie far apart. */
function focusOf(events: readonly Event[], { state, player }: Draft): Cell[] {
  const cellsFrom = (start: number): Cell[] =>
    events.slice(start).flatMap((event) => ("cell" in event && event.type !== "spent" ? [event.cell] : []));
  const all = cellsFrom(0);
  const latest = cellsFrom(events.findLastIndex(({ type }) => type === "moved"));
  if (all.length === 0) return landOf(state.board, player);
  return fitsPhone(all) || latest.length === 0 ? all : latest;
}

/** The board as the draft would leave it. */
export function drawDraft(
  { app, request: { locale } }: Context,
  open: OpenDraft,
  options: Partial<ZoomOptions>,
): Promise<Attachment[]> {
  const { view, draft } = open;
  const events = eventsIn(open);
  const zoom = { focus: focusOf(events, draft), events, viewer: draft.player, ...options };
  return pictureIfDrawn(app.painter.draw("reply", "zoom", { ...view, state: draft.state, locale }, zoom));
}

export interface Opening {
  /** Lines above the draft's own. */
  notices?: readonly Text[];
  /** Tiles that the player has lost since their last visit. */
  lost?: readonly Cell[];
}

export async function previewPanel(
  context: Context,
  open: OpenDraft,
  { notices = [], lost }: Opening = {},
): Promise<Message> {
  const more: Button[] =
    turnsLeft(open.draft) > 0
      ? [{ id: aimControl.id(...ticketOf(open), "", 0), label: say("play.button.addMove"), style: "primary" }]
      : [];
  const lesson = lessonOf(open);
  const panel: Message = {
    text: [
      notices,
      roundLines(context, open),
      draftLines(open, context.request.locale),
      lesson && spaced("👉", lesson.text),
    ],
    files: await drawDraft(context, open, { lost }),
    rows: [[...draftButtons(open), ...more, ...refreshButtons(open)]],
  };
  return withSurroundings(context, open, panel, lost);
}
