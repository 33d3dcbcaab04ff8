import * as z from "zod";
import type { Message } from "../../language/message.ts";
import { dated, say, sentences } from "../../language/text.ts";
import { blockKeptFor, keptUntil } from "../../season/gathering/blocks.ts";
import { LEAST_SIGN_UPS } from "../../season/gathering/kick-off.ts";
import { withdraw } from "../../season/gathering/sign-ups.ts";
import { joinSeason } from "../../season/joining.ts";
import { mayPing } from "../../season/pings.ts";
import { closure, type SeasonView } from "../../season/view.ts";
import { isSignedUp, peopleSignedUp } from "../../store/sign-ups.ts";
import { describeStart } from "../../text/clock.ts";
import { PLAY_BUTTON, PRACTICE_BUTTON, SIGN_UP_BUTTON, WITHDRAW_BUTTON } from "../../text/shortcuts.ts";
import { runningView } from "../access.ts";
import { accepted } from "../failures.ts";
import type { Context } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { defineControl, handle } from "../plumbing/control.ts";

export function signUpPanel(context: Context, view: SeasonView): Message {
  const { guildId, user, roleIds } = context.request;
  change(context, (tx) => accepted(joinSeason(tx, view, user, undefined, roleIds), view, user.id));
  const { id, startedAt } = view.season;
  const kicksOff = view.now >= startedAt && peopleSignedUp(context.app.db, id).length >= LEAST_SIGN_UPS;
  if (kicksOff)
    return { text: say("gathering.kickOff", { title: view.title }), rows: [[PLAY_BUTTON, PRACTICE_BUTTON]] };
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

/** Where someone stands while there are sign-ups, or a block waits for them. */
export function signUpStatus({ app, request }: Context, view: SeasonView): Message | undefined {
  const { season, title } = view;
  const { id } = request.user;
  if (blockKeptFor(view, id) !== undefined)
    return { text: say("gathering.yourBlock", { date: dated(keptUntil(season)) }), rows: [[PLAY_BUTTON]] };
  if (closure(view) !== "gathering") return undefined;
  const isIn = isSignedUp(app.db, season.id, id);
  return {
    text: [
      isIn ? say("gathering.signedUp", { title }) : say("gathering.notSignedUp", { title }),
      describeStart(view),
    ],
    rows: [[isIn ? WITHDRAW_BUTTON : SIGN_UP_BUTTON, PRACTICE_BUTTON]],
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
