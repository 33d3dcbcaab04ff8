import * as z from "zod";
import { moderatedView, namedView, seasonOption } from "../../commands/access.ts";
import { type Context, defineCommand } from "../../commands/plumbing/command.ts";
import { change, spend } from "../../commands/plumbing/context.ts";
import { defineControl, handle } from "../../commands/plumbing/control.ts";
import type { Handlers } from "../../commands/plumbing/dispatch.ts";
import { SEASON } from "../../commands/season/moderator.ts";
import type { Message } from "../../language/message.ts";
import { UserError } from "../../language/user-error.ts";
import { escapeText, megabytes } from "../../text/format.ts";
import { replayFile } from "../replay-file.ts";
import { endSignIns, issueLink, issueShare, withdrawShare } from "../store/secrets.ts";

const NOT_HOSTED =
  "This bot's host hasn't turned the live board on (`GRIDREMIX_WEB_PORT`). `/replay` gives the season so far as a page that opens in any browser.";

function webUrl({ app }: Context): string {
  if (app.webUrl === undefined) throw new UserError(NOT_HOSTED);
  return app.webUrl;
}

function mapLink(context: Context): Message {
  const url = webUrl(context);
  const { guildId, user } = context.request;
  return change(context, (tx) => {
    const { season } = namedView(context);
    return {
      text: `🗺️ **${escapeText(season.name)}**, live. This link signs you in, so keep it to yourself. It works once, for 10 minutes.`,
      rows: [
        [{ label: "Open the map", url: `${url}#season=${season.id}&key=${issueLink(tx, guildId, user)}` }],
      ],
    };
  });
}

const map = defineCommand({
  name: "map",
  description: "Open the live board in your browser, and play by tapping it",
  options: { signout: { type: "boolean", description: "Sign out of it in every browser" } },
  run(context, { signout }) {
    if (!signout) return mapLink(context);
    change(context, (tx) => endSignIns(tx, context.request.guildId, context.request.user.id));
    return { text: "You are signed out of this server's live board, in every browser." };
  },
});

const replay = defineCommand({
  name: "replay",
  description: "The season as a page to keep: every remix, in any browser, offline",
  options: { season: seasonOption },
  async run(context, { season: name }) {
    const { season } = namedView(context, name);
    const { user, uploadLimit } = context.request;
    spend(context, "timelapse");
    const file = await replayFile(context.app, season, user.id);
    if (file.data.length > uploadLimit) {
      throw new UserError(
        `That replay is ${megabytes(file.data.length)}, over this server's upload limit of ${megabytes(uploadLimit)}. \`gridremix viewer\` makes it from a moderator's \`/season export\`.`,
      );
    }
    return {
      text: `📼 **${escapeText(season.name)}**, remix by remix. Download it, and open it in a browser.`,
      files: [file],
    };
  },
});

const share = defineCommand({
  group: SEASON,
  name: "share",
  description: "Make a link for anyone to watch the live board, in place of any earlier one",
  options: {
    withdraw: { type: "boolean", description: "End the link, and make no new one" },
    season: seasonOption,
  },
  run: (context, { withdraw, season: name }) =>
    change(context, (tx) => {
      const { season } = moderatedView(context, name);
      const title = `**${escapeText(season.name)}**`;
      const hadOne = withdrawShare(tx, season);
      if (withdraw)
        return {
          text: hadOne ? `The link to ${title} no longer works.` : `${title} has no link for watching.`,
        };
      const url = `${webUrl(context)}#watch=${issueShare(tx, season)}`;
      const earlier = hadOne ? " The earlier link no longer works." : "";
      return {
        text: `Anyone with this link can watch ${title}, with its players' names and its news. Copy it now: I can't show it again.${earlier}\n<${url}>`,
        rows: [[{ label: "Watch", url }]],
      };
    }),
});

/** The pinned board's Map button. */
const mapHandler = handle(defineControl<[]>("map", z.tuple([])), mapLink, { opensPanel: true });

export const webHandlers: Handlers = { commands: [map, replay, share], controls: [mapHandler] };
