import type { Piece, Result } from "./battle.ts";
import type { Tile } from "./hex.ts";
import type { Status } from "./level.ts";

export type Cause = "ability" | "ground" | "crash" | "fall" | "crush";

/** What befalls one piece. */
export type Happening =
  | { type: "moved" | "shoved"; to: Tile }
  | { type: "cast"; ability: string; aim: Tile }
  | { type: "hit"; amount: number; cause: Cause }
  | { type: "healed"; amount: number }
  | { type: "status"; status: Status; speedChange: number }
  | { type: "pickedUp"; tag: string }
  | { type: "shielded" | "died" | "fellIntoPit" | "skipped" | "appeared" | "expired" };

export type BattleEvent =
  /** `who` is the piece as it stood at that moment. */
  | (Happening & { who: Pick<Piece, "kind" | "id" | "at"> })
  | { type: "height"; tile: Tile; height: number }
  | { type: "round"; round: number }
  | { type: "result"; result: Result }
  /** The action needed more work than any is allowed. */
  | { type: "overrun" };
