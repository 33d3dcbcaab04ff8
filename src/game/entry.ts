import type { Cell } from "./cell.ts";
import type { Rule } from "./settings.ts";
import type { Direction, PlayerId, Powerup } from "./vocabulary.ts";

export type Use =
  | { verb: "use"; kind: "freeze" | "burst" }
  | { verb: "use"; kind: "boom" | "nuke" | "drill" | "block"; cell: Cell }
  | { verb: "use"; kind: "charge"; cells: Cell[] }
  | { verb: "use"; kind: "bolt"; cell: Cell; direction: Direction };

export type Move =
  { verb: "claim" | "attack" | "defend"; cell: Cell } | { verb: "buy"; kind: Powerup; cell: Cell } | Use;

/** A move before it is aimed. */
export type Intent = { verb: "claim" | "attack" | "defend" } | { verb: "buy" | "use"; kind: Powerup };

export type PlayerEntry =
  | { type: "join"; player: PlayerId; block: number }
  | { type: "remix"; player: PlayerId; moves: Move[] }
  | { type: "forfeit"; player: PlayerId };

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
export type Action = PlayerEntry | ModeratorEntry;

/** One line of a season's record. */
export type Entry = Action | { type: "undo" };
