import { sql } from "drizzle-orm";
import { blob, index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { ComputerLevel } from "../computer/levels/index.ts";
import type { Cell } from "../game/cell.ts";
import type { Entry, Move } from "../game/entry.ts";
import type { Event } from "../game/event.ts";
import type { Feature, PlayRefusal } from "../game/refusal.ts";
import type { Locale } from "../language/wording.ts";
import { guildColumn } from "../runtime/schema.ts";
import type { HeadlineKind } from "../text/headlines.ts";
import type { PostButton } from "../text/notices/buttons.ts";
import type { Headline, Notice } from "../text/notices/index.ts";
import type { Literal } from "../text/notices/literal.ts";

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
    /** An import is written in parts, and hidden until it is whole. */
    importing: integer({ mode: "boolean" }).notNull().default(false),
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
    endedAt: integer(),
    /** The last of the starting rules, which no undo may reach. */
    startingSeq: integer().notNull().default(0),
    /** The last entries that a digest and a recap have covered. */
    digestSeq: integer().notNull().default(0),
    recapSeq: integer().notNull().default(0),
    /** When the schedule next has work here. */
    dueAt: integer(),
    /** The latest time that the machine's clock showed when the schedule looked. */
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

const seasonColumn = () =>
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

export const members = sqliteTable(
  "members",
  {
    seasonId: seasonColumn(),
    playerId: text().notNull(),
    name: text().notNull(),
    color: text().notNull(),
    /** A person is to be told once they may remix. */
    reminderDue: integer({ mode: "boolean" }).notNull().default(false),
    /** How many remixes a computer player may make. */
    grants: integer().notNull().default(0),
    /** How a computer player plays. */
    level: text().$type<ComputerLevel>().notNull().default("normal"),
    /** When they were last pinged for an attack. */
    pingedAt: integer(),
    /** The last entry at their last visit. */
    seenSeq: integer(),
    /** How many turns in a row their clock has run out. */
    misses: integer().notNull().default(0),
    /** When they last remixed, less the season's pauses until then. Null once they were told that they are missed. */
    awaySince: integer(),
  },
  (table) => [primaryKey({ columns: [table.seasonId, table.playerId] })],
);

/** Who signed up before the kick-off, and the computer players that wait for it. */
export const signUps = sqliteTable(
  "signUps",
  {
    seasonId: seasonColumn(),
    userId: text().notNull(),
    name: text().notNull(),
    /** Null for a person. */
    level: text().$type<ComputerLevel>(),
    /** The block that is kept for them. */
    block: integer(),
  },
  (table) => [primaryKey({ columns: [table.seasonId, table.userId] })],
);

/** A person's latest reminder, which the next message of reminders repeats while it holds. */
export const reminders = sqliteTable(
  "reminders",
  {
    seasonId: seasonColumn(),
    userId: text().notNull(),
    at: integer().notNull(),
    notice: text({ mode: "json" }).$type<Notice>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.seasonId, table.userId] })],
);

/** A "blocked" remix was tried at the time `at`, after entry `seq`, and `move` followed the moves `played`. */
export type DropCause =
  | { code: "out" }
  | { code: "undone"; remixes: readonly number[]; unqueued: boolean }
  | { code: "blocked"; seq: number; at: number; played: readonly Move[]; move: Move; refusal: PlayRefusal }
  | Literal;

export const drafts = sqliteTable(
  "drafts",
  {
    seasonId: seasonColumn(),
    playerId: text().notNull(),
    /** As in a record: `claim G3; attack H3`, or `pass` for none. */
    moves: text().notNull(),
    /** How many remixes the moves may be spread over. */
    remixes: integer().notNull().default(1),
    /** Rises with every change, so that a stale button is known. */
    revision: integer().notNull(),
    /** The place in the queue: the lowest goes first. */
    queued: integer(),
    /** Why the last queued remix was dropped, or what an undo took. */
    dropped: text({ mode: "json" }).$type<DropCause>(),
  },
  (table) => [primaryKey({ columns: [table.seasonId, table.playerId] })],
);

export const preferences = sqliteTable(
  "preferences",
  {
    guildId: guildColumn(),
    userId: text().notNull(),
    color: text(),
    pingAttacked: integer({ mode: "boolean" }).notNull(),
    pingReady: integer({ mode: "boolean" }).notNull(),
    pingBoost: integer({ mode: "boolean" }).notNull(),
    confirm: integer({ mode: "boolean" }).notNull(),
    /** Boards are also given in words. */
    text: integer({ mode: "boolean" }).notNull().default(false),
    /** Null follows their Discord, or their browser. */
    locale: text().$type<Locale>(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.userId] })],
);

