import { leaderboard } from "../../game/state.ts";
import type { PlayerId } from "../../game/vocabulary.ts";
import { plain } from "../../language/markup.ts";
import type { Attachment } from "../../language/message.ts";
import { say, sentences } from "../../language/text.ts";
import { pngAttachment } from "../canvas.ts";
import type { Scene } from "../scene.ts";
import { describeStandings, drawStanding, drawStandingsHeading, rowsToShow } from "../standings.ts";
import { canvasSurface } from "../surface.ts";
import { drawText } from "../text.ts";
import { THEME } from "../theme.ts";
import { BODY, CARD_WIDTH, drawPanel, GAP, HEADER_HEIGHT, newCard } from "./card.ts";
import { drawChart, type Sample } from "./chart.ts";

const CHART_HEIGHT = 460;
const PADDING = 14;
const HEADING_HEIGHT = 40;

/** More than two columns couldn't be read on a phone. */
const ROOMY = { most: 12, columns: 1, rowHeight: 52, width: CARD_WIDTH };
const CROWDED = { most: 40, columns: 2, rowHeight: 44, width: CARD_WIDTH + 100 };
/** With more players than that: how many rows, and how many of them stand on each side of the viewer's. */
const ABRIDGED = { rows: 24, near: 2 };

export function leaderboardCard(
  season: Scene,
  history: readonly Sample[],
  { viewer }: { viewer?: PlayerId } = {},
): Promise<Attachment> {
  const scene = { viewer, ...season };
  const { state, locale } = scene;
  const everyone = leaderboard(state);
  const { columns, rowHeight, width } = everyone.length <= ROOMY.most ? ROOMY : CROWDED;
  const standings =
    everyone.length <= CROWDED.most
      ? everyone
      : rowsToShow(everyone, ABRIDGED.rows, scene.viewer, ABRIDGED.near);
  const hidden = everyone.length - standings.length;
  const rows = Math.max(1, Math.ceil(standings.length / columns));
  const tableHeight = HEADING_HEIGHT + (rows + (hidden > 0 ? 1 : 0)) * rowHeight + 2 * PADDING;
  const charted = standings.length > 0 && history.some(({ remix }) => remix < state.remix);
  const heading = say("cards.leaderboard.heading", { remix: state.remix });
  const context = newCard(scene, heading, tableHeight + (charted ? GAP + CHART_HEIGHT : 0), width);

  const table = drawPanel(context, HEADER_HEIGHT, tableHeight);
  const surface = canvasSurface(context);
  const pitch = Math.floor((table.width - PADDING) / columns);
  const top = table.y + PADDING;
  for (const [index, standing] of standings.entries()) {
    const column = { x: table.x + PADDING + Math.floor(index / rows) * pitch, width: pitch - PADDING };
    if (index % rows === 0)
      drawStandingsHeading(surface, scene, { ...column, y: top, height: HEADING_HEIGHT }, 20);
    const y = top + HEADING_HEIGHT + (index % rows) * rowHeight;
    drawStanding(surface, scene, standing, { ...column, y, height: rowHeight });
    const skipped = index > 0 && everyone[everyone.indexOf(standing) - 1] !== standings[index - 1];
    if (skipped) surface.fill({ ...column, y: y - 1, height: 2 }, THEME.muted);
  }
  if (hidden > 0) {
    const y = top + HEADING_HEIGHT + (rows + 0.5) * rowHeight;
    drawText(context, plain(say("pictures.more", { count: hidden }), locale), width / 2, y, {
      size: BODY,
      color: THEME.muted,
      align: "center",
    });
  }
  const description = describeStandings(scene, standings);
  if (standings.length === 0) {
    drawText(context, plain(description, locale), width / 2, table.y + tableHeight / 2, {
      size: BODY,
      color: THEME.muted,
      align: "center",
    });
  }
  if (charted)
    drawChart(context, scene, history, drawPanel(context, table.y + tableHeight + GAP, CHART_HEIGHT));
  return pngAttachment(
    context,
    "leaderboard.png",
    sentences(say("cards.leaderboard.alt", { remix: state.remix, charted }), description),
  );
}
