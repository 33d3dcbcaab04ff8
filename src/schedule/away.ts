import { leaderboard } from "../game/state.ts";
import { DAY, MINUTE } from "../game/vocabulary.ts";
import { mayPing } from "../season/pings.ts";
import { remind } from "../season/reminders.ts";
import { AWAY_AFTER } from "../season/roster.ts";
import type { SeasonView, Tx } from "../season/view.ts";
import { earliestAway, takeAway } from "../store/members.ts";
import { remixesBy } from "../store/player-entries.ts";
import type { QueueNotice } from "../text/notices/queue.ts";
import type { DueTask } from "./task.ts";

/** Those who left within this time of each other share a post. */
const TOGETHER = 10 * MINUTE;

/** One ping for each absence. */
export function awayTasks(tx: Tx, view: SeasonView): DueTask[] {
  const { id, pausedFor, endsAt } = view.season;
  const since = earliestAway(tx.db, id);
  if (since === undefined) return [];
  const at = since + pausedFor + AWAY_AFTER;
  // By then the last day's warning has called everyone.
  if (endsAt !== null && at >= endsAt - DAY) return [];
  const run = (): void => {
    const due = view.now - pausedFor - AWAY_AFTER;
    // If it is a day late, the machine slept or its clock jumped.
    takeAway(tx.db, id, due - DAY - TOGETHER);
    const away = takeAway(tx.db, id, due + TOGETHER);
    remind(tx, view, stakesOf(tx, view, away));
  };
  return [{ at, run }];
}

function stakesOf({ db }: Tx, { season, state }: SeasonView, away: readonly string[]): QueueNotice[] {
  return leaderboard(state)
    .filter(({ id, size }) => size > 0 && away.includes(id) && mayPing(db, season.guildId, id))
    .map(({ id: player, rank, size }) => {
      const seat = state.players.findIndex(({ id }) => id === player);
      const had = remixesBy(db, season.id, player, 0, 1)[0]?.sizes[seat] ?? size;
      const lost = Math.max(0, had - size);
      return { code: "queue.away", player, rank, size, lost, endsAt: season.endsAt };
    });
}