/** What to draw for a post, from the state after entry `seq`. */
export type PostPicture = { seq: number } & (
  | { kind: "remix" | "board" | "leaderboard" | "podium" | "replay" }
  | { kind: "place"; cells: Cell[] }
  | { kind: "unlock"; features: Feature[] }
  | { kind: "timelapse" | "turn"; after: number }
);

export interface Amendment {
  action: "remove" | "retime" | "mark-undone" | "withdraw-result" | "close-offer";
  messageId: string;
}

/** How a message's text starts, without the text. */
export interface PostMark {
  length: number;
  digest: string;
}

/** How to find out whether a send arrived. */
export interface Search {
  /** Of every form in which it was tried. */
  marks: PostMark[];
  /** The bot's last message before it. */
  after: string;
  /** If it held only a part of a post: how many lines. */
  lines?: number;
}

/** Posts that are not known to have arrived. */
export const outbox = sqliteTable(
  "outbox",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    guildId: guildColumn(),
    /** Null for the notice that a season was deleted. */
    seasonId: integer().references(() => seasons.id, { onDelete: "cascade" }),
    /** Undoing this entry cancels the post. */
    seq: integer(),
    feed: text().$type<"board" | "news">().notNull(),
    channelId: text().notNull(),
    notices: text({ mode: "json" }).$type<readonly Notice[]>().notNull(),
    locale: text().$type<Locale>().notNull().default("en"),
    /** A post too long for one message goes out in parts: this many of its lines have arrived. */
    linesSent: integer().notNull().default(0),
    pings: text({ mode: "json" }).$type<string[]>().notNull(),
    picture: text({ mode: "json" }).$type<PostPicture>(),
    /** After this it is no longer news, and is dropped. */
    staleAt: integer(),
    nonce: text().notNull(),
    /** A send began, so the post may have arrived. Rows that were sent as one post share its nonce. */
    attempted: integer({ mode: "boolean" }).notNull().default(false),
    search: text({ mode: "json" }).$type<Search>(),
    buttons: text({ mode: "json" }).$type<readonly PostButton[]>(),
    /** It waits for the posts before it, but none waits for it. */
    aside: integer({ mode: "boolean" }).notNull().default(false),
    /** It takes the place of the channel's last reminder. */
    reminder: integer({ mode: "boolean" }).notNull().default(false),
    /** In place of a post: what to do to an earlier message. */
    amend: text({ mode: "json" }).$type<Amendment>(),
    /** What Discord or the network said to its last try, when the first failed, and how many have. */
    fault: text({ mode: "json" }).$type<{ reason: string; since: number; tries?: number }>(),
  },
  (table) => [
    index("outbox_by_channel").on(table.channelId, table.id),
    index("outbox_by_entry").on(table.seasonId, table.seq),
  ],
);

/** The outbox's latest post in each channel: the search for an uncertain one goes back no further. */
export const channels = sqliteTable("channels", {
  id: text().primaryKey(),
  guildId: guildColumn(),
  lastMessageId: text().notNull(),
  /** The reminder that stands there: one message, unless Discord's limits split it. */
  reminderIds: text({ mode: "json" }).$type<string[]>(),
});

/** The messages that tell a season's result, and what an undo of entry `seq` does to each. */
export const resultPosts = sqliteTable(
  "result_posts",
  {
    seasonId: seasonColumn(),
    seq: integer().notNull(),
    channelId: text().notNull(),
    messageId: text().notNull(),
    action: text().$type<Amendment["action"]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.seasonId, table.messageId] })],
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

/** A moderator's reason, while its Confirm button waits: a button's id has no room for it. */
export const reasons = sqliteTable("reasons", {
  id: integer().primaryKey({ autoIncrement: true }),
  seasonId: seasonColumn(),
  at: integer().notNull(),
  text: text().notNull(),
});

/** The name under which a moderator last did something that was posted. */
export const moderators = sqliteTable(
  "moderators",
  { guildId: guildColumn(), userId: text().notNull(), name: text().notNull() },
  (table) => [primaryKey({ columns: [table.guildId, table.userId] })],
);

/** Whom the bot gave a role, or has yet to give it to or take it from. */
export const roleHolders = sqliteTable(
  "roleHolders",
  {
    guildId: guildColumn(),
    roleId: text().notNull(),
    userId: text().notNull(),
    due: text().$type<"give" | "take">(),
    /** On whose authority. */
    giverId: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.roleId, table.userId] })],
);
