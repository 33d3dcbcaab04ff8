import type { Tile } from "../../game/board.ts";
import type { Cell } from "../../game/cell.ts";
import { NEW_SEASON, type Player } from "../../game/state.ts";
import { POWERUPS } from "../../game/vocabulary.ts";
import type { Context } from "../canvas.ts";
import { PALETTE } from "../colors.ts";
import { mapPieces } from "../map/map.ts";
import { outlines } from "../map/outline.ts";
import { wholeBoard } from "../map/view.ts";
import { drawPieces } from "../piece.ts";
import { THEME } from "../theme.ts";

/**
 * A small board, drawn as the real one is. In each row, a tile is `y` (yours), `r` (a rival's) or `.`,
 * then any defense, then any `:powerup`, then `!` if it is outlined.
 */
export interface Diagram {
  rows: readonly string[];
  /** Your land is frozen through this remix. */
  frozenThrough?: number;
}

export const DIAGRAM_LOOKS = new Map([
  ["r", { name: "", color: PALETTE[0] as string }],
  ["y", { name: "", color: PALETTE[1] as string }],
]);

export function drawDiagram(
  context: Context,
  diagram: Diagram,
  left: number,
  top: number,
  size: number,
): void {
  const words = diagram.rows.map((row) => row.split(/ +/));
  const tiles = words.map((row) => row.map(readTile));
  const outlined = words.flatMap((row, y) =>
    row.flatMap((word, x): Cell[] => (word.endsWith("!") ? [{ x, y }] : [])),
  );
  const board = {
    ...NEW_SEASON.board,
    tiles,
    blocks: [],
    width: tiles[0]?.length ?? 0,
    height: tiles.length,
  };
  const players = [...DIAGRAM_LOOKS.keys()].map(
    (id): Player => ({
      id,
      size: 1,
      points: 0,
      fullAt: null,
      frozenThrough: id === "y" ? (diagram.frozenThrough ?? null) : null,
      burstRemixes: 0,
      left: false,
    }),
  );
  const view = { area: wholeBoard(board), left, top, size };
  drawPieces(context, [
    ...mapPieces({ title: "", looks: DIAGRAM_LOOKS, state: { ...NEW_SEASON, board, players } }, view),
    ...outlines(view, outlined, { color: THEME.accent, width: 4 }),
  ]);
}

function readTile(word: string): Tile {
  return {
    owner: word.startsWith(".") ? null : word.charAt(0),
    defense: Number(/\d/.exec(word)?.[0] ?? 0),
    powerup: POWERUPS.find((kind) => word.includes(`:${kind}`)) ?? null,
    sealed: false,
  };
}
