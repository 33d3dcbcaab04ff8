import { checkServerModerator } from "../../commands/access.ts";
import { defineCommand } from "../../commands/plumbing/command.ts";
import { UserError } from "../../language/user-error.ts";
import { escapeText } from "../../text/format.ts";
import { deleteLevel } from "../store/levels.ts";
import { levelFile } from "./download.ts";
import { findLevel, LEVEL_OPTION, listLevels, suggestLevels } from "./find-level.ts";

export const remove = defineCommand({
  name: "remove",
  description: "Remove one of this server's levels: your own or, for a moderator, anyone's",
  options: {
    level: {
      ...LEVEL_OPTION,
      description: "One of this server's levels",
      required: true,
      suggest: (context, typed) =>
        suggestLevels(
          listLevels(context).filter(({ authorId }) => authorId),
          typed,
        ),
    },
  },
  run(context, { level }) {
    const { app, request } = context;
    const listed = findLevel(context, level);
    const name = `**${escapeText(listed.name)}**`;
    if (!listed.authorName) throw new UserError(`${name} is built in. Only uploaded levels can be removed.`);
    if (listed.authorId !== request.user.id) checkServerModerator(context);
    const { files } = levelFile(context, listed.key);
    deleteLevel(app.db, request.guildId, listed.key);
    return { text: `${name} is removed; here is its file. Battles already begun on it go on.`, files };
  },
});
