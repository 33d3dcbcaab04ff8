import type { SyntaxRefusal } from "../game/refusal.ts";
import { isRefusal } from "../game/refusal.ts";
import { NEW_SEASON } from "../game/state.ts";
import { UserError } from "../language/user-error.ts";
import type { Failure, SeasonRefusal } from "../season/refusal.ts";
import { isBlocked, isFailure } from "../season/refusal.ts";
import type { SeasonView } from "../season/view.ts";
import { count, escapeText } from "../text/format.ts";
import type { Names } from "../text/names.ts";
import { explainRefusal } from "../text/refusals.ts";
import { explainSyntax } from "../text/syntax.ts";

export const PAUSED = "The season is paused until a moderator resumes it.";

const WHILE_PAUSED = {
  join: `${PAUSED} You can join then.`,
  computers: `${PAUSED} Nobody joins before that.`,
  pause: "The season is paused already. `/season resume` carries on.",
};

/** What is wrong and what would work. `reader` is the player who will read it, if any. */
export function explainFailure(
  failure: Failure,
  view?: Pick<SeasonView, "state" | "names">,
  reader?: string,
): string {
  const { state = NEW_SEASON, names = escapeText } = view ?? {};
  if ("denied" in failure) return explainDenial(failure.denied, names);
  return explainRefusal(failure, isBlocked(failure) ? failure.draft.state : state, names, reader);
}

/** An operation's result. A failure is thrown in words, which undoes the transaction. */
export function accepted<Result extends object | undefined>(
  result: Result,
  view?: SeasonView,
  reader?: string,
): Exclude<Result, Failure> {
  if (result && isFailure(result)) throw new UserError(explainFailure(result, view, reader));
  return result as Exclude<Result, Failure>;
}

/** What was read from an option, if it could be. */
export function wellFormed<Value>(read: Value | SyntaxRefusal): Value {
  if (typeof read === "object" && read !== null && isRefusal(read))
    throw new UserError(explainSyntax(read as SyntaxRefusal));
  return read as Value;
}

function explainDenial(denied: SeasonRefusal, names: Names): string {
  switch (denied.code) {
    case "over":
      return `**${escapeText(denied.title)}** is over. \`/leaderboard\` shows how it ended, and a moderator starts the next with \`/season again\`.`;
    case "still-running":
      return `**${escapeText(denied.title)}** is still running. End it first with \`/season end\`.`;
    case "paused":
      return WHILE_PAUSED[denied.attempt];
    case "not-paused":
      return "The season isn't paused.";
    case "no-block-left":
      return "No home block is left to join. Add more with `/season edit line: ! expand`.";
    case "start-used":
      return "Each person has one start in a season, and this one was used before its player asked to be forgotten. The next season is open.";
    case "role-needed":
      return `This season is for members with the <@&${denied.roleId}> role. Ask a moderator for it.`;
    case "stale-draft":
      return "That button is out of date: your draft was published or changed since, so it did nothing. `/play` shows where you stand.";
    case "moved-on":
      return "The season has moved on since that list was made, so nothing was undone. Run `/season undo` again.";
    case "stale-question":
      return "That question was answered already, or is over a day old. Run the command again.";
    case "starting-rules":
      return denied.undoable === 0
        ? "There is nothing to undo: only the starting rules are left. Change those with `/season rule`."
        : `That would reach the starting rules. You can undo at most ${count(denied.undoable, "entry")}.`;
    case "no-such-remix":
      return `There is no remix #${denied.remix}. ${denied.latest > 0 ? `They run from 1 to ${denied.latest}.` : "Nobody has joined yet."}`;
    case "no-such-track":
      return `The playlist has ${count(denied.tracks, "track")}. \`/music\` shows their numbers.`;
    case "playlist-full":
      return `A playlist holds ${denied.tracks} tracks, ${denied.files} of them files. Make room with \`remove\`.`;
    case "color-clash": {
      const other =
        typeof denied.with === "object"
          ? `${names(denied.with.player)}'s colour`
          : denied.with === "free"
            ? "free land"
            : "the freeze cover";
      return `\`${denied.color}\` is too close to ${other}. Try \`${denied.suggestion}\`.`;
    }
    case "bad-record":
      return `${denied.reason}\nNothing was imported.`;
  }
}
