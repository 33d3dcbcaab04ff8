import { type Box, type Canvas2D, fillBox } from "./context.ts";
import type { Paint } from "./map/paint.ts";
import { drawText, type TextStyle, WIDEST_LETTER, widestOf } from "./text.ts";

/** What maps are drawn on: a canvas, or something quicker that keeps each stamp. Boxes are in whole pixels. */
export interface Surface {
  /** `color` is `#rrggbb`. */
  fill(box: Box, color: string): void;
  /** `draw` starts from (0, 0) and is cut to the box. Stamps of one size and key must draw the same pixels. */
  stamp(box: Box, key: string, draw: (context: Canvas2D) => void): void;
}

/** Part of a picture. Pieces are drawn in order, later ones on top. */
export interface Piece {
  /** It draws nothing above `top`, or from `bottom` down. */
  top: number;
  bottom: number;
  /** Two pieces with one key and one `top` must draw the same pixels. */
  key: string;
  draw(surface: Surface): void;
}

/** A picture of a map, before it has pixels. It is drawn on the background. */
export interface Drawing {
  width: number;
  height: number;
  /** The lands whose tiles it shows, from which its palette is chosen. */
  paints: readonly Paint[];
  /** Any other colours that should come out well. */
  colors?: readonly string[];
  draw(surface: Surface): void;
}

export function drawOn(surface: Surface, pieces: readonly Piece[]): void {
  for (const piece of pieces) piece.draw(surface);
}

export function canvasSurface(context: Canvas2D): Surface {
  return {
    fill: (box, color) => fillBox(context, box, color),
    stamp({ x, y, width, height }, _, draw) {
      context.save();
      context.translate(x, y);
      context.beginPath();
      context.rect(0, 0, width, height);
      context.clip();
      draw(context);
      context.restore();
    },
  };
}

/** In ems: accents reach no farther from the middle of a line. */
const LINE_REACH = 0.85;
/** For letters that lean out of their advance. */
const OVERHANG = 2;

/** `drawText` as a stamp. Anyone's own text needs a `maxWidth`. */
export function stampText(surface: Surface, text: string, x: number, y: number, style: TextStyle): void {
  const { size, bold, color, align = "left", maxWidth, minSize } = style;
  const most = widestOf(text, size);
  const room = 2 * Math.ceil(Math.min(most, maxWidth ?? text.length * size * WIDEST_LETTER) / 2);
  const anchor = OVERHANG + { left: 0, center: room / 2, right: room }[align];
  const reach = Math.ceil(size * LINE_REACH);
  if (text === "" || room <= 0) return;
  surface.stamp(
    { x: Math.round(x) - anchor, y: Math.round(y) - reach, width: room + 2 * OVERHANG, height: 2 * reach },
    `text ${size} ${minSize} ${maxWidth} ${bold} ${color} ${align} ${text}`,
    (context) => drawText(context, text, anchor, reach, style),
  );
}

/** A stamp `side` pixels square, centred on `x`, `y`. */
export function stampSquare(
  surface: Surface,
  x: number,
  y: number,
  side: number,
  key: string,
  draw: (context: Canvas2D) => void,
): void {
  const box = { x: Math.round(x - side / 2), y: Math.round(y - side / 2), width: side, height: side };
  surface.stamp(box, key, draw);
}

/** A line `width` pixels thick, just outside the box. */
export function fillFrame(surface: Surface, box: Box, width: number, color: string): void {
  const across = { x: box.x - width, width: box.width + 2 * width, height: width };
  surface.fill({ ...across, y: box.y - width }, color);
  surface.fill({ ...across, y: box.y + box.height }, color);
  surface.fill({ ...box, x: box.x - width, width }, color);
  surface.fill({ ...box, x: box.x + box.width, width }, color);
}
