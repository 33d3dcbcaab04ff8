import { checkOnPin } from "../../delivery/pin-checks.ts";
import { livingPlayers } from "../../game/state.ts";
import { shorten } from "../../language/strings.ts";
import { bold, dotted, fromNow, say, sentences, spaced } from "../../language/text.ts";
import { backlogOf } from "../../season/feeds.ts";
import { signUpsOf } from "../../store/sign-ups.ts";
import { moderatedView } from "../access.ts";
import { defineCommand } from "../plumbing/command.ts";
import { permissionNotes, SEASON } from "./moderator.ts";
import { overviewLines } from "./overview.ts";
import { roleNotes } from "./roles.ts";

export const statusCommand = defineCommand({
  group: SEASON,
  name: "status",
  description: say("overview.command"),
  run(context) {
    const view = moderatedView(context);
    const { season, state } = view;
    checkOnPin(context.app, season);
    const { posts, queued, fault } = backlogOf(context.app, season);
    const problems = [
      ...permissionNotes(context, [season.boardChannelId, season.newsChannelId]),
      ...roleNotes(context, season),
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
