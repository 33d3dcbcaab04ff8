import { findPlayer } from "../../game/state.ts";
import { dotted, say } from "../../language/text.ts";
import { PLAY_BUTTON, shortcutButton } from "../../text/shortcuts.ts";
import { latestView } from "../access.ts";
import { defineCommand } from "../plumbing/command.ts";
import { withPractice } from "../practice/open.ts";

const HELP = [
  say("help.heading"),
  say("help.goal"),
  say("help.steps"),
  "",
  say("help.moves"),
  say("help.typing"),
  "",
  say("help.game"),
  say("help.look"),
  say("help.you"),
  dotted(say("help.moderators"), say("help.hexbox")),
];

export const help = defineCommand({
  name: "help",
  description: say("help.command"),
  run(context) {
    const state = latestView(context)?.state;
    const isPlaying = state && !state.over && findPlayer(state, context.request.user.id);
    const message = { text: HELP, rows: [[PLAY_BUTTON, shortcutButton("rules")]] };
    return isPlaying ? message : withPractice(() => message);
  },
});
