import { say, sentences, spaced } from "../../language/text.ts";
import { pauseSeason, resumeSeason, setDeadline } from "../../season/timing.ts";
import { describeDeadline, describeMovedEnd } from "../../text/clock.ts";
import { moderatedRunningView } from "../access.ts";
import { accepted } from "../failures.ts";
import { defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { SEASON } from "./moderator.ts";

export const MAX_DAYS = 3650;

export const deadline = defineCommand({
  group: SEASON,
  name: "deadline",
  description: say("moderation.deadline.command"),
  options: {
    days: {
      type: "integer",
      description: say("moderation.deadline.option.days"),
      required: true,
      min: 0,
      max: MAX_DAYS,
    },
  },
  run: (context, { days }) =>
    change(context, (tx) => {
      const view = moderatedRunningView(context);
      const endsAt = setDeadline(tx, view, days, context.request.user);
      const endless = endsAt === null && view.state.settings.mercy > 0;
      const note = endless && say("moderation.deadline.noConquest");
      return { text: spaced("✅", sentences(describeDeadline(endsAt), note)) };
    }),
});

export const pause = defineCommand({
  group: SEASON,
  name: "pause",
  description: say("moderation.pause.command"),
  run: (context) =>
    change(context, (tx) => {
      accepted(pauseSeason(tx, moderatedRunningView(context), context.request.user));
      return {
        text: say("moderation.pause.done"),
      };
    }),
});

export const resumeCommand = defineCommand({
  group: SEASON,
  name: "resume",
  description: say("moderation.resume.command"),
  run: (context) =>
    change(context, (tx) => {
      const { endsAt } = accepted(resumeSeason(tx, moderatedRunningView(context), context.request.user));
      return { text: sentences(say("moderation.resume.done"), describeMovedEnd(endsAt)) };
    }),
});
