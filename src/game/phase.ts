/** The dates that say where a season stands. */
export interface SeasonDates {
  gathering: boolean;
  pausedAt: number | null;
  endedAt: number | null;
}

export type Phase = "gathering" | "running" | "paused" | "over";

export function phaseOf({ gathering, pausedAt, endedAt }: SeasonDates): Phase {
  if (endedAt !== null) return "over";
  if (gathering) return "gathering";
  return pausedAt === null ? "running" : "paused";
}
