import { phaseOf } from "../game/phase.ts";
import { DAY } from "../game/vocabulary.ts";
import type { Season } from "../store/seasons.ts";
import { updateSeason } from "../store/seasons.ts";
import { postDeed } from "./posts.ts";
import type { Failure } from "./refusal.ts";
import type { Person, SeasonView, Tx } from "./view.ts";

/** The season's dates once the part of its pause that has passed is counted: the end date moves by that much. */
export function afterPause(
  { endsAt, pausedAt, pausedFor, pauses }: Season,
  now: number,
): Pick<Season, "endsAt" | "pausedFor" | "pauses"> {
  // A clock that went back must not shorten the season.
  if (pausedAt === null || now <= pausedAt) return { endsAt, pausedFor, pauses };
  const length = now - pausedAt;
  return {
    endsAt: endsAt === null ? null : endsAt + length,
    pausedFor: pausedFor + length,
    pauses: [...pauses, [pausedAt, now]],
  };
}

/** How long the season has been played since then. Pauses don't count, nor does the time since its end. */
export function playedSince({ season, now }: SeasonView, time: number): number {
  const clock = season.endedAt ?? season.pausedAt ?? now;
  const paused = season.pauses.map(([from, to]) => Math.max(0, Math.min(to, clock) - Math.max(from, time)));
  return paused.reduce((played, length) => played - length, clock - time);
}

/** How long a running season has been played, and how long it will be in all. Pauses don't count. */
export function playingTime({ season, now }: SeasonView): { played: number; length: number | undefined } {
  const { endsAt, pausedFor } = afterPause(season, now);
  const start = season.startedAt + pausedFor;
  return { played: now - start, length: endsAt === null ? undefined : endsAt - start };
}

/** Gives the new end date; 0 days is none. */
export function setDeadline(
  tx: Tx,
  { season, now }: SeasonView,
  days: number,
  moderator: Person,
): number | null {
  const endsAt = days > 0 ? (season.gathering ? season.startedAt : now) + days * DAY : null;
  // The part of a pause that has passed must not move the new date.
  updateSeason(tx.db, season.id, {
    ...afterPause(season, now),
    endsAt,
    plannedDays: season.gathering ? days : season.plannedDays,
    pausedAt: phaseOf(season) === "paused" ? now : null,
  });
  postDeed(tx, season, moderator, { code: "moderation.deadline", endsAt });
  return endsAt;
}

export function pauseSeason(tx: Tx, { season, now }: SeasonView, moderator: Person): Season | Failure {
  if (phaseOf(season) === "gathering") return { refusal: { code: "not-started", title: season.name } };
  if (phaseOf(season) === "paused") return { refusal: { code: "paused", attempt: "pause" } };
  postDeed(tx, season, moderator, { code: "moderation.paused" });
  return updateSeason(tx.db, season.id, { pausedAt: now });
}

/** The end date moves by the length of the pause. */
export function resumeSeason(tx: Tx, { season, now }: SeasonView, moderator: Person): Season | Failure {
  if (phaseOf(season) !== "paused") return { refusal: { code: "not-paused" } };
  const dates = afterPause(season, now);
  postDeed(tx, season, moderator, { code: "moderation.resumed", endsAt: dates.endsAt });
  return updateSeason(tx.db, season.id, { ...dates, pausedAt: null });
}
