import type { Event } from "./event.ts";
import { leaderboard, type State } from "./state.ts";
import type { PlayerId } from "./vocabulary.ts";

export function hasRounds({ settings }: State): boolean {
  return settings.rounds > 0;
}

function largestFirst(state: State): PlayerId[] {
  return leaderboard(state).flatMap(({ id, size }) => (size > 0 ? id : []));
}

/** The round that the next remix belongs to, and who has yet to play in it. */
export function comingRound(state: State): { number: number; waiting: readonly PlayerId[] } {
  const { round } = state;
  return round.waiting.length > 0 ? round : { number: round.number + 1, waiting: largestFirst(state) };
}

/** Who must remix, in a season with rounds that isn't over. */
export function nextPlayer(state: State): PlayerId | undefined {
  return hasRounds(state) && !state.over ? comingRound(state).waiting[0] : undefined;
}

/** Between rounds, the event with which the next remix begins one. */
export function roundStart(state: State): Event[] {
  if (!hasRounds(state) || state.round.waiting.length > 0) return [];
  const { number, waiting } = comingRound(state);
  return [{ type: "round", number, order: waiting }];
}

export function isLastRoundOver(state: State): boolean {
  return hasRounds(state) && state.round.number >= state.settings.rounds && state.round.waiting.length === 0;
}
