import { checkOnPin } from "../../delivery/pin-checks.ts";
import { livingPlayers } from "../../game/state.ts";
import { shorten } from "../../language/strings.ts";
import { backlogOf } from "../../season/feeds.ts";
import { count, escapeText, timestamp } from "../../text/format.ts";
import { moderatedView } from "../access.ts";
import { defineCommand } from "../plumbing/command.ts";
import { permissionNotes, SEASON } from "./moderator.ts";
import { overviewLines } from "./overview.ts";
import { roleNotes } from "./roles.ts";

export const status = defineCommand({
  group: SEASON,
  name: "status",
  description: "How the season is set up, missing permissions, and why posts wait",
  run(context) {
    const view = moderatedView(context);
    const { season, state } = view;
    checkOnPin(context.app, season);
    const { posts, queued, fault } = backlogOf(context.app, season);
    const problems = [
      ...permissionNotes(context, [season.boardChannelId, season.newsChannelId]),
      ...roleNotes(context, season),
    ];
    const why = fault
      ? ` Sending first failed ${timestamp(fault.since)}, and I keep trying: ${escapeText(shorten(fault.reason, 200))}`
      : "";
    const lines = [
      `**${escapeText(season.name)}** · ${count(state.remix, "remix")} · ${livingPlayers(state).length} of ${count(state.players.length, "player")} living`,
      ...(problems.length > 0 ? problems : ["✅ I have every permission I need."]),
      `${fault ? "⚠️ " : ""}${count(posts, "post")} waiting, ${count(queued, "remix")} queued.${why}`,
      ...overviewLines(context, view),
    ];
    return { text: lines.join("\n") };
  },
});
