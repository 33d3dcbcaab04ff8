import type { Board } from "../../game/board.ts";
import type { Box } from "../context.ts";
import { boundsOf, lastCell, type View, wholeBoard, widen, withMargin } from "../map/view.ts";

/** Close-ups side by side, and how well they can be read. */
export interface Panels {
  views: View[];
  /** About the smallest tile's size, less for each further panel. */
  score: number;
}

/** For the coordinates, above and on the left of each close-up. */
export const GUTTER = 38;
/** After each close-up, for an outline on its last tiles. */
const SPILL = 8;
/** Few, so that their sprites stay cached. */
const TILE_SIZES = [60, 48, 40, 32, 24, 20, 16, 14, 12, 10, 8, 6, 5, 4, 3, 2, 1];
/** Larger tiles are nicer, but not worth another panel. */
const AMPLE_TILE = 48;
/** With tiles smaller than this, several panels only confuse. */
const LEAST_SPLIT_TILE = 14;
const PANEL_COST = 0.3;
/** Columns and rows. Five panels leave the last of six empty. */
const GRIDS = [
  [1, 1],
  [2, 1],
  [1, 2],
  [3, 1],
  [2, 2],
  [3, 2],
] as const;
const MOST_PANELS = 6;
/** More places than this could never be told apart, and joining them takes cubic time. */
const MOST_PLACES = 64;

/** The ways to cover the places with one area, with two, and so on, by joining those that lie closest. */
export function groupings(board: Board, places: readonly Box[]): Box[][] {
  if (places.length === 0) return [[wholeBoard(board)]];
  const different = [
    ...new Map(places.map((box) => [`${box.x} ${box.y} ${box.width} ${box.height}`, box])).values(),
  ];
  let areas = different.length > MOST_PLACES ? [different.reduce(union)] : different;
  const found: Box[][] = [];
  for (;;) {
    if (areas.length <= MOST_PANELS) found.push(areas);
    if (areas.length === 1) return found;
    areas = joinClosest(areas);
  }
}

function union(a: Box, b: Box): Box {
  return boundsOf([a, lastCell(a), b, lastCell(b)]);
}

function joinClosest(areas: readonly Box[]): Box[] {
  let best = { first: 0, second: 1, span: Infinity };
  for (const [second, b] of areas.entries()) {
    for (const [first, a] of areas.slice(0, second).entries()) {
      const width = Math.max(a.x + a.width, b.x + b.width) - Math.min(a.x, b.x);
      const height = Math.max(a.y + a.height, b.y + b.height) - Math.min(a.y, b.y);
      const growth = width + height - Math.max(a.width + a.height, b.width + b.height);
      if (growth < best.span) best = { first, second, span: growth };
    }
  }
  return areas
    .with(best.first, union(areas[best.first] as Box, areas[best.second] as Box))
    .toSpliced(best.second, 1);
}

/** The most readable of the groupings in this much room. */
export function bestPanels(board: Board, ways: readonly Box[][], room: Box): Panels {
  return ways
    .flatMap((areas) =>
      GRIDS.filter(([columns, rows]) => columns * rows === (areas.length === 5 ? 6 : areas.length)).map(
        ([columns, rows]) => arrange(board, areas, room, columns, rows),
      ),
    )
    .reduce((best, next) => (next.score > best.score ? next : best));
}

/** Panels keep the places' order on the board: from the top, then from the left. */
function arrange(board: Board, areas: readonly Box[], room: Box, columns: number, rows: number): Panels {
  const [width, height] = [Math.floor(room.width / columns), Math.floor(room.height / rows)];
  const downward = areas.toSorted((a, b) => a.y - b.y);
  const views = Array.from({ length: rows }, (_, row) =>
    downward
      .slice(row * columns, (row + 1) * columns)
      .sort((a, b) => a.x - b.x)
      .map((area, column) =>
        fit(board, area, { x: room.x + column * width, y: room.y + row * height, width, height }),
      ),
  ).flat();
  const smallest = Math.min(AMPLE_TILE, ...views.map(({ size }) => size));
  if (views.length > 1 && smallest < LEAST_SPLIT_TILE) return { views, score: 0 };
  return { views, score: smallest / views.length ** PANEL_COST };
}

/** The largest tiles that show the area with a margin, and as much around it as then fills the panel. */
function fit(board: Board, wanted: Box, panel: Box): View {
  const [across, down] = [panel.width - GUTTER - SPILL, panel.height - GUTTER - SPILL];
  const needed = withMargin(board, wanted);
  const size = TILE_SIZES.find((each) => needed.width * each <= across && needed.height * each <= down) ?? 1;
  const area = widen(board, needed, Math.floor(across / size), Math.floor(down / size));
  return {
    area,
    size,
    left: panel.x + GUTTER + ((across - area.width * size) >> 1),
    top: panel.y + GUTTER + ((down - area.height * size) >> 1),
  };
}
