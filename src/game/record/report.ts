import { sealedBlocks } from "../board.ts";
import { cellName } from "../cell.ts";
import { hasRounds, nextPlayer } from "../rounds.ts";
import { leaderboard, type State } from "../state.ts";
import { partnerOf } from "../targets.ts";

/** The JSON of `gridremix replay --json`: a released format. */
export function report(state: State, now = state.latest?.at ?? 0): object {
  const { board } = state;
  const tiles = board.tiles.flatMap((row, y) =>
    row.flatMap(({ owner, defense, powerup, sealed }, x) =>
      !sealed && (owner || powerup) ? [[cellName({ x, y }), { owner, defense, powerup }]] : [],
    ),
  );
  return {
    remix: state.remix,
    over: state.over,
    width: board.width,
    height: board.height,
    sealed: sealedBlocks(board),
    ...(hasRounds(state) && { round: state.round.number, next: nextPlayer(state) ?? null }),
    players: leaderboard(state).map((player) => ({
      id: player.id,
      rank: player.rank,
      size: player.size,
      points: player.points,
      alive: player.size > 0,
      frozenThrough: player.frozenThrough,
      burstRemixes: player.burstRemixes,
      truce: partnerOf(player, now) ?? null,
      ...(player.frozenUntil !== null && { frozenUntil: new Date(player.frozenUntil).toISOString() }),
      ...(player.reloadUntil !== null && { reloadUntil: new Date(player.reloadUntil).toISOString() }),
    })),
    tiles: Object.fromEntries(tiles),
  };
}
