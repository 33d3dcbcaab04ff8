import { type Board, type Tile, tileAt } from "../../game/board.ts";
import { type Cell, distinct, neighbours } from "../../game/cell.ts";
import { checkIntent } from "../../game/check.ts";
import type { Draft } from "../../game/draft.ts";
import type { Move } from "../../game/entry.ts";
import { livingPlayers } from "../../game/state.ts";
import type { PlayerId } from "../../game/vocabulary.ts";
import { bestFirst } from "../ranking.ts";
import type { Take } from "./remix.ts";

export function closeWall(draft: Draft, takes: readonly Take[]): Move | undefined {
  if (checkIntent(draft, { verb: "defend" })) return undefined;
  const cell = gapToClose(
    draft,
    takes.map((take) => take.cell),
  );
  return cell && { verb: "defend", cell };
}

/**
 * A bare tile that a rival touches, since one point of defense all along a border sends most attackers
 * to an easier neighbour. Against a rival with nowhere else to go it would only trade a turn and a point for a turn.
 */
export function gapToClose(draft: Draft, border: readonly Cell[]): Cell | undefined {
  if (livingPlayers(draft.state).length < 3) return undefined;
  const { board } = draft.state;
  const isOwn = (cell: Cell): boolean => tileAt(board, cell)?.owner === draft.player;
  const divertible = rivalsWithOtherTargets(board, draft.player);
  const gaps = distinct(
    border
      .filter((cell) => divertible.has(tileAt(board, cell)?.owner))
      .flatMap(neighbours)
      .filter((cell) => isOwn(cell) && tileAt(board, cell)?.defense === 0),
  );
  // Losing the tile with the most land behind it would open the most new gaps.
  return bestFirst(gaps, (gap) => neighbours(gap).filter(isOwn).length)[0];
}

function rivalsWithOtherTargets({ tiles }: Board, player: PlayerId): Set<PlayerId | null | undefined> {
  const found = new Set<PlayerId | null>();
  const note = (one: Tile, next: Tile | undefined): void => {
    if (!next || one.owner === next.owner || one.sealed || next.sealed) return;
    if (one.owner !== player && next.owner !== player) found.add(one.owner).add(next.owner);
  };
  tiles.forEach((row, y) => {
    row.forEach((tile, x) => {
      note(tile, row[x + 1]);
      note(tile, tiles[y + 1]?.[x]);
    });
  });
  found.delete(null);
  return found;
}
