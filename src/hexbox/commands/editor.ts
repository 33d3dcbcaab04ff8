import { defineCommand } from "../../commands/plumbing/command.ts";
import { spend } from "../../commands/plumbing/context.ts";
import { say } from "../../language/text.ts";
import { readEditor } from "../editor-file.ts";

export const editor = defineCommand({
  name: "editor",
  description: say("hexbox-commands.editor"),
  async run(context) {
    spend(context, "picture");
    return {
      text: [say("hexbox-levels.editor.open"), say("hexbox-levels.editor.use")],
      files: [
        {
          name: "hexbox-editor.html",
          data: await readEditor(),
          description: say("hexbox-levels.editor.file"),
        },
      ],
    };
  },
});
