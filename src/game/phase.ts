/** The dates that say where a season stands. */
export interface SeasonDates {
  pausedAt: number | null;
  endedAt: number | null;
}

export type Phase = "running" | "paused" | "over";

export function phaseOf({ pausedAt, endedAt }: SeasonDates): Phase {
  if (endedAt !== null) return "over";
  return pausedAt === null ? "running" : "paused";
}
