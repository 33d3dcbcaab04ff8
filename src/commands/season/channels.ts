import { UserError } from "../../language/user-error.ts";
import { FEED_PICTURES, moveChannels, setPictures } from "../../season/feeds.ts";
import { describeChannels } from "../../text/posts.ts";
import { moderatedRunningView, moderatedView } from "../access.ts";
import { defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { checkChannels, permissionNotes, SEASON } from "./moderator.ts";

export const channels = defineCommand({
  group: SEASON,
  name: "channels",
  description: "Move the board or the news to another channel",
  options: {
    channel: { type: "channel", description: "Where remixes and the pinned board go" },
    news: { type: "channel", description: "Where news goes" },
  },
  run: (context, options) =>
    change(context, (tx) => {
      const view = moderatedView(context);
      const given = [options.channel, options.news].filter((id) => id !== undefined);
      if (given.length === 0)
        throw new UserError(`Give \`channel\`, \`news\` or both. ${describeChannels(view.season)}`);
      checkChannels(context, given);
      const moved = moveChannels(tx, view, options, context.request.user);
      const notes = permissionNotes(context, [moved.boardChannelId, moved.newsChannelId]);
      return { text: [`✅ ${describeChannels(moved)} Waiting posts follow.`, ...notes].join("\n") };
    }),
});

export const feed = defineCommand({
  group: SEASON,
  name: "feed",
  description: "Choose what each remix's post shows",
  options: {
    pictures: {
      type: "string",
      description: "close-up: what happened, readable on a phone (default); board: the whole board",
      required: true,
      choices: FEED_PICTURES,
    },
  },
  run: (context, { pictures }) =>
    change(context, (tx) => {
      setPictures(tx, moderatedRunningView(context), pictures, context.request.user);
      return {
        text: `✅ Remixes' posts show ${pictures === "board" ? "the whole board" : "a close-up"} from now on.`,
      };
    }),
});
