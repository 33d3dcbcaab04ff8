import * as z from "zod";
import type { Message } from "../../language/message.ts";
import { say, sentences } from "../../language/text.ts";
import { withdraw } from "../../season/gathering/sign-ups.ts";
import { joinSeason } from "../../season/joining.ts";
import { mayPing } from "../../season/pings.ts";
import type { SeasonView } from "../../season/view.ts";
import { describeStart } from "../../text/clock.ts";
import { PRACTICE_BUTTON, SIGN_UP_BUTTON, WITHDRAW_BUTTON } from "../../text/shortcuts.ts";
import { runningView } from "../access.ts";
import { accepted } from "../failures.ts";
import type { Context } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { defineControl, handle } from "../plumbing/control.ts";

export function signUpPanel(context: Context, view: SeasonView): Message {
  const { guildId, user, roleIds } = context.request;
  change(context, (tx) => accepted(joinSeason(tx, view, user, undefined, roleIds), view, user.id));
  return {
    text: [
      sentences(
        say("gathering.signedUp", { title: view.title }),
        mayPing(context.app.db, guildId, user.id) ? say("gathering.willPing") : say("gathering.noPing"),
      ),
      describeStart(view),
    ],
    rows: [[PRACTICE_BUTTON, WITHDRAW_BUTTON]],
  };
}

export const withdrawHandler = handle(
  defineControl(WITHDRAW_BUTTON.id, z.tuple([])),
  (context) =>
    change(context, (tx) => {
      const view = runningView(context);
      accepted(withdraw(tx, view, context.request.user.id));
      return { text: say("gathering.withdrawn", { title: view.title }), rows: [[SIGN_UP_BUTTON]] };
    }),
  { opensPanel: true },
);
