import { boostWeek, hasBoost } from "../game/boost.ts";
import { phaseOf, type SeasonDates } from "../game/phase.ts";
import type { State } from "../game/state.ts";
import { DAY } from "../game/vocabulary.ts";
import { dated, fromNow, say, sentences, type Text } from "../language/text.ts";
import { describeCalm } from "./calm.ts";

type Dates = SeasonDates & { startedAt: number; endsAt: number | null };

/** For a season that is taking sign-ups. */
export function describeStart({ season: { startedAt }, now }: { season: Dates; now: number }): Text {
  return now < startedAt
    ? say("gathering.starts", { date: dated(startedAt), when: fromNow(startedAt) })
    : say("gathering.overdue");
}

/** The boost, the calm and the end date, a line each. */
export function clockLines(view: { season: Dates; state: State; now: number; calmAt?: number }): Text[] {
  const { season, state, now } = view;
  if (season.endedAt !== null) return [say("clock.ended", { date: dated(season.endedAt) })];
  if (phaseOf(season) === "paused") return [say("clock.paused")];
  if (phaseOf(season) === "gathering") {
    const days = season.endsAt === null ? 0 : Math.round((season.endsAt - season.startedAt) / DAY);
    return [sentences(describeStart({ season, now }), say("gathering.lasts", { days }))];
  }
  const lines: Text[] = [];
  if (hasBoost(state.settings)) {
    const { end, nextStart } = boostWeek(state.settings, now);
    const turns = state.settings["boost.turns"];
    const last = season.endsAt ?? Infinity;
    if (now < end) lines.push(say("clock.boost", { turns, when: fromNow(Math.min(end, last)) }));
    else if (nextStart < last) lines.push(say("clock.nextBoost", { turns, when: fromNow(nextStart) }));
  }
  const calm = describeCalm(view);
  if (calm) lines.push(calm);
  if (season.endsAt !== null) lines.push(say("clock.ends", { when: fromNow(season.endsAt) }));
  return lines;
}

export function describeDeadline(endsAt: number | null): Text {
  return endsAt === null
    ? say("clock.noDeadline")
    : say("clock.deadline", { date: dated(endsAt), when: fromNow(endsAt) });
}

export function describeMovedEnd(endsAt: number | null): Text | undefined {
  return endsAt === null ? undefined : say("clock.movedEnd", { date: dated(endsAt) });
}
