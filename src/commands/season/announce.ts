import { oneLine } from "../../language/strings.ts";
import { channelMention, say } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { announceText } from "../../season/news.ts";
import { moderatedView } from "../access.ts";
import { defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { SEASON } from "./moderator.ts";

export const announceCommand = defineCommand({
  group: SEASON,
  name: "announce",
  description: say("moderation.announce.command"),
  // Each character may take two places in a message.
  options: {
    text: {
      type: "string",
      description: say("moderation.announce.option.text"),
      required: true,
      maxLength: 900,
    },
  },
  run: (context, options) =>
    change(context, (tx) => {
      const view = moderatedView(context);
      const text = oneLine(options.text);
      if (!text) throw new UserError(say("moderation.announce.empty"));
      announceText(tx, view, context.request.user, text);
      return {
        text: say("moderation.announce.done", { channel: channelMention(view.season.newsChannelId) }),
      };
    }),
});
