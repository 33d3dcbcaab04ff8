import { obstacle } from "../../delivery/channels.ts";
import type { Move } from "../../game/entry.ts";
import type { Blocked } from "../../game/move.ts";
import { writeMove } from "../../game/record/write.ts";
import type { Player } from "../../game/state.ts";
import { findPlayer } from "../../game/state.ts";
import { MINUTE } from "../../game/vocabulary.ts";
import type { Message } from "../../language/message.ts";
import { MAX_TEXT } from "../../language/message.ts";
import { shorten } from "../../language/strings.ts";
import { UserError } from "../../language/user-error.ts";
import type { DraftChange, DraftNote, OpenDraft, Published } from "../../season/drafts.ts";
import {
  addMove,
  discardDraft,
  publishDraft,
  queueDraft,
  undoMove,
  unqueueDraft,
} from "../../season/drafts.ts";
import { preferences } from "../../season/preferences.ts";
import type { Failure } from "../../season/refusal.ts";
import { isFailure } from "../../season/refusal.ts";
import type { Tx } from "../../season/view.ts";
import { describeRemix } from "../../text/events.ts";
import { capitalize, count } from "../../text/format.ts";
import { PLAY_AND_BOARD } from "../../text/shortcuts.ts";
import { roughSpan } from "../../text/when.ts";
import { accepted, explainFailure } from "../failures.ts";
import type { Context } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { handle } from "../plumbing/control.ts";
import { aimControl, type DraftAction, draftControl } from "./controls.ts";
import { draftFor, paceLine, ticketOf } from "./own-draft.ts";
import { playPanel } from "./panel.ts";
import { explainCut, previewPanel } from "./preview.ts";

type Panel = "preview" | "play";

function describeNote(note: DraftNote, { view, saved }: OpenDraft): string {
  const cause = (blocked: Blocked): string =>
    blocked.refusal.code === "too-many-turns" ? "your turns have changed" : "the board has changed";
  switch (note.code) {
    case "trimmed":
      return `⚠️ Nothing was published: ${cause(note.blocked)}. ${explainCut(note.blocked, view)} ${saved.moves.length > 0 ? "I kept the moves before it." : "It cost you nothing."}`;
    case "cut-short":
      return `⚠️ ${capitalize(cause(note.blocked))}, so I cut your draft short first. ${explainCut(note.blocked, view)}`;
    case "must-wait":
      return "Not published yet.";
    case "saved-instead":
      return "Not published yet, but saved as your draft.";
    case "queued":
      return "✅ Queued.";
    case "unqueued":
      return "Your remix is no longer queued.";
    case "discarded":
      return "Draft discarded.";
  }
}

function publishedMessage(
  { app, request }: Context,
  { published: view, events, count: remixes, queued }: Published,
): Message {
  const { season, state } = view;
  const player = findPlayer(state, request.user.id) as Player;
  const problem = obstacle(app.channels, season.guildId, season.boardChannelId);
  const lines = [
    `✅ **Published as ${remixes > 1 ? `remixes #${state.remix - remixes + 1} to` : "remix"} #${state.remix}.**${queued > 0 ? ` I queued ${queued} more.` : ""}`,
    shorten(
      describeRemix(events, view.names)
        .map((phrase) => `• ${capitalize(phrase)}`)
        .join("\n"),
      MAX_TEXT / 2,
    ),
    `You have ${count(player.size, "tile")} and ${count(player.points, "point")}. ${state.over ? "That ends the season!" : paceLine(view, player)}`,
    ...(problem
      ? [
          `⚠️ It counts, but I can't post it yet: ${problem}. A moderator can fix that; see \`/season status\`.`,
        ]
      : []),
  ];
  return { text: lines.join("\n"), rows: state.over ? [] : [PLAY_AND_BOARD] };
}

function showDraft(context: Context, open: OpenDraft, notices: string[], panel: Panel): Promise<Message> {
  return panel === "play" ? playPanel(context, open, { notices }) : previewPanel(context, open, { notices });
}

/** Call it after the commit: it draws. */
export async function showChange(context: Context, result: DraftChange, panel: Panel): Promise<Message> {
  if ("published" in result) return publishedMessage(context, result);
  const notices = result.notes.map((note) => describeNote(note, result.open));
  return showDraft(context, result.open, notices, panel);
}

/** Adds one move to the draft. A claim that should have been an attack, or the reverse, is offered as that. */
export async function draftMove(
  context: Context,
  find: () => OpenDraft,
  moveFor: (open: OpenDraft) => Move,
  panel: Panel,
): Promise<Message> {
  const { open, move, result } = change(context, (tx) => {
    const open = find();
    const move = moveFor(open);
    return { open, move, result: addMove(tx, open, move, context.request.user.name) };
  });
  if (!isFailure(result)) return showChange(context, result, panel);
  const text = explainFailure(result, open.view, open.player.id);
  const code = "refusal" in result ? result.refusal.code : undefined;
  if (code === "too-many-turns") return showDraft(context, open, [`⚠️ ${text}`], panel);
  if (!("cell" in move) || (code !== "not-free" && code !== "not-enemy")) throw new UserError(text);
  const instead = writeMove({ verb: code === "not-free" ? "attack" : "claim", cell: move.cell });
  const id = aimControl.id(...ticketOf(open), instead.replace(" ", "."), 0);
  return { text, rows: [[{ id, label: capitalize(instead), style: "primary" }]] };
}

const ACTIONS: Record<DraftAction, (tx: Tx, open: OpenDraft, name: string) => DraftChange | Failure> = {
  publish: publishDraft,
  pass: publishDraft,
  queue: queueDraft,
  unqueue: unqueueDraft,
  undo: undoMove,
  discard: discardDraft,
};

/** One tap beside Shop would spend hours of waiting on nothing. */
function askToPass(open: OpenDraft): Message {
  const { cooldown } = open.view.state.settings;
  const cost = cooldown > 0 ? `, which took ${roughSpan(cooldown * MINUTE)} to earn,` : "";
  return {
    text: `Pass? That spends a remix${cost} and makes no move.`,
    rows: [
      [
        { id: draftControl.id(...ticketOf(open), "publish"), label: "Pass", style: "danger" },
        { id: aimControl.id(...ticketOf(open), "", 0), label: "Back" },
      ],
    ],
  };
}

export const draftHandler = handle(draftControl, (context, [seasonId, userId, revision, action]) => {
  if (action === "pass" && preferences(context.app, context.request.guildId, userId).confirm) {
    return askToPass(draftFor(context, [seasonId, userId, revision]));
  }
  const result = change(context, (tx) => {
    const open = draftFor(context, [seasonId, userId, revision]);
    return accepted(ACTIONS[action](tx, open, context.request.user.name), open.view, userId);
  });
  return showChange(context, result, action === "queue" || action === "unqueue" ? "preview" : "play");
});
