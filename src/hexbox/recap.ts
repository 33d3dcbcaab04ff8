import type { Side } from "./rules/battle.ts";
import type { BattleEvent } from "./rules/event.ts";
import type { HexTile } from "./rules/hex.ts";

/** What one side has done since the other last acted, for the picture. */
export interface Recap {
  side: Side;
  /** Moves and shoves. */
  moves: [from: HexTile, to: HexTile][];
  casts: [from: HexTile, aim: HexTile][];
  /** Hit points gained or lost, on the tile where that unit now stands, or fell. */
  changes: { tile: HexTile; amount: number; died: boolean }[];
}

/** Of each kind, the latest. More would hide the board. */
const MARKS_KEPT = 16;

/** Adds an action of `side` to the recap, or begins that side's own. */
export function extendRecap(before: Recap | null, side: Side, events: readonly BattleEvent[]): Recap {
  const { moves, casts, changes }: Omit<Recap, "side"> =
    before?.side === side ? structuredClone(before) : { moves: [], casts: [], changes: [] };
  const changeAt = (at: HexTile): Recap["changes"][number] | undefined =>
    changes.find(({ tile, died }) => tile === at && !died);
  const note = (tile: HexTile, amount: number, died = false): void => {
    const change = changeAt(tile);
    if (change) Object.assign(change, { amount: change.amount + amount, died });
    else changes.push({ tile, amount, died });
  };

  for (const event of events) {
    if (!("who" in event)) continue;
    const { at, kind } = event.who;
    if (event.type === "moved" || event.type === "shoved") {
      moves.push([at, event.to]);
      const change = changeAt(at);
      if (change) change.tile = event.to;
    }
    if (kind === "tag") continue;
    if (event.type === "cast") casts.push([at, event.aim]);
    if (event.type === "hit") note(at, -event.amount);
    if (event.type === "healed") note(at, event.amount);
    if (event.type === "died" || event.type === "fellIntoPit") note(at, 0, true);
  }
  const latest = <Mark>(marks: Mark[]): Mark[] => marks.slice(-MARKS_KEPT);
  return { side, moves: latest(moves), casts: latest(casts), changes: latest(changes) };
}
