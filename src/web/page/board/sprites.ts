import { type Box, type Canvas2D, fillBox } from "../../../render/context.ts";
import { type Face, faceCode, NOTCHES, SIDES } from "../../../render/map/terrain.ts";
import { drawContents, drawGround } from "../../../render/map/tile.ts";
import { THEME } from "../../../render/theme.ts";
import { type Cutout, copy, cutOut, drawSprite, overlay, type Sprite } from "./pixels.ts";

/** What a surface was asked to stamp. */
export interface SpriteStamp {
  box: Box;
  key: string;
  draw(context: Canvas2D): void;
}

const [LEVEL, UPRIGHT] = [SIDES.top | SIDES.bottom, SIDES.left | SIDES.right];
const ALL_NOTCHES = NOTCHES.topLeft | NOTCHES.topRight | NOTCHES.bottomRight | NOTCHES.bottomLeft;

/** Each quarter of a tile's ground shows only the edges at its corner. */
const QUARTERS = [
  { east: false, south: false, edges: SIDES.top | SIDES.left | NOTCHES.topLeft },
  { east: true, south: false, edges: SIDES.top | SIDES.right | NOTCHES.topRight },
  { east: true, south: true, edges: SIDES.bottom | SIDES.right | NOTCHES.bottomRight },
  { east: false, south: true, edges: SIDES.bottom | SIDES.left | NOTCHES.bottomLeft },
];
const MAX_PIXELS = 8_000_000;

/** One corner's edges at all four. There are five such grounds, and their quarters make every shape of land. */
function mirrored(edges: number): number {
  return (
    (edges & LEVEL ? LEVEL : 0) | (edges & UPRIGHT ? UPRIGHT : 0) | (edges & ALL_NOTCHES ? ALL_NOTCHES : 0)
  );
}

/** Everything that is drawn at one tile size, each drawn once. */
export class Sprites {
  readonly #tile: Box;
  readonly #offBoard: Sprite;
  readonly #grounds = new Map<number, Sprite>();
  readonly #contents = new Map<number, Cutout>();
  readonly #stamps = new Map<string, Cutout>();
  #pixels = 0;

  constructor(size: number) {
    const box = { x: 0, y: 0, width: size, height: size };
    this.#tile = box;
    this.#offBoard = drawSprite(box, (context) => fillBox(context, box, THEME.background));
  }

  /** Lays a tile on a row of them, `left` pixels in. Off the board there is no face. */
  layTile(row: Sprite, left: number, face: Face | undefined): void {
    const size = row.height;
    if (!face?.edges) copy(row, left, face ? this.#ground(face, 0) : this.#offBoard, 0, 0, size, size);
    else {
      const half = size >> 1;
      for (const { east, south, edges } of QUARTERS) {
        const ground = this.#ground(face, mirrored(face.edges & edges));
        copy(row, left, ground, east ? half : 0, south ? half : 0, east ? size : half, south ? size : half);
      }
    }
    if (face) overlay(row, left, this.#contentsOf(face), 0, 0);
  }

  /** Lays what stamps show on that tile, whose top left pixel is at `x`, `y` of the board. */
  layStamps(row: Sprite, left: number, x: number, y: number, stamps: readonly SpriteStamp[]): void {
    for (const stamp of stamps) overlay(row, left, this.#stamp(stamp), stamp.box.x - x, stamp.box.y - y);
  }

  /** Draws what these will need. */
  prepare(faces: Iterable<Face>, stamps: Iterable<SpriteStamp>): void {
    for (const face of faces) {
      for (const { edges } of QUARTERS) this.#ground(face, mirrored(face.edges & edges));
      this.#contentsOf(face);
    }
    for (const stamp of stamps) this.#stamp(stamp);
  }

  #ground(face: Face, edges: number): Sprite {
    const key = face.paint.id * 256 + edges;
    return (
      this.#grounds.get(key) ??
      this.#keep(this.#grounds, key, drawWholeGround({ ...face, edges }, this.#tile))
    );
  }

  #contentsOf(face: Face): Cutout {
    const key = faceCode(face) - face.edges;
    return this.#contents.get(key) ?? this.#keep(this.#contents, key, cutOutContents(face, this.#tile));
  }

  #stamp({ key, box, draw }: SpriteStamp): Cutout {
    return this.#stamps.get(key) ?? this.#keep(this.#stamps, key, cutOut(drawSprite(box, draw)));
  }

  #keep<Key, Kind extends Sprite>(known: Map<Key, Kind>, key: Key, sprite: Kind): Kind {
    if (this.#pixels > MAX_PIXELS) {
      for (const each of [this.#grounds, this.#contents, this.#stamps]) each.clear();
      this.#pixels = 0;
    }
    known.set(key, sprite);
    this.#pixels += sprite.pixels.length;
    return sprite;
  }
}

function drawWholeGround(face: Face, tile: Box): Sprite {
  return drawSprite(tile, (context) => {
    fillBox(context, tile, THEME.background);
    drawGround(context, face, 0, 0, tile.width);
  });
}

function cutOutContents(face: Face, tile: Box): Cutout {
  return cutOut(drawSprite(tile, (context) => drawContents(context, face, 0, 0, tile.width)));
}
