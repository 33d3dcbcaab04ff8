import { type Board, layBoard } from "./board.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";
import type { PlayerId } from "./vocabulary.ts";
import { BLOCK_SIDE } from "./vocabulary.ts";

export interface Player {
  readonly id: PlayerId;
  /** Tiles owned. A player with none is out. */
  readonly size: number;
  readonly points: number;
  /** When their bank of remixes is full again; null is long past. */
  readonly fullAt: number | null;
  /** The last remix of a freeze that is still to come. */
  readonly frozenThrough: number | null;
  /** When a timed freeze ends. It stays set until the next remix after that, so ask `isFrozen`. */
  readonly frozenUntil: number | null;
  /** When they may fire a kind that reloads again. It may be past. */
  readonly reloadUntil: number | null;
  readonly burstRemixes: number;
  /** It may have run out, so ask `partnerOf`. */
  readonly truce: { readonly partner: PlayerId; readonly until: number } | null;
  /** Out by forfeit or kick. */
  readonly left: boolean;
  readonly kicked: boolean;
}

/** A season at one moment: plain data, never changed in place. Times are milliseconds since 1970. */
export interface State {
  readonly settings: Settings;
  readonly board: Board;
  /** In joining order. */
  readonly players: readonly Player[];
  /** The number of the latest remix. */
  readonly remix: number;
  readonly latest: { readonly player: PlayerId; readonly at: number; readonly join: boolean } | null;
  /** The latest round that began, and who has yet to play in it. */
  readonly round: { readonly number: number; readonly waiting: readonly PlayerId[] };
  readonly over: boolean;
}

export interface Standing extends Player {
  readonly rank: number;
}

export const NEW_SEASON: State = {
  settings: DEFAULT_SETTINGS,
  board: layBoard(DEFAULT_SETTINGS),
  players: [],
  remix: 0,
  latest: null,
  round: { number: 0, waiting: [] },
  over: false,
};

export const NEW_PLAYER: Omit<Player, "id"> = {
  size: 0,
  points: 0,
  fullAt: null,
  frozenThrough: null,
  frozenUntil: null,
  reloadUntil: null,
  burstRemixes: 0,
  truce: null,
  left: false,
  kicked: false,
};

export function findPlayer(state: State, id: PlayerId | null): Player | undefined {
  return state.players.find((player) => player.id === id);
}

export function findLiving(state: State, id: PlayerId): Player | undefined {
  const player = findPlayer(state, id);
  return player && player.size > 0 ? player : undefined;
}

export function livingPlayers(state: State): Player[] {
  return state.players.filter((player) => player.size > 0);
}

export function leaderboard(state: State): Standing[] {
  const standings: Standing[] = [];
  for (const player of state.players.toSorted((a, b) => b.size - a.size || b.points - a.points)) {
    const above = standings.at(-1);
    const tied = above?.size === player.size && above.points === player.points;
    standings.push({ ...player, rank: tied ? above.rank : standings.length + 1 });
  }
  return standings;
}

/** Whether nobody has moved: all have only what they joined with. Such a season has no winner. */
export function isUnplayed({ players, settings, board, round }: State): boolean {
  return (
    players.length > 0 &&
    round.number === 0 &&
    players.every(({ size, points }) => size === BLOCK_SIDE ** 2 && points === settings.startPoints) &&
    board.tiles.every((row) => row.every(({ defense }) => defense === 0))
  );
}
