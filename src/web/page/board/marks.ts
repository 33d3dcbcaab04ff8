import { computed } from "@preact/signals";
import { blockCells, landOf } from "../../../game/board.ts";
import type { Cell } from "../../../game/cell.ts";
import { changedCells, outlines } from "../../../render/map/outline.ts";
import { boxOf, type View } from "../../../render/map/view.ts";
import type { Surface } from "../../../render/surface.ts";
import { drawOn } from "../../../render/surface.ts";
import { THEME } from "../../../render/theme.ts";
import { chosen, intent, lit, picked } from "../state/aim.ts";
import { draftedEvents, scene } from "../state/draft.ts";
import type { Moment } from "../state/history.ts";
import { isPast, moment } from "../state/season.ts";
import { catchUp, joinBlock } from "../state/seat.ts";
import { cursor, followed, inspected } from "../state/selection.ts";

/** What the page draws over the tiles. */
interface Marks {
  /** Every other tile is faded. */
  spotlit: Cell[] | undefined;
  lit: Cell[];
  /** Outlined in this order, each in its colour. */
  outlined: [cells: Cell[], color: string][];
}

/** Where a remix happened, and whatever came with it. */
export function placeOf({ state, events, asides }: Moment): Cell[] {
  const all = [...events, ...asides.flatMap((aside) => aside.events)];
  return [...changedCells(state.board, all), ...asides.flatMap(({ vacated }) => vacated)];
}

export const marks = computed((): Marks => {
  const { board } = scene.value.state;
  const aimed = picked.value?.cells ?? chosen.value;
  const land = followed.value ? landOf(board, followed.value) : undefined;
  const drafted = changedCells(board, draftedEvents.value);
  const missed = isPast.value ? undefined : catchUp.value;
  const isQuiet = !intent.value && !land && !missed && drafted.length === 0;
  return {
    spotlit: intent.value && lit.value.length > 0 ? lit.value : land && [...land, ...lit.value],
    lit: lit.value,
    outlined: [
      [isQuiet ? placeOf(moment.value) : [], "#ffffff"],
      [missed?.atStake ?? [], THEME.accent],
      [missed?.lost ?? [], THEME.bad],
      [[...(intent.value ? aimed : drafted), ...blockCells(board, joinBlock.value ?? 0)], THEME.accent],
      [[inspected.value ?? [], cursor.value ?? []].flat(), THEME.freeze],
    ],
  };
});

export function drawMarks(surface: Surface, view: View, { lit, outlined }: Marks): void {
  const { size } = view;
  for (const cell of lit) {
    surface.stamp(boxOf(view, cell), "lit", (context) => {
      context.beginPath();
      context.roundRect(size * 0.1, size * 0.1, size * 0.8, size * 0.8, size * 0.2);
      context.fillStyle = "#ffffff30";
      context.fill();
      // Dark under light shows on land of any colour.
      for (const [share, color] of [
        [0.12, "#000000a0"],
        [0.06, "#ffffff"],
      ] as const) {
        context.lineWidth = size * share;
        context.strokeStyle = color;
        context.stroke();
      }
    });
  }
  const width = Math.round(Math.max(1.5 * devicePixelRatio, size / 10));
  for (const [cells, color] of outlined) drawOn(surface, outlines(view, cells, { color, width }));
}
