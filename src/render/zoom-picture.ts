import { type Cell, cellName } from "../game/cell.ts";
import type { Event } from "../game/event.ts";
import type { Player } from "../game/state.ts";
import type { PlayerId } from "../game/vocabulary.ts";
import { plain } from "../language/markup.ts";
import type { Attachment } from "../language/message.ts";
import { allOf, commas, say, sentences, type Text } from "../language/text.ts";
import type { Locale } from "../language/wording.ts";
import { type Box, fillBox } from "./context.ts";
import { closeUpColors, drawCloseUp, drawCorner } from "./map/close-up.ts";
import { coordinatePieces } from "./map/coordinates.ts";
import { changedCells } from "./map/outline.ts";
import { FREE_PAINT, lookOf, playerPaint } from "./map/paint.ts";
import { conditionsOf, showsSpared } from "./map/protection.ts";
import { badgedCells, drawTargets } from "./map/targets.ts";
import { stampSwatch } from "./map/tile.ts";
import { areaAround, lastCell, ownersIn, shownCells, type Target } from "./map/view.ts";
import { drawingPng } from "./raster/png.ts";
import type { Scene } from "./scene.ts";
import { type Drawing, drawOn, type Surface, stampSquare, stampText } from "./surface.ts";
import { THEME } from "./theme.ts";

export interface ZoomOptions {
  focus: readonly Cell[];
  /** Their tiles are marked as the changes. */
  events?: readonly Event[];
  numbered?: readonly Target[];
  /** A bolt's path, a zone, or a charge so far. */
  highlight?: readonly Cell[];
  /** Who is looking: their land is marked as theirs. */
  viewer?: PlayerId;
  /** Tiles that the viewer has lost since their last visit. */
  lost?: readonly Cell[];
}

/** With its gutters, twice the width at which a phone shows it. */
const MAP_WIDTH = 720;
const GUTTER = 40;
/** Few, so that their sprites stay cached. */
const TILE_SIZES = [96, 72, 60, 48, 40, 32, 24, 20];
const LEAST_TILE = { plain: 16, numbered: 40 };
/** Past this, even a map with numbers falls back to small tiles. */
const MAX_MAP_SIDE = 2400;
const LEAST_COORDINATE = 18;
const KEY = { columns: 3, rows: 2, rowHeight: 44, swatch: 32 };
const MOST_NAMED_LOST = 12;

/** An entry of the key. */
interface Meaning {
  text: Text;
  bold?: boolean;
  drawSample(surface: Surface, x: number, y: number): void;
}

export async function zoomPicture(scene: Scene, options: ZoomOptions): Promise<Attachment> {
  const seen = { viewer: options.viewer, ...scene };
  const drawing = zoomDrawing(seen, options);
  return {
    name: "map.png",
    data: drawingPng(drawing),
    description: describeZoom(seen, drawing.area, options),
  };
}

export function zoomDrawing(scene: Scene, options: ZoomOptions): Drawing & { area: Box } {
  const { board } = scene.state;
  const { events = [], numbered = [], highlight, lost = [] } = options;
  const area = areaAround(board, shownCells(options));
  const badged = badgedCells(numbered);
  const view = { area, left: GUTTER, top: GUTTER, size: tileSize(area, badged.length > 0) };
  const owners = ownersIn(scene.state, area);
  const key = meaningsOf(scene, owners, lost.length > 0).slice(0, KEY.columns * KEY.rows);
  const keyRows = Math.ceil(key.length / KEY.columns);
  const width = area.width * view.size + 2 * GUTTER;
  const keyBox = {
    x: 0,
    y: area.height * view.size + 2 * GUTTER,
    width,
    height: keyRows && keyRows * KEY.rowHeight + 16,
  };
  return {
    area,
    width,
    height: keyBox.y + keyBox.height,
    ...closeUpColors(scene, [area]),
    draw(surface) {
      const avoided = numbered.flatMap(({ cells = [] }) => cells);
      drawCloseUp(surface, scene, view, {
        events,
        changed: changedCells(board, events),
        highlight,
        lost,
        badged,
        avoided,
      });
      drawOn(surface, coordinatePieces(view, GUTTER, { leastSize: LEAST_COORDINATE }));
      drawTargets(surface, board, view, numbered);
      drawKey(surface, key, keyBox, scene.locale);
    },
  };
}

