import { blockCells, landOf } from "../game/board.ts";
import { type Cell, cellName } from "../game/cell.ts";
import type { Event } from "../game/event.ts";
import { leaderboard } from "../game/state.ts";
import type { PlayerId } from "../game/vocabulary.ts";
import type { Attachment } from "../language/message.ts";
import { commas, say, sentences, type Text } from "../language/text.ts";
import { coordinatePieces } from "./map/coordinates.ts";
import { mapPieces } from "./map/map.ts";
import { changedCells, outlines } from "./map/outline.ts";
import { landPaints } from "./map/paint.ts";
import { type View, wholeBoard } from "./map/view.ts";
import { cachedPng } from "./raster/png.ts";
import type { Scene } from "./scene.ts";
import { SIDEBAR_LINES, sidebarPieces } from "./sidebar.ts";
import { describeStandings } from "./standings.ts";
import { type Drawing, drawOn, type Piece } from "./surface.ts";
import { THEME } from "./theme.ts";

export interface BoardOptions {
  /** Their tiles are marked as the changes. */
  events?: readonly Event[];
  /** A short line for the sidebar. */
  note?: Text;
  highlightBlock?: number;
  /** Their land is marked, and their row is in the sidebar whatever their rank. */
  viewer?: PlayerId;
  /** Only what differs from this season's last picture is drawn. It changes no pixel. */
  seasonId?: number;
}

/** The standard board comes to 28 pixels a tile. */
const MAP_ROOM = { width: 1300, height: 860 };
const TILE_SIZES = { least: 18, most: 72 };
/** The sidebar's line height. From `least` to `usual` it matches the tile, so that a row lies in one strip. */
const LINES = { least: 24, usual: 28, roomy: 38 };
const NAMED_CHANGES = 12;

export async function boardPicture(scene: Scene, options: BoardOptions = {}): Promise<Attachment> {
  const seen = { viewer: options.viewer, ...scene };
  const drawing = boardDrawing(seen, options);
  const series = [options.seasonId, seen.locale, seen.viewer].join();
  return {
    name: `remix-${scene.state.remix}.png`,
    data: await cachedPng(drawing, series, drawing.view.top, drawing.view.size),
    description: describeBoard(scene, changedCells(scene.state.board, options.events ?? [])),
  };
}

export function boardDrawing(scene: Scene, options: BoardOptions): Drawing & { view: View; pieces: Piece[] } {
  const { board } = scene.state;
  const fitting = Math.floor(Math.min(MAP_ROOM.width / board.width, MAP_ROOM.height / board.height));
  const size = Math.max(TILE_SIZES.least, Math.min(TILE_SIZES.most, fitting));
  const mapWidth = board.width * size;
  const mapHeight = board.height * size;
  const roomy = size > LINES.roomy;
  const gutter = roomy ? LINES.roomy : Math.max(LINES.least, Math.min(LINES.usual, size));
  const line = Math.max(gutter, Math.round(Math.min(mapWidth / 64, mapHeight / 32)));
  const height = Math.max(mapHeight + 2 * gutter, SIDEBAR_LINES.leastTall * line);
  const view = { area: wholeBoard(board), left: gutter, top: Math.floor((height - mapHeight) / 2), size };
  const sidebar = { x: mapWidth + 2 * gutter, y: 0, width: SIDEBAR_LINES.wide * line, height };

  const { events = [], note, highlightBlock } = options;
  const width = Math.round(Math.min(size / 3, line / 4.5));
  const highlighted = highlightBlock === undefined ? [] : blockCells(board, highlightBlock);
  const own = scene.viewer === undefined ? [] : landOf(board, scene.viewer);
  const pieces = [
    ...mapPieces(scene, view, { highlightBlock }),
    ...outlines(view, changedCells(board, events), { width, color: "#ffffff" }),
    ...outlines(view, [...own, ...highlighted], { width, color: THEME.accent }),
    ...coordinatePieces(view, gutter),
    ...sidebarPieces(scene, sidebar, note),
  ];
  const paints = [...landPaints(scene).values()];
  return {
    width: sidebar.x + sidebar.width,
    height,
    paints,
    pieces,
    view,
    draw: (surface) => drawOn(surface, pieces),
  };
}

function describeBoard(scene: Scene, changed: readonly Cell[]): Text {
  const { title, state } = scene;
  const { width, height } = state.board;
  const names = [...new Set(changed.map(cellName))];
  const tiles =
    names.length > NAMED_CHANGES ? say("common.tiles", { count: names.length }) : commas(...names);
  return sentences(
    say("pictures.board.alt", { title, width, height, remix: state.remix }),
    names.length > 0 && say("pictures.board.changed", { tiles }),
    describeStandings(scene, leaderboard(state).slice(0, 10)),
  );
}
