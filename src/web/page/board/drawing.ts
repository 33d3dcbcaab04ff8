import { effect } from "@preact/signals";
import type { State } from "../../../game/state.ts";
import type { Box } from "../../../render/context.ts";
import { mapFaces } from "../../../render/map/map.ts";
import { type View, wholeBoard } from "../../../render/map/view.ts";
import { drawOn } from "../../../render/surface.ts";
import { scene } from "../state/draft.ts";
import { moment } from "../state/season.ts";
import { camera, moving, onPixel, RULER, room } from "./camera.ts";
import { drawMarks, marks } from "./marks.ts";
import { Patches, stampsByTile } from "./patches.ts";
import { addRulers } from "./rulers.ts";

/** During a pinch the drawing is stretched or shrunk up to this many times before it is drawn again. */
const MAX_STRETCH = 2;
/** Names keep off marked tiles, but not off a whole block of them. */
const MAX_AVOIDED = 20;

let patches: Patches | undefined;

/** The board's tiles on the screen: at least one. */
function visibleArea(): Box {
  const { board } = scene.value.state;
  const { x, y, k } = camera.value;
  const span = (origin: number, screen: number, tiles: number): [start: number, length: number] => {
    const start = Math.max(0, Math.min(tiles - 1, Math.floor((RULER - origin) / k)));
    return [start, Math.max(1, Math.min(tiles, Math.ceil((screen - origin) / k)) - start)];
  };
  const [left, width] = span(x, room.value.width, board.width);
  const [top, height] = span(y, room.value.height, board.height);
  return { x: left, y: top, width, height };
}

function viewOf(area: Box, size: number): View {
  return { area, left: area.x * size, top: area.y * size, size };
}

/** `named` is false for tiles that a drag uncovers, so that names don't jump about under the finger. */
function drawArea(patches: Patches, area: Box, round: number, named: boolean): void {
  const { size } = patches;
  const view = viewOf(area, size);
  const { lit, spotlit, outlined } = marks.value;
  const { faces, labels } = mapFaces(scene.value, view, {
    lit: spotlit,
    outlined: [...lit, ...outlined.flatMap(([cells]) => (cells.length > MAX_AVOIDED ? [] : cells))],
  });
  // A mark just out of sight may reach in.
  const whole = viewOf(wholeBoard(scene.value.state.board), size);
  const covers = stampsByTile(size, (surface) => {
    if (named) drawOn(surface, labels);
    drawMarks(surface, whole, marks.value);
  });
  const [left, top] = [area.x === 0 ? 1 : 0, area.y === 0 ? 1 : 0];
  const [right, bottom] = [
    area.x + area.width === whole.area.width ? 1 : 0,
    area.y + area.height === whole.area.height ? 1 : 0,
  ];
  const withRim = {
    x: area.x - left,
    y: area.y - top,
    width: area.width + left + right,
    height: area.height + top + bottom,
  };
  patches.draw(withRim, round, (x, y) => faces[y - area.y]?.[x - area.x], covers);
}

/** Makes the sprites of what is in sight at another remix, without showing it. */
export function prepareTiles(state: State): void {
  if (!patches?.fits(state.board)) return;
  const view = viewOf(visibleArea(), patches.size);
  const { faces, labels } = mapFaces({ ...scene.value, state, now: state.latest?.at }, view);
  const covers = stampsByTile(view.size, (surface) => drawOn(surface, labels));
  patches.sprites.prepare(
    faces.flat(),
    [...covers.values()].flatMap(({ stamps }) => stamps),
  );
}

/** Keeps the board and its rulers drawn in `element`, at most once a frame. */
export function startDrawing(element: HTMLElement): void {
  const placeRulers = addRulers(element);
  let round = 0;
  let drawn: Partial<Record<"scene" | "marks" | "moving" | "area" | "place", unknown>> = {};

  function frame(): void {
    const { x, y, k } = camera.value;
    const { board } = scene.value.state;
    const size = Math.max(1, Math.round(k * devicePixelRatio));
    const stretch = patches ? Math.max(size / patches.size, patches.size / size) : Number.POSITIVE_INFINITY;
    if (!patches || stretch > (moving.value ? MAX_STRETCH : 1) || !patches.fits(board)) {
      patches?.element.remove();
      patches = new Patches(size, board);
      element.prepend(patches.element);
      drawn = {};
    }
    const visible = visibleArea();
    // A drag draws each patch whole as it comes into sight, so that most of its frames draw nothing.
    const area = moving.value ? patches.around(visible) : visible;
    const present = {
      scene: scene.value,
      marks: marks.value,
      moving: moving.value,
      area: JSON.stringify(area),
      place: JSON.stringify([camera.value, room.value]),
    };
    const differs = (...keys: (keyof typeof present)[]): boolean =>
      keys.some((key) => present[key] !== drawn[key]);
    if (differs("scene", "marks") || (!moving.value && differs("moving", "area")))
      drawArea(patches, area, ++round, true);
    else if (differs("area")) drawArea(patches, area, round, false);
    if (differs("place")) {
      patches.element.style.transform = `translate(${onPixel(x)}px, ${onPixel(y)}px) scale(${k / patches.size})`;
      placeRulers();
    }
    drawn = present;
    element.dataset.remix = String(moment.value.state.remix);
  }

  let isDue = false;
  effect(() => {
    void [scene.value, marks.value, camera.value, room.value, moving.value];
    if (isDue) return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      frame();
    });
  });
}
