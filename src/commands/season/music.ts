import { quote } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import type { NewTrack } from "../../season/music.ts";
import { changePlaylist } from "../../season/music.ts";
import { count } from "../../text/format.ts";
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
  if (!url) throw new UserError(`${quote(typed)} isn't a link. Give one that starts with https://.`);
  if (url.href.length > MAX_LINK)
    throw new UserError(`That link is longer than ${MAX_LINK} characters. Give a shorter one.`);
  return { title: url.href };
}

export const music = defineCommand({
  group: SEASON,
  name: "music",
  description: "Add to the playlist, or set the theme",
  options: {
    file: { type: "attachment", description: "An audio file" },
    link: { type: "string", description: "A link to a song", maxLength: 5 * MAX_LINK },
    theme: {
      type: "boolean",
      description: "Make it the theme. Alone, False brings back the gridremix theme",
    },
    remove: { type: "integer", description: "Take this number off the playlist", min: 1 },
  },
  async run(context, { file, link, theme, remove }) {
    moderatedView(context);
    if (!file && link === undefined && remove === undefined && theme !== false) {
      throw new UserError("Attach a `file` or give a `link`. With `theme`, it becomes the season's theme.");
    }
    const added = [...(link === undefined ? [] : [readLink(link)]), ...(file ? [await readAudio(file)] : [])];

    const { action, tracks } = change(context, (tx) =>
      accepted(changePlaylist(tx, moderatedView(context), { added, theme, remove }, context.request.user)),
    );
    return { text: `✅ You ${action}. It has ${count(tracks, "track")}: see \`/music\`.` };
  },
});
