import { findPlayer, type Standing, type State } from "../../game/state.ts";
import { landsTouch } from "../../game/truce.ts";
import { DAY, HOUR } from "../../game/vocabulary.ts";
import { busiestPlace, type Hit } from "./period.ts";
import type { Candidate } from "./stories.ts";

interface Day {
  state: State;
  now: number;
  /** By rank. */
  players: readonly Standing[];
  taken: readonly Hit[];
}

/** The day's new truces that free someone to fight the leader, and its ended ones that gave way to a fight. */
export function truceStories(day: Day): Candidate[] {
  return day.players.flatMap((player) => alliance(day, player) ?? peaceOver(day, player) ?? []);
}

function alliance({ state, now, players }: Day, { id, rank, truce }: Standing): Candidate | undefined {
  const [leader] = players;
  if (!leader || !truce || now >= truce.until || rank === 1 || truce.partner === leader.id) return undefined;
  const signedAt = truce.until - state.settings["truce.hours"] * HOUR;
  if (now - signedAt > DAY || !landsTouch(state.board, id, leader.id)) return undefined;
  const { partner } = truce;
  const both = landsTouch(state.board, partner, leader.id);
  const story = { kind: "alliance", subject: id, partner, leader: leader.id, both } as const;
  return { story, weight: 34 + (both ? 14 : 0) + 30 / rank, cast: [id, partner], place: [] };
}

function peaceOver({ state, now, taken }: Day, { id, truce }: Standing): Candidate | undefined {
  // With a shorter truce, the day's hits may have come before it.
  if (!truce || now < truce.until || now - truce.until > DAY || state.settings["truce.hours"] * HOUR < DAY)
    return undefined;
  const { partner } = truce;
  const between = taken.filter(({ by, victim }) =>
    [by, victim].every((each) => each === id || each === partner),
  );
  if (between[0]?.by !== id || findPlayer(state, partner)?.left) return undefined;
  const cells = between.filter(({ by }) => by === id).map(({ cell }) => cell);
  const story = { kind: "peace-over", subject: id, partner, tiles: cells.length } as const;
  const weight = 40 + Math.min(30, 3 * cells.length);
  return { story, weight, cast: [id, partner], place: busiestPlace(cells) };
}
