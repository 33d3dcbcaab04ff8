import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { guildColumn } from "../../runtime/schema.ts";
import type { Difficulty } from "../computer/take-turns.ts";
import type { BattleLogLine } from "../log.ts";
import type { Recap } from "../recap.ts";
import type { Battle, Side } from "../rules/battle.ts";
import type { Level } from "../rules/level.ts";

/** A battle as it stood before a player's action, to which Take back returns. */
export interface Earlier {
  state: Omit<Battle, "level">;
  log: BattleLogLine[];
  recap: Recap | null;
  actionBytes: number;
}

/** The levels that a server's members have uploaded. */
export const hexboxLevels = sqliteTable(
  "hexbox_levels",
  {
    guildId: guildColumn(),
    /** As typed in a command; made from the name. */
    key: text().notNull(),
    name: text().notNull(),
    authorId: text().notNull(),
    authorName: text().notNull(),
    /** The text of the file, as it came. */
    source: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.key] })],
);

export const hexboxBattles = sqliteTable(
  "hexbox_battles",
  {
    /** Never reused, since buttons name it. */
    id: integer().primaryKey({ autoIncrement: true }),
    guildId: guildColumn(),
    /** The command or button that started it, so that a repeat starts nothing. */
    requestId: text().notNull().unique(),
    levelKey: text().notNull(),
    /** Who uploaded the level, until they ask to be forgotten. */
    authorId: text(),
    allyId: text().notNull(),
    allyName: text().notNull(),
    /** Null for the computer. */
    enemyId: text(),
    /** Unused for the computer. */
    enemyName: text().notNull(),
    stage: text().$type<"invited" | "declined" | "begun">().notNull(),
    /** The side of whoever started it. */
    starter: text().$type<Side>().notNull().default("ally"),
    difficulty: text().$type<Difficulty>().notNull().default("normal"),
    /** The side that gave up, or that was idle for too long. */
    resigned: text().$type<Side>(),
    timedOut: integer({ mode: "boolean" }).notNull().default(false),
    /** When each side last did something. Null in a battle of 1.0.0 that hasn't been opened since. */
    actedAt: text({ mode: "json" }).$type<Record<Side, number>>(),
    /** Rises with every change, so that a stale button is known. */
    revision: integer().notNull().default(0),
    /** The state after the last action. It is never worked out again, so a change to the rules can't break it. */
    state: text({ mode: "json" }).$type<Omit<Battle, "level">>().notNull(),
    /** The latest lines. */
    log: text({ mode: "json" }).$type<BattleLogLine[]>().notNull(),
    recap: text({ mode: "json" }).$type<Recap>(),
    /** Oldest first. */
    earlier: text({ mode: "json" }).$type<Earlier[]>().notNull().default([]),
    /** The size of its actions as a file. */
    actionBytes: integer().notNull().default(0),
  },
  (table) => [index("hexbox_battles_by_starter").on(table.guildId, table.allyId)],
);

/** How a member's duels have ended: apart from the battles, of which only the latest are kept. */
export const hexboxDuelists = sqliteTable(
  "hexbox_duelists",
  {
    guildId: guildColumn(),
    userId: text().notNull(),
    wins: integer().notNull(),
    losses: integer().notNull(),
    draws: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.userId] })],
);

const battleColumn = () =>
  integer()
    .notNull()
    .references(() => hexboxBattles.id, { onDelete: "cascade" });

/** A battle's own copy of its level: apart, so that an action doesn't write it all again. */
export const hexboxBattleLevels = sqliteTable("hexbox_battle_levels", {
  battleId: battleColumn().primaryKey(),
  level: text({ mode: "json" }).$type<Level>().notNull(),
});

export const hexboxActions = sqliteTable(
  "hexbox_actions",
  {
    id: integer().primaryKey(),
    battleId: battleColumn(),
    /** As `hexbox replay` reads it. */
    line: text().notNull(),
  },
  (table) => [index("hexbox_actions_by_battle").on(table.battleId)],
);
