import { setImmediate } from "node:timers/promises";
import { and, eq, getTableName, sql } from "drizzle-orm";
import type { Db } from "../runtime/database.ts";
import { entries, involvements, seasons, snapshots } from "./schema.ts";
import { tablesWith } from "./tables.ts";

// A long season is deleted in two stages, since deleting its log at once would hold up every server.

const LOG_TABLES = [involvements, snapshots, entries];
/** As many as SQLite deletes in a few milliseconds. */
const ROWS_A_STEP = 500;

/** From here on the season is gone for everyone, though its log stays until `clearAway` or the next start. */
export function hideSeason(db: Db, id: number, now: number): void {
  const inert = { endedAt: now, dueAt: null, pinLag: 0, importedBytes: 0 };
  db.update(seasons)
    .set({ hidden: true, ...inert })
    .where(eq(seasons.id, id))
    .run();
  for (const table of tablesWith(db, "seasonId", LOG_TABLES.map(getTableName)).keys())
    db.run(sql`DELETE FROM ${sql.identifier(table)} WHERE seasonId = ${id}`);
}

/** Deletes a season if it is hidden, in steps that hold nobody up. */
export async function clearAway(db: Db, id: number): Promise<void> {
  const isIt = and(eq(seasons.id, id), eq(seasons.hidden, true));
  if (!db.select().from(seasons).where(isIt).get()) return;
  for (const table of LOG_TABLES) {
    const step = db.delete(table).where(eq(table.seasonId, id)).limit(ROWS_A_STEP).prepare();
    while (db.$client.open && step.run().changes > 0) await setImmediate();
    if (!db.$client.open) return;
  }
  db.delete(seasons).where(isIt).run();
}

/** What a kill left of imports and deletions. */
export function deleteHiddenSeasons(db: Db): void {
  db.delete(seasons).where(eq(seasons.hidden, true)).run();
}
