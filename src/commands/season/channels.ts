import { say, sentences, spaced } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { FEED_PICTURES, moveChannels, setPictures } from "../../season/feeds.ts";
import { describeChannels } from "../../text/posts.ts";
import { moderatedRunningView, moderatedView } from "../access.ts";
import { defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { checkChannels, permissionNotes, SEASON } from "./moderator.ts";

export const channelsCommand = defineCommand({
  group: SEASON,
  name: "channels",
  description: say("moderation.channels.command"),
  options: {
    channel: { type: "channel", description: say("moderation.channels.option.channel") },
    news: { type: "channel", description: say("moderation.channels.option.news") },
  },
  run: (context, options) =>
    change(context, (tx) => {
      const view = moderatedView(context);
      const given = [options.channel, options.news].filter((id) => id !== undefined);
      if (given.length === 0)
        throw new UserError(sentences(say("moderation.channels.noneGiven"), describeChannels(view.season)));
      checkChannels(context, given);
      const moved = moveChannels(tx, view, options, context.request.user);
      const notes = permissionNotes(context, [moved.boardChannelId, moved.newsChannelId]);
      return {
        text: [
          spaced("✅", sentences(describeChannels(moved), say("moderation.channels.postsFollow"))),
          ...notes,
        ],
      };
    }),
});

export const feed = defineCommand({
  group: SEASON,
  name: "feed",
  description: say("moderation.feed.command"),
  options: {
    pictures: {
      type: "string",
      description: say("moderation.feed.option.pictures"),
      required: true,
      choices: FEED_PICTURES,
    },
  },
  run: (context, { pictures }) =>
    change(context, (tx) => {
      setPictures(tx, moderatedRunningView(context), pictures, context.request.user);
      return { text: pictures === "board" ? say("moderation.feed.board") : say("moderation.feed.closeUp") };
    }),
});
