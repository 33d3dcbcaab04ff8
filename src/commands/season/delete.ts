import * as z from "zod";
import { deleteArchive } from "../../delivery/archive.ts";
import { removeSeason } from "../../season/records.ts";
import { count, escapeText, timestamp } from "../../text/format.ts";
import { confirmedView, moderatedView, STAMP, type Stamp, seasonOption, stampOf } from "../access.ts";
import { askToConfirm } from "../confirm.ts";
import { defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { defineControl, handle } from "../plumbing/control.ts";
import { SEASON } from "./moderator.ts";

const deleteControl = defineControl<Stamp>("delete", z.tuple(STAMP));

export const deleteCommand = defineCommand({
  group: SEASON,
  name: "delete",
  description: "Delete a season and its pictures for good",
  options: { season: { ...seasonOption, description: "Which season", required: true } },
  run(context, { season: name }) {
    const view = moderatedView(context, name);
    const { season, state } = view;
    const when = season.endedAt === null ? "**still running**" : `ended ${timestamp(season.endedAt, "date")}`;
    const text = `Delete **${escapeText(season.name)}** (${when}, ${count(state.remix, "remix")})? Its record, results and archive go for good, and no undo brings them back. \`/season export\` keeps a copy.`;
    return askToConfirm(text, deleteControl.id(...stampOf(context, view)));
  },
});

export const deleteHandler = handle(deleteControl, async (context, stamp) => {
  const { app, request } = context;
  const season = change(context, (tx) => removeSeason(tx, confirmedView(context, stamp), request.user));
  await deleteArchive(app, season.guildId, season.id);
  return { text: `🗑️ Deleted **${escapeText(season.name)}**.` };
});
