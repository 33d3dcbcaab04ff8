// The facts of what a player is advised and told, between those who find them and those who word them.
import type { Cell } from "./cell.ts";
import type { Move } from "./entry.ts";
import type { Powerup } from "./powerups/index.ts";
import type { Feature } from "./refusal.ts";
import type { Standing } from "./state.ts";
import type { PlayerId } from "./vocabulary.ts";

/** A tile that the player took and lost again, and who took it back last. */
export interface Swap {
  cell: Cell;
  rival: PlayerId;
  times: number;
}

export type Reason =
  /** With `effect`, what the move does or costs is reason enough. */
  | { code: "effect" | "grow" | "freeze" | "swap" | "tower" | "guard" | "leader" | "island" }
  | { code: "open" | "crack" | "drill" | "wall"; rival: PlayerId };

export interface Idea {
  move: Move;
  reason: Reason;
}

export type Tip =
  | ({ type: "swap" } & Swap)
  | { type: "missed"; played: number; earned: number; bank: number }
  | { type: "bare"; lost: number }
  | { type: "unfired"; kind: Powerup }
  | { type: "unspent"; points: number };

export interface Week {
  /** Different tiles that they took, and how many of those are still theirs. */
  took: number;
  kept: number;
  tip: Tip | undefined;
}

/** What changed for a player since their last visit. */
export interface Absence {
  /** The latest remix that they had seen. */
  since: number;
  before: Standing;
  after: Standing;
  /** Tiles that their queued remixes took. */
  gained: number;
  /** Tiles taken from them, by who took them: most first. */
  takers: { player: PlayerId; tiles: number }[];
  /** Of those, the ones that they haven't got back. */
  lost: Cell[];
  powerups: Powerup[];
  /** The powerup that took most of their tiles. */
  blow: Blow | undefined;
  unlocked: Feature[];
  /** Only after a long absence from a season, so that a tip doesn't nag. */
  week: Week | undefined;
}

export interface Blow {
  player: PlayerId;
  kind: Powerup;
  tiles: number;
}
