import { landOf } from "../../game/board.ts";
import type { Player } from "../../game/state.ts";
import { leaderboard } from "../../game/state.ts";
import { isFrozen, isSpared } from "../../game/targets.ts";
import { BURST_TURNS } from "../../game/vocabulary.ts";
import type { Message } from "../../language/message.ts";
import { dated, dotted, say, spaced, type Text } from "../../language/text.ts";
import type { OpenDraft } from "../../season/drafts.ts";
import { droppedQueueOf } from "../../season/players.ts";
import type { SeasonView } from "../../season/view.ts";
import { closure } from "../../season/view.ts";
import { calmWarning, describeCalm } from "../../text/calm.ts";
import { explainCut } from "../../text/drafts.ts";
import { movesText } from "../../text/notation.ts";
import { explainDropped } from "../../text/notices/queue.ts";
import { PLAY_AND_BOARD } from "../../text/shortcuts.ts";
import { freezeFacts } from "../../text/when.ts";
import { namedView } from "../access.ts";
import { ownDraft, paceLine } from "../play/own-draft.ts";
import { outMessage } from "../play/play.ts";
import { signUpStatus } from "../play/sign-up.ts";
import { describeHeld } from "../play/situation.ts";
import { trucePart } from "../play/truce.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { spend } from "../plumbing/context.ts";
import { SETTINGS_BUTTON } from "./settings.ts";
import { surveyButton, wantsWords } from "./survey.ts";

function conditionLines(view: SeasonView, player: Player): Text {
  const { state, now, whenOf } = view;
  const { burstRemixes, reloadUntil } = player;
  const held = describeHeld(state, player.id);
  return [
    held ? say("status.powerups", { held }) : say("status.noPowerups"),
    isFrozen(player, now) && say("status.frozen", freezeFacts(player, whenOf)),
    isSpared(state.settings, player) && say("status.spared", { tiles: state.settings.mercy }),
    reloadUntil !== null && reloadUntil > now && say("status.reloading", { end: dated(reloadUntil) }),
    burstRemixes > 0 && say("status.burst", { turns: BURST_TURNS, remixes: burstRemixes }),
  ];
}

function draftStatus({ saved, blocked, view, player }: OpenDraft): Text {
  const moves = movesText(saved.moves);
  return [
    saved.queued !== null
      ? say("status.queued", { moves })
      : saved.moves.length > 0
        ? say("status.draft", { moves })
        : say("status.noDraft"),
    blocked && spaced("⚠️", explainCut(blocked, view)),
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
    return { text: say("status.absent", { title: view.title }), rows: [[SETTINGS_BUTTON]] };

  const waiting = signUpStatus(context, view);
  if (waiting) return waiting;

  const dropped = droppedQueueOf(context.app, view, id);
  const lines = standing
    ? [
        say("status.heading", { player: names(id), title: view.title }),
        dotted(
          say("status.rank", { rank: standing.rank, field: state.players.length }),
          say("common.tiles", { count: standing.size }),
          say("common.points", { count: standing.points }),
        ),
        dropped && explainDropped(dropped, names),
      ]
    : [];
  if (!standing?.size) {
    const { text, rows = [] } = outMessage(view, id);
    return { text: [lines, text], rows: [...rows, [SETTINGS_BUTTON]] };
  }

  spend(context, "picture");
  const truce = over ? undefined : trucePart(context, view);
  const scene = { ...view, locale: context.request.locale };
  return {
    text: [
      lines,
      conditionLines(view, standing),
      truce?.text,
      !over && (calmWarning(view, id) ?? describeCalm(view)),
      over
        ? say(view.season.kind === "season" ? "status.over" : "game.over")
        : draftStatus(ownDraft(context, view)),
    ],
    files: [
      await context.app.painter.draw("reply", "zoom", scene, { focus: landOf(state.board, id), viewer: id }),
    ],
    rows: [
      [...(over ? [] : PLAY_AND_BOARD), SETTINGS_BUTTON],
      truce?.buttons ?? [],
      wantsWords(context) ? [surveyButton(view)] : [],
    ],
  };
}

export const status = defineCommand({
  name: "status",
  description: say("status.command"),
  run: statusPanel,
});
