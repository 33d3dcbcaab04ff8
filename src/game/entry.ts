import type { Shot } from "./aims.ts";
import type { Cell } from "./cell.ts";
import type { Powerup } from "./powerups/index.ts";
import type { Rule } from "./settings.ts";
import type { PlayerId } from "./vocabulary.ts";

type Using = { verb: "use"; kind: Powerup };

/** Its kind's aim says which of these it is. */
export type Use = Using | (Using & { cell: Cell }) | (Using & { cells: Cell[] }) | (Using & Shot);

export type Move =
  { verb: "claim" | "attack" | "defend"; cell: Cell } | { verb: "buy"; kind: Powerup; cell: Cell } | Use;

/** A move before it is aimed. */
export type Intent = { verb: "claim" | "attack" | "defend" } | { verb: "buy" | "use"; kind: Powerup };

export type PlayerEntry =
  | { type: "join"; player: PlayerId; block: number }
  | { type: "remix"; player: PlayerId; moves: Move[] }
  | { type: "forfeit"; player: PlayerId };

/** Both have agreed to it. */
export interface TruceEntry {
  type: "truce";
  player: PlayerId;
  partner: PlayerId;
}

export type ModeratorEntry =
  | ({ type: "rule" } & Rule)
  | { type: "points"; player: PlayerId; points: number }
  | { type: "tile"; from: Cell; to: Cell; owner: PlayerId | null; defense: number }
  | { type: "put"; cell: Cell; kind: Powerup | null }
  | { type: "open"; block: number | "all" }
  | { type: "expand" }
  | { type: "kick"; player: PlayerId }
  | { type: "end" };

/** What the rules judge. An undo is judged by whoever keeps the history. */
export type Action = PlayerEntry | TruceEntry | ModeratorEntry;

/** One line of a season's record. */
export type Entry = Action | { type: "undo" };
