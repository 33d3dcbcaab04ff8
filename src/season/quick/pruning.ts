import { sql } from "drizzle-orm";
import { DAY } from "../../game/vocabulary.ts";
import type { Storage } from "../../runtime/transaction.ts";
import { entries, seasons } from "../../store/schema.ts";
import { deleteSeason } from "../../store/seasons.ts";
import { SEASON_CHANGED } from "../changes.ts";

/** Of each server's finished games, the latest so many are kept. Counting needs no clock, which could be wrong. */
const GAMES_KEPT = 200;

/** A practice is worth nothing once its person has stopped coming back. */
const PRACTICE_KEPT = 7 * DAY;

/** Each deletion waits for the disk, and the next tick takes the rest. */
const AT_ONCE = 20;

/** The table of quick games keeps its totals. */
export function pruneGames({ db, commits, now }: Storage): void {
  const old = db.all<{ id: number }>(sql`
    SELECT id FROM (
      SELECT id, row_number() OVER (PARTITION BY guildId ORDER BY endedAt DESC, id DESC) AS age
      FROM ${seasons} WHERE kind = 'quick' AND endedAt IS NOT NULL
    ) WHERE age > ${GAMES_KEPT}
    UNION ALL
    SELECT id FROM ${seasons} WHERE kind = 'practice'
      AND (SELECT at FROM ${entries} WHERE seasonId = id ORDER BY seq DESC LIMIT 1) < ${now() - PRACTICE_KEPT}
    LIMIT ${AT_ONCE}`);
  for (const { id } of old) {
    deleteSeason(db, id);
    commits.emit(SEASON_CHANGED, id);
  }
}
