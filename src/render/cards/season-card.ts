import type { Standing } from "../../game/state.ts";
import { plain } from "../../language/markup.ts";
import type { Attachment } from "../../language/message.ts";
import { dotted, say, sentences, spaced } from "../../language/text.ts";
import { intlLocale } from "../../language/wording.ts";
import { AWARD_ICONS, type Award, awardTitle } from "../../text/stories.ts";
import { pngAttachment } from "../canvas.ts";
import { type Box, type Canvas2D, fillBox } from "../context.ts";
import { lookOf, playerPaint } from "../map/paint.ts";
import { drawSwatch } from "../map/tile.ts";
import type { Scene } from "../scene.ts";
import { MEDALS } from "../standings.ts";
import { drawText, shrinking, textWidth } from "../text.ts";
import { THEME } from "../theme.ts";
import { BODY, drawPanel, GAP, HEADER_HEIGHT, newCard } from "./card.ts";
import type { Sample } from "./chart.ts";

export interface OwnSeason {
  standing: Standing;
  field: number;
  remixes: number;
  captured: number;
  peak: number;
  /** Whom they fought most, with the tiles that each took. */
  rival: { id: string; won: number; lost: number } | undefined;
  awards: Award["kind"][];
}

const STAGE_HEIGHT = 330;
const FIGURES_HEIGHT = 140;
const LINE_HEIGHT = 54;
const PADDING = 24;
const FIGURES = ["tiles", "peak", "captured", "remixes"] as const;

export function seasonCard(scene: Scene, own: OwnSeason, history: readonly Sample[]): Promise<Attachment> {
  const { locale, title } = scene;
  const { standing, field, rival } = own;
  const player = lookOf(scene, standing.id).name;
  const honours = own.awards.map((kind) => spaced(AWARD_ICONS[kind], awardTitle(kind)));
  const lines = [
    ...[honours.slice(0, 2), honours.slice(2)]
      .filter((pair) => pair.length > 0)
      .map((pair) => ({ text: dotted(...pair), color: THEME.accent })),
    ...(rival
      ? [
          {
            text: say("cards.season.rival", {
              won: rival.won,
              lost: rival.lost,
              rival: lookOf(scene, rival.id).name,
            }),
            color: THEME.soft,
          },
        ]
      : []),
  ];
  const linesHeight = lines.length > 0 ? lines.length * LINE_HEIGHT + PADDING : 0;
  const context = newCard(
    scene,
    player,
    STAGE_HEIGHT + GAP + FIGURES_HEIGHT + (linesHeight && GAP + linesHeight),
  );

  const stage = drawPanel(context, HEADER_HEIGHT, STAGE_HEIGHT);
  drawGrowth(context, scene, own, history, stage);
  const place = plain(say("common.ordinal", { rank: standing.rank }), locale);
  const among = plain(say("cards.season.among", { field, over: scene.state.over }), locale);
  const large = {
    size: 96,
    bold: true,
    color: (standing.size > 0 && MEDALS[standing.rank - 1]) || THEME.text,
  };
  const left = stage.x + PADDING + 104;
  drawSwatch(context, playerPaint(scene, standing.id), stage.x + PADDING, stage.y + PADDING, 84);
  drawText(context, place, left, stage.y + 66, large);
  const after = left + textWidth(context, place, large) + 16;
  drawText(context, among, after, stage.y + 86, {
    ...shrinking(40, stage.x + stage.width - PADDING - after),
    color: THEME.soft,
  });

  const figures = {
    tiles: standing.size,
    peak: own.peak,
    captured: own.captured,
    remixes: own.remixes,
  };
  const row = drawPanel(context, stage.y + stage.height + GAP, FIGURES_HEIGHT);
  for (const [index, name] of FIGURES.entries()) {
    const x = row.x + (row.width * (index + 0.5)) / 4;
    const figure = {
      size: 58,
      minSize: 36,
      maxWidth: row.width / 4 - GAP,
      bold: true,
      align: "center",
    } as const;
    drawText(context, figures[name].toLocaleString(intlLocale(locale)), x, row.y + 52, figure);
    drawText(context, plain(say(`cards.season.figure.${name}`), locale), x, row.y + 108, {
      ...shrinking(BODY + 3, figure.maxWidth),
      color: THEME.muted,
      align: "center",
    });
  }
  if (lines.length > 0) {
    const panel = drawPanel(context, row.y + row.height + GAP, linesHeight);
    for (const [index, { text, color }] of lines.entries()) {
      const y = panel.y + PADDING / 2 + (index + 0.5) * LINE_HEIGHT;
      const style = {
        ...shrinking(34, panel.width - 2 * PADDING),
        align: "center",
      } as const;
      drawText(context, plain(text, locale), panel.x + panel.width / 2, y, {
        ...style,
        color,
        bold: color === THEME.accent,
      });
    }
  }
  const description = sentences(
    say("cards.season.alt", { player, title, place, field, over: scene.state.over }),
    say("cards.season.totals", figures),
    ...lines.map(({ text }) => say("cards.sentence", { line: text })),
  );
  return pngAttachment(context, "season.png", description);
}

/** Their size through the season, in their colour, along the bottom of the stage. */
function drawGrowth(
  context: Canvas2D,
  scene: Scene,
  own: OwnSeason,
  history: readonly Sample[],
  stage: Box,
): void {
  const { id, size } = own.standing;
  const seat = scene.state.players.findIndex((player) => player.id === id);
  const sizes = [...history.flatMap((sample) => sample.sizes[seat] ?? []), size];
  if (sizes.length === 1) sizes.push(size);
  const plot = {
    x: stage.x + PADDING,
    y: stage.y + 134,
    width: stage.width - 2 * PADDING,
    height: stage.height - 134 - PADDING,
  };
  const floor = plot.y + plot.height;
  const { face } = playerPaint(scene, id);
  context.beginPath();
  for (const [index, each] of sizes.entries())
    context.lineTo(
      plot.x + (plot.width * index) / (sizes.length - 1),
      floor - (plot.height * each) / own.peak,
    );
  Object.assign(context, {
    strokeStyle: face,
    fillStyle: `${face}40`,
    lineWidth: 7,
    lineJoin: "round",
    lineCap: "round",
  });
  context.stroke();
  context.lineTo(plot.x + plot.width, floor);
  context.lineTo(plot.x, floor);
  context.fill();
  fillBox(context, { ...plot, y: floor, height: 2 }, THEME.line);
}