function tileSize({ width, height }: Box, numbered: boolean): number {
  const roomy = Math.min(LEAST_TILE.numbered, MAX_MAP_SIDE / Math.max(width, height));
  const most = Math.max(MAP_WIDTH / width, numbered ? roomy : 0);
  return TILE_SIZES.find((size) => size <= most) ?? LEAST_TILE.plain;
}

/** The viewer comes first, even with no land in view. */
function meaningsOf(scene: Scene, owners: readonly Player[], anyLost: boolean): Meaning[] {
  const land = (id: PlayerId, text: Text): Meaning => ({
    text,
    bold: id === scene.viewer,
    drawSample: (surface, x, y) => stampSwatch(surface, playerPaint(scene, id), x, y, KEY.swatch),
  });
  const viewer = scene.state.players.find(({ id }) => id === scene.viewer);
  return [
    ...(viewer
      ? [land(viewer.id, say("pictures.zoom.key.you", { player: lookOf(scene, viewer.id).name }))]
      : []),
    ...(anyLost ? [lostMeaning(viewer ? playerPaint(scene, viewer.id).face : FREE_PAINT.face)] : []),
    ...owners
      .filter((owner) => owner !== viewer)
      .map((owner) => {
        const player = lookOf(scene, owner.id).name;
        return land(
          owner.id,
          showsSpared(scene, owner) ? say("pictures.zoom.key.spared", { player }) : player,
        );
      }),
  ];
}

function lostMeaning(color: string): Meaning {
  const side = KEY.swatch;
  return {
    text: say("pictures.zoom.key.lost"),
    drawSample: (surface, x, y) =>
      stampSquare(surface, x, y, side, `lost ${color}`, (context) => {
        fillBox(context, { x: 0, y: 0, width: side, height: side }, THEME.bad, 6);
        context.translate(4, 4);
        fillBox(context, { x: 0, y: 0, width: side - 8, height: side - 8 }, FREE_PAINT.face);
        drawCorner(context, color, side);
      }),
  };
}

/** Whose land is whose, under the map. */
function drawKey(surface: Surface, key: readonly Meaning[], box: Box, locale: Locale): void {
  surface.fill(box, THEME.panel);
  const pitch = Math.floor((box.width - GUTTER) / Math.min(KEY.columns, key.length));
  for (const [index, { text, bold, drawSample }] of key.entries()) {
    const x = GUTTER / 2 + (index % KEY.columns) * pitch;
    const middle = box.y + 8 + (Math.floor(index / KEY.columns) + 0.5) * KEY.rowHeight;
    drawSample(surface, x + KEY.swatch / 2, middle);
    stampText(surface, plain(text, locale), x + 42, middle, {
      size: 25,
      minSize: 18,
      bold,
      maxWidth: Math.min(300, pitch - 52),
    });
  }
}

function describeZoom(scene: Scene, area: Box, { numbered = [], lost = [] }: ZoomOptions): Text {
  const owners = ownersIn(scene.state, area).map((owner) => {
    const player = lookOf(scene, owner.id).name;
    const notes = [
      ...(owner.id === scene.viewer ? [say("pictures.zoom.you")] : []),
      ...conditionsOf(scene, owner),
    ];
    return notes.length > 0 ? say("pictures.zoom.owner", { player, notes: commas(...notes) }) : player;
  });
  const targets = numbered.map(({ cell, number }) =>
    say("pictures.zoom.target", { number, tile: cellName(cell) }),
  );
  return sentences(
    say("pictures.zoom.alt", { from: cellName(area), to: cellName(lastCell(area)) }),
    targets.length > 0 && say("pictures.zoom.targets", { targets: commas(...targets) }),
    lost.length > 0 && say("pictures.zoom.lost", { tiles: allOf(lost.map(cellName), MOST_NAMED_LOST) }),
    owners.length > 0 && say("pictures.zoom.owners", { players: commas(...owners) }),
  );
}
