import type { LRUCache } from "lru-cache";
import { type Phase, phaseOf } from "../game/phase.ts";
import type { State } from "../game/state.ts";
import type { Scene } from "../render/scene.ts";
import type { Countdowns } from "../runtime/countdowns.ts";
import type { Storage, Transaction } from "../runtime/transaction.ts";
import { findRemixes, type Link, LOG_START, lastEntry, loadState } from "../store/log.ts";
import { looksOf } from "../store/members.ts";
import type { Season } from "../store/seasons.ts";
import { type Names, namesFrom } from "../text/names.ts";
import { calmStart } from "./calm.ts";
import { type Deal, dealsIn } from "./gathering/dealt.ts";

/** What reading and changing seasons takes. */
export interface Seasons extends Storage {
  /** Recently used states, by season and entry. */
  readonly states: LRUCache<string, State>;
  /** When a few remixes were published, by season and number: only for estimates, since an undo reuses numbers. */
  readonly remixTimes: LRUCache<string, number>;
  /** Of games' turns, by season. One that rings wakes the schedule. */
  readonly countdowns: Countdowns<number>;
}

export type Tx = Transaction<Seasons>;

export interface Person {
  id: string;
  name: string;
}

/** A season as it stands. It is true only until the next `await` or write. */
export interface SeasonView extends Omit<Scene, "locale"> {
  readonly season: Season;
  /** The last entry written. */
  readonly seq: number;
  /** The newest entry in force. */
  readonly head: Link;
  readonly names: Names;
  readonly dealt: readonly Deal[];
  /** The season's clock: whole seconds, and never earlier than its last entry. */
  readonly now: number;
  /** When its calm is due, while it is running and has one. */
  readonly calmAt: number | undefined;
  /** Roughly when a later remix will come, once the season has a pace. */
  whenOf(remix: number): number | undefined;
}

/** Whole seconds keep a record's times short. */
export function thisSecond(app: Storage): number {
  return Math.floor(app.now() / 1000) * 1000;
}

export function viewSeason(app: Seasons, season: Season): SeasonView {
  const last = lastEntry(app.db, season.id);
  const seq = last?.seq ?? 0;
  const looks = looksOf(app.db, season.id);
  const state = stateAfter(app, season.id, seq);
  const now = Math.max(thisSecond(app), last?.at ?? 0);
  const remixGap = remixGapOf(app, season.id, state, now);
  return {
    season,
    seq,
    head: last ? { seq: last.inForce ? seq : last.parent, depth: last.depth } : LOG_START,
    title: season.name,
    state,
    looks,
    names: namesFrom(looks),
    dealt: dealsIn(app.db, season, state),
    now,
    calmAt: calmStart(season, state.settings),
    remixGap,
    whenOf: (remix) => remixGap && now + (remix - state.remix) * remixGap,
  };
}

/** The pace is taken over about this many remixes for each player, which spans a day or more, and over no fewer in all. */
const PACE_SAMPLE = { each: 4, least: 5 };

/** Milliseconds between remixes lately. The rush of joins at the start says nothing of that. */
export function remixGapOf(
  { db, remixTimes }: Seasons,
  seasonId: number,
  { remix, players }: State,
  now: number,
): number | undefined {
  const span = PACE_SAMPLE.each * players.length;
  // In steps, so that the log is seldom asked.
  const from = Math.max(players.length, (Math.floor(remix / span) - 1) * span);
  if (!(remix - from >= PACE_SAMPLE.least)) return undefined;
  const key = `${seasonId}:${from}`;
  const at = remixTimes.get(key) ?? findRemixes(db, seasonId, [from])[0]?.at ?? now;
  remixTimes.set(key, at);
  return now > at ? (now - at) / (remix - from) : undefined;
}

export function stateAfter(app: Seasons, seasonId: number, seq: number): State {
  const state = loadState(app.db, seasonId, seq, (each) => app.states.get(`${seasonId}:${each}`));
  rememberState(app, seasonId, seq, state);
  return state;
}

export function rememberState(app: Seasons, seasonId: number, seq: number, state: State): void {
  app.commits.after(() => app.states.set(`${seasonId}:${seq}`, state));
}

/** Why nobody may join or remix now, if so. */
export function closure({ season, now }: SeasonView): Exclude<Phase, "running"> | undefined {
  const phase = phaseOf(season);
  if (phase !== "running") return phase;
  // The schedule ends it within the minute.
  return season.endsAt !== null && now >= season.endsAt ? "over" : undefined;
}
