import type { Canvas2D } from "../../render/context.ts";
import { drawText, type TextStyle } from "../../render/text.ts";
import { type BoardPoint, hexCorners } from "./geometry.ts";

/** The part of a 2D context that the board needs. A browser's and @napi-rs/canvas's both fit. */
export interface Pen {
  fillStyle: string | object;
  strokeStyle: string | object;
  lineWidth: number;
  lineJoin: string;
  lineCap: string;
  globalAlpha: number;
  font: string;
  textAlign: string;
  textBaseline: string;
  beginPath(): void;
  closePath(): void;
  lineTo(x: number, y: number): void;
  arc(x: number, y: number, radius: number, from: number, to: number): void;
  roundRect(x: number, y: number, width: number, height: number, radius: number): void;
  fill(): void;
  stroke(): void;
  fillText(text: string, x: number, y: number): void;
  measureText(text: string): { width: number };
}

export interface PenStyle {
  fill?: string;
  stroke?: string;
  width?: number;
  /** Of the fill alone. */
  opacity?: number;
}

export function polyline(pen: Pen, points: readonly BoardPoint[], paint: PenStyle): void {
  trace(pen, points);
  finish(pen, paint);
}

export function polygon(pen: Pen, points: readonly BoardPoint[], paint: PenStyle): void {
  trace(pen, points);
  pen.closePath();
  finish(pen, paint);
}

export function hexagon(pen: Pen, centre: BoardPoint, radius: number, paint: PenStyle): void {
  polygon(pen, hexCorners(centre, radius), paint);
}

export function disc(pen: Pen, { x, y }: BoardPoint, radius: number, paint: PenStyle): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  finish(pen, paint);
}

export function box(
  pen: Pen,
  { x, y }: BoardPoint,
  width: number,
  height: number,
  corner: number,
  paint: PenStyle,
): void {
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, corner);
  finish(pen, paint);
}

/** One line of text, centred on a point unless the style says otherwise. */
export function write(pen: Pen, text: string, { x, y }: BoardPoint, style: TextStyle): void {
  // `drawText` uses nothing of a context that a pen lacks.
  drawText(pen as Canvas2D, text, x, y, { align: "center", ...style });
}

/** A number with its sign, as a badge shows it. */
export function signedFigure(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** `point`, moved by a number of radii. */
export function beside(point: BoardPoint, radius: number, right: number, down: number): BoardPoint {
  return { x: point.x + right * radius, y: point.y + down * radius };
}

function trace(pen: Pen, points: readonly BoardPoint[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

function finish(pen: Pen, { fill, stroke, width = 1, opacity = 1 }: PenStyle): void {
  if (fill) {
    pen.fillStyle = fill;
    pen.globalAlpha = opacity;
    pen.fill();
    pen.globalAlpha = 1;
  }
  if (stroke) {
    pen.strokeStyle = stroke;
    pen.lineWidth = width;
    pen.lineJoin = "round";
    pen.lineCap = "round";
    pen.stroke();
  }
}
