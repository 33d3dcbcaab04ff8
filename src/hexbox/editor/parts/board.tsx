import type {
  ComponentChildren,
  JSX,
  TargetedKeyboardEvent,
  TargetedMouseEvent,
  TargetedPointerEvent,
} from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type BoardPoint, boardSize, HEX_WIDTH, hexCentre, tileAtPoint } from "../../render/geometry.ts";
import { columnOf, type HexTile, hexTileAt, rowOf } from "../../rules/hex.ts";
import { type EditorScene, fittingRadius, ScenePicture } from "./picture.tsx";
import { extendStroke, type Stroke } from "./stroke.ts";

/** Below this a tile is hard to read or to tap, so zooming in is offered. */
const SMALL_RADIUS = 22;
const ZOOMED_RADIUS = 36;
const MAX_RADIUS = 64;

const ARROWS: Record<string, [columns: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface BoardProps {
  label: string;
  scene: EditorScene;
  tiles: HexTile[];
  /** Where the keyboard enters, and what a zoomed board keeps in sight. */
  home?: HexTile;
  describe(tile: HexTile): string;
  onPick(tile: HexTile, byTouch: boolean): void;
  /** A drag has crossed these tiles. No tile comes twice in one drag. */
  onSweep?(tiles: HexTile[], isFirst: boolean): void;
  /** Leaves a finger's drag to scroll the page. */
  sweepsByMouseOnly?: boolean;
  /** When a second click on a tile counts, however soon it comes. */
  repeats?: "always" | "touch";
  /** The tile under the mouse or the keyboard's focus. */
  onPoint?(tile: HexTile | undefined): void;
  /** Buttons to stand beside it. */
  children?: ComponentChildren;
}

/** A picture that fills its room, with an unseen button on each tile for the keyboard and screen readers. */
export function BoardCanvas(props: BoardProps): JSX.Element {
  const { scene, tiles, onPick, onSweep, onPoint } = props;
  const { terrain } = scene;
  const room = useRef<HTMLDivElement>(null);
  const press = useRef<Stroke & { byTouch: boolean; isDown: boolean }>(undefined);
  const [fitting, setFitting] = useState(0);
  const [isZoomed, setZoomed] = useState(false);
  const isSmall = fitting > 0 && fitting < SMALL_RADIUS;
  const radius = isSmall && isZoomed ? ZOOMED_RADIUS : Math.min(MAX_RADIUS, fitting);
  const [isPanning, setPanning] = useState(false);
  const couldPaint = !!onSweep && !props.sweepsByMouseOnly;
  const couldPan = isSmall && isZoomed;
  const fingerPaints = couldPaint && !(couldPan && isPanning);
  const [focused, setFocused] = useState<HexTile>();
  const entry = [focused, props.home, tiles[0]].find((tile) => tile !== undefined && tiles.includes(tile));

  useLayoutEffect(() => {
    const element = room.current;
    if (!element) return undefined;
    const fit = (): void =>
      setFitting(fittingRadius(terrain, element.offsetWidth - 2, element.offsetHeight - 2));
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    return () => observer.disconnect();
  }, [terrain.columns, terrain.rows]);

  useLayoutEffect(() => {
    const element = room.current;
    if (!element || !couldPan || props.home === undefined) return;
    const { x, y } = hexCentre(terrain, props.home, radius);
    element.scrollTo(x - element.clientWidth / 2, y - element.clientHeight / 2);
  }, [props.home, couldPan]);

  const tileOn = (point: BoardPoint): HexTile | undefined => {
    const tile = tileAtPoint(terrain, point, radius);
    return tile !== undefined && tiles.includes(tile) ? tile : undefined;
  };

  const onPointerDown = (event: TargetedPointerEvent<HTMLElement>): void => {
    const at = pointOf(event);
    const byTouch = event.pointerType !== "mouse";
    // A second finger ends the stroke: two are for zooming.
    const isDown = event.isPrimary && event.button === 0 && (fingerPaints || !byTouch);
    press.current = { at, start: tileOn(at), isDrag: false, crossed: new Set(), byTouch, isDown };
  };

  const onPointerMove = (event: TargetedPointerEvent<HTMLElement>): void => {
    const stroke = press.current;
    if (event.pointerType === "mouse") onPoint?.(tileOn(pointOf(event)));
    if (stroke && event.buttons !== 1) stroke.isDown = false;
    if (!onSweep || !stroke?.isDown) return;
    const isFirst = stroke.crossed.size === 0;
    const crossed = extendStroke(stroke, pointOf(event), tileOn);
    // Followed beyond the board's edge, so that no line is drawn from where it left to where it returns.
    if (stroke.isDrag && !stroke.byTouch) event.currentTarget.setPointerCapture(event.pointerId);
    if (crossed.length > 0) onSweep(crossed, isFirst);
  };

  const onClick = (event: TargetedMouseEvent<HTMLElement>): void => {
    const stroke = press.current;
    if (event.detail === 0 || !stroke || stroke.isDrag || stroke.start === undefined) return;
    // A finger's click is moved onto the nearest button, so where it came down counts. A mouse may have slid off.
    if (stroke.byTouch || tileOn(pointOf(event)) === stroke.start) onPick(stroke.start, stroke.byTouch);
  };

  const moveFocus = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    const arrow = ARROWS[event.key];
    if (!arrow || entry === undefined) return;
    event.preventDefault();
    const [column, row] = [columnOf(entry) + arrow[0], rowOf(entry) + arrow[1]];
    // The nearest in that row, as a row may be shorter than its neighbour.
    const [next] = tiles
      .filter((tile) => rowOf(tile) === row)
      .sort((a, b) => Math.abs(a - hexTileAt(column, row)) - Math.abs(b - hexTileAt(column, row)));
    event.currentTarget.querySelector<HTMLElement>(`[data-tile="${next}"]`)?.focus();
  };

  return (
    <div class="board-frame">
      <div class="board-room" ref={room}>
        <fieldset
          class={fingerPaints ? "board paintable" : "board"}
          data-repeats={props.repeats}
          aria-label={props.label}
          onKeyDown={moveFocus}
          onFocusOut={({ currentTarget, relatedTarget }) => {
            const hasLeft = !(relatedTarget instanceof Node && currentTarget.contains(relatedTarget));
            if (hasLeft && props.home !== undefined) setFocused(undefined);
          }}
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onPointerLeave={(event) => {
            if (event.pointerType !== "mouse") return;
            onPointerMove(event);
            onPoint?.(undefined);
          }}
          // Or the browser takes a fast stroke for a fling, and spends the next tap on stopping it.
          onTouchMove={(event) => press.current?.isDrag && event.cancelable && event.preventDefault()}
          onClick={onClick}
        >
          <ScenePicture
            {...boardSize(terrain, radius)}
            draw={(pen) => radius > 0 && scene.draw(pen, radius)}
          />
          {tiles.map((tile) => {
            const { x, y } = hexCentre(terrain, tile, radius);
            const width = HEX_WIDTH * radius;
            return (
              <button
                key={tile}
                type="button"
                class="tile"
                data-tile={tile}
                aria-label={props.describe(tile)}
                tabIndex={tile === entry ? 0 : -1}
                style={`left:${x - width / 2}px;top:${y - radius}px;width:${width}px;height:${2 * radius}px`}
                onFocus={({ currentTarget }) => {
                  setFocused(tile);
                  if (currentTarget.matches(":focus-visible")) onPoint?.(tile);
                }}
                // A pointer's click is left to the board, which also knows the sides of high tiles.
                onClick={({ detail }) => detail === 0 && onPick(tile, false)}
              />
            );
          })}
        </fieldset>
      </div>
      <div class="tools">
        {props.children}
        {couldPan && couldPaint && (
          <button type="button" class="for-fingers" onClick={() => setPanning(!isPanning)}>
            {isPanning ? "Drag to paint" : "Drag to scroll"}
          </button>
        )}
        {isSmall && (
          <button type="button" onClick={() => setZoomed(!isZoomed)}>
            {isZoomed ? "Zoom out" : "Zoom in"}
          </button>
        )}
      </div>
    </div>
  );
}

function pointOf({ currentTarget, clientX, clientY }: TargetedMouseEvent<HTMLElement>): BoardPoint {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}
