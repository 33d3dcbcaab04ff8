import { and, desc, eq, isNotNull } from "drizzle-orm";
import type { Transaction } from "../../runtime/transaction.ts";
import { seasons } from "../../store/schema.ts";
import { deleteSeason, type Season } from "../../store/seasons.ts";
import { SEASON_CHANGED } from "../changes.ts";

/** Of each kind, in each server. Counting needs no clock, which could be wrong. */
const GAMES_KEPT = 200;

/** Drops the oldest of the games like this one, but no quick game that is running. Their table keeps its totals. */
export function pruneGames({ db, commits }: Transaction, { guildId, kind }: Season): void {
  const finished = kind === "quick" ? isNotNull(seasons.endedAt) : undefined;
  const newestFirst = db
    .select({ id: seasons.id })
    .from(seasons)
    .where(and(eq(seasons.guildId, guildId), eq(seasons.kind, kind), finished))
    .orderBy(desc(kind === "quick" ? seasons.endedAt : seasons.id))
    .all();
  for (const { id } of newestFirst.slice(GAMES_KEPT)) {
    deleteSeason(db, id);
    commits.emit(SEASON_CHANGED, id);
  }
}
