import type { Button } from "../../language/message.ts";
import { say } from "../../language/text.ts";
import { REJOIN_BUTTON, type Shortcut, SIGN_UP_BUTTON, shortcutButton } from "../shortcuts.ts";
import type { TruceAnswer } from "../truces.ts";

/** The podium's buttons, whose ids end in the season's. */
export const CARD_CONTROL = "card";
export const AGAIN_CONTROL = "again";
export const REMATCH_CONTROL = "rematch";

/** Its id goes on with the season's, the offer's and the answer. */
export const ANSWER_CONTROL = "truce";

/** A button, as a waiting post stores it. */
export type PostButton =
  | Shortcut
  | "rejoin"
  | "signUp"
  | typeof CARD_CONTROL
  | typeof AGAIN_CONTROL
  | typeof REMATCH_CONTROL
  | { offer: number; answer: TruceAnswer };

/** The pinned board is soon far up the channel, so posts bring the way in with them. */
export const WAY_IN: readonly PostButton[] = ["play", "board"];

export function postButton(button: PostButton, seasonId: number | null): Button {
  if (typeof button === "object") {
    const { offer, answer } = button;
    const id = [ANSWER_CONTROL, seasonId, offer, answer].join(":");
    return { id, label: say(`truce.button.${answer}`), style: answer === "accept" ? "success" : undefined };
  }
  switch (button) {
    case "signUp":
      return SIGN_UP_BUTTON;
    case "rejoin":
      return REJOIN_BUTTON;
    case CARD_CONTROL:
      return { id: `${button}:${seasonId}`, label: say("posts.button.card"), style: "primary" };
    case AGAIN_CONTROL:
      return { id: `${button}:${seasonId}`, label: say("posts.button.again") };
    case REMATCH_CONTROL:
      return { id: `${button}:${seasonId}`, label: say("game.rematch"), style: "success" };
    default:
      return shortcutButton(button);
  }
}
