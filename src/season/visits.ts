import type { Absence, Blow } from "../game/advice.ts";
import { tileAt } from "../game/board.ts";
import { distinct } from "../game/cell.ts";
import { checkUnlocked } from "../game/check.ts";
import { type Event, eventsOf } from "../game/event.ts";
import { FEATURES } from "../game/refusal.ts";
import { hasRounds } from "../game/rounds.ts";
import { leaderboard } from "../game/state.ts";
import type { PlayerId } from "../game/vocabulary.ts";
import { HOUR } from "../game/vocabulary.ts";
import { isDiskFault } from "../runtime/faults.ts";
import { firstTimeAfter, newestInForce } from "../store/log.ts";
import { findMember, updateMember } from "../store/members.ts";
import { entriesTouching, remixesBy } from "../store/player-entries.ts";
import type { Seasons, SeasonView } from "./view.ts";
import { stateAfter } from "./view.ts";
import { weekOf } from "./week.ts";

/** A change of rank alone is news only after this long. */
const LONG_ABSENCE = HOUR;

/** Gives what the player has missed, if that is anything, and starts the next absence. */
export function visit(app: Seasons, view: SeasonView, id: PlayerId): Absence | undefined {
  const { db } = app;
  const { season, seq } = view;
  // Someone from a release that kept no visits was last seen at their last remix.
  const seen = findMember(db, season.id, id)?.seenSeq ?? remixesBy(db, season.id, id, 0, 1)[0]?.seq ?? seq;
  if (seen === seq) return undefined;
  try {
    updateMember(db, season.id, id, { seenSeq: seq });
  } catch (error) {
    // A full disk must not stop the look.
    if (!isDiskFault(error)) throw error;
  }
  return absenceSince(app, view, id, newestInForce(db, season.id, 1, seen)[0]?.seq ?? 0);
}

function absenceSince(app: Seasons, view: SeasonView, id: PlayerId, seq: number): Absence | undefined {
  const { season, state, now } = view;
  const earlier = stateAfter(app, season.id, seq);
  const [before, after] = [earlier, state].map((each) =>
    leaderboard(each).find((player) => player.id === id),
  );
  if (!before || !after) return undefined;

  const events = entriesTouching(app.db, season.id, id, seq).flatMap((entry) => entry.events);
  const taken = eventsOf(events, "taken").filter(({ from }) => from === id);
  const tiles = new Map<PlayerId, number>();
  for (const { player } of taken) tiles.set(player, (tiles.get(player) ?? 0) + 1);
  const powerups = [
    ...eventsOf(events, "erased").filter(({ owner }) => owner === id),
    ...[...eventsOf(events, "stolen"), ...eventsOf(events, "voided")].filter(({ from }) => from === id),
  ].map(({ kind }) => kind);
  const unlocked = FEATURES.filter((each) => checkUnlocked(earlier, each) && !checkUnlocked(state, each));

  const long = now - (firstTimeAfter(app.db, season.id, seq) ?? now) >= LONG_ABSENCE;
  const changed = before.size !== after.size && (long || after.size < before.size);
  if (
    !changed &&
    taken.length + powerups.length + unlocked.length === 0 &&
    !(long && before.rank !== after.rank)
  )
    return undefined;
  return {
    since: earlier.remix,
    before,
    after,
    gained: eventsOf(events, "taken").filter(({ player }) => player === id).length,
    takers: [...tiles].map(([player, count]) => ({ player, tiles: count })).sort((a, b) => b.tiles - a.tiles),
    lost: distinct(taken.map(({ cell }) => cell)).filter((cell) => tileAt(state.board, cell)?.owner !== id),
    powerups,
    blow: worstBlow(events, id),
    unlocked,
    week: long && !hasRounds(state) ? weekOf(app, view, id) : undefined,
  };
}

function worstBlow(events: readonly Event[], id: PlayerId): Blow | undefined {
  let worst: Blow | undefined;
  let blow: Blow | undefined;
  for (const event of events) {
    if (event.type === "moved")
      blow =
        event.move.verb === "use" ? { player: event.player, kind: event.move.kind, tiles: 0 } : undefined;
    if (blow && event.type === "taken" && event.from === id) blow.tiles++;
    if (blow && blow.tiles > (worst?.tiles ?? 0)) worst = blow;
  }
  return worst;
}
