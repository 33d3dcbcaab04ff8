import * as z from "zod";
import { moderatedView, namedView, seasonOption } from "../../commands/access.ts";
import { type Context, defineCommand } from "../../commands/plumbing/command.ts";
import { change, spend } from "../../commands/plumbing/context.ts";
import { defineControl, handle } from "../../commands/plumbing/control.ts";
import type { Handlers } from "../../commands/plumbing/dispatch.ts";
import { SEASON } from "../../commands/season/moderator.ts";
import type { Message } from "../../language/message.ts";
import { megabytes, say, sentences } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { replayFile } from "../replay-file.ts";
import { endSignIns, issueLink, issueShare, withdrawShare } from "../store/secrets.ts";

function webUrl({ app }: Context): string {
  if (app.webUrl === undefined) throw new UserError(say("web.map.notHosted"));
  return app.webUrl;
}

function opensOnlyHere(url: string): boolean {
  return /^(localhost|127\.[\d.]+|\[::1])$/.test(new URL(url).hostname);
}

function mapLink(context: Context): Message {
  const url = webUrl(context);
  const { guildId, user } = context.request;
  return change(context, (tx) => {
    const { season } = namedView(context);
    return {
      text: [say("web.map.link", { title: season.name }), opensOnlyHere(url) && say("web.onlyHere")],
      rows: [
        [
          {
            label: say("web.map.open"),
            url: `${url}#season=${season.id}&key=${issueLink(tx, guildId, user)}`,
          },
        ],
      ],
    };
  });
}

const map = defineCommand({
  name: "map",
  description: say("web.map.description"),
  options: { signout: { type: "boolean", description: say("web.map.option.signout") } },
  run(context, { signout }) {
    if (!signout) return mapLink(context);
    change(context, (tx) => endSignIns(tx, context.request.guildId, context.request.user.id));
    return { text: say("web.map.signedOut") };
  },
});

const replay = defineCommand({
  name: "replay",
  description: say("web.replay.description"),
  options: { season: seasonOption },
  async run(context, { season: name }) {
    const { season } = namedView(context, name);
    const { user, uploadLimit } = context.request;
    spend(context, "timelapse");
    const file = await replayFile(context.app, season, user.id);
    if (file.data.length > uploadLimit) {
      throw new UserError(
        say("web.replay.tooLarge", { size: megabytes(file.data.length), limit: megabytes(uploadLimit) }),
      );
    }
    return {
      text: say("web.replay.here", { title: season.name }),
      files: [file],
    };
  },
});

const share = defineCommand({
  group: SEASON,
  name: "share",
  description: say("web.share.description"),
  options: {
    withdraw: { type: "boolean", description: say("web.share.option.withdraw") },
    season: seasonOption,
  },
  run: (context, { withdraw, season: name }) =>
    change(context, (tx) => {
      const { season } = moderatedView(context, name);
      const title = season.name;
      const hadOne = withdrawShare(tx, season);
      if (withdraw) return { text: say(hadOne ? "web.share.withdrawn" : "web.share.none", { title }) };
      const url = `${webUrl(context)}#watch=${issueShare(tx, season)}`;
      const isLocal = opensOnlyHere(url);
      const made = say(isLocal ? "web.share.madeHere" : "web.share.made", { title });
      return {
        text: [sentences(made, hadOne && say("web.share.replaced")), isLocal && say("web.onlyHere"), { url }],
        rows: [[{ label: say("web.share.watch"), url }]],
      };
    }),
});

/** The pinned board's Map button. */
const mapHandler = handle(defineControl<[]>("map", z.tuple([])), mapLink, { opensPanel: true });

export const webHandlers: Handlers = { commands: [map, replay, share], controls: [mapHandler] };
