import { phaseOf } from "../game/phase.ts";
import { isUnplayed, leaderboard } from "../game/state.ts";
import { hasRemixed } from "../store/player-entries.ts";
import type { LeagueScore } from "../store/schema.ts";
import { saveScores, storedScores } from "../store/scores.ts";
import { type Season, seasonsOf } from "../store/seasons.ts";
import { isDiscordUser } from "../text/notices/cast.ts";
import type { LeagueNotice } from "../text/notices/league.ts";
import { isSeasonalAlias } from "./forget/person.ts";
import { isComputer } from "./players.ts";
import { rankedState, viewsOf } from "./results.ts";
import { type Seasons, type SeasonView, type Tx, viewSeason } from "./view.ts";

const TOTALS = ["points", "wins", "podiums", "tiles", "seasons"] as const;

type Ranked<Score> = Score & { rank: number };

type NamedScore = LeagueScore & { name: string };

/** The name is that of their latest season. */
export type Career = Ranked<NamedScore>;

const PODIUM = 3;

function isInLeague(season: Season): boolean {
  return phaseOf(season) === "over";
}

/** A point for each person behind who made a remix: neither computers nor idle accounts are worth beating. */
function scoresOf({ db }: Seasons, view: SeasonView): NamedScore[] {
  if (isUnplayed(rankedState(view))) return [];
  const people = leaderboard(rankedState(view)).filter(({ id }) => !isComputer(id));
  const rivals = people.filter(({ id }) => hasRemixed(db, view.season.id, id));
  return people.map(({ id, rank, size }) => ({
    id: isSeasonalAlias(id) ? `${id}-${view.season.id}` : id,
    name: view.names(id),
    points: rivals.filter((rival) => rival.rank > rank).length,
    wins: Number(size > 0 && rank === 1),
    podiums: Number(size > 0 && rank <= PODIUM),
    tiles: size,
    seasons: 1,
  }));
}

/** An ending reads every earlier season's scores, and loading them all would hold up every server. */
export function keepScores(tx: Tx, view: SeasonView): LeagueScore[] {
  const scores = scoresOf(tx, view).map(({ name: _, ...score }) => score);
  saveScores(tx.db, view.season.id, scores);
  return scores;
}

function compare(a: LeagueScore, b: LeagueScore): number {
  return b.points - a.points || b.wins - a.wins || b.podiums - a.podiums || b.tiles - a.tiles;
}

/** The newest scores come first. */
function tableOf<Score extends LeagueScore>(scores: readonly Score[]): Ranked<Score>[] {
  const careers = new Map<string, Ranked<Score>>();
  for (const score of scores) {
    const career: LeagueScore | undefined = careers.get(score.id);
    if (career) for (const total of TOTALS) career[total] += score[total];
    else careers.set(score.id, { ...score, rank: 0 });
  }
  const table = [...careers.values()].sort(compare);
  for (const [place, career] of table.entries()) {
    const above = table[place - 1];
    career.rank = above && compare(above, career) === 0 ? above.rank : place + 1;
  }
  return table;
}

/** Every person in a server's finished seasons: by league points, then wins, podiums and tiles. */
export async function allTimeTable(app: Seasons, guildId: string): Promise<Career[]> {
  const scores: NamedScore[] = [];
  for await (const view of viewsOf(app, guildId, isInLeague)) scores.push(...scoresOf(app, view));
  return tableOf(scores);
}

/** For the podium of a season that has just ended: the table's top, and whoever below it climbed most. */
export function leagueMoves(tx: Tx, view: SeasonView, latest: readonly LeagueScore[]): LeagueNotice[] {
  const seasons = seasonsOf(tx.db, view.season.guildId).filter(isInLeague);
  const others = seasons.filter(({ id }) => id !== view.season.id);
  if (others.length === seasons.length || latest.every(({ points }) => points === 0)) return [];
  const earlier = others.flatMap(
    (season) => storedScores(tx.db, season.id) ?? keepScores(tx, viewSeason(tx, season)),
  );
  const before = new Map(tableOf(earlier).map((career) => [career.id, career]));
  const rows = tableOf([...latest, ...earlier])
    // Someone who sat this season out is shown by their account.
    .filter(({ id, points }) => points > 0 && (view.looks.has(id) || isDiscordUser(id)))
    .map(({ id, rank, points }) => ({
      id,
      rank,
      points,
      played: view.looks.has(id),
      gained: points - (before.get(id)?.points ?? 0),
      climbed: (before.get(id)?.rank ?? rank) - rank,
    }));
  const climbers = rows.slice(PODIUM).filter(({ climbed }) => climbed > 0);
  const [climber] = climbers.sort((a, b) => b.climbed - a.climbed);
  return [{ code: "league.moved", seasons: seasons.length, top: rows.slice(0, PODIUM), climber }];
}
