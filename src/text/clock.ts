import { boostWeek, hasBoost } from "../game/boost.ts";
import type { State } from "../game/state.ts";
import { count, timestamp } from "./format.ts";

type Dates = Record<"endsAt" | "pausedAt" | "endedAt", number | null>;

/** The boost and the end date, a line each. */
export function clockLines({ season, state, now }: { season: Dates; state: State; now: number }): string[] {
  if (season.endedAt !== null) return [`🏁 Ended ${timestamp(season.endedAt, "date")}.`];
  if (season.pausedAt !== null) return ["⏸️ **Paused.** The countdown is stopped."];
  const lines: string[] = [];
  if (hasBoost(state.settings)) {
    const { end, nextStart } = boostWeek(state.settings, now);
    const turns = count(state.settings["boost.turns"], "turn");
    const last = season.endsAt ?? Infinity;
    if (now < end) lines.push(`🚀 **Boost: ${turns}**, ending ${timestamp(Math.min(end, last))}.`);
    else if (nextStart < last) lines.push(`🚀 Next boost (${turns}) ${timestamp(nextStart)}.`);
  }
  if (season.endsAt !== null) lines.push(`⏳ The season ends ${timestamp(season.endsAt)}.`);
  return lines;
}

export function describeDeadline(endsAt: number | null): string {
  return endsAt === null
    ? "The season has no end date now."
    : `The season ends ${timestamp(endsAt, "date")}, ${timestamp(endsAt)}.`;
}

/** To follow a sentence. */
export function describeMovedEnd(endsAt: number | null): string {
  return endsAt === null ? "" : ` It now ends ${timestamp(endsAt, "date")}.`;
}
