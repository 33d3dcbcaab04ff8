import { and, eq, type SQL } from "drizzle-orm";
import type { Db } from "../../runtime/database.ts";
import { hexboxDuelists } from "./schema.ts";

export type DuelRecord = Pick<typeof hexboxDuelists.$inferSelect, "wins" | "losses" | "draws">;

function member(guildId: string, userId: string): SQL | undefined {
  return and(eq(hexboxDuelists.guildId, guildId), eq(hexboxDuelists.userId, userId));
}

export function duelRecord(db: Db, guildId: string, userId: string): DuelRecord {
  const { wins, losses, draws } = hexboxDuelists;
  const row = db.select({ wins, losses, draws }).from(hexboxDuelists).where(member(guildId, userId)).get();
  return row ?? { wins: 0, losses: 0, draws: 0 };
}

export function duelsPlayed({ wins, losses, draws }: DuelRecord): number {
  return wins + losses + draws;
}

export function countDuel(db: Db, guildId: string, userId: string, ending: keyof DuelRecord): void {
  const record = duelRecord(db, guildId, userId);
  record[ending]++;
  db.insert(hexboxDuelists)
    .values({ guildId, userId, ...record })
    .onConflictDoUpdate({ target: [hexboxDuelists.guildId, hexboxDuelists.userId], set: record })
    .run();
}

export function deleteDuelRecord(db: Db, guildId: string, userId: string): void {
  db.delete(hexboxDuelists).where(member(guildId, userId)).run();
}
