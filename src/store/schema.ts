import { sql } from "drizzle-orm";
import { blob, index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Entry } from "../game/entry.ts";
import type { Event } from "../game/event.ts";
import type { Locale } from "../language/wording.ts";
import { guildColumn } from "../runtime/schema.ts";
import type { HeadlineKind } from "../text/headlines.ts";
import type { Headline } from "../text/notices/index.ts";

// A season, its log and its news. people-schema.ts and post-schema.ts have the rest.
// Discord's ids are text, since they overflow a JavaScript number. Times are milliseconds since 1970.

export const seasons = sqliteTable(
  "seasons",
  {
    /** Never reused, since buttons and archive folders are named by it. */
    id: integer().primaryKey({ autoIncrement: true }),
    guildId: guildColumn(),
    /** All but a season are games of a few rounds: in a thread, in one person's panel, or on the host's own machine. */
    kind: text().$type<"season" | "quick" | "practice" | "local">().notNull().default("season"),
    /** The language of its posts and its archive. */
    locale: text().$type<Locale>().notNull().default("en"),
    name: text().notNull(),
    boardChannelId: text().notNull(),
    newsChannelId: text().notNull(),
    moderatorRoleId: text(),
    /** Only its members may join. */
    joinRoleId: text(),
    /** It passes to the winner, if the moderator who named it could still give it then. */
    winnerRoleId: text(),
    winnerRoleGiverId: text(),
    /** Whoever signs up or joins has it until the end, on the same terms. */
    grantRoleId: text(),
    grantRoleGiverId: text(),
    /** Whether computer players count for the podium and the lead. */
    computersRanked: integer({ mode: "boolean" }).notNull().default(true),
    /** The length that it was started with. Null if it was imported or started by 1.0.0: its unlocks ignore the calendar. */
    plannedDays: integer(),
    /** A log is imported and deleted in parts, and its season is hidden meanwhile. */
    hidden: integer("importing", { mode: "boolean" }).notNull().default(false),
    /** It takes sign-ups, and its dates are those that are planned. */
    gathering: integer({ mode: "boolean" }).notNull().default(false),
    /** The last entry that sized the board for its sign-ups. Only a season that has one deals its blocks by lot. */
    kickOffSeq: integer(),
    startedAt: integer().notNull(),
    endsAt: integer(),
    pausedAt: integer(),
    /** How long its finished pauses lasted in all. */
    pausedFor: integer().notNull().default(0),
    /** Those pauses, but for any that 1.0.0 or 1.1.0 saw. */
    pauses: text({ mode: "json" }).$type<[from: number, to: number][]>().notNull().default([]),
    /** When the bot was down while it ran. */
    downtimes: text({ mode: "json" }).$type<[from: number, to: number][]>().notNull().default([]),
    endedAt: integer(),
    /** The last of the starting rules, which no undo may reach. */
    startingSeq: integer().notNull().default(0),
    /** The last entries that a digest and a recap have covered. */
    digestSeq: integer().notNull().default(0),
    recapSeq: integer().notNull().default(0),
    /** When the schedule next has work here. */
    dueAt: integer(),
    /** The latest time that the machine's clock showed when the schedule looked, or the minute tick saw it running. */
    lookedAt: integer().notNull().default(0),
    pinChannelId: text(),
    pinMessageId: text(),
    /** Changes that the pinned board doesn't show yet. */
    pinLag: integer().notNull().default(0),
    /** What storing its record took, if it was imported. */
    importedBytes: integer().notNull().default(0),
    /** What a remix's post shows. */
    pictures: text().$type<"close-up" | "board">().notNull().default("close-up"),
  },
  (table) => [
    index("seasons_by_guild").on(table.guildId),
    index("seasons_by_due").on(table.dueAt),
    uniqueIndex("one_running_season")
      .on(table.guildId)
      .where(sql`endedAt IS NULL AND NOT importing AND kind IN ('season', 'local')`),
    index("seasons_by_channel").on(table.boardChannelId),
  ],
);

export const seasonColumn = () =>
  integer()
    .notNull()
    .references(() => seasons.id, { onDelete: "cascade" });

