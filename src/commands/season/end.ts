import * as z from "zod";
import { phaseOf } from "../../game/phase.ts";
import type { Message } from "../../language/message.ts";
import { say, sentences } from "../../language/text.ts";
import { rankedState } from "../../season/results.ts";
import type { SeasonView } from "../../season/view.ts";
import { describeResult, topLines } from "../../text/standings.ts";
import { confirmedView, moderatedRunningView, STAMP, type Stamp, stampOf } from "../access.ts";
import { askToConfirm } from "../confirm.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { defineControl, handle } from "../plumbing/control.ts";
import { askToCallOff } from "./kick-off.ts";
import { appendAsModerator, SEASON } from "./moderator.ts";

const endControl = defineControl<Stamp>("end", z.tuple(STAMP));

export function askToEnd(context: Context, view: SeasonView): Message {
  if (phaseOf(view.season) === "gathering") return askToCallOff(context, view);
  const { season, title, names } = view;
  return askToConfirm(
    [
      say(season.kind === "season" ? "moderation.end.question" : "game.end.question", { title }),
      ...topLines(rankedState(view), names, 3),
    ],
    endControl.id(...stampOf(context, view)),
  );
}

export const end = defineCommand({
  group: SEASON,
  name: "end",
  description: say("moderation.end.command"),
  run: (context) => askToEnd(context, moderatedRunningView(context)),
});

export const endHandler = handle(endControl, (context, stamp) =>
  change(context, (tx) => {
    const view = appendAsModerator(tx, context, confirmedView(context, stamp), { type: "end" });
    if (view.season.kind !== "season") return { text: say("game.ended") };
    return { text: sentences(say("moderation.end.done"), describeResult(rankedState(view), view.names)) };
  }),
);
