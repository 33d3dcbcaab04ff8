import type { Standing } from "../game/state.ts";
import type { PlayerId } from "../game/vocabulary.ts";
import { plain } from "../language/markup.ts";
import { commas, say, semicolons, type Text } from "../language/text.ts";
import { type Box, fillBox } from "./context.ts";
import { lookOf, playerPaint } from "./map/paint.ts";
import { conditionsOf, showsFrozen, showsSpared } from "./map/protection.ts";
import { drawShape, SHIELD, type Shape, SNOWFLAKE } from "./map/symbols.ts";
import { stampSwatch } from "./map/tile.ts";
import type { Scene } from "./scene.ts";
import { type Surface, stampSquare, stampText } from "./surface.ts";
import { drawText, shrinking } from "./text.ts";
import { THEME } from "./theme.ts";

/** Gold, silver and bronze. */
export const MEDALS: readonly string[] = [THEME.accent, "#cfd6e6", "#e09a5f"];

/** Where the right edges of the figures are, as shares of a row's width. */
const SIZE_COLUMN = 0.83;
const POINTS_COLUMN = 0.985;

export function drawStandingsHeading(
  surface: Surface,
  { locale }: Scene,
  { x, y, width, height }: Box,
  size: number,
): void {
  const heading = (text: Text, at: number, share: number, align: "left" | "right"): void =>
    stampText(surface, plain(text, locale), x + width * at, y + height / 2, {
      ...shrinking(size, width * share),
      bold: true,
      color: THEME.muted,
      align,
    });
  heading(say("pictures.standings.player"), 0.015, 0.45, "left");
  heading(say("pictures.standings.size"), SIZE_COLUMN, 0.33, "right");
  heading(say("pictures.standings.points"), POINTS_COLUMN, 0.135, "right");
}

type Placing = Pick<Standing, "rank" | "size">;

function medalOf({ rank, size }: Placing): string | undefined {
  return size > 0 ? MEDALS[rank - 1] : undefined;
}

/** Centred on `x`, `y`, and on a medal `side` across for the first three. */
export function drawRank(surface: Surface, placing: Placing, x: number, y: number, side: number): void {
  const medal = medalOf(placing);
  const room = side + 4;
  stampSquare(surface, x, y, room, `rank ${placing.rank} ${medal}`, (context) => {
    if (medal) fillBox(context, { x: 2, y: 2, width: side, height: side }, medal, side / 2);
    drawText(context, String(placing.rank), room / 2, room / 2, {
      size: Math.round(side * (placing.rank > 99 ? 0.56 : 0.68)),
      bold: true,
      align: "center",
      color: medal ? THEME.background : THEME.muted,
    });
  });
}

/** A shape `size` across, centred on `x`, `y`. */
export function stampShape(
  surface: Surface,
  shape: Shape,
  x: number,
  y: number,
  size: number,
  color: string,
): void {
  const room = 2 * Math.ceil(size * 0.6);
  stampSquare(surface, x, y, room, `shape ${size} ${color} ${shape.path}`, (context) =>
    drawShape(context, shape, room / 2, room / 2, size, color),
  );
}

/** The first `room` rows, or fewer of them and then the viewer's with `near` more on each side. */
export function rowsToShow(
  standings: readonly Standing[],
  room: number,
  viewer?: PlayerId,
  near = 0,
): Standing[] {
  const at = standings.findIndex(({ id }) => id === viewer);
  if (at < room) return standings.slice(0, room);
  const around = standings.slice(at - near, at + near + 1);
  return [...standings.slice(0, room - around.length), ...around];
}

function signOf(scene: Scene, standing: Standing): { shape: Shape; color: string } | undefined {
  if (showsFrozen(scene, standing)) return { shape: SNOWFLAKE, color: THEME.freeze };
  return showsSpared(scene, standing) ? { shape: SHIELD, color: THEME.soft } : undefined;
}

/** Rank, swatch, name, size and points. */
export function drawStanding(surface: Surface, scene: Scene, standing: Standing, box: Box): void {
  const { x, width, height } = box;
  const middle = box.y + height / 2;
  const unit = Math.round(Math.min(height * 0.8, width * 0.08));
  const size = Math.round(unit * 0.8);
  const out = standing.size === 0;
  const color = out ? THEME.muted : THEME.text;

  if (standing.id === scene.viewer) {
    surface.fill(box, THEME.line);
    surface.fill({ ...box, width: Math.round(unit / 8) }, THEME.accent);
  }
  drawRank(surface, standing, x + unit * 0.7, middle, unit);
  stampSwatch(surface, playerPaint(scene, standing.id), x + unit * 2, middle, unit);

  const nameAt = x + unit * 2.85;
  const nameEnd = x + width * (SIZE_COLUMN - 0.14);
  const sign = signOf(scene, standing);
  if (sign) stampShape(surface, sign.shape, nameEnd - size / 2, middle, size * 0.85, sign.color);
  stampText(surface, lookOf(scene, standing.id).name, nameAt, middle, {
    size,
    minSize: Math.round(size * 0.8),
    maxWidth: nameEnd - nameAt - (sign ? unit : 0),
    bold: medalOf(standing) !== undefined,
    color,
  });
  const figure = { size, minSize: 6, maxWidth: width * 0.135, align: "right" } as const;
  const land = out ? plain(say("pictures.standings.out"), scene.locale) : String(standing.size);
  stampText(surface, land, x + width * SIZE_COLUMN, middle, {
    ...figure,
    color,
    bold: !out,
  });
  stampText(surface, String(standing.points), x + width * POINTS_COLUMN, middle, {
    ...figure,
    color: THEME.muted,
  });
}

/** For alt text. */
export function describeStandings(scene: Scene, standings: readonly Standing[]): Text {
  if (standings.length === 0) return say("pictures.standings.empty");
  const rows = standings.map((standing) => {
    const { id, rank, size, points } = standing;
    const figures = say("pictures.standings.figures", { size, points });
    return say("pictures.standings.row", {
      rank,
      player: lookOf(scene, id).name,
      facts: commas(figures, ...conditionsOf(scene, standing)),
    });
  });
  return say("pictures.standings.alt", { rows: semicolons(...rows) });
}
