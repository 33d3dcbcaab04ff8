import { landOf } from "../../game/board.ts";
import { writeMoves } from "../../game/record/write.ts";
import type { Player } from "../../game/state.ts";
import { leaderboard } from "../../game/state.ts";
import { isFrozen, isSpared } from "../../game/targets.ts";
import { BURST_TURNS } from "../../game/vocabulary.ts";
import type { Message } from "../../language/message.ts";
import type { OpenDraft } from "../../season/drafts.ts";
import { savedDraft } from "../../season/drafts.ts";
import type { SeasonView } from "../../season/view.ts";
import { closure } from "../../season/view.ts";
import { count, escapeText, timestamp } from "../../text/format.ts";
import { PLAY_AND_BOARD } from "../../text/shortcuts.ts";
import { freezeLasts } from "../../text/when.ts";
import { namedView } from "../access.ts";
import { ownDraft, paceLine } from "../play/own-draft.ts";
import { outMessage } from "../play/play.ts";
import { explainCut } from "../play/preview.ts";
import { describeHeld } from "../play/situation.ts";
import type { Command, Context } from "../plumbing/command.ts";
import { defineCommand } from "../plumbing/command.ts";
import { spend } from "../plumbing/context.ts";
import { SETTINGS_BUTTON } from "./settings.ts";

function conditionLines(view: SeasonView, player: Player): string[] {
  const { state, now, whenOf } = view;
  const { burstRemixes, reloadUntil } = player;
  return [
    `Powerups: ${describeHeld(state, player.id) || "none"}.`,
    ...(isFrozen(player, now) ? [`❄️ Frozen ${freezeLasts(player, whenOf)}.`] : []),
    ...(isSpared(state.settings, player)
      ? [`🕊️ Larger players can't hit you while you have ${count(state.settings.mercy, "tile")} or fewer.`]
      : []),
    ...(reloadUntil !== null && reloadUntil > now
      ? [`🔄 Reloading until ${timestamp(reloadUntil, "date")}.`]
      : []),
    ...(burstRemixes > 0
      ? [`💫 Burst: ${BURST_TURNS} turns for your next ${count(burstRemixes, "remix")}.`]
      : []),
  ];
}

function draftStatus({ saved, blocked, view, player }: OpenDraft): string[] {
  const moves = `\`${writeMoves(saved.moves)}\``;
  return [
    saved.queued !== null ? `Queued: ${moves}` : saved.moves.length > 0 ? `Draft: ${moves}` : "No draft.",
    ...(blocked ? [`⚠️ ${explainCut(blocked, view)}`] : []),
    paceLine(view, player),
  ];
}

export async function statusPanel(context: Context): Promise<Message> {
  const view = namedView(context);
  const { state, names } = view;
  const { id } = context.request.user;
  const over = closure(view) === "over";
  const standing = leaderboard(state).find((player) => player.id === id);
  if (!standing && over)
    return {
      text: `You didn't play in **${escapeText(view.title)}**, which is over.`,
      rows: [[SETTINGS_BUTTON]],
    };

  const { dropped } = savedDraft(context.app, view, id);
  const lines = standing
    ? [
        `**${names(id)}** in ${escapeText(view.title)}`,
        `Rank ${standing.rank} of ${state.players.length} · ${count(standing.size, "tile")} · ${count(standing.points, "point")}`,
        ...(dropped ? [`⚠️ Your queued remix was dropped. ${dropped}`] : []),
      ]
    : [];
  if (!standing?.size) {
    const { text, rows = [] } = outMessage(view, id);
    return { text: [...lines, text].join("\n"), rows: [...rows, [SETTINGS_BUTTON]] };
  }

  spend(context, "picture");
  lines.push(
    ...conditionLines(view, standing),
    ...(over ? ["The season is over."] : draftStatus(ownDraft(context, view))),
  );
  return {
    text: lines.join("\n"),
    files: [
      await context.app.painter.draw("reply", "zoom", view, { focus: landOf(state.board, id), viewer: id }),
    ],
    rows: [[...(over ? [] : PLAY_AND_BOARD), SETTINGS_BUTTON]],
  };
}

export const status = defineCommand({
  name: "status",
  description: "Your land, points, powerups and draft, and when you may remix",
  run: statusPanel,
});

/** Discord has a `/me` of its own, which posts publicly, so no text names this one. */
export const me: Command = { ...status, name: "me", description: "The same as /status" };
