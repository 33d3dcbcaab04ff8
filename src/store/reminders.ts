import { and, desc, eq, gt, sql } from "drizzle-orm";
import { type Db, prepared } from "../runtime/database.ts";
import { reminders } from "./people-schema.ts";
import { channels } from "./post-schema.ts";

export type Reminder = typeof reminders.$inferSelect;

export function saveReminder(db: Db, reminder: Reminder): void {
  db.insert(reminders)
    .values(reminder)
    .onConflictDoUpdate({ target: [reminders.seasonId, reminders.userId], set: reminder })
    .run();
}

const deleteOne = prepared((db) =>
  db
    .delete(reminders)
    .where(
      and(
        eq(reminders.seasonId, sql.placeholder("seasonId")),
        eq(reminders.userId, sql.placeholder("userId")),
      ),
    ),
);

export function deleteReminder(db: Db, seasonId: number, userId: string): void {
  deleteOne(db).run({ seasonId, userId });
}

/** Newest first. */
export function remindersSince(db: Db, seasonId: number, since: number): Reminder[] {
  return db
    .select()
    .from(reminders)
    .where(and(eq(reminders.seasonId, seasonId), gt(reminders.at, since)))
    .orderBy(desc(reminders.at))
    .all();
}

export function standingReminders(db: Db, channelId: string): string[] {
  return db.select().from(channels).where(eq(channels.id, channelId)).get()?.reminderIds ?? [];
}

export function noteStandingReminders(db: Db, channelId: string, reminderIds: string[]): void {
  db.update(channels).set({ reminderIds }).where(eq(channels.id, channelId)).run();
}
