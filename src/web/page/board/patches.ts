// The board is drawn on a grid of small canvases, since a browser copies the whole of any canvas that changes.
// A tile is drawn again only when it, or something that lies on it, looks different.
import type { Board } from "../../../game/board.ts";
import { type Cell, cellKey } from "../../../game/cell.ts";
import { type Box, fillBox } from "../../../render/context.ts";
import { type Face, faceCode } from "../../../render/map/terrain.ts";
import type { Surface } from "../../../render/surface.ts";
import { THEME } from "../../../render/theme.ts";
import { type Sprite, spriteOf } from "./pixels.ts";
import { type SpriteStamp, Sprites } from "./sprites.ts";

interface Patch {
  context: CanvasRenderingContext2D;
  /** Its top left tile. */
  corner: Cell;
  /** For each tile, what it shows and what lies on it, and in which round of `draw` that was last true. */
  faces: number[];
  covers: (string | undefined)[];
  rounds: number[];
}

/** The stamps on one tile. */
interface Cover {
  stamps: SpriteStamp[];
  /** Equal for covers that look the same. */
  look: string;
}

type Covers = ReadonlyMap<number, Cover>;
type FaceOf = (x: number, y: number) => Face | undefined;

const PATCH_PIXELS = 320;
const KEPT_AROUND = 3;
const OFF_BOARD = -1;

/** Sorts what is drawn on a surface by the tiles that it lies on. */
export function stampsByTile(size: number, draw: (surface: Surface) => void): Covers {
  const byTile = new Map<number, Cover>();
  const stamp: Surface["stamp"] = (box, name, paint) => {
    if (box.width < 1 || box.height < 1) return;
    const each = { box, key: `${box.width} ${box.height} ${name}`, draw: paint };
    const look = `${box.x} ${box.y} ${each.key},`;
    for (let y = Math.floor(box.y / size); y * size < box.y + box.height; y++) {
      for (let x = Math.floor(box.x / size); x * size < box.x + box.width; x++) {
        const cover = byTile.get(cellKey({ x, y })) ?? { stamps: [], look: "" };
        cover.stamps.push(each);
        cover.look += look;
        byTile.set(cellKey({ x, y }), cover);
      }
    }
  };
  draw({
    stamp,
    fill: (box, color) => stamp(box, color, (context) => fillBox(context, { ...box, x: 0, y: 0 }, color)),
  });
  return byTile;
}

/** The board at one tile size, in device pixels from its top left corner. */
export class Patches {
  readonly element = document.createElement("div");
  readonly size: number;
  readonly sprites: Sprites;
  readonly #side: number;
  /** No canvas reaches past the rim of tiles around the board. */
  readonly #end: Cell;
  readonly #patches = new Map<number, Patch>();
  /** Where a row of a patch's tiles is put together. */
  readonly #row: Sprite;

  constructor(size: number, board: Board) {
    this.size = size;
    this.#end = { x: board.width + 1, y: board.height + 1 };
    this.#side = Math.ceil(PATCH_PIXELS / size);
    this.sprites = new Sprites(size);
    this.#row = spriteOf(new ImageData(this.#side * size, size));
  }

  fits({ width, height }: Board): boolean {
    return this.#end.x === width + 1 && this.#end.y === height + 1;
  }

