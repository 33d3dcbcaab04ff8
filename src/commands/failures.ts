import type { SyntaxRefusal } from "../game/refusal.ts";
import { isRefusal } from "../game/refusal.ts";
import { NEW_SEASON } from "../game/state.ts";
import { MAX_BLOCKS } from "../game/vocabulary.ts";
import { allOf, channelMention, fromNow, roleMention, say, sentences, type Text } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import type { Failure } from "../season/refusal.ts";
import { isBlocked, isFailure } from "../season/refusal.ts";
import type { SeasonView } from "../season/view.ts";
import { explainRecordFault } from "../text/record-faults.ts";
import { explainRefusal } from "../text/refusals.ts";
import { explainSyntax } from "../text/syntax.ts";

/** What is wrong and what would work. `reader` is the player who will read it, if any. */
export function explainFailure(
  failure: Failure,
  view?: Pick<SeasonView, "state" | "names">,
  reader?: string,
): Text {
  const { state = NEW_SEASON, names = String } = view ?? {};
  if (isBlocked(failure)) return explainRefusal(failure, failure.draft.state, names, reader);
  const { refusal } = failure;
  switch (refusal.code) {
    case "over":
    case "still-running":
    case "still-gathering":
    case "has-started":
    case "not-started":
      return say(`failures.${refusal.code}`, { title: refusal.title });
    case "paused":
      return say(`failures.paused.${refusal.attempt}`);
    case "board-full":
      return sentences(
        say("failures.board-full"),
        refusal.until !== undefined && say("failures.board-full.kept", { when: fromNow(refusal.until) }),
      );
    case "sign-ups-full":
      return say("failures.sign-ups-full", { most: MAX_BLOCKS });
    case "too-few":
      return say("failures.too-few", { count: refusal.count });
    case "block-kept":
      return say("failures.block-kept", { number: refusal.block, player: refusal.name });
    case "game-over":
      return say("lobby.refusal.game-over", { title: refusal.title });
    case "own-games-full":
      return say("lobby.refusal.own-games-full", { threads: allOf(refusal.threadIds.map(channelMention)) });
    case "server-games-full":
      return say("lobby.refusal.server-games-full", { most: refusal.most });
    case "table-full":
      return say("lobby.refusal.table-full", { seats: refusal.seats });
    case "table-set":
    case "seated-already":
    case "not-seated":
      return say(`lobby.refusal.${refusal.code}`);
    case "truce-closed":
    case "truce-paused":
      return say(`truce.refusal.${refusal.code}`);
    case "truce-not-yours":
    case "truce-waiting":
    case "truce-absent":
      return say(`truce.refusal.${refusal.code}`, { player: names(refusal.player) });
    case "truce-too-soon":
      return say("truce.refusal.truce-too-soon", {
        player: names(refusal.player),
        when: fromNow(refusal.until),
      });
    case "truce-too-many":
      return say("truce.refusal.truce-too-many", { most: refusal.most, when: fromNow(refusal.until) });
    case "role-needed":
      return say("failures.role-needed", { role: roleMention(refusal.roleId) });
    case "starting-rules":
      return say("failures.starting-rules", { undoable: refusal.undoable });
    case "no-such-remix":
      return say("failures.no-such-remix", { remix: refusal.remix, latest: refusal.latest });
    case "no-such-track":
      return say("failures.no-such-track", { tracks: refusal.tracks });
    case "playlist-full":
      return say("failures.playlist-full", { tracks: refusal.tracks, files: refusal.files });
    case "color-clash": {
      const { color, suggestion, with: other } = refusal;
      return typeof other === "object"
        ? say("failures.color-clash.player", { color, suggestion, player: names(other.player) })
        : say(`failures.color-clash.${other}`, { color, suggestion });
    }
    case "bad-record":
      return [explainRecordFault(refusal.fault), say("failures.notImported")];
    case "not-paused":
    case "no-block-left":
    case "not-signed-up":
    case "start-used":
    case "stale-draft":
    case "empty-draft":
    case "draft-has-moves":
    case "moved-on":
    case "stale-question":
      return say(`failures.${refusal.code}`);
    default:
      return explainRefusal({ refusal }, state, names, reader);
  }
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
    throw new UserError(explainSyntax(read as SyntaxRefusal, "command"));
  return read as Value;
}
