import * as z from "zod";
import type { Message } from "../../language/message.ts";
import { say, sentences } from "../../language/text.ts";
import { isCalmLine } from "../../season/calm.ts";
import { keptReason } from "../../season/reasons.ts";
import { MAX_UNDO, undoable, undoEntries } from "../../season/undo.ts";
import type { SeasonView } from "../../season/view.ts";
import { describeReason, describeUndone, listEntries } from "../../text/posts.ts";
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
  const calmLines = entries.filter(({ seq }) => isCalmLine(context.app.db, view.season.id, seq)).length;
  const isFalseEnd = entries.length - calmLines > wanted;
  const question = sentences(
    say("moderation.undo.question", { count: entries.length }),
    isFalseEnd ? say("moderation.undo.wrongClock") : calmLines > 0 && say("moderation.undo.calm"),
    view.state.over && say("moderation.undo.reopens"),
    describeReason(reason),
  );
  return askToConfirm(
    [
      question,
      ...listEntries(entries.slice(0, MAX_UNDO), view.names),
      entries.length > MAX_UNDO && say("moderation.undo.more", { count: entries.length - MAX_UNDO }),
    ],
    undoControl.id(...stampOf(context, view), view.seq, wanted, ...reasonArgument(context, view, reason)),
  );
}

export const undo = defineCommand({
  group: SEASON,
  name: "undo",
  description: say("moderation.undo.command"),
  options: {
    count: { type: "integer", description: say("moderation.undo.option.count"), min: 1, max: MAX_UNDO },
    reason: reasonOption,
  },
  run: (context, { count: wanted = 1, reason }) => askToUndo(context, moderatedView(context), wanted, reason),
});

export const undoHandler = handle(undoControl, (context, [seasonId, userId, lastSeq, wanted, reasonId]) =>
  change(context, (tx) => {
    const view = confirmedView(context, [seasonId, userId]);
    const { reason } = accepted(keptReason(tx, view, reasonId));
    const undone = accepted(undoEntries(tx, view, { wanted, lastSeq, reason }, context.request.user));
    return {
      text: sentences(say("moderation.undo.done", { count: undone.count }), ...describeUndone(undone)),
    };
  }),
);
