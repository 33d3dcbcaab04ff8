import { sealedBlocks } from "../board.ts";
import { cellName } from "../cell.ts";
import { leaderboard, type State } from "../state.ts";

/** The JSON of `gridremix replay --json`: a released format. */
export function report(state: State): object {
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
    players: leaderboard(state).map(({ id, rank, size, points, frozenThrough, burstRemixes }) => ({
      id,
      rank,
      size,
      points,
      alive: size > 0,
      frozenThrough,
      burstRemixes,
    })),
    tiles: Object.fromEntries(tiles),
  };
}
