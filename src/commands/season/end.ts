import * as z from "zod";
import type { Message } from "../../language/message.ts";
import { rankedState } from "../../season/results.ts";
import type { SeasonView } from "../../season/view.ts";
import { escapeText } from "../../text/format.ts";
import { describeResult, topLines } from "../../text/standings.ts";
import { confirmedView, moderatedRunningView, STAMP, type Stamp, stampOf } from "../access.ts";
import { askToConfirm } from "../confirm.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { defineControl, handle } from "../plumbing/control.ts";
import { appendAsModerator, SEASON } from "./moderator.ts";

const endControl = defineControl<Stamp>("end", z.tuple(STAMP));

export function askToEnd(context: Context, view: SeasonView): Message {
  const question = `End **${escapeText(view.title)}** now? I'll post the podium and the timelapse.`;
  return askToConfirm(
    [question, ...topLines(rankedState(view), view.names, 3)].join("\n"),
    endControl.id(...stampOf(context, view)),
  );
}

export const end = defineCommand({
  group: SEASON,
  name: "end",
  description: "End the season now, with its podium and timelapse",
  run: (context) => askToEnd(context, moderatedRunningView(context)),
});

export const endHandler = handle(endControl, (context, stamp) =>
  change(context, (tx) => {
    const view = appendAsModerator(tx, context, confirmedView(context, stamp), { type: "end" });
    return { text: `🏁 The season is over. ${describeResult(rankedState(view), view.names)}` };
  }),
);
