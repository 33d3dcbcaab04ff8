import { checkServerModerator } from "../../commands/access.ts";
import { defineCommand } from "../../commands/plumbing/command.ts";
import { say } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { deleteLevel } from "../store/levels.ts";
import { levelFile } from "./download.ts";
import { findLevel, LEVEL_OPTION, listLevels, suggestLevels } from "./find-level.ts";

export const removeLevel = defineCommand({
  name: "remove",
  description: say("hexbox-commands.remove"),
  options: {
    level: {
      ...LEVEL_OPTION,
      description: say("hexbox-commands.remove.level"),
      required: true,
      suggest: (context, typed) =>
        suggestLevels(
          listLevels(context).filter(({ authorId }) => authorId),
          typed,
          context.request.locale,
        ),
    },
  },
  run(context, { level }) {
    const { app, request } = context;
    const listed = findLevel(context, level);
    const { name } = listed;
    if (!listed.authorName) throw new UserError(say("hexbox-levels.remove.builtIn", { name }));
    if (listed.authorId !== request.user.id) checkServerModerator(context);
    const { files } = levelFile(context, listed.key);
    deleteLevel(app.db, request.guildId, listed.key);
    return { text: say("hexbox-levels.remove.done", { name }), files };
  },
});
