import { setImmediate } from "node:timers/promises";
import type { Cell } from "../../game/cell.ts";
import type { Event } from "../../game/event.ts";
import type { State } from "../../game/state.ts";
import type { Storage } from "../../runtime/transaction.ts";
import { findSeason, type Season } from "../../store/seasons.ts";
import {
  entriesToTally,
  saveTotals,
  storedTotals,
  type TalliedEntry,
  talliedThrough,
} from "../../store/tallies.ts";
import { type Seasons, type SeasonView, viewSeason } from "../view.ts";

// A season's totals, so that no story has to read its whole log. A player is a seat: their place in the joining order.

export interface PlayerTally {
  /** The entry of their latest join. */
  joined: number;
  remixes: number;
  /** Tiles taken from others. */
  captured: number;
  peak: number;
  /** The peak since they last joined, and the deepest fall since then: a fresh start is no comeback. */
  top: number;
  fall: { from: number; to: number };
  /** The remix that took the most tiles. */
  best: { tiles: number; remix: number };
}

export interface Hold extends Cell {
  seat: number;
  /** Null for free land. */
  from: number | null;
  since: number;
}

/** Tiles that one seat took from another, by `"taker victim"`. */
type Takings = Record<string, number>;

/** It is stored, so a change of its shape needs a migration that empties `tallies`. */
export interface Tally {
  seq: number;
  players: PlayerTally[];
  takings: Takings;
  /** Those after the entry that the last recap covered. */
  week: { after: number; takings: Takings };
  /** Each tile that was taken and is still its taker's, by `"x y"`. */
  holds: Record<string, Hold>;
}

/** Entries counted in one go: too few to make an interaction late. */
const STEP = 500;
/** The stored totals stop this far short, since an undo that reaches them has the season counted again from its start. */
const UNDO_ROOM = 200;

function storedTally({ db }: Storage, { id, recapSeq }: Season): Tally {
  const stored = storedTotals(db, id);
  const week = { after: recapSeq, takings: {} };
  if (!stored) return { seq: 0, players: [], takings: {}, week, holds: {} };
  const tally = JSON.parse(stored) as Tally;
  return tally.week.after === recapSeq ? tally : { ...tally, week };
}

/** The totals up to now. They cost at most two steps, unless the stored ones are behind. */
export function tallyOf(app: Storage, view: SeasonView): Tally {
  const tally = storedTally(app, view.season);
  while (tally.seq < view.head.seq) advance(app, view, tally);
  return tally;
}

export function isTallyBehind({ db }: Storage, { season, head }: SeasonView): boolean {
  return head.seq - talliedThrough(db, season.id) >= STEP + UNDO_ROOM;
}

export function storeTallyStep(app: Storage, view: SeasonView): void {
  const tally = storedTally(app, view.season);
  advance(app, view, tally);
  saveTotals(app.db, view.season.id, tally.seq, JSON.stringify(tally));
}

/** For a season that the schedule never counted, such as one that was imported after its end. */
export async function catchUpTally(app: Seasons, seasonId: number): Promise<void> {
  for (;;) {
    const season = findSeason(app.db, seasonId);
    const view = season && viewSeason(app, season);
    if (!view || !isTallyBehind(app, view)) return;
    storeTallyStep(app, view);
    await setImmediate();
  }
}

export function takenBy({ takings }: { takings: Takings }, taker: number, victim: number): number {
  return takings[`${taker} ${victim}`] ?? 0;
}

/** Each two players that fought, once: `taker` took at least as many as they lost. */
export function fightsIn(totals: {
  takings: Takings;
}): { taker: number; victim: number; won: number; lost: number }[] {
  return Object.entries(totals.takings).flatMap(([key, won]) => {
    const [taker, victim] = key.split(" ").map(Number) as [number, number];
    const lost = takenBy(totals, victim, taker);
    return won > lost || (won === lost && taker < victim) ? { taker, victim, won, lost } : [];
  });
}

export function joiningOrder({ players }: State): Map<string, number> {
  return new Map(players.map(({ id }, seat) => [id, seat]));
}

function advance({ db }: Storage, { season, state, head }: SeasonView, tally: Tally): void {
  const order = joiningOrder(state);
  const through = Math.min(tally.seq + STEP, head.seq);
  for (const entry of entriesToTally(db, season.id, tally.seq, through)) {
    for (const event of entry.events) countEvent(tally, order, entry, event);
    countSizes(tally, entry);
  }
  tally.seq = through;
}

function countEvent(
  tally: Tally,
  order: ReadonlyMap<string, number>,
  entry: TalliedEntry,
  event: Event,
): void {
  const seat = "player" in event ? (order.get(event.player) as number) : -1;
  const own = tally.players[seat] as PlayerTally;
  const release = (lost: (hold: Hold) => boolean): void => {
    for (const [key, hold] of Object.entries(tally.holds)) if (lost(hold)) delete tally.holds[key];
  };
  switch (event.type) {
    case "joined": {
      const earlier = tally.players[seat] ?? {
        remixes: 0,
        captured: 0,
        peak: 0,
        best: { tiles: 0, remix: 0 },
      };
      tally.players[seat] = { ...earlier, joined: entry.seq, top: 0, fall: { from: 1, to: 1 } };
      break;
    }
    case "published": {
      own.remixes++;
      const tiles = entry.events.filter(({ type }) => type === "taken").length;
      if (tiles > own.best.tiles) own.best = { tiles, remix: entry.remix };
      break;
    }
    case "taken": {
      const { x, y } = event.cell;
      const from = event.from === null ? null : (order.get(event.from) as number);
      tally.holds[`${x} ${y}`] = { x, y, seat, from, since: entry.at };
      if (from === null) break;
      own.captured++;
      for (const totals of entry.seq > tally.week.after ? [tally, tally.week] : [tally])
        totals.takings[`${seat} ${from}`] = takenBy(totals, seat, from) + 1;
      break;
    }
    case "left":
      release((hold) => hold.seat === seat);
      break;
    case "assigned": {
      const { from, to } = event;
      release(({ x, y }) => x >= from.x && x <= to.x && y >= from.y && y <= to.y);
    }
  }
}

function countSizes({ players }: Tally, { sizes }: TalliedEntry): void {
  players.forEach((own, seat) => {
    const size = sizes[seat] ?? 0;
    own.peak = Math.max(own.peak, size);
    own.top = Math.max(own.top, size);
    if (size / own.top < own.fall.to / own.fall.from) own.fall = { from: own.top, to: size };
  });
}
