import { dotted, say } from "../../language/text.ts";
import { PLAY_BUTTON, shortcutButton } from "../../text/shortcuts.ts";
import { defineCommand } from "../plumbing/command.ts";

const HELP = [
  say("help.heading"),
  say("help.goal"),
  say("help.steps"),
  "",
  say("help.moves"),
  say("help.typing"),
  "",
  say("help.look"),
  say("help.you"),
  dotted(say("help.moderators"), say("help.hexbox")),
];

export const help = defineCommand({
  name: "help",
  description: say("help.command"),
  run: () => ({ text: HELP, rows: [[PLAY_BUTTON, shortcutButton("rules")]] }),
});
