import type { Move } from "./entry.ts";
import type { Blocked } from "./move.ts";

/** Passing has names of its own, so that no second tap on Publish or Queue can spend a remix on nothing. */
export const DRAFT_ACTIONS = [
  "undo",
  "discard",
  "publish",
  "pass",
  "queue",
  "queue-pass",
  "unqueue",
] as const;

/** What a player can do to their draft, in any front end. The page sends a move as it is written. */
export type DraftAction<Added = Move> =
  { type: (typeof DRAFT_ACTIONS)[number] } | { type: "move"; move: Added };

/** Why a draft is as it is, where that isn't simply what was asked for. */
export type DraftNote =
  | { code: "trimmed"; blocked: Blocked; kept: number }
  | { code: "cut-short"; blocked: Blocked }
  | { code: "must-wait" | "saved-instead" | "queued" | "unqueued" | "discarded" };
