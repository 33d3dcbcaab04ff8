import { blockCells, sealedBlocks, tileAt } from "../game/board.ts";
import { type Cell, distance } from "../game/cell.ts";
import type { State } from "../game/state.ts";
import { BLOCK_SIDE } from "../game/vocabulary.ts";
import { bestFirst } from "./best.ts";

/** The sealed block with the most company close by; for the first player, one in the middle. */
export function suggestBlock({ board }: State): number | undefined {
  const inhabited = board.blocks.filter((_, index) =>
    blockCells(board, index + 1).some((cell) => tileAt(board, cell)?.owner),
  );
  const middle = { x: (board.width - BLOCK_SIDE) / 2, y: (board.height - BLOCK_SIDE) / 2 };
  const company = inhabited.length > 0 ? inhabited : [middle];
  return bestFirst(sealedBlocks(board), (block) => {
    const corner = board.blocks[block - 1] as Cell;
    return company.reduce((pull, other) => pull + 1 / (1 + distance(corner, other)) ** 2, 0);
  })[0];
}
