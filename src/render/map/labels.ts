import { sealedBlocks } from "../../game/board.ts";
import type { Cell } from "../../game/cell.ts";
import { BLOCK_SIDE } from "../../game/vocabulary.ts";
import { plain } from "../../language/markup.ts";
import { say } from "../../language/text.ts";
import { type Box, type Canvas2D, fillBox } from "../context.ts";
import type { Scene } from "../scene.ts";
import type { Piece } from "../surface.ts";
import { drawText, textWidth } from "../text.ts";
import { THEME } from "../theme.ts";
import { lookOf, type Paint } from "./paint.ts";
import { thawTexts } from "./protection.ts";
import { drawShape, SNOWFLAKE } from "./symbols.ts";
import type { Face } from "./terrain.ts";
import { boxOf, centreOf, type View } from "./view.ts";

/** Tiles side by side with nothing on them, where a label hides nothing. */
interface Clearing {
  start: Cell;
  faces: Face[];
}

interface Land {
  cells: Cell[];
  clearings: Clearing[];
}

const LABEL_TILES = 5;
const MIN_NAME_TILES = 3;
const MIN_THAW_TILES = 2;
const YOU_TILES = 2;

/** Names, thaw labels and the viewer's "YOU". The faces that they lie on are made bare. */
export function landLabels(
  scene: Scene,
  view: View,
  faces: Face[][],
  paints: ReadonlyMap<string, Paint>,
  avoided: ReadonlySet<Face>,
): Piece[] {
  const lands = surveyLands(view.area, faces, avoided);
  return scene.state.players.flatMap((player) => {
    const { id } = player;
    const paint = paints.get(id);
    const land = paint && lands.get(paint);
    if (!land) return [];
    const pieces: Piece[] = [];
    const centre = centreOf(land.cells);
    if (id === scene.viewer) {
      const box = takeClearing(view, land, centre, 1, YOU_TILES) ?? onSeam(view, land, centre);
      const you = plain(say("map.you"), scene.locale);
      pieces.push(piece(box, `you ${you}`, (context, own) => drawYou(context, own, you)));
    }
    const thaw = thawTexts(scene, player).map((text) => plain(text, scene.locale));
    if (thaw.length > 0) {
      const box = takeClearing(view, land, centre, MIN_THAW_TILES) ?? onSeam(view, land, centre);
      pieces.push(piece(box, `thaw ${thaw}`, (context, own) => drawThaw(context, own, thaw)));
    }
    // A diagram's players have no names.
    const name = id === scene.viewer || scene.looks.get(id)?.name === "" ? "" : lookOf(scene, id).name;
    const box = name && takeClearing(view, land, centre, MIN_NAME_TILES, 1 + Math.ceil(name.length / 2));
    if (box)
      pieces.push(
        piece(box, `name ${paint.ink} ${name}`, (context, own) => drawName(context, own, name, paint.ink)),
      );
    return pieces;
  });
}

/** One stamp, whose `draw` is given its own box. */
function piece(box: Box, key: string, draw: (context: Canvas2D, box: Box) => void): Piece {
  return {
    top: box.y,
    bottom: box.y + box.height,
    key: `${box.x} ${box.width} ${box.height} ${key}`,
    draw: (surface) => surface.stamp(box, key, (context) => draw(context, { ...box, x: 0, y: 0 })),
  };
}

function surveyLands(area: Box, faces: Face[][], avoided: ReadonlySet<Face>): Map<Paint, Land> {
  const lands = new Map<Paint, Land>();
  faces.forEach((row, down) => {
    let clearing: Clearing | undefined;
    row.forEach((face, across) => {
      const clear = face.defense === 0 && !face.powerup && !face.badged && !avoided.has(face);
      if (!clear || clearing?.faces[0]?.paint !== face.paint) clearing = undefined;
      if (!face.paint.mark) return;
      const land = lands.get(face.paint) ?? { cells: [], clearings: [] };
      const cell = { x: area.x + across, y: area.y + down };
      if (land.cells.push(cell) === 1) lands.set(face.paint, land);
      if (clear && !clearing) {
        clearing = { start: cell, faces: [] };
        land.clearings.push(clearing);
      }
      clearing?.faces.push(face);
    });
  });
  return lands;
}

/** Uses up the best place for a label: long enough first, then central. */
function takeClearing(
  view: View,
  land: Land,
  centre: Cell,
  least: number,
  wanted = LABEL_TILES,
): Box | undefined {
  let best: { clearing: Clearing; skip: number; length: number; score: number } | undefined;
  for (const clearing of land.clearings) {
    const { start, faces } = clearing;
    if (faces.length < Math.min(least, wanted)) continue;
    const needed = Math.min(faces.length, wanted, LABEL_TILES);
    const from = Math.round(centre.x - start.x - needed / 2);
    // One tile more, where that lets the label be centred.
    const length = Math.min(faces.length, Math.max(needed, Math.round(2 * (centre.x - start.x - from)) + 1));
    const skip = Math.max(0, Math.min(faces.length - length, from));
    const score = 3 * needed - Math.hypot(start.x + skip + (length - 1) / 2 - centre.x, start.y - centre.y);
    if (!best || score > best.score) best = { clearing, skip, length, score };
  }
  if (!best) return undefined;
  const { clearing, skip, length } = best;
  land.clearings.splice(land.clearings.indexOf(clearing), 1);
  for (const face of clearing.faces.slice(skip, skip + length)) face.bare = true;
  return boxOf(view, { x: clearing.start.x + skip, y: clearing.start.y }, length);
}

