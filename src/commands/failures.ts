import type { SyntaxRefusal } from "../game/refusal.ts";
import { isRefusal } from "../game/refusal.ts";
import { NEW_SEASON } from "../game/state.ts";
import { roleMention, say, type Text } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import type { Failure, SeasonRefusal } from "../season/refusal.ts";
import { isBlocked, isFailure } from "../season/refusal.ts";
import type { SeasonView } from "../season/view.ts";
import type { Names } from "../text/names.ts";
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

function explainDenial(denied: SeasonRefusal, names: Names): Text {
  switch (denied.code) {
    case "over":
    case "still-running":
      return say(`failures.${denied.code}`, { title: denied.title });
    case "paused":
      return say(`failures.paused.${denied.attempt}`);
    case "role-needed":
      return say("failures.role-needed", { role: roleMention(denied.roleId) });
    case "starting-rules":
      return say("failures.starting-rules", { undoable: denied.undoable });
    case "no-such-remix":
      return say("failures.no-such-remix", { remix: denied.remix, latest: denied.latest });
    case "no-such-track":
      return say("failures.no-such-track", { tracks: denied.tracks });
    case "playlist-full":
      return say("failures.playlist-full", { tracks: denied.tracks, files: denied.files });
    case "color-clash": {
      const { color, suggestion, with: other } = denied;
      return typeof other === "object"
        ? say("failures.color-clash.player", { color, suggestion, player: names(other.player) })
        : say(`failures.color-clash.${other}`, { color, suggestion });
    }
    case "bad-record":
      return [explainRecordFault(denied.fault), say("failures.notImported")];
    default:
      return say(`failures.${denied.code}`);
  }
}
