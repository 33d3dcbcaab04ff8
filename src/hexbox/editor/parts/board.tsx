import type { ComponentChildren, JSX, TargetedKeyboardEvent, TargetedMouseEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { boardSize, centreOf, HEX_WIDTH, tileAtPoint } from "../../render/geometry.ts";
import { columnOf, rowOf, type Tile, tileAt } from "../../rules/hex.ts";
import { fittingRadius, Picture, type Scene } from "./picture.tsx";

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
  scene: Scene;
  tiles: Tile[];
  /** Where the keyboard enters. Default: where it last was. */
  home?: Tile;
  describe(tile: Tile): string;
  onPick(tile: Tile, byTouch: boolean): void;
  /** The mouse was dragged from `start` onto `tile`; `start` gets a call too. Fingers scroll instead. */
  onSweep?(tile: Tile, start: Tile): void;
  /** The tile under the mouse or the keyboard's focus. */
  onPoint?(tile: Tile | undefined): void;
  /** Buttons to stand beside it. */
  children?: ComponentChildren;
}

/** A picture that fills its room, with an unseen button on each tile for the keyboard and screen readers. */
export function Board(props: BoardProps): JSX.Element {
  const { scene, tiles, onPick, onSweep, onPoint } = props;
  const { terrain } = scene;
  const room = useRef<HTMLDivElement>(null);
  const press = useRef<{ start?: Tile; last?: Tile; byTouch: boolean }>({ byTouch: false });
  const [fitting, setFitting] = useState(0);
  const [isZoomed, setZoomed] = useState(false);
  const isSmall = fitting > 0 && fitting < SMALL_RADIUS;
  const radius = isSmall && isZoomed ? ZOOMED_RADIUS : Math.min(MAX_RADIUS, fitting);
  const [focused, setFocused] = useState<Tile>();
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

  const tileUnder = ({
    currentTarget,
    clientX,
    clientY,
  }: TargetedMouseEvent<HTMLElement>): Tile | undefined => {
    const { left, top } = currentTarget.getBoundingClientRect();
    const tile = tileAtPoint(terrain, { x: clientX - left, y: clientY - top }, radius);
    return tile !== undefined && tiles.includes(tile) ? tile : undefined;
  };

  const sweepTo = (tile: Tile | undefined): void => {
    const { start, last = start } = press.current;
    if (!onSweep || start === undefined || tile === undefined || tile === last) return;
    if (press.current.last === undefined) onSweep(start, start);
    onSweep(tile, start);
    press.current.last = tile;
  };

  const moveFocus = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    const arrow = ARROWS[event.key];
    if (!arrow || entry === undefined) return;
    event.preventDefault();
    const [column, row] = [columnOf(entry) + arrow[0], rowOf(entry) + arrow[1]];
    // The nearest in that row, as a row may be shorter than its neighbour.
    const [next] = tiles
      .filter((tile) => rowOf(tile) === row)
      .sort((a, b) => Math.abs(a - tileAt(column, row)) - Math.abs(b - tileAt(column, row)));
    event.currentTarget.querySelector<HTMLElement>(`[data-tile="${next}"]`)?.focus();
  };

  return (
    <div class="board-frame">
      <div class="board-room" ref={room}>
        <fieldset
          class="board"
          aria-label={props.label}
          onKeyDown={moveFocus}
          onFocusOut={({ currentTarget, relatedTarget }) => {
            const hasLeft = !(relatedTarget instanceof Node && currentTarget.contains(relatedTarget));
            if (hasLeft && props.home !== undefined) setFocused(undefined);
          }}
          onPointerDown={(event) => {
            const byTouch = event.pointerType !== "mouse";
            press.current = { start: byTouch ? undefined : tileUnder(event), byTouch };
          }}
          onPointerMove={(event) => {
            if (event.pointerType !== "mouse") return;
            onPoint?.(tileUnder(event));
            if (event.buttons === 1) sweepTo(tileUnder(event));
            else press.current.start = undefined;
          }}
          onPointerLeave={({ pointerType }) => pointerType === "mouse" && onPoint?.(undefined)}
          onClick={(event) => {
            const tile = event.detail > 0 && press.current.last === undefined ? tileUnder(event) : undefined;
            if (tile !== undefined) onPick(tile, press.current.byTouch);
          }}
        >
          <Picture {...boardSize(terrain, radius)} draw={(pen) => radius > 0 && scene.draw(pen, radius)} />
          {tiles.map((tile) => {
            const { x, y } = centreOf(terrain, tile, radius);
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
        {isSmall && (
          <button type="button" onClick={() => setZoomed(!isZoomed)}>
            {isZoomed ? "Zoom out" : "Zoom in"}
          </button>
        )}
      </div>
    </div>
  );
}
