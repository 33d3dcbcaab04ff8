import { oneLine } from "../../language/strings.ts";
import { UserError } from "../../language/user-error.ts";
import { announceText } from "../../season/news.ts";
import { moderatedView } from "../access.ts";
import { defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { SEASON } from "./moderator.ts";

export const announce = defineCommand({
  group: SEASON,
  name: "announce",
  description: "Post news. It pings nobody",
  // Each character may take two places in a message.
  options: {
    text: {
      type: "string",
      description: "What to say. Bold, links and mentions work",
      required: true,
      maxLength: 900,
    },
  },
  run: (context, options) =>
    change(context, (tx) => {
      const view = moderatedView(context);
      const text = oneLine(options.text);
      if (!text) throw new UserError("There is nothing to announce. Give some `text`.");
      announceText(tx, view, context.request.user, text);
      return { text: `✅ Announced in <#${view.season.newsChannelId}>.` };
    }),
});
