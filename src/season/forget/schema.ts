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

/** Forgetting that is under way, or whose traces may still be in the database's files and in the archive. */
export const erasures = sqliteTable("erasures", {
  id: integer().primaryKey({ autoIncrement: true }),
  at: integer().notNull(),
  guildId: text().notNull(),
  /** The seasons whose pictures are still to be looked through. */
  seasonIds: text({ mode: "json" }).$type<number[]>().notNull(),
  /** Who is being forgotten, until nothing else in the database holds that. */
  personId: text(),
  /** The id that takes the place of theirs. 1.1.0 noted none. */
  alias: text(),
  /** The seasons that they are still to be taken out of. */
  seasonsLeft: text({ mode: "json" }).$type<number[]>().notNull().default([]),
  /** Whether anything of theirs was found so far. */
  found: integer({ mode: "boolean" }).notNull().default(false),
});
