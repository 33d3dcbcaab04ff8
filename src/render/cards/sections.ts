import type { Powerup } from "../../game/powerups/index.ts";
import type { Feature } from "../../game/refusal.ts";
import { plain } from "../../language/markup.ts";
import type { Attachment } from "../../language/message.ts";
import { commas, say, sentences, type Text } from "../../language/text.ts";
import type { Locale } from "../../language/wording.ts";
import { newPicture, pngAttachment } from "../canvas.ts";
import { inkOn } from "../colors.ts";
import { type Canvas2D, fillBox } from "../context.ts";
import { landPaint } from "../map/paint.ts";
import { drawShape, ICONS, type Shape } from "../map/symbols.ts";
import { drawSwatch } from "../map/tile.ts";
import type { Scene } from "../scene.ts";
import { drawText, shrinking, textWidth, wrapText } from "../text.ts";
import { THEME } from "../theme.ts";
import {
  BODY,
  CARD_WIDTH,
  type CardTag,
  drawPanel,
  drawTag,
  GAP,
  HEADER_HEIGHT,
  MARGIN,
  newCard,
} from "./card.ts";
import { DIAGRAM_LOOKS, type Diagram, drawDiagram } from "./diagram.ts";
import { shopContent, unlockContent } from "./powerups.ts";
import { type RuleTopic, topicContent } from "./topics.ts";

/** One panel of a card: a figure, and words beside it. */
export interface Section {
  figure: Diagram | { icon: Shape; color: string } | { caption: Text };
  heading: Text;
  /** Shown before the heading. */
  powerup?: Powerup;
  /** Shown small, after the heading. */
  aside?: Text;
  tags?: CardTag[];
  text: Text;
}

/** What a card says. It is made apart from the drawing, as the web page shows it too. */
export interface Content {
  heading: Text;
  sections: readonly Section[];
}

const PADDING = 16;
const DIAGRAM_WIDTH = 252;
const ICON_SIDE = 88;
const CAPTION_WIDTH = 170;
const HEADING_HEIGHT = 46;
const LINE_HEIGHT = 35;
const KEY_HEIGHT = 40;

export function rulesCard(scene: Scene, topic: RuleTopic): Promise<Attachment> {
  return sectionsCard(scene, `rules-${topic}`, topicContent(scene, topic));
}

export function shopCard(scene: Scene): Promise<Attachment> {
  return sectionsCard(scene, "shop", shopContent(scene));
}

export function unlockCard(scene: Scene, features: readonly Feature[]): Promise<Attachment> {
  return sectionsCard(scene, "unlocked", unlockContent(scene, features));
}

function sectionsCard(scene: Scene, name: string, { heading, sections }: Content): Promise<Attachment> {
  const { locale } = scene;
  const ruler = newPicture(1, 1);
  const right = CARD_WIDTH - MARGIN - PADDING;
  const figureWidth = Math.max(0, ...sections.map((section) => figureSize(section).width));
  const left = MARGIN + figureWidth + 2.5 * PADDING;
  const panels = sections.map((section) => {
    const lines = wrapText(ruler, plain(section.text, locale), { size: BODY, maxWidth: right - left });
    const words = HEADING_HEIGHT + lines.length * LINE_HEIGHT;
    return { section, lines, words, height: Math.max(figureSize(section).height, words) + 2 * PADDING };
  });
  const keyed = sections.some(({ figure }) => "rows" in figure);
  const bodyHeight = panels.reduce((sum, { height }) => sum + height + GAP, keyed ? KEY_HEIGHT : -GAP);
  const context = newCard(scene, heading, bodyHeight);

  let y = HEADER_HEIGHT;
  for (const { section, lines, words, height } of panels) {
    drawPanel(context, y, height);
    drawFigure(context, section, MARGIN + PADDING + figureWidth / 2, y + height / 2, locale);
    const top = y + (height - words) / 2;
    drawHeading(context, section, left, right, top + HEADING_HEIGHT / 2 - 2, locale);
    for (const [index, line] of lines.entries()) {
      const style = { ...shrinking(BODY, right - left), color: THEME.soft };
      drawText(context, line, left, top + HEADING_HEIGHT + (index + 0.5) * LINE_HEIGHT, style);
    }
    y += height + GAP;
  }
  if (keyed) drawKey(context, y + KEY_HEIGHT / 2 + 4, locale);
  return pngAttachment(
    context,
    `${name}.png`,
    sentences(say("cards.sentence", { line: heading }), ...sections.map(describe)),
  );
}

