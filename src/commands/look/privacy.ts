import * as z from "zod";
import { eraseTraces } from "../../delivery/erase.ts";
import type { Message } from "../../language/message.ts";
import { bullet, say, sentences, verbatim } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { noteForgetting } from "../../runtime/forgotten.ts";
import {
  canBeForgotten,
  type Forgetter,
  forgetPastSeasons,
  startForgetting,
} from "../../season/forget/person.ts";
import { askToConfirm } from "../confirm.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { change, spend } from "../plumbing/context.ts";
import { defineControl, handle } from "../plumbing/control.ts";
import type { Handlers } from "../plumbing/dispatch.ts";

const forgetControl = defineControl<[userId: string, step: "ask" | "confirm"]>(
  "forget",
  z.tuple([z.string(), z.enum(["ask", "confirm"])]),
);

const QUESTION = [
  say("privacy.forget.question"),
  bullet(say("privacy.forget.land")),
  bullet(say("privacy.forget.deleted")),
  bullet(say("privacy.forget.posts")),
  bullet(say("privacy.forget.backups")),
];

function describePrivacy({ app, request }: Context): Message {
  if (!canBeForgotten(request.user.id)) return { text: say("privacy.local", { folder: app.folder }) };
  const lines = [
    say("privacy.heading"),
    say("privacy.keepsNames"),
    say("privacy.keepsPlay"),
    say("privacy.limits"),
    say("privacy.removal"),
    // Not escaped: the host wrote it, and a link or an address in it should work.
    app.contact ? say("privacy.contact", { contact: verbatim(app.contact) }) : say("privacy.noContact"),
  ];
  return {
    text: lines,
    rows: [
      [
        {
          id: forgetControl.id(request.user.id, "ask"),
          label: say("privacy.forget.button"),
          style: "danger",
        },
      ],
    ],
  };
}

async function forgetAsker(context: Context, forgetters: readonly Forgetter[]): Promise<Message> {
  const { guildId, user } = context.request;
  spend(context, "picture");
  const erasure = change(context, (tx) => {
    const started = startForgetting(tx, guildId, user.id, forgetters);
    noteForgetting(tx, { userId: user.id, guildId });
    return started;
  });
  await forgetPastSeasons(context.app, erasure);
  const erased = await eraseTraces(context.app);
  return { text: sentences(say("privacy.forget.done"), !erased && say("privacy.forget.traces")) };
}

/** `/privacy` speaks for every game, so it is told how the others forget. */
export function privacyHandlers(forgetters: readonly Forgetter[]): Handlers {
  const privacy = defineCommand({
    name: "privacy",
    description: say("privacy.command"),
    run: describePrivacy,
  });
  const handler = handle(forgetControl, (context, [userId, step]) => {
    if (userId !== context.request.user.id || !canBeForgotten(userId))
      throw new UserError(say("privacy.othersButton"));
    return step === "ask"
      ? askToConfirm(QUESTION, forgetControl.id(userId, "confirm"))
      : forgetAsker(context, forgetters);
  });
  return { commands: [privacy], controls: [handler] };
}
