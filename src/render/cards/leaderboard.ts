import { leaderboard } from "../../game/state.ts";
import type { Attachment } from "../../text/message.ts";
import { pngAttachment } from "../canvas.ts";
import type { Scene } from "../scene.ts";
import { describeStandings, drawStanding, drawStandingsHeading } from "../standings.ts";
import { drawText } from "../text.ts";
import { THEME } from "../theme.ts";
import { BODY, CARD_WIDTH, drawPanel, GAP, HEADER_HEIGHT, newCard } from "./card.ts";
import { drawChart, type Sample } from "./chart.ts";

const CHART_HEIGHT = 460;
const PADDING = 14;
const HEADING_HEIGHT = 40;

/** The first that has room for everyone is used. */
const LAYOUTS = [
  { most: 12, columns: 1, rowHeight: 52, width: CARD_WIDTH },
  { most: 40, columns: 2, rowHeight: 44, width: CARD_WIDTH + 100 },
] as const;
const CROWDED = { columns: 4, rowHeight: 36, width: 2 * CARD_WIDTH };

export function leaderboardCard(scene: Scene, history: readonly Sample[]): Promise<Attachment> {
  const { state } = scene;
  const standings = leaderboard(state);
  const { columns, rowHeight, width } = LAYOUTS.find(({ most }) => standings.length <= most) ?? CROWDED;
  const rows = Math.max(1, Math.ceil(standings.length / columns));
  const tableHeight = HEADING_HEIGHT + rows * rowHeight + 2 * PADDING;
  const charted = standings.length > 0 && history.some(({ remix }) => remix < state.remix);
  const heading = `Leaderboard at remix #${state.remix}`;
  const context = newCard(scene, heading, tableHeight + (charted ? GAP + CHART_HEIGHT : 0), width);

  const table = drawPanel(context, HEADER_HEIGHT, tableHeight);
  const pitch = (table.width - PADDING) / columns;
  const top = table.y + PADDING;
  for (const [index, standing] of standings.entries()) {
    const column = { x: table.x + PADDING + Math.floor(index / rows) * pitch, width: pitch - PADDING };
    if (index % rows === 0) drawStandingsHeading(context, { ...column, y: top, height: HEADING_HEIGHT }, 20);
    const y = top + HEADING_HEIGHT + (index % rows) * rowHeight;
    drawStanding(context, scene, standing, { ...column, y, height: rowHeight });
  }
  const description = describeStandings(scene, standings);
  if (standings.length === 0) {
    drawText(context, description, width / 2, table.y + tableHeight / 2, {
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
    `${heading}${charted ? ", with a chart of size over time" : ""}. ${description}`,
  );
}
