import { sealedBlocks } from "../../game/board.ts";
import { checkJoiner } from "../../game/decide.ts";
import { readPlayerEntry } from "../../game/record/read-moves.ts";
import { findPlayer } from "../../game/state.ts";
import type { Message } from "../../language/message.ts";
import { say } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import type { OpenDraft } from "../../season/drafts.ts";
import { isSolo } from "../../season/quick/solo.ts";
import { closure, type SeasonView } from "../../season/view.ts";
import { visit } from "../../season/visits.ts";
import { describeAbsence } from "../../text/catch-up.ts";
import { explainRefusal } from "../../text/refusals.ts";
import { REJOIN_BUTTON, shortcutButton } from "../../text/shortcuts.ts";
import { checkRunning, latestView } from "../access.ts";
import { gamePanel, outrunPanel } from "../game/panel.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { handle } from "../plumbing/control.ts";
import { NO_SEASON_OFFER, withPractice } from "../practice/open.ts";
import { soloPanel } from "../practice/turn.ts";
import { aimControl, PATH } from "./controls.ts";
import { draftMove } from "./drafting.ts";
import { joinPanel } from "./join.ts";
import { draftFor, ownDraft } from "./own-draft.ts";
import { playPanel } from "./panel.ts";
import { isPartialMove } from "./steps.ts";

/** Opens with what the player has missed. Someone who hasn't joined is shown where to. */
export async function openPlay(context: Context): Promise<Message> {
  const latest = latestView(context);
  if (!latest) return NO_SEASON_OFFER;
  if (latest.season.kind === "quick") return gamePanel(context, latest);
  const { id } = context.request.user;
  const player = findPlayer(latest.state, id);
  if (player && isSolo(latest.season)) return soloPanel(context, latest.season);
  if (closure(latest) === "gathering") return joinPanel(context, latest);
  if (!player || latest.state.over) return withPractice(() => joinPanel(context, checkRunning(latest)));
  const view = checkRunning(latest);
  const absence = visit(context.app, view, id);
  const notices = absence ? [describeAbsence(absence, view.names)] : [];
  if (player.size > 0) return playPanel(context, ownDraft(context, view), { notices, lost: absence?.lost });
  const { text, rows } = outMessage(view, id);
  return { text: [notices, text], rows };
}

/** For someone with no land: why, and the way in if there is one. */
export function outMessage({ state, names }: SeasonView, id: string): Message {
  const mayJoin = !state.over && !checkJoiner(state, id) && sealedBlocks(state.board).length > 0;
  const join = findPlayer(state, id) ? REJOIN_BUTTON : shortcutButton("join");
  return {
    text: explainRefusal({ refusal: { code: "not-playing", player: id } }, state, names, id),
    rows: [[...(mayJoin ? [join] : []), shortcutButton("board")]],
  };
}

export const play = defineCommand({
  name: "play",
  description: say("play.description"),
  run: openPlay,
});

export const aimHandler = handle(aimControl, (context, [seasonId, userId, revision, start, page], picked) => {
  const joined = [start, picked].filter(Boolean).join(".");
  if (!PATH.safeParse(joined).success) throw new UserError(say("plumbing.unknownControl"));
  const path = joined.split(".").filter(Boolean);
  const outrun = outrunPanel(context, [seasonId, userId, revision]);
  if (outrun) return outrun;
  const open = (): OpenDraft => draftFor(context, [seasonId, userId, revision]);

  const entry = readPlayerEntry(userId, path.join(" "));
  const [move, extra] = "moves" in entry ? entry.moves : [];
  if (move && !extra) return draftMove(context, open, () => move, "play");
  if (!isPartialMove(path)) throw new UserError(say("plumbing.unknownControl"));
  return playPanel(context, open(), { path, page: picked ? 0 : page });
});
