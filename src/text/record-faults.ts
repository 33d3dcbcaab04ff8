import type { Refused } from "../game/decide.ts";
import type { State } from "../game/state.ts";
import { dated, megabytes, say, type Text } from "../language/text.ts";
import { namesFrom } from "./names.ts";
import { explainRefusal } from "./refusals.ts";

/** Why a record can't be imported. Sizes are in bytes. */
export type RecordFault =
  | { code: "empty" }
  | { code: "already-here"; title: string }
  | { code: "refused"; line: number; refused: Refused; state: State }
  | { code: "future"; line: number; at: number }
  | { code: "too-costly"; line: number; limit: number; free: number; anEntry: number; most: number }
  | { code: "server-full"; limit: number };

export function explainRecordFault(fault: RecordFault): Text {
  switch (fault.code) {
    case "empty":
      return say("importing.empty");
    case "already-here":
      return say("importing.alreadyHere", { title: fault.title });
    case "refused": {
      const why = explainRefusal(fault.refused, fault.state, namesFrom(new Map()));
      return say("importing.refused", { line: fault.line, why });
    }
    case "future":
      return say("importing.future", { line: fault.line, date: dated(fault.at) });
    case "too-costly":
      return say("importing.tooCostly", {
        line: fault.line,
        limit: megabytes(fault.limit),
        free: megabytes(fault.free),
        kilobytes: fault.anEntry / 1000,
        most: megabytes(fault.most),
      });
    case "server-full":
      return say("importing.serverFull", { limit: megabytes(fault.limit) });
  }
}
