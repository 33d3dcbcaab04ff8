import type { Event } from "../game/event.ts";
import { comingRound } from "../game/rounds.ts";
import { leaderboard } from "../game/state.ts";
import { plain } from "../language/markup.ts";
import type { Attachment } from "../language/message.ts";
import { say, sentences } from "../language/text.ts";
import { shownName } from "../text/names.ts";
import { coordinatePieces } from "./map/coordinates.ts";
import { mapPieces } from "./map/map.ts";
import { changedCells, outlines } from "./map/outline.ts";
import { landPaints, playerPaint } from "./map/paint.ts";
import { stampSwatch } from "./map/tile.ts";
import { wholeBoard } from "./map/view.ts";
import { drawingPng } from "./raster/png.ts";
import type { Scene } from "./scene.ts";
import { describeStandings } from "./standings.ts";
import { drawOn, type Surface, stampText } from "./surface.ts";
import { shrinking } from "./text.ts";
import { THEME } from "./theme.ts";

/** Twice the most that Discord shows in a channel. */
const MOST = { width: 800, height: 700 };
const HEADING = { height: 52, size: 28 };
const GUTTER = 34;
const MARGIN = 10;
const ROW = 44;
const STANDING = { swatch: 30, size: 26, figure: 56 };
const LEAST_COORDINATE = 22;

/** A quick game's whole board with the latest changes outlined, under the round and over the standings. */
export async function turnPicture(scene: Scene, events: readonly Event[]): Promise<Attachment> {
  const { state, locale } = scene;
  const { board, settings } = state;
  const { number: round, waiting } = comingRound(state);
  const facts = { round, rounds: settings.rounds };
  const standings = leaderboard(state);

  const top = HEADING.height + GUTTER;
  const below = MARGIN + settings.rows * ROW + MARGIN;
  const room = { width: MOST.width - GUTTER - MARGIN, height: MOST.height - top - below };
  const size = Math.floor(Math.min(room.width / board.width, room.height / board.height));
  const width = GUTTER + board.width * size + MARGIN;
  const height = top + board.height * size + below;
  const view = { area: wholeBoard(board), left: GUTTER, top, size };
  const changed = changedCells(board, events);

  const drawHeading = (surface: Surface): void => {
    const style = { ...shrinking(HEADING.size, width / 2 - 2 * MARGIN), bold: true };
    const next = say("game.picture.turn", { player: shownName(scene.looks, waiting[0] ?? "") });
    const y = HEADING.height / 2;
    surface.fill({ x: 0, y: 0, width, height: HEADING.height }, THEME.panel);
    stampText(surface, plain(say("game.round", facts), locale), 1.5 * MARGIN, y, style);
    stampText(surface, plain(next, locale), width - 1.5 * MARGIN, y, {
      ...style,
      align: "right",
      color: THEME.accent,
    });
  };
  const drawStandings = (surface: Surface): void => {
    const column = Math.floor((width - MARGIN) / settings.columns);
    for (const [place, standing] of standings.entries()) {
      const x = MARGIN + (place % settings.columns) * column;
      const y = height - below + MARGIN + Math.floor(place / settings.columns) * ROW;
      const middle = y + ROW / 2;
      const nameAt = x + STANDING.swatch + MARGIN;
      const end = x + column - 2 * MARGIN;
      const style = { size: STANDING.size, color: standing.size > 0 ? THEME.text : THEME.muted };
      stampSwatch(surface, playerPaint(scene, standing.id), x + STANDING.swatch / 2, middle, STANDING.swatch);
      stampText(surface, shownName(scene.looks, standing.id), nameAt, middle, {
        ...style,
        maxWidth: end - STANDING.figure - nameAt,
      });
      stampText(surface, String(standing.size), end, middle, { ...style, bold: true, align: "right" });
    }
  };

  const data = drawingPng({
    width,
    height,
    paints: [...landPaints(scene).values()],
    draw(surface) {
      drawHeading(surface);
      drawOn(surface, [
        ...mapPieces(scene, view, { outlined: changed }),
        ...outlines(view, changed, { width: 4, color: "#ffffff" }),
        ...coordinatePieces(view, GUTTER, { leastSize: LEAST_COORDINATE, twoSides: true }),
      ]);
      drawStandings(surface);
    },
  });
  const description = sentences(say("game.picture.alt", facts), describeStandings(scene, standings));
  return { name: `remix-${state.remix}.png`, data, description };
}
