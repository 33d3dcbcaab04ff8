import { leaderboard } from "../../game/state.ts";
import type { PlayerId } from "../../game/vocabulary.ts";
import { plain } from "../../language/markup.ts";
import { say } from "../../language/text.ts";
import { type Box, type Canvas2D, fillBox } from "../context.ts";
import { playerPaint } from "../map/paint.ts";
import { drawSwatch } from "../map/tile.ts";
import type { Scene } from "../scene.ts";
import { drawText } from "../text.ts";
import { THEME } from "../theme.ts";

/** Everyone's size after a remix, in joining order; whoever had not joined is left off the end. */
export interface Sample {
  remix: number;
  sizes: readonly number[];
}

const LEADERS = 5;
const SWATCH = 30;
const KEY_LENGTH = 56;
const AXIS = { size: 24, color: THEME.muted };

/** Size over time. The leaders' lines are bold, and end in their marks. The viewer's is bolder, edged in white, and on top. */
export function drawChart(context: Canvas2D, scene: Scene, history: readonly Sample[], box: Box): void {
  const { locale } = scene;
  const { players, remix } = scene.state;
  const now = { remix, sizes: players.map(({ size }) => size) };
  const samples = [...history.filter((sample) => sample.remix < remix), now];
  const first = samples[0]?.remix ?? 0;
  const largest = samples.reduce((most, { sizes }) => Math.max(most, ...sizes), 1);
  const step = roundStep(largest / 8);
  const ceiling = Math.ceil(largest / step) * step;
  const plot = { x: box.x + 96, y: box.y + 68, width: box.width - 164, height: box.height - 124 };
  const bottom = plot.y + plot.height;
  const xOf = (at: number): number => plot.x + (plot.width * (at - first)) / (remix - first);
  const yOf = (size: number): number => bottom - (plot.height * size) / ceiling;

  drawText(context, plain(say("cards.chart.heading"), locale), box.x + 24, box.y + 30, {
    ...AXIS,
    size: 20,
    bold: true,
  });
  for (let size = 0; size <= ceiling; size += step) {
    fillBox(context, { ...plot, y: Math.round(yOf(size)), height: 2 }, THEME.line);
    drawText(context, String(size), plot.x - 12, yOf(size), { ...AXIS, align: "right" });
  }
  drawText(context, plain(say("pictures.remix", { remix: first }), locale), plot.x, bottom + 30, AXIS);
  drawText(context, plain(say("cards.chart.last", { remix }), locale), plot.x + plot.width, bottom + 30, {
    ...AXIS,
    align: "right",
  });

  const standings = leaderboard(scene.state);
  context.lineJoin = "round";
  context.lineCap = "round";
  const trace = (id: PlayerId): void => {
    const place = players.findIndex((player) => player.id === id);
    context.beginPath();
    for (const sample of samples) {
      const size = sample.sizes[place];
      if (size !== undefined) context.lineTo(xOf(sample.remix), yOf(size));
    }
  };
  const stroke = (color: string, width: number): void => {
    context.strokeStyle = color;
    context.lineWidth = width;
    context.stroke();
  };
  for (const [index, { id }] of [...standings.entries()].reverse()) {
    trace(id);
    stroke(playerPaint(scene, id).face + (index < LEADERS ? "ff" : "59"), index < LEADERS ? 5 : 2.5);
  }
  const viewer = standings.find(({ id }) => id === scene.viewer);
  if (viewer) {
    trace(viewer.id);
    stroke(THEME.panel, 19);
    stroke(THEME.text, 13);
    stroke(playerPaint(scene, viewer.id).face, 7);
    drawKey(context, scene, viewer.id, plot.x + plot.width, box.y + 30);
  }

  const marked = standings.filter((standing, index) => index < LEADERS || standing === viewer);
  let above = -Infinity;
  for (const [index, { id, size }] of marked.entries()) {
    const lowest = bottom - (marked.length - 1 - index) * (SWATCH + 2);
    above = Math.min(lowest, Math.max(yOf(size), above + SWATCH + 2));
    drawSwatch(
      context,
      playerPaint(scene, id),
      plot.x + plot.width + 14,
      Math.round(above - SWATCH / 2),
      SWATCH,
    );
  }
}

/** Says whose the edged line is. It ends at `right`. */
function drawKey(context: Canvas2D, scene: Scene, viewer: PlayerId, right: number, y: number): void {
  const x = right - KEY_LENGTH;
  fillBox(context, { x, y: y - 7, width: KEY_LENGTH, height: 14 }, THEME.text);
  fillBox(context, { x: x + 3, y: y - 4, width: KEY_LENGTH - 6, height: 8 }, playerPaint(scene, viewer).face);
  const style = { ...AXIS, color: THEME.text, bold: true, align: "right" } as const;
  drawText(context, plain(say("cards.chart.you"), scene.locale), x - 12, y, style);
}

/** The least of 1, 2, 5, 10, 20… that is no smaller. */
function roundStep(rough: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(rough)));
  return power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
}
