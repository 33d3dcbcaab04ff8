import { setImmediate } from "node:timers/promises";
import type { Standing, State } from "../game/state.ts";
import { isUnplayed, leaderboard } from "../game/state.ts";
import { countRemixesBy } from "../store/player-entries.ts";
import type { Season } from "../store/seasons.ts";
import { findSeason, seasonsOf } from "../store/seasons.ts";
import type { Placing } from "../text/standings.ts";
import { isComputer } from "./players.ts";
import type { Seasons, SeasonView } from "./view.ts";
import { viewSeason } from "./view.ts";

/** The state with only those who count for the podium and the lead. It is for ranking: seats differ in it. */
export function rankedState({ season, state }: Pick<SeasonView, "season" | "state">): State {
  if (season.computersRanked) return state;
  return { ...state, players: state.players.filter(({ id }) => !isComputer(id)) };
}

/** The ranked players in order, as a notice holds them. */
export function placingsOf(view: Pick<SeasonView, "season" | "state">): Placing[] {
  return leaderboard(rankedState(view)).map(({ id, rank, size, points }) => ({ id, rank, size, points }));
}

/** The running one first. Each is loaded in a turn of its own, and may have been deleted by then. */
export async function* viewsOf(
  app: Seasons,
  guildId: string,
  wanted: (season: Season) => boolean,
): AsyncGenerator<SeasonView> {
  for (const { id } of seasonsOf(app.db, guildId)) {
    await setImmediate();
    const season = findSeason(app.db, id);
    if (season && wanted(season)) yield viewSeason(app, season);
  }
}

export interface SeasonResult extends Standing {
  seasonId: number;
  title: string;
  name: string;
  field: number;
  finished: boolean;
  remixes: number;
}

/** A player's place in each of a server's seasons, the running one first. */
export async function resultsOf(app: Seasons, guildId: string, player: string): Promise<SeasonResult[]> {
  const results: SeasonResult[] = [];
  const remixesIn = ({ id }: Season): number => countRemixesBy(app.db, id, player);
  for await (const view of viewsOf(app, guildId, (season) => remixesIn(season) > 0)) {
    const { season, state, title, names } = view;
    if (state.over && isUnplayed(rankedState(view))) continue;
    const standings = leaderboard(rankedState(view));
    const standing = standings.find(({ id }) => id === player);
    const facts = {
      seasonId: season.id,
      title,
      name: names(player),
      field: standings.length,
      finished: state.over,
    };
    if (standing) results.push({ ...standing, ...facts, remixes: remixesIn(season) });
  }
  return results;
}
