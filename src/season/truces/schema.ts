import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { seasons } from "../../store/schema.ts";
import type { OfferOutcome } from "../../text/notices/truce.ts";

/** Offers to people. Closed ones stay, since they limit how soon someone may ask again. */
export const truceOffers = sqliteTable(
  "truceOffers",
  {
    /** Never reused, since buttons are named by it. */
    id: integer().primaryKey({ autoIncrement: true }),
    seasonId: integer()
      .notNull()
      .references(() => seasons.id, { onDelete: "cascade" }),
    /** Who asks, and who is asked. */
    player: text().notNull(),
    partner: text().notNull(),
    at: integer().notNull(),
    /** Null while it is open. */
    outcome: text().$type<OfferOutcome>(),
    channelId: text(),
    messageId: text(),
  },
  (table) => [index("truce_offers_by_season").on(table.seasonId, table.outcome)],
);
