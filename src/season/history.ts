import type { Event } from "../game/event.ts";
import type { Storage } from "../runtime/transaction.ts";
import type { StoredEntry } from "../store/log.ts";
import { findEntry, findRemixes } from "../store/log.ts";
import { countRemixesInvolving, remixesInvolving } from "../store/player-entries.ts";
import type { Season } from "../store/seasons.ts";
import type { Failure } from "./refusal.ts";
import type { SeasonView } from "./view.ts";

/** The entry in force that published a remix. */
export function remixEntry(
  { db }: Storage,
  { season, state }: SeasonView,
  remix: number,
): StoredEntry | Failure {
  return (
    findRemixes(db, season.id, [remix])[0] ?? {
      refusal: { code: "no-such-remix", remix, latest: state.remix },
    }
  );
}

export function eventsAt({ db }: Storage, season: Season, seq: number): readonly Event[] | undefined {
  return findEntry(db, season.id, seq)?.events;
}

/** Everyone's remixes, or one player's with those that hit them. */
export function countRemixes({ db }: Storage, { season, state }: SeasonView, player?: string): number {
  return player ? countRemixesInvolving(db, season.id, player) : state.remix;
}

/** Newest first. */
export function remixesOn(
  { db }: Storage,
  { season, state }: SeasonView,
  { offset, size }: { offset: number; size: number },
  player?: string,
): StoredEntry[] {
  if (player) return remixesInvolving(db, season.id, player, offset, size);
  const numbers = Array.from({ length: size }, (_, row) => state.remix - offset - row);
  return findRemixes(db, season.id, numbers).reverse();
}
