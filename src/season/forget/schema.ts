import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { seasons } from "../../store/schema.ts";

/** Who has had their start in a season and was then forgotten, as a salted hash of their id. */
export const usedStarts = sqliteTable(
  "used_starts",
  {
    seasonId: integer()
      .notNull()
      .references(() => seasons.id, { onDelete: "cascade" }),
    salt: text().notNull(),
    hash: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.seasonId, table.salt] })],
);

/** Forgetting that is in the database, but whose traces may still be in its files and in the archive. */
export const erasures = sqliteTable("erasures", {
  id: integer().primaryKey({ autoIncrement: true }),
  at: integer().notNull(),
  guildId: text().notNull(),
  /** The seasons whose pictures are still to be deleted. */
  seasonIds: text({ mode: "json" }).$type<number[]>().notNull(),
});
