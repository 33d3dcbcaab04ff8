import type { Tile } from "../../game/board.ts";
import type { Cell } from "../../game/cell.ts";
import { POWERUPS } from "../../game/powerups/index.ts";
import type { Settings } from "../../game/settings.ts";
import { NEW_PLAYER, NEW_SEASON, type Player } from "../../game/state.ts";
import type { Locale } from "../../language/wording.ts";
import { PALETTE } from "../colors.ts";
import type { Canvas2D } from "../context.ts";
import { mapPieces } from "../map/map.ts";
import { outlines } from "../map/outline.ts";
import { wholeBoard } from "../map/view.ts";
import { canvasSurface, drawOn } from "../surface.ts";
import { THEME } from "../theme.ts";

/**
 * A small board, drawn as the real one is. In each row, a tile is `y` (yours), `r` (a rival's) or `.`,
 * then any defense, then any `:powerup`, then `!` if it is outlined. A `~` asks `powerupSection` to freeze your land.
 */
export interface Diagram {
  rows: readonly string[];
  /** How the two players and the season differ from new ones. */
  you?: Partial<Player>;
  rival?: Partial<Player>;
  settings?: Partial<Settings>;
  now?: number;
}

export const DIAGRAM_LOOKS = new Map([
  ["r", { name: "", color: PALETTE[0] as string }],
  ["y", { name: "", color: PALETTE[1] as string }],
]);

export function drawDiagram(
  context: Canvas2D,
  diagram: Diagram,
  left: number,
  top: number,
  size: number,
  locale: Locale,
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
    (id): Player => ({ ...NEW_PLAYER, id, size: 1, ...(id === "y" ? diagram.you : diagram.rival) }),
  );
  const state = { ...NEW_SEASON, board, players, settings: { ...NEW_SEASON.settings, ...diagram.settings } };
  const view = { area: wholeBoard(board), left, top, size };
  drawOn(canvasSurface(context), [
    ...mapPieces({ locale, title: "", looks: DIAGRAM_LOOKS, state, now: diagram.now }, view),
    ...outlines(view, outlined, { color: THEME.accent, width: 4 }),
  ]);
}

function readTile(word: string): Tile {
  return {
    owner: word.startsWith(".") ? null : word.charAt(0),
    defense: Number(/\d/.exec(word)?.[0] ?? 0),
    powerup: POWERUPS.find((kind) => kind === /:([a-z]+)/.exec(word)?.[1]) ?? null,
    sealed: false,
  };
}
