import type { Move } from "../../game/entry.ts";
import type { Settings } from "../../game/settings.ts";
import { findLiving, type State } from "../../game/state.ts";
import type { PlayerId } from "../../game/vocabulary.ts";
import { chooseMoves } from "../player.ts";
import type { Random } from "../random.ts";
import { easyMoves } from "./easy.ts";
import { hardMoves } from "./hard.ts";
import { bestTime, type Clock, canWait } from "./timing.ts";

export const COMPUTER_LEVELS = ["easy", "normal", "hard"] as const;
export type ComputerLevel = (typeof COMPUTER_LEVELS)[number];

/** The moves of a legal remix, where none is a pass; or a later time at which to ask again. */
export type ComputerChoice = { moves: Move[] } | { waitUntil: number };

/** For a player who may remix now. */
export function chooseAtLevel(
  level: ComputerLevel,
  state: State,
  player: PlayerId,
  clock: Clock,
  random: Random,
): ComputerChoice {
  const waitUntil = plannedTime(level, state, player, clock);
  if (waitUntil > clock.now) return { waitUntil };
  if (level === "hard") return { moves: hardMoves(state, player, clock, random) };
  if (level === "easy") return { moves: easyMoves(state, player, clock.now, random) };
  return { moves: chooseMoves(state, player, clock.now, random, clock.endsAt) };
}

/** When the player wants to remix next: now, or later. It weighs no moves, so a schedule can ask at every tick. */
export function plannedTime(level: ComputerLevel, state: State, id: PlayerId, clock: Clock): number {
  const player = findLiving(state, id);
  return level === "hard" && player ? bestTime(state, player, clock) : clock.now;
}

/** How many unspent grants of a remix a computer keeps. One that saves up remixes would otherwise lose them by waiting. */
export function grantsKept(level: ComputerLevel, settings: Settings): number {
  return level === "hard" && canWait(settings) ? 2 * settings.bank : 1;
}
