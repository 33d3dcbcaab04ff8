import type { BattlePiece, Result } from "./battle.ts";
import type { HexTile } from "./hex.ts";
import type { Status } from "./level.ts";

export type HitCause = "ability" | "ground" | "crash" | "fall" | "crush";

/** What befalls one piece. */
export type Happening =
  | { type: "moved" | "shoved"; to: HexTile }
  | { type: "cast"; ability: string; aim: HexTile }
  | { type: "hit"; amount: number; cause: HitCause }
  | { type: "healed"; amount: number }
  | { type: "status"; status: Status; speedChange: number }
  | { type: "pickedUp"; tag: string }
  | { type: "shielded" | "died" | "fellIntoPit" | "skipped" | "appeared" | "expired" };

export type BattleEvent =
  /** `who` is the piece as it stood at that moment. */
  | (Happening & { who: Pick<BattlePiece, "kind" | "id" | "at"> })
  | { type: "height"; tile: HexTile; height: number }
  | { type: "round"; round: number }
  | { type: "result"; result: Result }
  /** The action needed more work than any is allowed. */
  | { type: "overrun" };