/** The log. Rows are only appended, and only Forget me or the undo of a wrong clock changes what they say. */
export const entries = sqliteTable(
  "entries",
  {
    seasonId: seasonColumn(),
    /** From 1, never reused. */
    seq: integer().notNull(),
    /** The entry whose state these events build on, or that an undo restores; 0 is a new season. */
    parent: integer().notNull(),
    /** How many entries are in force after this one. */
    depth: integer().notNull(),
    at: integer().notNull(),
    type: text().$type<Entry["type"]>().notNull(),
    line: text().notNull(),
    events: text({ mode: "json" }).$type<readonly Event[]>().notNull(),
    /** Whose remix or join this is; null for other entries. */
    remixer: text(),
    /** The latest remix number after this entry. */
    remix: integer().notNull(),
    /** Every player's size after this entry, in joining order. */
    sizes: text({ mode: "json" }).$type<number[]>().notNull(),
    /** The moderator who wrote it. */
    moderatorId: text(),
    /** False for an undo and for what it cancelled. */
    inForce: integer({ mode: "boolean" }).notNull(),
    postChannelId: text(),
    postMessageId: text(),
    /** It was cancelled, or cancels one that was, and a wrong clock had dated it: a record has it as a comment. */
    mistimed: integer({ mode: "boolean" }).notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.seasonId, table.seq] }),
    index("entries_in_force").on(table.seasonId, table.inForce, table.seq),
    index("entries_by_remix").on(table.seasonId, table.remix, table.inForce),
    index("entries_by_remixer").on(table.seasonId, table.remixer, table.inForce, table.seq),
  ],
);

/** An index of the log: each entry in force, under its remixer and under everyone whom it may have cost something. */
export const involvements = sqliteTable(
  "involvements",
  {
    seasonId: seasonColumn(),
    playerId: text().notNull(),
    seq: integer().notNull(),
    isRemix: integer({ mode: "boolean" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.seasonId, table.playerId, table.seq] })],
);

/** A cache of the state after an entry. Deleting any of it loses nothing. */
export const snapshots = sqliteTable(
  "snapshots",
  {
    seasonId: seasonColumn(),
    seq: integer().notNull(),
    state: blob({ mode: "buffer" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.seasonId, table.seq] })],
);

/** Entries whose picture the archive still lacks: new remixes, and those that named someone who is forgotten. */
export const unarchived = sqliteTable(
  "unarchived",
  { seasonId: seasonColumn(), seq: integer().notNull() },
  (table) => [primaryKey({ columns: [table.seasonId, table.seq] })],
);

/** Scheduled announcements that were made, and when each was due. */
export const occasions = sqliteTable(
  "occasions",
  { seasonId: seasonColumn(), key: text().notNull(), at: integer().notNull().default(0) },
  (table) => [primaryKey({ columns: [table.seasonId, table.key] })],
);

export const headlines = sqliteTable(
  "headlines",
  {
    id: integer().primaryKey(),
    seasonId: seasonColumn(),
    seq: integer(),
    at: integer().notNull(),
    kind: text().$type<HeadlineKind>().notNull(),
    /** The player it is about. */
    subject: text(),
    /** How big the news was, to compare with later news of its kind. */
    weight: integer().notNull().default(0),
    headline: text({ mode: "json" }).$type<Headline>().notNull(),
  },
  (table) => [
    index("headlines_by_kind").on(table.seasonId, table.kind),
    index("headlines_by_entry").on(table.seasonId, table.seq),
  ],
);

export const tracks = sqliteTable(
  "tracks",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    seasonId: seasonColumn(),
    /** A file's name, or a link. */
    title: text().notNull(),
    theme: integer({ mode: "boolean" }).notNull(),
    /** Null for a link. The bytes are kept because Discord's addresses expire. */
    audio: blob({ mode: "buffer" }),
  },
  (table) => [index("tracks_by_season").on(table.seasonId)],
);

/** A cache of a season's totals up to entry `seq`, as JSON. Deleting it loses nothing. */
export const tallies = sqliteTable("tallies", {
  seasonId: seasonColumn().primaryKey(),
  seq: integer().notNull(),
  totals: text().notNull(),
});

/** What seasons have brought a person. `tiles` were held at their ends. */
export type LeagueScore = { id: string } & Record<
  "points" | "wins" | "podiums" | "tiles" | "seasons",
  number
>;

/** A cache of what a season gave each person in the league when it last ended. Deleting it loses nothing. */
export const scores = sqliteTable("scores", {
  seasonId: seasonColumn().primaryKey(),
  people: text({ mode: "json" }).$type<LeagueScore[]>().notNull(),
});

/** A moderator's reason, while its Confirm button waits: a button's id has no room for it. */
export const reasons = sqliteTable("reasons", {
  id: integer().primaryKey({ autoIncrement: true }),
  seasonId: seasonColumn(),
  at: integer().notNull(),
  text: text().notNull(),
});
