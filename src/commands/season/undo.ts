import * as z from "zod";
import type { Message } from "../../language/message.ts";
import { keptReason } from "../../season/reasons.ts";
import { listEntries, MAX_UNDO, undoable, undoEntries } from "../../season/undo.ts";
import type { SeasonView } from "../../season/view.ts";
import { count } from "../../text/format.ts";
import { describeReason } from "../../text/posts.ts";
import { confirmedView, moderatedView, STAMP, type Stamp, stampOf } from "../access.ts";
import { askToConfirm } from "../confirm.ts";
import { accepted } from "../failures.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { defineControl, handle, wholeNumber } from "../plumbing/control.ts";
import { reasonArgument, reasonOption, SEASON } from "./moderator.ts";

const undoControl = defineControl<[...Stamp, lastSeq: number, wanted: number, ...reason: number[]]>(
  "undo",
  z.tuple([...STAMP, wholeNumber, wholeNumber.pipe(z.number().min(1).max(MAX_UNDO))], wholeNumber),
);

export function askToUndo(context: Context, view: SeasonView, wanted: number, reason?: string): Message {
  const entries = accepted(undoable(context.app, view, wanted));
  const reopens = view.state.over ? " That reopens the season, paused." : "";
  const question = `Undo ${count(wanted, "entry")}, newest first?${reopens}${describeReason(reason)}`;
  return askToConfirm(
    [question, ...listEntries(entries, view.names)].join("\n"),
    undoControl.id(...stampOf(context, view), view.seq, wanted, ...reasonArgument(context, view, reason)),
  );
}

export const undo = defineCommand({
  group: SEASON,
  name: "undo",
  description: "Cancel the newest remixes or changes",
  options: {
    count: { type: "integer", description: "How many entries (default: 1)", min: 1, max: MAX_UNDO },
    reason: reasonOption,
  },
  run: (context, { count: wanted = 1, reason }) => askToUndo(context, moderatedView(context), wanted, reason),
});

export const undoHandler = handle(undoControl, (context, [seasonId, userId, lastSeq, wanted, reasonId]) =>
  change(context, (tx) => {
    const view = confirmedView(context, [seasonId, userId]);
    const { reason } = accepted(keptReason(tx, view, reasonId));
    const notes = accepted(undoEntries(tx, view, { wanted, lastSeq, reason }, context.request.user));
    return { text: `✅ Undid ${count(wanted, "entry")}. ${notes.join(" ")}` };
  }),
);
