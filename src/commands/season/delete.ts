import * as z from "zod";
import { deleteArchive } from "../../delivery/archive.ts";
import { dated, say, sentences } from "../../language/text.ts";
import { removeSeason } from "../../season/records.ts";
import { clearAway } from "../../store/deleting.ts";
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
  description: say("records.delete.command"),
  options: { season: { ...seasonOption, description: say("records.delete.option.season"), required: true } },
  run(context, { season: name }) {
    const view = moderatedView(context, name);
    const { season, state } = view;
    const facts = { title: season.name, remixes: state.remix };
    const question =
      season.endedAt === null
        ? say("records.delete.running", facts)
        : say("records.delete.ended", { ...facts, date: dated(season.endedAt) });
    const text = sentences(question, say("records.delete.warning"));
    return askToConfirm(text, deleteControl.id(...stampOf(context, view)));
  },
});

export const deleteHandler = handle(deleteControl, async (context, stamp) => {
  const { app, request } = context;
  const season = change(context, (tx) => removeSeason(tx, confirmedView(context, stamp), request.user));
  await clearAway(app.db, season.id);
  await deleteArchive(app, season.guildId, season.id);
  return { text: say("records.delete.done", { title: season.name }) };
});
