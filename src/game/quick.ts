// A quick game is a season's rules with these settings, so its record is like any other.
import { cellsWhere, layBoard } from "./board.ts";
import type { Action } from "./entry.ts";
import { POWERUPS, type Powerup } from "./powerups/index.ts";
import { comingRound, hasRounds } from "./rounds.ts";
import { asRules, type Settings } from "./settings.ts";
import type { State } from "./state.ts";
import { MAX_NUMBER, type PlayerId } from "./vocabulary.ts";

/** The middle one of three in a row is fought from both sides and seldom wins, so tables are even. */
const TABLES = { 2: { columns: 2, rows: 1 }, 4: { columns: 2, rows: 2 }, 6: { columns: 3, rows: 2 } };

export type Seats = keyof typeof TABLES;
export const SEATS = [2, 4, 6] as const satisfies readonly Seats[];

export const QUICK_ROUNDS = 12;

const QUICK: Partial<Settings> = {
  lane: 0,
  expand: false,
  turns: 3,
  startPoints: 24,
  "boost.hours": 0,
  "bolt.reach": 6,
  // At the usual prices a boom is always the better buy here, and every game runs alike.
  "price.bolt": 20,
  "price.nuke": 30,
  "unlock.bolt": 0,
  "unlock.nuke": 0,
  "unlock.freeze": MAX_NUMBER,
};

/** Rounds at a table that can't grow. What is said of it says "game", and offers no way in. */
export function isQuickGame(state: State): boolean {
  return hasRounds(state) && !state.settings.expand;
}

/** All but those that never unlock. */
export function powerupsIn({ settings }: State): Powerup[] {
  return POWERUPS.filter((kind) => settings[`unlock.${kind}`] < MAX_NUMBER);
}

/** The smallest table with a seat for everyone, if there is one. */
export function seatsFor(players: number): Seats | undefined {
  return SEATS.find((seats) => seats >= players);
}

/** All that comes before the first remix. `blocks` is a lot: the block of each of `players`, who play the first round in that order. */
export function quickOpening(
  players: readonly PlayerId[],
  blocks: readonly number[],
  rounds: number,
): Action[] {
  const table = TABLES[players.length as Seats];
  const freezes = cellsWhere(layBoard({ ...table, lane: 0 }), ({ powerup }) => powerup === "freeze");
  return [
    ...asRules({ ...table, ...QUICK, rounds }).map((rule): Action => ({ type: "rule", ...rule })),
    ...players.map((player, seat): Action => ({ type: "join", player, block: blocks[seat] as number })),
    ...freezes.map((cell): Action => ({ type: "put", cell, kind: null })),
  ];
}

/** The first round without powerups: the last quarter of the game, and three rounds at most. */
export function firstCalmRound({ rounds }: Settings): number {
  return rounds + 1 - Math.min(3, Math.ceil(rounds / 4));
}

/** The entry that must come before a quick game's next remix, if any. */
export function dueCalm(state: State): Action | undefined {
  const due =
    !state.over && !state.settings.calm && comingRound(state).number >= firstCalmRound(state.settings);
  return due ? { type: "rule", name: "calm", value: true } : undefined;
}
