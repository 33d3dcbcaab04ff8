import { and, eq, sql } from "drizzle-orm";
import { type Db, prepared } from "../runtime/database.ts";
import { seasons, unarchived } from "./schema.ts";

export type Unarchived = typeof unarchived.$inferSelect;

const [SEASON_ID, SEQ] = [sql.placeholder("seasonId"), sql.placeholder("seq")];

const insertOne = prepared((db) =>
  db.insert(unarchived).values({ seasonId: SEASON_ID, seq: SEQ }).onConflictDoNothing(),
);

export function noteUnarchived(db: Db, seasonId: number, seq: number): void {
  insertOne(db).run({ seasonId, seq });
}

const selectNext = prepared((db) =>
  db
    .select({ seasonId: unarchived.seasonId, seq: unarchived.seq })
    .from(seasons)
    .innerJoin(unarchived, eq(unarchived.seasonId, seasons.id))
    .where(eq(seasons.guildId, sql.placeholder("guildId")))
    .limit(1),
);

export function nextUnarchived(db: Db, guildId: string): Unarchived | undefined {
  return selectNext(db).get({ guildId });
}

const deleteOne = prepared((db) =>
  db.delete(unarchived).where(and(eq(unarchived.seasonId, SEASON_ID), eq(unarchived.seq, SEQ))),
);

export function noteArchived(db: Db, picture: Unarchived): void {
  deleteOne(db).run(picture);
}

export function serversWithUnarchived(db: Db): string[] {
  return db
    .selectDistinct({ guildId: seasons.guildId })
    .from(unarchived)
    .innerJoin(seasons, eq(seasons.id, unarchived.seasonId))
    .all()
    .map(({ guildId }) => guildId);
}
