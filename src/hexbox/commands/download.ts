import { type Context, defineCommand } from "../../commands/plumbing/command.ts";
import { handle } from "../../commands/plumbing/control.ts";
import type { Message } from "../../language/message.ts";
import { say } from "../../language/text.ts";
import { DOWNLOAD } from "./controls.ts";
import { findLevel, LEVEL_OPTION, sourceOf } from "./find-level.ts";

export const downloadLevel = defineCommand({
  name: "download",
  description: say("hexbox-commands.download"),
  options: { level: { ...LEVEL_OPTION, required: true } },
  run: (context, { level }) => levelFile(context, level),
});

export const downloadButton = handle(DOWNLOAD, (context, [key]) => levelFile(context, key), {
  opensPanel: true,
});

export function levelFile(context: Context, typed: string): Message {
  const listed = findLevel(context, typed);
  // A member's text never becomes a file name.
  const name = `${listed.authorId ? "level" : listed.key}.json`;
  return {
    text: say("hexbox-levels.download", { name: listed.name }),
    files: [
      {
        name,
        data: Buffer.from(sourceOf(context, listed)),
        description: say("hexbox-levels.file", { name: listed.name }),
      },
    ],
  };
}
