import { type Board, blockCells } from "../../game/board.ts";
import { type Cell, rectangle } from "../../game/cell.ts";
import type { Event } from "../../game/event.ts";
import { type Canvas2D, fillBox } from "../context.ts";
import type { Piece } from "../surface.ts";
import { boxOf, contains, type View } from "./view.ts";

interface OutlineStyle {
  color: string;
  /** In pixels, outside the tiles, so that nothing on them is hidden. It reaches at most a tile. */
  width: number;
}

const AROUND = rectangle({ x: -1, y: -1 }, { x: 1, y: 1 });
const ITSELF = 1 << 4;

/** The tiles that look different after these events. */
export function changedCells(board: Board, events: readonly Event[]): Cell[] {
  return events.flatMap((event) => {
    if (event.type === "joined") return blockCells(board, event.block);
    if (event.type === "opened") return event.blocks.flatMap((block) => blockCells(board, block));
    if (event.type === "assigned") return rectangle(event.from, event.to);
    if (event.type === "relocated") return [event.cell, event.to];
    return "cell" in event ? [event.cell] : [];
  });
}

/** A line around each patch of cells. It is stamped on the tiles that touch the patch, a piece a row. */
export function outlines(view: View, cells: readonly Cell[], style: OutlineStyle): Piece[] {
  /** By row and column: which of the nine cells around a tile are outlined. */
  const rows = new Map<number, Map<number, number>>();
  for (const cell of cells.filter((each) => contains(view.area, each))) {
    for (const [bit, { x, y }] of AROUND.entries()) {
      const row = rows.get(cell.y - y) ?? new Map<number, number>();
      rows.set(cell.y - y, row.set(cell.x - x, (row.get(cell.x - x) ?? 0) | (1 << bit)));
    }
  }
  const look = `outline ${style.color} ${style.width}`;
  return Array.from(rows, ([y, row]) => {
    const touching = [...row].filter(([, around]) => !(around & ITSELF));
    const { x: left, y: top } = boxOf(view, { x: 0, y });
    return {
      top,
      bottom: top + view.size,
      key: `${look} ${left} ${view.size} ${touching}`,
      draw(surface) {
        for (const [x, around] of touching) {
          surface.stamp(boxOf(view, { x, y }), `${look} ${around}`, (context) =>
            drawOutline(context, around, view.size, style),
          );
        }
      },
    };
  });
}

function drawOutline(context: Canvas2D, around: number, size: number, { color, width }: OutlineStyle): void {
  const cased = Math.min(size, width + Math.max(1, Math.round(width * 0.4)));
  for (const [reach, fill] of [
    [cased, "#000000"],
    [Math.min(width, cased - 1), color],
  ] as const) {
    const side = size + 2 * reach;
    for (const { x, y } of AROUND.filter((_, bit) => around & (1 << bit))) {
      fillBox(context, { x: x * size - reach, y: y * size - reach, width: side, height: side }, fill, reach);
    }
  }
}