function describe({ heading, aside, tags = [], text }: Section): Text {
  const facts = [
    ...tags.map((tag) => (tag.locked ? say("cards.section.locked", { number: tag.text }) : tag.text)),
    ...(aside ? [aside] : []),
  ];
  return facts.length > 0
    ? say("cards.section.tagged", { heading, tags: commas(...facts), text })
    : say("cards.section.alt", { heading, text });
}

function tileSize({ rows }: Diagram): number {
  return Math.floor(DIAGRAM_WIDTH / (rows[0]?.split(/ +/).length ?? 1));
}

function figureSize({ figure }: Section): { width: number; height: number } {
  if ("rows" in figure) return { width: DIAGRAM_WIDTH, height: figure.rows.length * tileSize(figure) };
  return { width: "icon" in figure ? ICON_SIDE : CAPTION_WIDTH, height: ICON_SIDE };
}

function drawFigure(
  context: Canvas2D,
  section: Section,
  centre: number,
  middle: number,
  locale: Locale,
): void {
  const { figure } = section;
  const { width, height } = figureSize(section);
  const box = { x: Math.round(centre - width / 2), y: Math.round(middle - height / 2), width, height };
  if ("rows" in figure) {
    drawDiagram(context, figure, box.x, box.y, tileSize(figure), locale);
  } else if ("icon" in figure) {
    fillBox(context, box, figure.color, 18);
    drawShape(context, figure.icon, centre, middle, width * 0.62, inkOn(figure.color));
  } else {
    const style = {
      size: 64,
      minSize: 20,
      maxWidth: width,
      bold: true,
      color: THEME.accent,
      align: "center",
    } as const;
    drawText(context, plain(figure.caption, locale), centre, middle, style);
  }
}

function drawHeading(
  context: Canvas2D,
  section: Section,
  left: number,
  right: number,
  middle: number,
  locale: Locale,
): void {
  const { powerup, tags = [] } = section;
  const heading = plain(section.heading, locale);
  const end = tags.reduce((edge, tag) => drawTag(context, tag, edge, middle, locale) - 10, right);
  if (powerup) drawShape(context, ICONS[powerup], left + 15, middle, 28, THEME.text);
  const start = powerup ? left + 42 : left;
  const style = { size: 34, bold: true };
  const small = { size: 25, color: THEME.muted };
  const note = section.aside ? plain(section.aside, locale) : "";
  const wanted = textWidth(context, heading, style);
  // The two shrink alike.
  const share = Math.min(1, (end - start - PADDING) / (wanted + textWidth(context, note, small)));
  const after = start + wanted * share + PADDING;
  drawText(context, heading, start, middle, { ...style, minSize: 16, maxWidth: Math.ceil(wanted * share) });
  drawText(context, note, after, middle + 3, { ...small, minSize: 12, maxWidth: end - after + 1 });
}

function drawKey(context: Canvas2D, middle: number, locale: Locale): void {
  let x = MARGIN + PADDING;
  for (const [place, [id, { color }]] of [...[...DIAGRAM_LOOKS].entries()].reverse()) {
    drawSwatch(context, landPaint(color, place), x, middle - 16, 32);
    const label = plain(say(id === "y" ? "cards.key.you" : "cards.key.rival"), locale);
    drawText(context, label, x + 42, middle, { size: BODY, color: THEME.muted });
    x += 42 + Math.round(textWidth(context, label, { size: BODY })) + 2.5 * PADDING;
  }
}
