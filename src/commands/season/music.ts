import { quote, say } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import type { NewTrack } from "../../season/music.ts";
import { changePlaylist } from "../../season/music.ts";
import { typedLink } from "../../typed/words.ts";
import { moderatedView } from "../access.ts";
import { readAudio } from "../audio-upload.ts";
import { accepted } from "../failures.ts";
import { defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { SEASON } from "./moderator.ts";

const MAX_LINK = 200;

/** The bot shows a link and never opens it. */
function readLink(typed: string): NewTrack {
  const url = typedLink(typed);
  if (!url) throw new UserError(say("music.notLink", { typed: quote(typed) }));
  if (url.href.length > MAX_LINK) throw new UserError(say("music.longLink", { most: MAX_LINK }));
  return { title: url.href };
}

export const musicCommand = defineCommand({
  group: SEASON,
  name: "music",
  description: say("music.edit.command"),
  options: {
    file: { type: "attachment", description: say("music.edit.option.file") },
    link: { type: "string", description: say("music.edit.option.link"), maxLength: 5 * MAX_LINK },
    theme: {
      type: "boolean",
      description: say("music.edit.option.theme"),
    },
    remove: { type: "integer", description: say("music.edit.option.remove"), min: 1 },
  },
  async run(context, { file, link, theme, remove }) {
    moderatedView(context);
    if (!file && link === undefined && remove === undefined && theme !== false) {
      throw new UserError(say("music.edit.noneGiven"));
    }
    const added = [
      ...(link === undefined ? [] : [readLink(link)]),
      ...(file ? [await readAudio(file, context.request.uploadLimit)] : []),
    ];

    const { action, tracks } = change(context, (tx) =>
      accepted(changePlaylist(tx, moderatedView(context), { added, theme, remove }, context.request.user)),
    );
    return { text: say(`music.edit.done.${action}`, { tracks }) };
  },
});
