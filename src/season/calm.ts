import { phaseOf } from "../game/phase.ts";
import type { Settings } from "../game/settings.ts";
import type { State } from "../game/state.ts";
import { DAY, HOUR, MINUTE } from "../game/vocabulary.ts";
import type { Db } from "../runtime/database.ts";
import { hasOccasion, noteOccasion, type Season } from "../store/seasons.ts";

/** A shorter season has a shorter calm, in proportion. */
const FULL_LENGTH = 14 * DAY;

/** When a running season's calm is due, if it has one. A pause or a new end date moves it. */
export function calmStart(season: Season, settings: Settings): number | undefined {
  const { endsAt, startedAt, pausedFor } = season;
  if (endsAt === null || phaseOf(season) !== "running") return undefined;
  const share = Math.min(1, (endsAt - startedAt - pausedFor) / FULL_LENGTH);
  const length = Math.round((settings["calm.hours"] * HOUR * share) / MINUTE) * MINUTE;
  return length > 0 ? endsAt - length : undefined;
}

/** An imported line has no moderator either, so the schedule notes its own. */
export function noteCalmLine(db: Db, seasonId: number, seq: number, now: number): void {
  noteOccasion(db, seasonId, `calm line ${seq}`, now);
}

/** Whether an entry is the schedule's, turning the calm on or off. */
export function isCalmLine(db: Db, seasonId: number, seq: number): boolean {
  return hasOccasion(db, seasonId, `calm line ${seq}`);
}

/** Computers plan by `calm.hours`, so they are shown how long this season's calm really is. */
export function withTrueCalm(season: Season, state: State): State {
  const start = calmStart(season, state.settings);
  const hours = start === undefined ? 0 : ((season.endsAt ?? start) - start) / HOUR;
  if (hours === state.settings["calm.hours"]) return state;
  return { ...state, settings: { ...state.settings, "calm.hours": hours } };
}
