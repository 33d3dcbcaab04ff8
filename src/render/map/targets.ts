import { type Board, tileAt } from "../../game/board.ts";
import { type Cell, rectangle, sameCell } from "../../game/cell.ts";
import { type Box, type Canvas2D, fillBox } from "../context.ts";
import type { Surface } from "../surface.ts";
import { drawText } from "../text.ts";
import { THEME } from "../theme.ts";
import { BADGE_SHARE } from "./tile.ts";
import {
  boundsOf,
  boxOf,
  centreOf,
  contains,
  isPath,
  lastCell,
  overlaps,
  type Target,
  type View,
} from "./view.ts";

interface Badge {
  text: string;
  color: string;
  /** Its centre. */
  x: number;
  y: number;
  height: number;
  /** The widest that it may be. */
  most: number;
}

/** The best zones and paths are told apart by colour, so they are drawn even where they overlap. */
export const BEST_COLORS: readonly string[] = [THEME.accent, "#7dffb0", "#ffa8f0"];
const PLAIN = "#ffffff";
/** A badge on a path of small tiles outgrows them, to stay readable on a phone. */
const LEAST_BADGE = 28;

/** The tiles on which a number stands, which must keep their tops clear. */
export function badgedCells(targets: readonly Target[]): Cell[] {
  return targets.flatMap((target) => {
    if (!target.cells?.length) return [target.cell];
    if (isPath(target)) return [];
    const middle = centreOf(target.cells);
    return Number.isInteger(middle.x) && Number.isInteger(middle.y) ? [middle] : [];
  });
}

/** Each target's number, with its zone or path. `targets` come best first. */
export function drawTargets(surface: Surface, board: Board, view: View, targets: readonly Target[]): void {
  const badges: Badge[] = [];
  const framed: Box[] = [];
  const shapes: (() => void)[] = [];
  for (const [index, target] of targets.entries()) {
    const { cell, cells = [], number } = target;
    const best = cells.length > 0 ? BEST_COLORS[index] : undefined;
    const color = best ?? PLAIN;
    const badgeAt = (at: Cell): Badge => placeBadge(board, view, at, String(number), color);
    const bounds = boundsOf(cells.length > 0 ? cells : [cell]);
    if (isPath(target)) {
      const places = [cell, ...cells.filter((at) => contains(view.area, at))].map((at) => ({
        ...badgeAt(at),
        ...pathBadge(view, at),
      }));
      badges.push(
        places.find((place) => !badges.some((other) => touch(place, other))) ?? (places[0] as Badge),
      );
      shapes.unshift(() => stampArrow(surface, view, cells, color));
      continue;
    }
    badges.push(badgeAt(cells.length > 0 ? centreOf(cells) : cell));
    if (cells.length === 0 || (!best && framed.some((other) => overlaps(other, bounds)))) continue;
    // A frame that crosses another is set farther in, so that their sides never run together.
    const depth = framed.filter((other) => overlaps(other, bounds)).length;
    framed.push(bounds);
    shapes.unshift(() => stampZone(surface, view, bounds, color, depth));
  }
  for (const draw of shapes) draw();
  for (const badge of badges.reverse()) stampBadge(surface, badge);
}

/** Large and central on an empty tile or between tiles; along the top of one with a tower or an icon. */
function placeBadge(board: Board, view: View, at: Cell, text: string, color: string): Badge {
  const { size } = view;
  const { x, y } = boxOf(view, at);
  const tile = tileAt(board, at);
  const crowded = tile && (tile.defense > 0 || tile.powerup !== null);
  const height = Math.round(size * (crowded ? BADGE_SHARE : tile ? 0.6 : 0.52));
  return {
    text,
    color,
    x: x + size / 2,
    y: y + (crowded ? 1 + height / 2 : size / 2),
    height,
    most: size - 6,
  };
}

function pathBadge(view: View, at: Cell): Pick<Badge, "y" | "height" | "most"> {
  const height = Math.max(LEAST_BADGE, Math.round(view.size * 0.6));
  return { y: boxOf(view, at).y + view.size / 2, height, most: height * 1.5 };
}

function touch(one: Badge, other: Badge): boolean {
  return Math.abs(one.x - other.x) < one.most && Math.abs(one.y - other.y) < one.height + 2;
}

export function stampBadge(surface: Surface, { text, color, x, y, height, most }: Badge): void {
  const width = Math.round(Math.min(most, height * (0.5 + 0.5 * text.length)));
  const box = {
    x: Math.round(x - width / 2) - 2,
    y: Math.round(y - height / 2) - 2,
    width: width + 4,
    height: height + 4,
  };
  surface.stamp(box, `badge ${color} ${text}`, (context) => {
    fillBox(context, { ...box, x: 0, y: 0 }, "#000000", height * 0.3 + 2);
    fillBox(context, { x: 2, y: 2, width, height }, color, height * 0.3);
    const size = Math.floor(
      Math.min(height * (height < LEAST_BADGE ? 0.95 : 0.85), (width * 1.42) / text.length),
    );
    drawText(context, text, box.width / 2, box.height / 2, {
      size,
      bold: true,
      color: "#000000",
      align: "center",
    });
  });
}

function stampZone(surface: Surface, view: View, zone: Box, color: string, depth: number): void {
  const box = boxOf(view, zone, zone.width, zone.height);
  const line = Math.max(3, Math.round(view.size / (color === PLAIN ? 22 : 8)));
  const inset = line / 2 + 2 + depth * (line + 1);
  surface.stamp(box, `zone ${color} ${line} ${depth}`, (context) => {
    context.beginPath();
    context.roundRect(inset, inset, box.width - 2 * inset, box.height - 2 * inset, view.size / 5);
    strokeCased(context, color, line);
  });
}

/** From the first cell to the last, a tile at a time, so that a few sprites serve every length. */
function stampArrow(surface: Surface, view: View, cells: readonly Cell[], color: string): void {
  if (cells.length === 1) return;
  const { size } = view;
  const [start, last] = [cells[0], cells.at(-1)] as [Cell, Cell];
  const angle = Math.atan2(last.y - start.y, last.x - start.x);
  const line = Math.max(3, Math.round(size / (color === PLAIN ? 14 : 9)));
  const bounds = boundsOf(cells);
  for (const cell of rectangle(bounds, lastCell(bounds)).filter((at) => contains(view.area, at))) {
    const [first, head] = [sameCell(cell, start), sameCell(cell, last)];
    surface.stamp(boxOf(view, cell), `arrow ${color} ${angle} ${first} ${head}`, (context) => {
      const tip = size * 0.28;
      context.translate(size / 2, size / 2);
      context.rotate(angle);
      context.beginPath();
      context.moveTo(first ? 0 : -size, 0);
      context.lineTo(head ? tip : size, 0);
      if (head) {
        context.moveTo(0, -tip);
        context.lineTo(tip, 0);
        context.lineTo(0, tip);
      }
      strokeCased(context, color, line);
    });
  }
}

function strokeCased(context: Canvas2D, color: string, width: number): void {
  context.lineCap = "round";
  context.lineJoin = "round";
  context.strokeStyle = "#000000";
  context.lineWidth = width + 4;
  context.stroke();
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke();
}
