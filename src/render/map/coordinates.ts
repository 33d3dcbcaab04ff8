import { type Cell, columnName } from "../../game/cell.ts";
import type { Piece } from "../surface.ts";
import { stampText } from "../surface.ts";
import type { TextStyle } from "../text.ts";
import { THEME } from "../theme.ts";
import { boxOf, type View } from "./view.ts";

interface CoordinateOptions {
  /** Rather than shrink below this size, labels skip columns and rows. */
  leastSize?: number;
  /** Their columns and rows stand out, and are the last to be skipped. */
  marked?: readonly Cell[];
  /** Only above and on the left. */
  twoSides?: boolean;
}

interface Label {
  /** Tiles from the view's corner. */
  offset: number;
  style: TextStyle;
}

/** The room that a label needs, in ems: for each letter along the top, and for a number down the side. */
const LETTER_WIDTH = 0.8;
const LINE_HEIGHT = 1.1;
/** Labels that skip need a clear gap, or they pass for neighbours. */
const SKIPPING_ROOM = 1.2;

/** Column letters and row numbers, in a margin `gutter` pixels wide. */
export function coordinatePieces(view: View, gutter: number, options: CoordinateOptions = {}): Piece[] {
  const { leastSize = 0, marked = [], twoSides } = options;
  const { area, size } = view;
  const map = boxOf(view, area, area.width, area.height);
  const sides = twoSides ? 1 : 2;
  const fitting = (room: number, least: number): number =>
    Math.floor(Math.max(least, Math.min(gutter * 0.62, size * 0.72, room)));
  const letterCount = columnName(area.x + area.width - 1).length;
  const letterSize = fitting((size * 1.06) / letterCount, leastSize);
  const digitRoom = (gutter * 1.2) / String(area.y + area.height).length;
  const digitSize = fitting(digitRoom, Math.min(leastSize, digitRoom * 1.2));
  const columns = chooseLabels(
    area.width,
    (letterSize * letterCount * LETTER_WIDTH) / size,
    letterSize,
    marked.map(({ x }) => x - area.x),
  );
  const rows = chooseLabels(
    area.height,
    (digitSize * LINE_HEIGHT) / size,
    digitSize,
    marked.map(({ y }) => y - area.y),
  );
  const key = `coordinates ${[gutter, size, area.x, area.y, map.x, map.y, map.width, sides, leastSize]} ${marked.map(({ x, y }) => [x, y])}`;
  return [
    ...[map.y - gutter, map.y + map.height].slice(0, sides).map(
      (top): Piece => ({
        top,
        bottom: top + gutter,
        key,
        draw(surface) {
          for (const { offset, style } of columns) {
            stampText(
              surface,
              columnName(area.x + offset),
              map.x + (offset + 0.5) * size,
              top + gutter / 2,
              style,
            );
          }
        },
      }),
    ),
    ...rows.map(({ offset, style }): Piece => {
      const middle = map.y + (offset + 0.5) * size;
      const reach = Math.max(size, digitSize) / 2;
      return {
        top: middle - reach,
        bottom: middle + reach,
        key: `${key} ${digitSize}`,
        draw(surface) {
          for (const x of [map.x - gutter / 2, map.x + map.width + gutter / 2].slice(0, sides)) {
            stampText(surface, String(area.y + offset + 1), x, middle, style);
          }
        },
      };
    }),
  ];
}

/** As many of `count` labels as fit when each needs `room` tiles: the marked ones' ends first. */
function chooseLabels(count: number, room: number, size: number, marked: readonly number[]): Label[] {
  const wanted = [...new Set(marked)].filter((offset) => offset >= 0 && offset < count).sort((a, b) => a - b);
  const apart = room <= 1 ? 1 : room * SKIPPING_ROOM;
  const chosen: number[] = [];
  for (const offset of [...wanted.slice(0, 1), ...wanted.slice(-1), ...wanted, ...Array(count).keys()]) {
    if (chosen.every((other) => Math.abs(other - offset) >= apart)) chosen.push(offset);
  }
  const plain = marked.length > 0 ? THEME.muted : THEME.soft;
  return chosen.map((offset) => ({
    offset,
    style: { size, bold: true, align: "center", color: wanted.includes(offset) ? THEME.accent : plain },
  }));
}
