import { eq, sql } from "drizzle-orm";
import { type Db, prepared } from "../runtime/database.ts";
import { type LeagueScore, scores } from "./schema.ts";

const selectScores = prepared((db) =>
  db
    .select()
    .from(scores)
    .where(eq(scores.seasonId, sql.placeholder("seasonId"))),
);

export function storedScores(db: Db, seasonId: number): LeagueScore[] | undefined {
  return selectScores(db).get({ seasonId })?.people;
}

export function saveScores(db: Db, seasonId: number, people: LeagueScore[]): void {
  db.insert(scores)
    .values({ seasonId, people })
    .onConflictDoUpdate({ target: scores.seasonId, set: { people } })
    .run();
}