  /** Tiles that were drawn in this `round` already are left as they are. Off the board there is no face. */
  draw(area: Box, round: number, faceOf: FaceOf, covers: Covers): void {
    for (const patch of this.#show(area)) {
      const { corner } = patch;
      const left = Math.max(corner.x, area.x);
      const right = Math.min(corner.x + this.#side, area.x + area.width);
      const bottom = Math.min(corner.y + this.#side, area.y + area.height);
      for (let y = Math.max(corner.y, area.y); y < bottom; y++) {
        // Changed tiles that lie side by side go to the canvas together.
        for (let start = left, x = left; x <= right; x++) {
          if (x < right && this.#layIfChanged(patch, x, y, round, faceOf, covers)) continue;
          if (x > start) this.#put(patch, start, x, y);
          start = x + 1;
        }
      }
    }
  }

  #layIfChanged(patch: Patch, x: number, y: number, round: number, faceOf: FaceOf, covers: Covers): boolean {
    const { size, sprites } = this;
    const index = (y - patch.corner.y) * this.#side + x - patch.corner.x;
    if (patch.rounds[index] === round) return false;
    patch.rounds[index] = round;
    const face = faceOf(x, y);
    const code = face ? faceCode(face) : OFF_BOARD;
    const cover = covers.get(cellKey({ x, y }));
    if (patch.faces[index] === code && patch.covers[index] === cover?.look) return false;
    patch.faces[index] = code;
    patch.covers[index] = cover?.look;
    const left = (x - patch.corner.x) * size;
    sprites.layTile(this.#row, left, face);
    if (cover) sprites.layStamps(this.#row, left, x * size, y * size, cover.stamps);
    return true;
  }

  #put({ context, corner }: Patch, from: number, to: number, y: number): void {
    const { size } = this;
    const [left, top] = [(from - corner.x) * size, (y - corner.y) * size];
    context.putImageData(this.#row.image, 0, top, left, 0, (to - from) * size, size);
  }

  /** The board's tiles on all the patches that an area lies on. */
  around({ x, y, width, height }: Box): Box {
    const [left, top] = [Math.max(0, this.#first(x)), Math.max(0, this.#first(y))];
    const right = Math.min(this.#end.x - 1, this.#first(x + width - 1) + this.#side);
    const bottom = Math.min(this.#end.y - 1, this.#first(y + height - 1) + this.#side);
    return { x: left, y: top, width: right - left, height: bottom - top };
  }

  /** Where the patch of a column or row starts. The grid starts a tile before the board, where the outlines of its outermost tiles lie. */
  #first(place: number): number {
    return Math.floor((place + 1) / this.#side) * this.#side - 1;
  }

  /** The patches that an area lies on. Others are hidden, since each that shows costs every frame, and far ones dropped. */
  #show(area: Box): Patch[] {
    const side = this.#side;
    for (const [key, { corner, context }] of this.#patches) {
      const gap = Math.max(
        area.x - corner.x - side,
        area.y - corner.y - side,
        corner.x - area.x - area.width,
        corner.y - area.y - area.height,
      );
      context.canvas.toggleAttribute("hidden", gap >= 0);
      if (gap < KEPT_AROUND * side) continue;
      context.canvas.remove();
      this.#patches.delete(key);
    }
    const covering: Patch[] = [];
    for (let y = this.#first(area.y); y < area.y + area.height; y += side) {
      for (let x = this.#first(area.x); x < area.x + area.width; x += side)
        covering.push(this.#patches.get(cellKey({ x, y })) ?? this.#add({ x, y }));
    }
    return covering;
  }

  #add(corner: Cell): Patch {
    const length = (axis: "x" | "y"): number =>
      Math.min(this.#side, this.#end[axis] - corner[axis]) * this.size;
    const [width, height] = [length("x"), length("y")];
    const canvas = this.element.appendChild(
      Object.assign(document.createElement("canvas"), { width, height }),
    );
    Object.assign(canvas.style, { left: `${corner.x * this.size}px`, top: `${corner.y * this.size}px` });
    const context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    context.fillStyle = THEME.background;
    context.fillRect(0, 0, width, height);
    const tiles = this.#side ** 2;
    const patch = {
      context,
      corner,
      faces: Array<number>(tiles).fill(OFF_BOARD),
      covers: Array<string | undefined>(tiles).fill(undefined),
      rounds: Array<number>(tiles).fill(-1),
    };
    this.#patches.set(cellKey(corner), patch);
    return patch;
  }
}
