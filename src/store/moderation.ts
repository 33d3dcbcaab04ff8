import { and, eq, isNull, lt, sql } from "drizzle-orm";
import { eventsOf } from "../game/event.ts";
import type { Rule } from "../game/settings.ts";
import { type Db, prepared } from "../runtime/database.ts";
import { moderators } from "./people-schema.ts";
import { entries, reasons } from "./schema.ts";

interface StoredRule extends Rule {
  seq: number;
  moderatorId: string | null;
}

// Asking for no remixer lets the index pass over every remix.
const selectRules = prepared((db) =>
  db
    .select({ seq: entries.seq, moderatorId: entries.moderatorId, events: entries.events })
    .from(entries)
    .where(
      and(
        eq(entries.seasonId, sql.placeholder("seasonId")),
        isNull(entries.remixer),
        eq(entries.inForce, true),
        eq(entries.type, "rule"),
      ),
    ),
);

/** Oldest first. */
export function rulesInForce(db: Db, seasonId: number): StoredRule[] {
  return selectRules(db)
    .all({ seasonId })
    .flatMap(({ events, ...row }) =>
      eventsOf(events, "ruled").map(({ name, value }) => ({ ...row, name, value })),
    )
    .sort((a, b) => a.seq - b.seq);
}

/** Keeps their name for the notices that hold their id, and gives the id. */
export function noteModerator(db: Db, guildId: string, { id, name }: { id: string; name: string }): string {
  db.insert(moderators)
    .values({ guildId, userId: id, name })
    .onConflictDoUpdate({ target: [moderators.guildId, moderators.userId], set: { name } })
    .run();
  return id;
}

export function moderatorName(db: Db, guildId: string, userId: string): string | undefined {
  const wanted = and(eq(moderators.guildId, guildId), eq(moderators.userId, userId));
  return db.select().from(moderators).where(wanted).get()?.name;
}

export function insertReason(db: Db, reason: typeof reasons.$inferInsert): number {
  return db.insert(reasons).values(reason).returning().get().id;
}

/** Gives it, and deletes it. */
export function takeReason(db: Db, seasonId: number, id: number): string | undefined {
  const wanted = and(eq(reasons.id, id), eq(reasons.seasonId, seasonId));
  return db.delete(reasons).where(wanted).returning().get()?.text;
}

export function deleteReasons(db: Db, before: number): void {
  db.delete(reasons).where(lt(reasons.at, before)).run();
}
