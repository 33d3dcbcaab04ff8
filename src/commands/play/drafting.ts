import type { App } from "../../app.ts";
import { obstacle } from "../../delivery/channels.ts";
import { cellName } from "../../game/cell.ts";
import type { Move } from "../../game/entry.ts";
import { findPlayer, type Player } from "../../game/state.ts";
import { MINUTE } from "../../game/vocabulary.ts";
import { markdown } from "../../language/markup.ts";
import { MAX_TEXT, type Message } from "../../language/message.ts";
import { bullet, say, sentences, spaced, type Text } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import type { Locale } from "../../language/wording.ts";
import { changeDraft, type DraftChange, type OpenDraft, type Published } from "../../season/drafts.ts";
import { isSolo } from "../../season/quick/solo.ts";
import { isFailure } from "../../season/refusal.ts";
import { preferencesOf } from "../../store/members.ts";
import type { Season } from "../../store/seasons.ts";
import { calmWarning } from "../../text/calm.ts";
import { describeNote, describePublished } from "../../text/drafts.ts";
import { listRemix } from "../../text/events.ts";
import { freezeWarning } from "../../text/ideas.ts";
import { explainObstacle } from "../../text/obstacles.ts";
import { PLAY_AND_BOARD } from "../../text/shortcuts.ts";
import { roughSpan } from "../../text/when.ts";
import { accepted, explainFailure } from "../failures.ts";
import { afterGameRemix, outrunPanel } from "../game/panel.ts";
import type { Context } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { handle } from "../plumbing/control.ts";
import { afterSoloRemix } from "../practice/turn.ts";
import { aimControl, type DraftButton, draftControl } from "./controls.ts";
import { draftFor, paceLine, ticketOf } from "./own-draft.ts";
import { playPanel } from "./panel.ts";
import { previewPanel } from "./preview.ts";

type Panel = "preview" | "play";

/** For a remix that was published, if something stops its post. */
export function describeUnposted({ channels }: App, season: Season): Text | undefined {
  const problem = obstacle(channels, season.guildId, season.boardChannelId);
  return problem && say("drafts.unposted", { problem: explainObstacle(problem) });
}

/** The first lines that fit half a message, which leaves room for what follows them. */
function firstLines(lines: readonly Text[], locale: Locale): Text {
  const cut = lines.findIndex(
    (_, index) => markdown(lines.slice(0, index + 1), locale).length > MAX_TEXT / 2,
  );
  return cut < 0 ? lines : [...lines.slice(0, cut), "…"];
}

function publishedMessage(
  { app, request }: Context,
  { published: view, events, count, queued }: Published,
): Message {
  const { season, state } = view;
  const player = findPlayer(state, request.user.id) as Player;
  return {
    text: [
      describePublished(state.remix, count, queued),
      firstLines(listRemix(events, view.names).map(bullet), request.locale),
      sentences(
        say("play.youHave", { tiles: player.size, points: player.points }),
        state.over ? say("play.endsSeason") : paceLine(view, player),
      ),
      !state.over && freezeWarning({ state, events, now: view.now }),
      calmWarning(view, player.id),
      describeUnposted(app, season),
    ],
    rows: state.over ? [] : [PLAY_AND_BOARD],
  };
}

function showDraft(context: Context, open: OpenDraft, notices: Text[], panel: Panel): Promise<Message> {
  return panel === "play" ? playPanel(context, open, { notices }) : previewPanel(context, open, { notices });
}

/** Call it after the commit: it draws. */
export async function showChange(context: Context, result: DraftChange, panel: Panel): Promise<Message> {
  if ("published" in result && result.published.season.kind === "quick")
    return afterGameRemix(context, result);
  if ("published" in result)
    return (isSolo(result.published.season) ? afterSoloRemix : publishedMessage)(context, result);
  const notices = result.notes.map((note) => describeNote(note, result.open.view));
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
    return { open, move, result: changeDraft(tx, open, { type: "move", move }, context.request.user.name) };
  });
  if (!isFailure(result)) return showChange(context, result, panel);
  const text = explainFailure(result, open.view, open.player.id);
  const code = "refusal" in result ? result.refusal.code : undefined;
  // In a quick game, the others have often moved since the panel was drawn.
  const isOutrun = panel === "play" && open.view.season.kind === "quick";
  if (code === "too-many-turns" || isOutrun) return showDraft(context, open, [spaced("⚠️", text)], panel);
  if (!("cell" in move) || (code !== "not-free" && code !== "not-enemy")) throw new UserError(text);
  const verb = code === "not-free" ? "attack" : "claim";
  const tile = cellName(move.cell);
  const id = aimControl.id(...ticketOf(open), `${verb}.${tile}`, 0);
  return { text, rows: [[{ id, label: say("play.step.take", { verb, tile }), style: "primary" }]] };
}

/** One tap beside Shop would spend hours of waiting on nothing. */
function askToPass(open: OpenDraft): Message {
  const { cooldown } = open.view.state.settings;
  return {
    text:
      cooldown > 0
        ? say("play.askToPass.earned", { span: roughSpan(cooldown * MINUTE) })
        : say("play.askToPass"),
    rows: [
      [
        {
          id: draftControl.id(...ticketOf(open), "publish"),
          label: say("play.button.pass"),
          style: "danger",
        },
        { id: aimControl.id(...ticketOf(open), "", 0), label: say("common.back") },
      ],
    ],
  };
}

/** What a button means if it was made for an empty draft. Its revision proves that, so it is no stray tap. */
const WHEN_EMPTY: Partial<Record<DraftButton, DraftButton>> = { publish: "pass", queue: "queue-pass" };

export const draftHandler = handle(draftControl, (context, [seasonId, userId, revision, button]) => {
  const outrun = outrunPanel(context, [seasonId, userId, revision]);
  if (outrun) return outrun;
  if (button === "pass" && preferencesOf(context.app.db, context.request.guildId, userId).confirm) {
    return askToPass(draftFor(context, [seasonId, userId, revision]));
  }
  const result = change(context, (tx) => {
    const open = draftFor(context, [seasonId, userId, revision]);
    const type = (open.saved.moves.length === 0 && WHEN_EMPTY[button]) || button;
    return accepted(changeDraft(tx, open, { type }, context.request.user.name), open.view, userId);
  });
  return showChange(context, result, button === "queue" || button === "unqueue" ? "preview" : "play");
});
