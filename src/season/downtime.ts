import { and, eq, gt, isNull, lt, sql } from "drizzle-orm";
import { MINUTE } from "../game/vocabulary.ts";
import { isDiskFault } from "../runtime/faults.ts";
import { type Storage, transact } from "../runtime/transaction.ts";
import { members } from "../store/people-schema.ts";
import { seasons } from "../store/schema.ts";
import { type Season, updateSeason } from "../store/seasons.ts";

// The game's clock runs on while the bot is down, but nobody is late or away for time in which they couldn't play.

/** A quiet season is marked this often, and so a gap of a few times that is downtime. */
const PULSE = 10 * MINUTE;
const LEAST_DOWNTIME = 3 * PULSE;

const IS_RUNNING = and(
  eq(seasons.kind, "season"),
  eq(seasons.gathering, false),
  isNull(seasons.pausedAt),
  isNull(seasons.endedAt),
);

/** Marks the running seasons as seen now. A full disk must not stop the rest of a tick. */
export function notePulse({ db, now }: Storage): void {
  const unseen = and(IS_RUNNING, lt(seasons.lookedAt, now() - PULSE));
  unlessDiskFails(() => db.update(seasons).set({ lookedAt: now() }).where(unseen).run());
}

/** For a start, before the schedule looks at any season. Releases before this one noted no time. */
export function noteDowntime(app: Storage): void {
  const { db } = app;
  const now = app.now();
  const missed = and(IS_RUNNING, gt(seasons.lookedAt, 0), lt(seasons.lookedAt, now - LEAST_DOWNTIME));
  const note = (): void => {
    for (const { id, lookedAt, downtimes } of db.select().from(seasons).where(missed).all()) {
      updateSeason(db, id, { lookedAt: now, downtimes: [...downtimes, [lookedAt, now]] });
      db.update(members)
        .set({ awaySince: sql`${members.awaySince} + ${now - lookedAt}` })
        .where(eq(members.seasonId, id))
        .run();
    }
  };
  unlessDiskFails(() => transact(app, note));
}

function unlessDiskFails(write: () => void): void {
  try {
    write();
  } catch (error) {
    if (!isDiskFault(error)) throw error;
  }
}

/** How long the bot was down since then, while the season ran. */
export function downtimeSince({ downtimes, endedAt }: Season, time: number): number {
  const lengths = downtimes.map(([from, to]) => Math.min(to, endedAt ?? to) - Math.max(from, time));
  return lengths.reduce((sum, length) => sum + Math.max(0, length), 0);
}
