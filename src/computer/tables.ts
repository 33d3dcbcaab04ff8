import { QUICK_ROUNDS, SEATS } from "../game/quick.ts";
import { say, type Text } from "../language/text.ts";
import type { ComputerLevel } from "./levels/index.ts";

// What one person may pick for a game against the computer, in a terminal or a browser.

/** The seats of a quick game, or a long season. */
export const TABLES = [...SEATS, "season"] as const;
export type Table = (typeof TABLES)[number];

export interface Setup {
  table: Table;
  level: ComputerLevel;
}

/** Normal computers open with their powerups, which a newcomer hasn't been shown yet. */
export const DEFAULT_SETUP: Setup = { table: 4, level: "easy" };

/** Six blocks fit a terminal of 80 columns. The spare ones open, so that the last player left wins. */
export const LONG_SEASON = { blocks: 6, rivals: 3, openAt: 40, endAt: 400 };

export function tableLabel(table: Table): Text {
  return table === "season" ? say("local.table.season") : say("local.table.quick", { seats: table });
}

export function describeTable(table: Table): Text {
  return table === "season"
    ? say("local.about.season", { rivals: LONG_SEASON.rivals, remixes: LONG_SEASON.endAt })
    : say("local.about.quick", { rivals: table - 1, rounds: QUICK_ROUNDS });
}
