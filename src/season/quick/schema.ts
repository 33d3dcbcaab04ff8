import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ComputerLevel } from "../../computer/levels/index.ts";
import type { Locale } from "../../language/wording.ts";
import { guildColumn } from "../../runtime/schema.ts";
import { seasons } from "../../store/schema.ts";
import type { Closing, GameNotice } from "../../text/notices/game.ts";

/** What a season that is played in rounds at one sitting has besides its row. */
export const games = sqliteTable(
  "games",
  {
    seasonId: integer()
      .primaryKey()
      .references(() => seasons.id, { onDelete: "cascade" }),
    starterId: text().notNull(),
    /** The channel of its lobby, which holds its thread. */
    parentChannelId: text(),
    level: text().$type<ComputerLevel>().notNull(),
    /** Of a person's turn. Null is no clock. */
    seconds: integer(),
    /** Milliseconds before each turn of a computer. */
    computerGap: integer().notNull(),
    /** When the person's turn runs out, to show. The countdown itself is in memory. */
    turnEndsAt: integer(),
    /** The last entry that a post has told of, and the turn that it called. */
    toldSeq: integer().notNull(),
    calledTurn: text(),
    /** That post, so that its countdown can be put right. */
    turnNotices: text({ mode: "json" }).$type<readonly GameNotice[]>(),
    turnMessageId: text(),
    closed: text().$type<Closing>(),
  },
  (table) => [index("games_by_starter").on(table.starterId)],
);

export const lobbies = sqliteTable(
  "lobbies",
  {
    /** Never reused, since buttons are named by it. */
    id: integer().primaryKey({ autoIncrement: true }),
    guildId: guildColumn(),
    /** For its title. It counts in its server, so that it tells nothing of others. */
    number: integer().notNull().default(1),
    channelId: text().notNull(),
    /** Null until the message is known to have arrived. */
    messageId: text(),
    computers: integer().notNull(),
    level: text().$type<ComputerLevel>().notNull(),
    rounds: integer().notNull(),
    seconds: integer().notNull(),
    locale: text().$type<Locale>().notNull().default("en"),
    /** A lobby stays until its message shows how it ended. */
    phase: text().$type<"open" | "starting" | "started" | "expired" | "deserted">().notNull().default("open"),
    /** The game that it is a rematch of. */
    rematchOf: integer(),
    /** Rises with every change, and `shown` follows once the message has it. It is -1 while the first send is uncertain. */
    revision: integer().notNull().default(1),
    shown: integer().notNull().default(0),
  },
  (table) => [index("lobbies_by_guild").on(table.guildId)],
);

/** The first by rowid is the lobby's host. */
export const lobbySeats = sqliteTable(
  "lobbySeats",
  {
    lobbyId: integer()
      .notNull()
      .references(() => lobbies.id, { onDelete: "cascade" }),
    guildId: guildColumn(),
    userId: text().notNull(),
    name: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.lobbyId, table.userId] })],
);

/** Each person's totals in a server's quick games, which outlast the games themselves. */
export const quickScores = sqliteTable(
  "quickScores",
  {
    guildId: guildColumn(),
    userId: text().notNull(),
    name: text().notNull(),
    games: integer().notNull(),
    wins: integer().notNull(),
    /** Of the wins, those with no other person at the table. */
    soloWins: integer().notNull(),
    tiles: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.userId] })],
);
