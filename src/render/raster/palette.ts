import { LRUCache } from "lru-cache";
import { FREE_PAINT, type Paint, SEALED_PAINT } from "../map/paint.ts";
import { MEDALS } from "../standings.ts";
import { THEME } from "../theme.ts";
import { componentOf, PIXEL_VALUES, pixelOf, pixelOfColor } from "./sprites.ts";

const PALETTE_SIZE = 256;
const FARTHEST = 2 ** 30 - 1;

/** A colour that a picture is likely to hold. */
interface Candidate {
  red: number;
  green: number;
  blue: number;
  /** How much a wrong colour in its place shows. */
  weight: number;
  /** Its weighted distance from the nearest colour chosen so far. */
  error: number;
}

const WEIGHTS = { face: 4000, flat: 100, line: 14, text: 4, edge: 1 };
/** Weighted errors under this aren't seen, and each further shade makes the file larger. */
const UNSEEN = 1200;
const EMOJI = [
  "#ffcc4d",
  "#f4900c",
  "#dd2e44",
  "#77b255",
  "#55acee",
  "#aa8dd8",
  "#662113",
  "#ffdc5d",
  "#99aab5",
];
const [BLACK, WHITE] = ["#000000", "#ffffff"];

/** Up to 255 colours for a picture of these lands. With many, the finer shades give way to the lands' own colours. */
export class Palette {
  /** Red, green and blue for each index. Index 0 matches no pixel, so a GIF can make it transparent. */
  readonly colors = new Uint8Array(3 * PALETTE_SIZE);
  size = 1;
  /** Each pixel value's index, or 0 until it is first asked for. */
  private readonly matches = new Uint8Array(PIXEL_VALUES);

  /** Again and again, it adds the colour whose lack would show most. */
  constructor(paints: readonly Paint[], others: readonly string[] = []) {
    const candidates = listCandidates(paints, others);
    for (let next = candidates[0]; next && this.size < PALETTE_SIZE; this.size++) {
      const { red, green, blue } = next;
      this.matches[pixelOf(red, green, blue)] ||= this.size;
      this.colors.set([red, green, blue], 3 * this.size);
      next = undefined;
      let worst = UNSEEN;
      let kept = 0;
      for (const each of candidates) {
        each.error = Math.min(
          each.error,
          each.weight * distance(each.red - red, each.green - green, each.blue - blue),
        );
        if (each.error > UNSEEN) candidates[kept++] = each;
        if (each.error <= worst) continue;
        worst = each.error;
        next = each;
      }
      candidates.length = kept;
    }
    // Among many lands, a seam's nearest colour may be its own face, which would hide the grid.
    for (const { face, seam } of paints) {
      const [own, line] = [this.indexOf(pixelOfColor(face)), pixelOfColor(seam)];
      if (this.indexOf(line) === own && line !== pixelOfColor(face)) this.match(line, own);
    }
  }

  indexOf(pixel: number): number {
    return (this.matches[pixel] as number) || this.match(pixel);
  }

  private match(pixel: number, except = 0): number {
    const { colors } = this;
    const [red, green, blue] = [componentOf(pixel, 0), componentOf(pixel, 1), componentOf(pixel, 2)];
    let best = 0;
    for (let index = 1, least = FARTHEST; index < this.size; index++) {
      const at = 3 * index;
      const away = distance(
        (colors[at] as number) - red,
        (colors[at + 1] as number) - green,
        (colors[at + 2] as number) - blue,
      );
      if (away >= least || index === except) continue;
      least = away;
      best = index;
    }
    this.matches[pixel] = best;
    return best;
  }
}

const palettes = new LRUCache<string, Palette>({ max: 250 });

export function paletteKey(paints: readonly Paint[], others: readonly string[] = []): string {
  return `${paints.map(({ id }) => id)} ${others}`;
}

export function cachedPalette(paints: readonly Paint[], others?: readonly string[]): Palette {
  const key = paletteKey(paints, others);
  const palette = palettes.get(key) ?? new Palette(paints, others);
  palettes.set(key, palette);
  return palette;
}

/** Squared. A wrong tint shows more than a wrong brightness does, so it counts again. */
function distance(red: number, green: number, blue: number): number {
  const warmer = red - green;
  const bluer = blue - green;
  return red * red + green * green + blue * blue + warmer * warmer + ((bluer * bluer) >> 1);
}

function listCandidates(paints: readonly Paint[], others: readonly string[]): Candidate[] {
  const candidates: Candidate[] = [];
  const addBlend = (weight: number, from: string, to: string, share: number): void => {
    const [start, end] = [Number.parseInt(from.slice(1), 16), Number.parseInt(to.slice(1), 16)];
    const channel = (shift: number): number =>
      Math.round(((start >> shift) & 0xff) * (1 - share) + ((end >> shift) & 0xff) * share);
    candidates.push({ red: channel(16), green: channel(8), blue: channel(0), weight, error: Infinity });
  };
  const add = (weight: number, ...colors: (string | undefined)[]): void => {
    for (const color of colors) if (color) addBlend(weight, color, color, 0);
  };
  const addBlends = (weight: number, from: string, to: string, steps: number): void => {
    for (let step = 1; step < steps; step++) addBlend(weight, from, to, step / steps);
  };
  add(WEIGHTS.face, THEME.background, THEME.panel, BLACK, WHITE);
  add(WEIGHTS.flat, ...Object.values(THEME), ...MEDALS, SEALED_PAINT.ink);
  add(WEIGHTS.line, ...others);
  add(WEIGHTS.text, ...EMOJI);
  addBlends(WEIGHTS.line, THEME.panel, THEME.text, 6);
  addBlends(WEIGHTS.text, BLACK, WHITE, 5);
  for (const color of [...MEDALS, THEME.good, THEME.bad, THEME.freeze])
    addBlends(WEIGHTS.edge, THEME.panel, color, 4);
  for (const { face, seam, border, ink, mark, frozen } of [FREE_PAINT, SEALED_PAINT, ...paints]) {
    add(WEIGHTS.face, face);
    add(WEIGHTS.line, seam, mark?.color);
    add(WEIGHTS.text, border);
    if (!mark || !border) {
      add(WEIGHTS.text, ink);
      continue;
    }
    addBlends(WEIGHTS.edge, face, ink, 5);
    addBlends(WEIGHTS.text, face, mark.color, 2);
    addBlends(WEIGHTS.edge, face, border, 2);
    addBlends(WEIGHTS.edge, THEME.background, border, 2);
    if (frozen) addBlends(WEIGHTS.text, face, WHITE, 3);
  }
  return candidates;
}
