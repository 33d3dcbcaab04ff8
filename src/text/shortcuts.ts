import type { Button } from "../language/message.ts";
import { say, type Text } from "../language/text.ts";

/** What the buttons on public messages open. They belong to nobody, and lead to the server's current season. */
export const SHORTCUTS = [
  "join",
  "play",
  "board",
  "status",
  "shop",
  "rules",
  "leaderboard",
  "news",
  "music",
  "practice",
] as const;
export type Shortcut = (typeof SHORTCUTS)[number];
export const SHORTCUT_CONTROL = "open";

const STYLES: Partial<Record<Shortcut, Button["style"]>> = { join: "success", play: "primary" };

export function shortcutButton(name: Shortcut, label: Text = say(`shortcuts.${name}`)): Button {
  return { id: `${SHORTCUT_CONTROL}:${name}`, label, style: STYLES[name] };
}

export const PLAY_BUTTON = shortcutButton("play");

export const PRACTICE_BUTTON = shortcutButton("practice");

/** Only the local game has its handler. */
export const NEW_GAME_CONTROL = "new";
export const NEW_GAME_BUTTON: Button = {
  id: NEW_GAME_CONTROL,
  label: say("local.newGame"),
  style: "success",
};

/** The pinned board is soon far up the channel, so posts bring the way in with them. */
export const PLAY_AND_BOARD = [PLAY_BUTTON, shortcutButton("board")];

export const REJOIN_BUTTON = shortcutButton("join", say("shortcuts.rejoin"));

export const SIGN_UP_BUTTON = shortcutButton("join", say("gathering.button.signUp"));

export const WITHDRAW_BUTTON: Button = { id: "withdraw", label: say("gathering.button.withdraw") };

/** Its handler is the web board's. */
export const MAP_BUTTON: Button = { id: "map", label: say("shortcuts.map") };
