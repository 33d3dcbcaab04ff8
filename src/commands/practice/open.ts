import { plain } from "../../language/markup.ts";
import type { Message } from "../../language/message.ts";
import { say } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { openPractice } from "../../season/quick/solo.ts";
import { PRACTICE_BUTTON } from "../../text/shortcuts.ts";
import type { Context } from "../plumbing/command.ts";
import { change, spend } from "../plumbing/context.ts";
import { soloPanel } from "./turn.ts";

export function practicePanel(context: Context): Promise<Message> {
  const { guildId, user, locale } = context.request;
  spend(context, "picture");
  const title = plain(say("practice.title"), locale);
  const { season, state } = change(context, (tx) => openPractice(tx, guildId, user, title));
  return soloPanel(context, season, say("practice.welcome", { rounds: state.settings.rounds }));
}

export const NO_SEASON_OFFER: Message = { text: say("practice.noSeason"), rows: [[PRACTICE_BUTTON]] };

/** The way into a season, or why there is none, with Practice beside it. */
export async function withPractice(wayIn: () => Message | Promise<Message>): Promise<Message> {
  let message: Message;
  try {
    message = await wayIn();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    message = { text: error.text };
  }
  const [first = [], ...rest] = message.rows ?? [];
  return {
    ...message,
    text: [message.text, say("practice.offer")],
    rows: Array.isArray(first) ? [[...first, PRACTICE_BUTTON], ...rest] : [[PRACTICE_BUTTON], first, ...rest],
  };
}
