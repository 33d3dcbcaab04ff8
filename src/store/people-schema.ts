import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ComputerLevel } from "../computer/levels/index.ts";
import type { Move } from "../game/entry.ts";
import type { PlayRefusal } from "../game/refusal.ts";
import type { Locale } from "../language/wording.ts";
import { guildColumn } from "../runtime/schema.ts";
import type { Notice } from "../text/notices/index.ts";
import type { Literal } from "../text/notices/literal.ts";

import { seasonColumn } from "./schema.ts";

// What is kept about each person, in a season or in a server.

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