/** For land with no clearing: a small label along the top of its most central tile. */
function onSeam(view: View, land: Land, centre: Cell): Box {
  const away = ({ x, y }: Cell): number => Math.hypot(x - centre.x, y - centre.y);
  const { x, y, width } = boxOf(
    view,
    land.cells.reduce((a, b) => (away(b) < away(a) ? b : a)),
  );
  const height = Math.round(width * 0.55);
  return {
    x: x - Math.round(width / 4),
    y: Math.max(view.top, y - Math.round(height * 0.2)),
    width: Math.round(width * 1.5),
    height,
  };
}

function drawName(context: Canvas2D, { x, y, width, height }: Box, name: string, color: string): void {
  drawText(context, name, x + width / 2, y + height / 2, {
    size: Math.round(Math.min(height * 0.72, 18 + height * 0.3)),
    minSize: Math.round(height * 0.45),
    maxWidth: width - height * 0.4,
    bold: true,
    align: "center",
    color,
  });
}

function drawYou(context: Canvas2D, box: Box, you: string): void {
  const width = Math.min(box.width - 2, Math.round(box.height * 1.7));
  const height = Math.round(Math.min(box.height - 2, width * 0.44));
  const pill = { x: (box.width - width) / 2, y: (box.height - height) / 2, width, height };
  fillBox(context, pill, THEME.background, height / 2);
  drawText(context, you, box.width / 2, box.height / 2, {
    size: Math.round(height * 0.72),
    minSize: 5,
    maxWidth: width - height / 4,
    bold: true,
    align: "center",
  });
}

/** The first of `texts` that fits at nearly full size, or else the last. */
function drawThaw(context: Canvas2D, box: Box, texts: readonly string[]): void {
  const height = Math.round(box.height * 0.76);
  const maxWidth = box.width - height * 1.5;
  const style = {
    size: Math.round(height * 0.66),
    minSize: 5,
    maxWidth,
    bold: true,
    color: THEME.background,
  };
  const text = texts.find((each) => textWidth(context, each, style) * 0.7 <= maxWidth) ?? texts.at(-1) ?? "";
  const width = Math.min(maxWidth, textWidth(context, text, style)) + height * 1.35;
  const x = box.x + (box.width - width) / 2;
  const middle = box.y + box.height / 2;
  fillBox(context, { x, y: middle - height / 2, width, height }, "#ffffff", height / 2);
  drawShape(context, SNOWFLAKE, x + height * 0.55, middle, height * 0.6, "#0a7fa3");
  drawText(context, text, x + height, middle, style);
}

/** Each number stands in the rows above or below its block's powerups, whichever show more. A dealt block has a name instead. */
export function blockNumbers(
  { state: { board }, dealt = [] }: Scene,
  view: View,
  highlighted?: number,
): Piece[] {
  const names = new Map(dealt.map(({ block, name }) => [block, name]));
  return sealedBlocks(board).flatMap((block) => {
    const { x, y } = board.blocks[block - 1] as Cell;
    const upper = overlap({ x, y, width: BLOCK_SIDE, height: 2 }, view.area);
    const lower = overlap({ x, y: y + BLOCK_SIDE - 2, width: BLOCK_SIDE, height: 2 }, view.area);
    const shown = lower.height > upper.height ? lower : upper;
    if (shown.width <= 0 || shown.height <= 0) return [];
    const box = boxOf(view, shown, shown.width, shown.height);
    const name = names.get(block);
    if (name !== undefined && shown.width < MIN_NAME_TILES) return [];
    if (name !== undefined)
      return piece(box, `dealt ${name}`, (context, own) => drawKeptFor(context, own, name, view.size));
    const size = Math.round(
      Math.min(box.height * 0.8, (box.width * 1.1) / Math.max(2, String(block).length)),
    );
    const color = block === highlighted ? THEME.accent : THEME.muted;
    const middle = box.height * (shown === upper ? 0.55 : 0.45);
    return piece(box, `block ${block} ${color} ${middle}`, (context) =>
      drawText(context, String(block), box.width / 2, middle, {
        size,
        color,
        bold: true,
        align: "center",
      }),
    );
  });
}

function drawKeptFor(context: Canvas2D, { width, height }: Box, name: string, tile: number): void {
  drawText(context, name, width / 2, height / 2, {
    size: Math.round(Math.min(height * 0.8, tile * 1.2)),
    minSize: Math.round(tile * 0.7),
    maxWidth: width - tile / 2,
    bold: true,
    align: "center",
  });
}

function overlap(a: Box, b: Box): Box {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}
