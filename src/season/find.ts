import { phaseOf } from "../game/phase.ts";
import type { Storage } from "../runtime/transaction.ts";
import type { Season } from "../store/seasons.ts";
import { currentSeason, findSeason, gameInThread, seasonsOf } from "../store/seasons.ts";
import type { Failure } from "./refusal.ts";
import type { SeasonView } from "./view.ts";
import { closure } from "./view.ts";

// A season is found only through its server, so that no request reaches another server's.

/** The running one first, then the newest. */
export function serverSeasons({ db }: Storage, guildId: string): Season[] {
  return seasonsOf(db, guildId);
}

/** Where something is asked or done. A request is one. */
export interface Place {
  guildId: string;
  channelId?: string;
}

/** The season that is meant there: in a game's thread that game, and elsewhere the running one, or else the latest. */
export function seasonAt({ db }: Storage, { guildId, channelId }: Place): Season | undefined {
  const game = channelId === undefined ? undefined : gameInThread(db, channelId);
  return game?.guildId === guildId ? game : currentSeason(db, guildId);
}

export function seasonById({ db }: Storage, guildId: string, id: number): Season | undefined {
  const season = findSeason(db, id);
  return season?.guildId === guildId ? season : undefined;
}

export function checkNoneRunning(app: Storage, guildId: string): Failure | undefined {
  const current = seasonAt(app, { guildId });
  return current && phaseOf(current) !== "over"
    ? { refusal: { code: current.gathering ? "still-gathering" : "still-running", title: current.name } }
    : undefined;
}

export function checkNotOver(view: SeasonView): Failure | undefined {
  const code = view.season.kind === "season" ? "over" : "game-over";
  return closure(view) === "over" ? { refusal: { code, title: view.title } } : undefined;
}
