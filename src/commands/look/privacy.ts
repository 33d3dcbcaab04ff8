import * as z from "zod";
import { eraseTraces } from "../../delivery/erase.ts";
import type { Message } from "../../language/message.ts";
import { UserError } from "../../language/user-error.ts";
import { canBeForgotten, type Forgetter, forgetPerson } from "../../season/forget/person.ts";
import { askToConfirm } from "../confirm.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { change, spend } from "../plumbing/context.ts";
import { defineControl, handle } from "../plumbing/control.ts";
import type { Handlers } from "../plumbing/dispatch.ts";

const forgetControl = defineControl<[userId: string, step: "ask" | "confirm"]>(
  "forget",
  z.tuple([z.string(), z.enum(["ask", "confirm"])]),
);

const QUESTION = `**Forget you in this server?** It can't be undone.
• Your land and remixes stay on the board, as an unnamed player's. You can't play them, or join a running season that you were in.
• Your settings, drafts, sign-ins and HEX-BOX levels and battles are deleted.
• What I have already posted in Discord stays there. A moderator can delete it.`;

function describePrivacy({ app, request }: Context): Message {
  if (!canBeForgotten(request.user.id))
    return {
      text: `This game is saved only on this computer, in \`${app.folder}\`. Delete that folder to erase it.`,
    };
  const lines = [
    "**What I keep**, once you play or moderate here",
    "• Your Discord id, and the names you have used in this server.",
    "• Your remixes, drafts and settings, your HEX-BOX levels and battles, and your sign-ins to the map.",
    "I read no messages. This server's data is deleted 30 days after it removes me.",
    // Not escaped: the host wrote it, and a link or an address in it should work.
    `For questions, or to be forgotten in every server, ask my host${app.contact ? `: ${app.contact}` : ". This server's moderators know who that is."}`,
  ];
  return {
    text: lines.join("\n"),
    rows: [[{ id: forgetControl.id(request.user.id, "ask"), label: "Forget me", style: "danger" }]],
  };
}

async function forgetAsker(context: Context, forgetters: readonly Forgetter[]): Promise<Message> {
  const { guildId, user } = context.request;
  spend(context, "picture");
  change(context, (tx) => forgetPerson(tx, guildId, user.id, forgetters));
  const rest = (await eraseTraces(context.app)) ? "" : " The last traces leave my disk within a day.";
  return { text: `✅ I have forgotten you in this server.${rest}` };
}

/** `/privacy` speaks for every game, so it is told how the others forget. */
export function privacyHandlers(forgetters: readonly Forgetter[]): Handlers {
  const privacy = defineCommand({
    name: "privacy",
    description: "What I keep about you, whom to ask, and how to be forgotten",
    run: describePrivacy,
  });
  const handler = handle(forgetControl, (context, [userId, step]) => {
    if (userId !== context.request.user.id || !canBeForgotten(userId))
      throw new UserError("That button is someone else's. `/privacy` gives you your own.");
    return step === "ask"
      ? askToConfirm(QUESTION, forgetControl.id(userId, "confirm"))
      : forgetAsker(context, forgetters);
  });
  return { commands: [privacy], controls: [handler] };
}
