import { checkOnPin } from "../../delivery/pin-checks.ts";
import { livingPlayers } from "../../game/state.ts";
import { shorten } from "../../language/strings.ts";
import { bold, dotted, fromNow, say, sentences, spaced } from "../../language/text.ts";
import { backlogOf } from "../../season/feeds.ts";
import { roundFactsOf } from "../../season/quick/telling.ts";
import { signUpsOf } from "../../store/sign-ups.ts";
import { describeRound } from "../../text/notices/game.ts";
import { moderatedView } from "../access.ts";
import { defineCommand } from "../plumbing/command.ts";
import { permissionNotes, SEASON } from "./moderator.ts";
import { overviewLines, settingLines } from "./overview.ts";
import { roleNotes } from "./roles.ts";

export const statusCommand = defineCommand({
  group: SEASON,
  name: "status",
  description: say("overview.command"),
  run(context) {
    const view = moderatedView(context);
    const { season, state } = view;
    // The local game has no channels, roles or calendar.
    if (season.kind === "local")
      return {
        text: [
          dotted(
            bold(season.name),
            state.over ? say("game.over") : describeRound(roundFactsOf(state), view.names),
          ),
          settingLines(view),
        ],
      };
    checkOnPin(context.app, season);
    const { posts, queued, fault } = backlogOf(context.app, season);
    const pinRefusal = context.app.pinRefusals.get(season.id);
    const problems = [
      ...permissionNotes(context, [season.boardChannelId, season.newsChannelId]),
      ...roleNotes(context, season),
      ...(pinRefusal ? [say("overview.pinRefused", { reason: shorten(pinRefusal, 200) })] : []),
    ];
    const waiting = say("overview.backlog", { posts, queued });
    const why =
      fault && say("overview.fault", { since: fromNow(fault.since), reason: shorten(fault.reason, 200) });
    return {
      text: [
        season.gathering
          ? dotted(
              bold(season.name),
              say("roster.signedUp", { count: signUpsOf(context.app.db, season.id).length }),
            )
          : dotted(
              bold(season.name),
              say("common.remixes", { count: state.remix }),
              say("overview.living", { living: livingPlayers(state).length, players: state.players.length }),
            ),
        problems.length > 0 ? problems : say("overview.permitted"),
        why ? spaced("⚠️", sentences(waiting, why)) : waiting,
        ...overviewLines(context, view),
      ],
    };
  },
});
