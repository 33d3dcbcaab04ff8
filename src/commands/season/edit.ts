import type { Action } from "../../game/entry.ts";
import { MAX_LINE_LENGTH } from "../../game/record/limits.ts";
import { readLine } from "../../game/record/read-line.ts";
import { writeEntry } from "../../game/record/write.ts";
import { isRefusal } from "../../game/refusal.ts";
import { isolateRuns } from "../../language/strings.ts";
import { say } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import type { SeasonView } from "../../season/view.ts";
import { shownName } from "../../text/names.ts";
import { explainRefusal } from "../../text/refusals.ts";
import { typedEntry } from "../../typed/entry.ts";
import { checkRunning, moderatedView } from "../access.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { askToEnd } from "./end.ts";
import { askToKick } from "./kick.ts";
import { appendAsModerator, reasonOption, SEASON } from "./moderator.ts";
import { askToUndo } from "./undo.ts";

/** The entry as a record has it, but with a name in place of a Discord id. */
function describeEntry({ looks }: SeasonView, entry: Action): string {
  const line = writeEntry(entry).replace(/\b\d{15,20}\b/g, (id) => shownName(looks, id));
  return isolateRuns(line);
}

/** The name of the member whom the line seats, if it seats one. */
async function joinerName({ app, request }: Context, line: string): Promise<string | undefined> {
  const id = /^(\d{15,20}): join /i.exec(line)?.[1];
  return id && (await app.channels.member(request.guildId, id).catch(() => undefined))?.name;
}

export const edit = defineCommand({
  group: SEASON,
  name: "edit",
  description: say("moderation.edit.command"),
  options: {
    line: {
      type: "string",
      description: say("moderation.edit.option.line"),
      required: true,
      maxLength: MAX_LINE_LENGTH,
    },
    reason: reasonOption,
  },
  async run(context, { line: typed, reason }) {
    const line = typedEntry(moderatedView(context).looks, typed);
    const playerName = await joinerName(context, line);
    return change(context, (tx) => {
      const view = moderatedView(context);
      const entry = readLine(line);
      if (isRefusal(entry)) throw new UserError(explainRefusal({ refusal: entry }, view.state, view.names));
      if (entry.type === "undo") return askToUndo(context, view, 1, reason);
      checkRunning(view);
      switch (entry.type) {
        case "nothing":
        case "time":
        case "title":
        case "player":
          throw new UserError(say("moderation.edit.notEntry"));
        case "kick":
          return askToKick(
            context,
            view,
            { id: entry.player, name: shownName(view.looks, entry.player) },
            reason,
          );
        case "end":
          return askToEnd(context, view);
        default: {
          const after = appendAsModerator(tx, context, view, entry, reason, playerName);
          return { text: say("moderation.edit.done", { line: describeEntry(after, entry) }) };
        }
      }
    });
  },
});
