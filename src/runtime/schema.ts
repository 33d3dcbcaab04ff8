import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Locale } from "../language/wording.ts";

export const guilds = sqliteTable("guilds", {
  id: text().primaryKey(),
  /** Since when it isn't served, for whatever reason. */
  removedAt: integer(),
  /** The bot that was last seen in it. */
  botId: text(),
  /** For how long the bot has run since this server removed it. Null while its data is to be kept. */
  goneFor: integer(),
  /** The language that a moderator set. Until then, each season and game has its starter's. */
  locale: text().$type<Locale>(),
  /** How many lobbies it has opened, which numbers its quick games. */
  lobbiesOpened: integer().notNull().default(0),
});

/** A column that ties a row to its server, and deletes the row with it. */
export const guildColumn = () =>
  text()
    .notNull()
    .references(() => guilds.id, { onDelete: "cascade" });

/** A random id for each time that someone was forgotten: see forgotten.ts. */
export const forgettings = sqliteTable("forgettings", { id: text().primaryKey() });

/** Interactions that changed something, so that a repeat changes nothing. */
export const interactions = sqliteTable(
  "interactions",
  { id: text().primaryKey(), at: integer().notNull() },
  (table) => [index("interactions_by_time").on(table.at)],
);
