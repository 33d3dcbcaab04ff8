import { eq, sql } from "drizzle-orm";
import { leaderboard } from "../../game/state.ts";
import type { Db } from "../../runtime/database.ts";
import { isDiscordUser } from "../../text/notices/cast.ts";
import { isComputer } from "../players.ts";
import type { SeasonView } from "../view.ts";
import { isAway } from "./games.ts";
import { quickScores } from "./schema.ts";

export interface QuickScore {
  id: string;
  name: string;
  rank: number;
  games: number;
  /** With another person at the table. */
  wins: number;
  soloWins: number;
}

/** Adds a finished game to its people's totals. What a stand-in computer wins is nobody's win. */
export function addScores(db: Db, { season, state, names }: SeasonView): void {
  const people = leaderboard(state).filter(({ id }) => !isComputer(id));
  for (const { id, rank, size } of people.filter((person) => isDiscordUser(person.id))) {
    const wins = Number(rank === 1 && !isAway(db, season.id, id));
    const score = { name: names(id), games: 1, wins, soloWins: people.length === 1 ? wins : 0, tiles: size };
    db.insert(quickScores)
      .values({ guildId: season.guildId, userId: id, ...score })
      .onConflictDoUpdate({
        target: [quickScores.guildId, quickScores.userId],
        set: {
          name: score.name,
          games: sql`${quickScores.games} + 1`,
          wins: sql`${quickScores.wins} + ${score.wins}`,
          soloWins: sql`${quickScores.soloWins} + ${score.soloWins}`,
          tiles: sql`${quickScores.tiles} + ${score.tiles}`,
        },
      })
      .run();
  }
}

/** By wins over people, then wins over computers alone, then tiles held at the ends. */
export function quickTable(db: Db, guildId: string): QuickScore[] {
  const { userId: id, name, games, soloWins, tiles } = quickScores;
  const wins = sql<number>`${quickScores.wins} - ${soloWins}`;
  const rank = sql<number>`rank() OVER (ORDER BY ${wins} DESC, ${soloWins} DESC, ${tiles} DESC)`;
  return db
    .select({ id, name, rank, games, wins, soloWins })
    .from(quickScores)
    .where(eq(quickScores.guildId, guildId))
    .orderBy(rank)
    .all();
}
