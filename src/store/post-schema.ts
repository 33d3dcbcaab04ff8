import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Cell } from "../game/cell.ts";
import type { Feature } from "../game/refusal.ts";
import type { Locale } from "../language/wording.ts";
import { guildColumn } from "../runtime/schema.ts";
import type { PostButton } from "../text/notices/buttons.ts";
import type { Notice } from "../text/notices/index.ts";

import { seasonColumn, seasons } from "./schema.ts";

// What waits to be posted, and what is kept of posts that arrived.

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
