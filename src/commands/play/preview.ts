import { landOf } from "../../game/board.ts";
import type { Cell } from "../../game/cell.ts";
import type { Draft } from "../../game/draft.ts";
import { drafter, turnsLeft } from "../../game/draft.ts";
import type { Event } from "../../game/event.ts";
import type { Blocked } from "../../game/move.ts";
import { bankedRemixes } from "../../game/pace.ts";
import { writeMove, writeMoves } from "../../game/record/write.ts";
import type { Attachment, Button, Message } from "../../language/message.ts";
import { MAX_TEXT } from "../../language/message.ts";
import { shorten } from "../../language/strings.ts";
import { UserError } from "../../language/user-error.ts";
import type { ZoomOptions } from "../../render/zoom-picture.ts";
import type { OpenDraft } from "../../season/drafts.ts";
import type { SeasonView } from "../../season/view.ts";
import { describeMoves } from "../../text/events.ts";
import { capitalize, count } from "../../text/format.ts";
import { explainBlocked } from "../../text/refusals.ts";
import type { Context } from "../plumbing/command.ts";
import type { DraftAction } from "./controls.ts";
import { aimControl, draftControl } from "./controls.ts";
import { fitsPhone } from "./map-pages.ts";
import { describeWait, ticketOf } from "./own-draft.ts";

/** Past this many, moves are listed as they would be typed. */
const DESCRIBED_MOVES = 9;

function eventsIn({ remixes }: OpenDraft): Event[] {
  return remixes.flatMap(({ events }) => events);
}

function heading({ view, player, remixes, draft, room, saved, wait }: OpenDraft): string {
  const place = remixes.length + (remixes.includes(draft) ? 0 : 1);
  const { settings } = view.state;
  const banked =
    settings.cooldown > 0 && settings.bank > 1 && !wait ? bankedRemixes(settings, player, view.now) : 0;
  const isQueued = saved.queued !== null;
  const parts = [
    `**Your ${isQueued ? `queued remix${remixes.length > 1 ? "es" : ""}` : "draft"}**`,
    ...(place > 1 && !isQueued ? [`remix ${place} of ${room}`] : []),
    ...(isQueued ? [] : [`${count(turnsLeft(draft), "turn")} left`]),
    count(drafter(draft).points, "point"),
    ...(place === 1 && banked > 0 ? [`${count(banked, "remix")} saved`] : []),
  ];
  return parts.join(" · ");
}

/** Why a draft's later moves are gone. */
export function explainCut(blocked: Blocked, { names, whenOf }: SeasonView): string {
  return blocked.refusal.code === "too-many-turns"
    ? `A remix has ${count(blocked.refusal.turns, "turn")} now, which leaves no room for \`${writeMove(blocked.move)}\`.`
    : explainBlocked(blocked, names, whenOf);
}

export function draftLines(open: OpenDraft): string[] {
  const { view, remixes, blocked, wait, saved } = open;
  const phrases = describeMoves(eventsIn(open), view.names).map(
    (phrase, index) => `${index + 1}. ${capitalize(phrase)}`,
  );
  const brief = phrases.length > DESCRIBED_MOVES || phrases.join().length > MAX_TEXT / 2;
  const then =
    saved.queued !== null ? "I'll publish it then." : "**Queue** publishes it for you as soon as you may.";
  return [
    heading(open),
    ...(brief
      ? remixes.map(({ moves }, index) => `${index + 1}. \`${shorten(writeMoves(moves), 150)}\``)
      : phrases),
    ...(blocked ? [`⚠️ ${explainCut(blocked, view)}`] : []),
    ...(wait ? [`⏳ ${describeWait(wait, view)} ${then}`] : []),
  ];
}

export function draftButtons(open: OpenDraft): Button[] {
  const { saved, wait, remixes } = open;
  const button = (action: DraftAction, label: string, style?: Button["style"]): Button => ({
    id: draftControl.id(...ticketOf(open), action),
    label,
    style,
  });
  const drafted = saved.moves.length > 0;
  const edits = drafted ? [button("undo", "Undo"), button("discard", "Discard", "danger")] : [];
  if (saved.queued !== null) return [button("unqueue", "Unqueue"), ...edits];
  if (!drafted) return [wait ? button("queue", "Queue a pass") : button("pass", "Pass")];
  const unused = remixes.reduce((sum, remix) => sum + turnsLeft(remix), 0);
  const what = `${remixes.length > 1 ? ` ${remixes.length} remixes` : ""}${unused > 0 ? ` · ${count(unused, "turn")} unused` : ""}`;
  return [
    wait ? button("queue", `Queue${what}`, "success") : button("publish", `Publish${what}`, "success"),
    ...edits,
  ];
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

/** A draft may have changed already, so a painter too busy to draw it must not cost the player its buttons. */
export async function pictureIfDrawn(drawing: Promise<Attachment>): Promise<Attachment[]> {
  try {
    return [await drawing];
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}

/** The board as the draft would leave it. */
export function drawDraft(
  { app }: Context,
  open: OpenDraft,
  options: Partial<ZoomOptions>,
): Promise<Attachment[]> {
  const { view, draft } = open;
  const events = eventsIn(open);
  const zoom = { focus: focusOf(events, draft), events, viewer: draft.player, ...options };
  return pictureIfDrawn(app.painter.draw("reply", "zoom", { ...view, state: draft.state }, zoom));
}

export interface Opening {
  /** Lines above the draft's own. */
  notices?: readonly string[];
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
      ? [{ id: aimControl.id(...ticketOf(open), "", 0), label: "Add a move", style: "primary" }]
      : [];
  return {
    text: [...notices, ...draftLines(open)].join("\n"),
    files: await drawDraft(context, open, { lost }),
    rows: [[...draftButtons(open), ...more]],
  };
}
