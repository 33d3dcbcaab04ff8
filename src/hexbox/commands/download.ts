import { type Context, defineCommand } from "../../commands/plumbing/command.ts";
import { handle } from "../../commands/plumbing/control.ts";
import type { Message } from "../../language/message.ts";
import { escapeText } from "../../text/format.ts";
import { DOWNLOAD } from "./controls.ts";
import { findLevel, LEVEL_OPTION, sourceOf } from "./find-level.ts";

export const download = defineCommand({
  name: "download",
  description: "Get a level as a file",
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
    text: `**${escapeText(listed.name)}**. Change it with \`/hexbox editor\` or any text editor, then \`/hexbox upload\` it.`,
    files: [
      {
        name,
        data: Buffer.from(sourceOf(context, listed)),
        description: `The HEX-BOX level ${listed.name}`,
      },
    ],
  };
}
