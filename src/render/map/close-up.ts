import { tileAt } from "../../game/board.ts";
import { type Cell, cellName } from "../../game/cell.ts";
import { type Event, eventsOf } from "../../game/event.ts";
import { POWERUPS } from "../../game/powerups/index.ts";
import type { PlayerId } from "../../game/vocabulary.ts";
import type { Box, Canvas2D } from "../context.ts";
import { POWERUP_LOOKS } from "../powerups.ts";
import type { Scene } from "../scene.ts";
import type { Surface } from "../surface.ts";
import { type Drawing, drawOn } from "../surface.ts";
import { THEME } from "../theme.ts";
import { mapPieces } from "./map.ts";
import { outlines } from "./outline.ts";
import { landPaints, playerPaint } from "./paint.ts";
import { BEST_COLORS, stampBadge } from "./targets.ts";
import { BADGE_SHARE } from "./tile.ts";
import { boxOf, contains, ownersIn, type View } from "./view.ts";

interface Marks {
  /** They say whom each tile was taken from, and which towers rose or fell. */
  events: readonly Event[];
  /** Outlined in white. */
  changed: readonly Cell[];
  /** Outlined in the accent colour. */
  highlight?: readonly Cell[];
  /** Taken from the viewer, and outlined in red. */
  lost?: readonly Cell[];
  /** Their tops are kept clear for a number. */
  badged?: readonly Cell[];
  /** Names keep off these too. */
  avoided?: readonly Cell[];
  /** All but the changed tiles are faded. */
  faded?: boolean;
}

/** Below this tile size, a change of defense has no room for its figure. */
const LEAST_FIGURED = 40;
/** How far along its sides a taken tile keeps its former owner's colour. */
const CORNER_SHARE = 0.52;
/** A palette has shades enough for this many lands. */
const SMALL_SEASON = 24;

/** What a palette for these areas must hold. A small season's is always the same, so it is chosen only once. */
export function closeUpColors(scene: Scene, areas: readonly Box[]): Pick<Drawing, "paints" | "colors"> {
  const { state, looks } = scene;
  const paints = landPaints({ ...scene, viewer: undefined });
  const players = state.players.length <= SMALL_SEASON ? state.players : ownersIn(state, ...areas);
  return {
    paints: players.flatMap(({ id }) => paints.get(id) ?? []),
    colors: [
      ...Array.from(looks.values(), ({ color }) => color),
      ...POWERUPS.map((kind) => POWERUP_LOOKS[kind].color),
      ...BEST_COLORS,
    ],
  };
}

/** The map in view, with what happened on it. */
export function drawCloseUp(surface: Surface, scene: Scene, view: View, marks: Marks): void {
  const { events, changed, highlight = [], lost = [], badged = [], avoided = [] } = marks;
  const figures = view.size < LEAST_FIGURED ? [] : defenseChanges(scene, events, badged);
  const takings = [...lost.map((cell) => ({ cell, from: scene.viewer })), ...eventsOf(events, "taken")];
  const joined = new Set(eventsOf(events, "joined").map(({ player }) => player));
  // A newcomer's whole land is a change, and still wants its name.
  const busy = changed.filter((cell) => !joined.has(tileAt(scene.state.board, cell)?.owner ?? ""));
  const outlined = [...busy, ...takings.map(({ cell }) => cell), ...highlight, ...avoided];
  const lit = marks.faded ? changed : undefined;
  drawOn(
    surface,
    mapPieces(scene, view, { badged: [...badged, ...figures.map(({ cell }) => cell)], outlined, lit }),
  );

  for (const { cell, from } of takings) {
    if (!from || !contains(view.area, cell) || tileAt(scene.state.board, cell)?.owner === from) continue;
    stampCorner(surface, scene, view, cell, from);
  }
  const width = Math.max(3, Math.round(view.size / 11));
  drawOn(surface, [
    ...outlines(view, lost, { color: THEME.bad, width }),
    ...outlines(view, changed, { color: "#ffffff", width }),
    ...outlines(view, highlight, { color: THEME.accent, width }),
  ]);
  for (const { cell, change } of figures.filter((figure) => contains(view.area, figure.cell))) {
    const { x, y } = boxOf(view, cell);
    const height = Math.round(view.size * BADGE_SHARE) + 4;
    const [text, color] = change > 0 ? [`+${change}`, THEME.good] : [`−${-change}`, THEME.bad];
    stampBadge(surface, {
      text,
      color,
      x: x + view.size / 2,
      y: y + height / 2 - 4,
      height,
      most: view.size,
    });
  }
}

/** On tiles that still have a tower, and no number of their own. */
function defenseChanges(
  { state }: Scene,
  events: readonly Event[],
  badged: readonly Cell[],
): { cell: Cell; change: number }[] {
  const changes = new Map<string, { cell: Cell; change: number }>();
  for (const event of events) {
    if (event.type === "taken") changes.delete(cellName(event.cell));
    if (event.type !== "damaged" && event.type !== "fortified") continue;
    const { cell, before, defense } = event;
    changes.set(cellName(cell), {
      cell,
      change: (changes.get(cellName(cell))?.change ?? 0) + defense - before,
    });
  }
  for (const cell of badged) changes.delete(cellName(cell));
  return [...changes.values()].filter(({ cell, change }) => change !== 0 && tileAt(state.board, cell));
}

function stampCorner(surface: Surface, scene: Scene, view: View, cell: Cell, former: PlayerId): void {
  const { face } = playerPaint(scene, former);
  surface.stamp(boxOf(view, cell), `corner ${face}`, (context) => drawCorner(context, face, view.size));
}

/** The top left corner of a tile, folded back to the colour that it had. */
export function drawCorner(context: Canvas2D, color: string, size: number): void {
  const side = size * CORNER_SHARE;
  for (const [reach, fill] of [
    [side + Math.max(1.5, size / 20), "#000000"],
    [side, color],
  ] as const) {
    context.fillStyle = fill;
    context.beginPath();
    context.lineTo(0, 0);
    context.lineTo(reach, 0);
    context.lineTo(0, reach);
    context.fill();
  }
}
