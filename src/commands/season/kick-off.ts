import * as z from "zod";
import type { Message } from "../../language/message.ts";
import { dated, fromNow, say } from "../../language/text.ts";
import { callOff, moveKickOff } from "../../season/gathering/kick-off.ts";
import type { SeasonView } from "../../season/view.ts";
import { peopleSignedUp } from "../../store/sign-ups.ts";
import { typedStart } from "../../typed/moment.ts";
import { confirmedView, moderatedRunningView, STAMP, type Stamp, stampOf } from "../access.ts";
import { askToConfirm } from "../confirm.ts";
import { accepted } from "../failures.ts";
import { type Context, defineCommand, type OptionSpec } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { defineControl, handle } from "../plumbing/control.ts";
import { typingLocales } from "../plumbing/language.ts";
import { SEASON } from "./moderator.ts";

const callOffControl = defineControl<Stamp>("call-off", z.tuple(STAMP));

export const startsOption = {
  type: "string",
  description: say("gathering.option.starts"),
  maxLength: 100,
} as const satisfies OptionSpec;

export const kickOffCommand = defineCommand({
  group: SEASON,
  name: "kickoff",
  description: say("gathering.move.command"),
  options: { starts: { ...startsOption, description: say("gathering.move.option.starts"), required: true } },
  run: (context, { starts }) =>
    change(context, (tx) => {
      const view = moderatedRunningView(context);
      const at = typedStart(starts, view.state.settings.timezone, tx.now(), typingLocales(context));
      const { title, dealt } = accepted(moveKickOff(tx, view, at, context.request.user));
      return {
        text:
          at === undefined
            ? say("gathering.move.started", { title, count: dealt.length })
            : say("gathering.move.done", { title, date: dated(at), when: fromNow(at) }),
      };
    }),
});

export function askToCallOff(context: Context, view: SeasonView): Message {
  const count = peopleSignedUp(context.app.db, view.season.id).length;
  return askToConfirm(
    say("gathering.callOff.question", { title: view.title, count }),
    callOffControl.id(...stampOf(context, view)),
  );
}

export const callOffHandler = handle(callOffControl, (context, stamp) =>
  change(context, (tx) => {
    const view = confirmedView(context, stamp);
    accepted(callOff(tx, view, context.request.user));
    return { text: say("gathering.callOff.done", { title: view.title }) };
  }),
);
