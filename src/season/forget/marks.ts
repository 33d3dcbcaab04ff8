import { createHash, randomBytes } from "node:crypto";
import { and, eq, inArray, lt } from "drizzle-orm";
import { DAY, type PlayerId } from "../../game/vocabulary.ts";
import type { Db } from "../../runtime/database.ts";
import type { Storage } from "../../runtime/transaction.ts";
import { seasons } from "../../store/schema.ts";
import { usedStarts } from "./schema.ts";

// What is left of someone who was forgotten.

/** A moderator can undo a season's end, so its used starts outlast it by this much. */
const STARTS_KEPT = 30 * DAY;

function hashOf(salt: string, id: PlayerId): string {
  return createHash("sha256").update(`${salt}:${id}`).digest("hex");
}

export function noteUsedStart(db: Db, seasonId: number, id: PlayerId): void {
  const salt = randomBytes(16).toString("hex");
  db.insert(usedStarts)
    .values({ seasonId, salt, hash: hashOf(salt, id) })
    .run();
}

/** Whether they played in this season before they were forgotten. */
export function hasUsedStart(db: Db, seasonId: number, id: PlayerId): boolean {
  const rows = db.select().from(usedStarts).where(eq(usedStarts.seasonId, seasonId)).all();
  return rows.some(({ salt, hash }) => hash === hashOf(salt, id));
}

export function dropOldStarts({ db, now }: Storage): void {
  const old = db
    .select({ id: seasons.id })
    .from(seasons)
    // An end that was caught up, or came by a wrong clock, is dated long before the schedule saw it.
    .where(and(lt(seasons.endedAt, now() - STARTS_KEPT), lt(seasons.lookedAt, now() - STARTS_KEPT)));
  if (db.select().from(usedStarts).limit(1).get())
    db.delete(usedStarts).where(inArray(usedStarts.seasonId, old)).run();
}
