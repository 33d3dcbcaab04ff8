import { sealedBlocks } from "../game/board.ts";
import { isQuickGame } from "../game/quick.ts";
import { leaderboard } from "../game/state.ts";
import { plain } from "../language/markup.ts";
import { say, type Text } from "../language/text.ts";
import type { Box } from "./context.ts";
import { landPaints, lookOf } from "./map/paint.ts";
import type { Scene } from "./scene.ts";
import { drawStanding, drawStandingsHeading, rowsToShow } from "./standings.ts";
import type { Piece } from "./surface.ts";
import { type Surface, stampText } from "./surface.ts";
import type { TextStyle } from "./text.ts";
import { THEME } from "./theme.ts";

/** The sidebar is laid out in lines, so that it scales with the board. */
export const SIDEBAR_LINES = { wide: 14, leastTall: 14 };
const FIRST_ROW = 7;

/** The season, the remix number, a note and as much of the leaderboard as fits. */
export function sidebarPieces(scene: Scene, box: Box, note?: Text): Piece[] {
  const { state, title, locale } = scene;
  const line = box.width / SIDEBAR_LINES.wide;
  const x = box.x + Math.round(line * 0.6);
  const width = box.width - 2 * (x - box.x);
  const row = (
    from: number,
    lines: number,
    key: unknown,
    draw: (surface: Surface, box: Box) => void,
  ): Piece => {
    const place = { x, y: Math.round(from * line), width, height: Math.round(lines * line) };
    return {
      top: place.y,
      bottom: place.y + place.height,
      key: JSON.stringify([locale, place, key]),
      draw: (surface) => draw(surface, place),
    };
  };
  const textRow = (from: number, lines: number, text: Text, style: TextStyle): Piece =>
    row(from, lines, [text, style], (surface, { y, height }) =>
      stampText(surface, plain(text, locale), x, y + height / 2, {
        minSize: style.size * 0.6,
        maxWidth: width,
        ...style,
      }),
    );
  const small = { size: line * 0.7, color: THEME.muted };

  const paints = landPaints(scene);
  const standings = leaderboard(state);
  const room = Math.floor(box.height / line) - FIRST_ROW - 1;
  const shown = standings.length > room ? rowsToShow(standings, room - 1, scene.viewer) : standings;
  const rowLines = Math.min(1.5, Math.floor((4 * room) / Math.max(1, shown.length + 1)) / 4);
  const pitch = Math.max(1, rowLines);
  const hidden = standings.length - shown.length;
  const footer =
    standings.length === 0
      ? say("pictures.sidebar.empty")
      : hidden > 0
        ? say("pictures.more", { count: hidden })
        : "";
  return [
    {
      top: 0,
      bottom: box.height,
      key: JSON.stringify(box),
      draw: (surface) => surface.fill(box, THEME.panel),
    },
    textRow(0, 1.4, "GRIDREMIX", { size: line * 0.5, bold: true, color: THEME.accent }),
    textRow(1.3, 1.7, title, { size: line * 1.1, bold: true }),
    textRow(3, 2, say("pictures.remix", { remix: state.remix }), { size: line * 1.7, bold: true }),
    textRow(5, 1, note ?? status(scene), { ...small, ...(note && { color: THEME.accent, bold: true }) }),
    row(6, 1, "heading", (surface, place) => {
      drawStandingsHeading(surface, scene, { ...place, y: place.y + line * 0.15 }, line * 0.44);
    }),
    ...shown.map((standing, index) => {
      const { id, rank, size, points } = standing;
      const key = [paints.get(id)?.id, lookOf(scene, id).name, rank, size, points];
      return row(FIRST_ROW + index * pitch, pitch, key, (surface, place) =>
        drawStanding(surface, scene, standing, place),
      );
    }),
    textRow(FIRST_ROW + shown.length * pitch, 1, footer, small),
  ];
}

function status({ state, dealt = [] }: Scene): Text {
  if (state.over) return say(isQuickGame(state) ? "pictures.sidebar.gameOver" : "pictures.sidebar.over");
  const open = sealedBlocks(state.board).length - dealt.length;
  return open === 0 ? "" : say("pictures.sidebar.blocksLeft", { count: open });
}
