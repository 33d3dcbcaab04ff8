import type { Message } from "../language/message.ts";
import { shorten } from "../language/strings.ts";
import { allOf, roleMention, say, styled } from "../language/text.ts";
import type { Storage } from "../runtime/transaction.ts";
import type { SeasonView } from "../season/view.ts";
import { signUpsOf } from "../store/sign-ups.ts";
import { clockLines } from "../text/clock.ts";
import { visibleName } from "../text/names.ts";
import { describePace } from "../text/settings.ts";
import { PRACTICE_BUTTON, SIGN_UP_BUTTON, WITHDRAW_BUTTON } from "../text/shortcuts.ts";

/** These fit a message even with every character escaped. */
const MOST_NAMES = 30;
const NAME_LENGTH = 20;

/** What the pinned board shows until the kick-off. */
export function signUpPost({ db }: Storage, view: SeasonView): Message {
  const { season, state } = view;
  const signUps = signUpsOf(db, season.id);
  // The newest first, so that whoever has just signed up sees their name.
  const names = signUps.map(({ name, userId }) => shorten(visibleName(name, userId), NAME_LENGTH)).reverse();
  return {
    text: [
      styled("h2", season.name),
      say("gathering.post.what", { pace: describePace(state.settings) }),
      ...clockLines(view),
      season.joinRoleId !== null && say("notices.season.forRole", { role: roleMention(season.joinRoleId) }),
      names.length > 0
        ? say("gathering.post.who", { count: names.length, names: allOf(names, MOST_NAMES) })
        : say("gathering.post.nobody"),
    ],
    files: [],
    rows: [[SIGN_UP_BUTTON, WITHDRAW_BUTTON, PRACTICE_BUTTON]],
  };
}
