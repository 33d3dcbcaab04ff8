import type { Refused } from "../game/decide.ts";
import type { Blocked } from "../game/move.ts";
import type { RecordFault } from "../text/record-faults.ts";

/** Why an operation changed nothing, where the reason isn't one of the game's rules. */
export type SeasonRefusal =
  | { code: "over"; title: string }
  | { code: "still-running" | "still-gathering"; title: string }
  | { code: "paused"; attempt: "join" | "computers" | "pause" }
  | { code: "not-paused" }
  | { code: "no-block-left" }
  /** It can't grow. Kept blocks may come free at `until`. */
  | { code: "board-full"; until?: number }
  | { code: "sign-ups-full" }
  | { code: "not-signed-up" }
  | { code: "too-few"; count: number }
  | { code: "has-started" | "not-started"; title: string }
  | { code: "block-kept"; block: number; name: string }
  | { code: "game-over"; title: string }
  | { code: "own-games-full"; threadIds: readonly string[] }
  | { code: "server-games-full"; most: number }
  | { code: "table-full"; seats: number }
  | { code: "table-set" }
  | { code: "seated-already" }
  | { code: "not-seated" }
  | { code: "truce-closed" | "truce-paused" }
  | { code: "truce-not-yours" | "truce-waiting" | "truce-absent"; player: string }
  | { code: "truce-too-soon"; player: string; until: number }
  | { code: "truce-too-many"; most: number; until: number }
  | { code: "start-used" }
  | { code: "role-needed"; roleId: string }
  | { code: "stale-draft" }
  | { code: "empty-draft" }
  | { code: "draft-has-moves" }
  | { code: "moved-on" }
  | { code: "stale-question" }
  | { code: "starting-rules"; undoable: number }
  | { code: "no-such-remix"; remix: number; latest: number }
  | { code: "no-such-track"; tracks: number }
  | { code: "playlist-full"; tracks: number; files: number }
  | { code: "color-clash"; color: string; with: "free" | "freeze" | { player: string }; suggestion: string }
  | { code: "bad-record"; fault: RecordFault };

/** An operation that gives this has written nothing. */
export type Failure = Refused | { refusal: SeasonRefusal };

export function isFailure(result: object): result is Failure {
  return "refusal" in result;
}

/** Refused at one of a remix's moves. */
export function isBlocked(result: object): result is Blocked {
  return "refusal" in result && "move" in result;
}
