import type { Cell } from "./cell.ts";
import { POWERUPS, type Powerup } from "./powerups/index.ts";
import type { SettingName } from "./settings.ts";
import type { PlayerId } from "./vocabulary.ts";

/** The forms that a line or a move can be written in. */
export type Form =
  | "gridremix"
  | "title"
  | "player"
  | "time"
  | "join"
  | "pass"
  | "forfeit"
  | "truce"
  | "claim"
  | "attack"
  | "defend"
  | "buy"
  | "use"
  | `use ${Powerup}`
  | "rule"
  | "points"
  | "tile"
  | "put"
  | "open"
  | "expand"
  | "kick"
  | "end"
  | "undo";

export type SyntaxRefusal = { code: "syntax" } & (
  | { problem: "form"; form: Form }
  | { problem: "line" | "moderator" | "verb" | "tile" | "powerup" | "direction" | "version"; word: string }
  | {
      problem:
        | "no-moves"
        | "points"
        | "defense"
        | "backwards"
        | "bytes"
        | "entries"
        | "line-length"
        | "encoding";
    }
);

export type RuleRefusal = { code: "bad-rule" } & (
  | { problem: "name"; word: string }
  | { problem: "value"; name: SettingName; word: string }
  | { problem: "started"; name: SettingName }
  | { problem: "blocks"; blocks: number }
);

/** Why a player may not remix yet. `stallAt` is when a quiet board would let them anyway. */
export type Wait =
  | { code: "cooldown"; until: number }
  | { code: "frozen"; until: number }
  | { code: "frozen"; through: number; stallAt: number | null }
  | { code: "wait-for-others"; stallAt: number | null }
  | { code: "not-your-turn"; next: PlayerId };

/** `signer` is the one of the two whom it concerns. */
export interface TruceRefusal {
  code: "locked" | "not-enemy" | "not-adjacent" | "in-truce" | "leading";
  signer: PlayerId;
}

/** A code with its facts; src/text words it. */
export type Refusal = SyntaxRefusal | RuleRefusal | PlayRefusal;

/** Why something that was read without fault can't be done now. */
export type PlayRefusal =
  | TruceRefusal
  | Wait
  | { code: "season-over" | "nothing-to-undo" | "calm" }
  | { code: "bad-shape"; size: number }
  | { code: "already-joined" | "not-playing"; player: PlayerId }
  | { code: "block-taken"; block: number }
  | { code: "off-board"; block: number }
  | {
      code: "off-board" | "sealed" | "own-tile" | "not-enemy" | "not-yours" | "max-defense" | "no-target";
      cell: Cell;
    }
  | { code: "not-free"; cell: Cell; owner: PlayerId }
  | { code: "not-adjacent"; cell: Cell; zone?: boolean }
  | { code: "target-frozen" | "target-spared" | "target-truce"; cell: Cell; owner: PlayerId }
  | { code: "reloading"; until: number }
  | { code: "tile-occupied"; cell: Cell; kind: Powerup }
  | { code: "too-many-turns"; turns: number }
  | { code: "no-points"; price: number; points: number }
  /** A null kind is the board's limit on blocks. */
  | { code: "limit-reached"; kind: Powerup | null }
  | { code: "not-held" | "just-bought"; kind: Powerup }
  | { code: "once-per-remix"; verb: "buy" | "use" }
  | { code: "locked"; feature: Feature; from: number };

/** Undefined is legal. */
export type Verdict = PlayRefusal | undefined;

/** What a season can lock until a given remix. */
export const FEATURES = ["defense", "shop", ...POWERUPS] as const;
export type Feature = (typeof FEATURES)[number];

export function isRefusal(value: object): value is Refusal {
  return "code" in value;
}
