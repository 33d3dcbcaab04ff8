import { channels, mix } from "../colors.ts";
import { FREE_PAINT, landPaint, type Paint, SEALED_PAINT } from "../map/paint.ts";
import { MEDALS } from "../standings.ts";
import { THEME } from "../theme.ts";
import { GIF_COLORS, TRANSPARENT } from "./gif.ts";

const blends = (from: string, to: string): string[] =>
  [0.2, 0.4, 0.6, 0.8].map((share) => mix(from, to, share));

/** One palette for a whole timelapse. With many players, the finer shades give way to their own colours. */
export class Palette {
  readonly colors: readonly (readonly number[])[];
  private readonly matches = new Map<number, number>();

  /** `playerColors` are in joining order. */
  constructor(playerColors: readonly string[]) {
    const paints = playerColors.map((color, place) => landPaint(color, place));
    const frozen = playerColors.map((color, place) => landPaint(color, place, true));
    const shades = (of: readonly Paint[], pick: (paint: Paint) => string | undefined): string[] =>
      of.flatMap((paint) => pick(paint) ?? []);
    const grounds = [FREE_PAINT, SEALED_PAINT];
    const mostNeededFirst = new Set([
      ...[THEME.background, THEME.panel, THEME.muted, THEME.freeze, "#000000", "#ffffff", ...MEDALS],
      ...shades(grounds, (paint) => paint.border),
      ...shades([...grounds, ...paints], (paint) => paint.face),
      ...[THEME.text, THEME.line, SEALED_PAINT.ink, ...blends(THEME.panel, THEME.text)],
      ...shades(grounds, (paint) => paint.seam),
      ...shades([...paints, ...frozen], (paint) => paint.border),
      ...shades(paints, (paint) => paint.mark?.color),
      ...shades(frozen, (paint) => paint.face),
      ...shades(paints, (paint) => paint.seam),
      ...shades(paints, (paint) => mix(paint.face, paint.ink, 0.55)),
      ...shades(paints, (paint) => mix(paint.face, paint.ink, 0.12)),
      ...MEDALS.flatMap((medal) => blends(THEME.panel, medal)),
      // For emoji.
      ...["#ffcc4d", "#f4900c", "#dd2e44", "#77b255", "#55acee", "#aa8dd8", "#662113"],
    ]);
    this.colors = ["#000000", ...mostNeededFirst].slice(0, GIF_COLORS).map(channels);
  }

  /** The nearest colour's index for each RGBA pixel; never the transparent one. */
  match(pixels: Int32Array): Uint8Array {
    const indexes = new Uint8Array(pixels.length);
    for (let at = 0, previous = -1, index = 0; at < pixels.length; at++) {
      const pixel = (pixels[at] as number) & 0xffffff;
      if (pixel !== previous) index = this.nearest(pixel);
      indexes[at] = index;
      previous = pixel;
    }
    return indexes;
  }

  private nearest(pixel: number): number {
    const known = this.matches.get(pixel);
    if (known !== undefined) return known;
    let best = TRANSPARENT;
    let least = Infinity;
    for (let index = TRANSPARENT + 1; index < this.colors.length; index++) {
      const color = this.colors[index] as readonly number[];
      const red = (color[0] as number) - (pixel & 0xff);
      const green = (color[1] as number) - ((pixel >> 8) & 0xff);
      const blue = (color[2] as number) - (pixel >> 16);
      const distance = red * red + green * green + blue * blue;
      if (distance < least) [best, least] = [index, distance];
    }
    this.matches.set(pixel, best);
    return best;
  }
}
