import { leaderboard, type Standing } from "../../game/state.ts";
import { plain } from "../../language/markup.ts";
import type { Attachment } from "../../language/message.ts";
import { dotted, say, sentences, type Text } from "../../language/text.ts";
import { describeWin } from "../../text/standings.ts";
import { pngAttachment } from "../canvas.ts";
import { type Box, type Canvas2D, fillBox } from "../context.ts";
import { lookOf, playerPaint } from "../map/paint.ts";
import { CROWN, drawShape, playerMark } from "../map/symbols.ts";
import { drawSwatch } from "../map/tile.ts";
import type { Scene } from "../scene.ts";
import { describeStandings, MEDALS } from "../standings.ts";
import { drawText, shrinking } from "../text.ts";
import { THEME } from "../theme.ts";
import { BODY, CARD_WIDTH, drawPanel, GAP, HEADER_HEIGHT, newCard } from "./card.ts";

const STAGE_HEIGHT = 580;
const FOOTER_HEIGHT = 64;
const STEP_WIDTH = 260;
const STEP_HEIGHTS = [230, 195, 160];
const NAMES_ON_A_STEP = 4;
const CONFETTI = 44;
const CENTRED = { align: "center", maxWidth: STEP_WIDTH - 16 } as const;

/** `standings` may leave out players who aren't ranked. */
export function podiumCard(
  scene: Scene,
  standings: readonly Standing[] = leaderboard(scene.state),
): Promise<Attachment> {
  const { state, locale, title } = scene;
  const placed = standings.filter(({ rank, size }) => rank <= MEDALS.length && size > 0);
  const heading = say("cards.podium.heading", { over: state.over });
  const result = state.over ? resultOf(scene, standings) : undefined;
  const description = describeStandings(scene, placed);
  const context = newCard(scene, heading, STAGE_HEIGHT + FOOTER_HEIGHT);
  const stage = drawPanel(context, HEADER_HEIGHT, STAGE_HEIGHT);
  const floor = stage.y + stage.height;
  const caption = { size: BODY, color: THEME.muted, align: "center" } as const;

  // Left to right. A tie leaves the next rank empty.
  const steps = [2, 1, 3]
    .map((rank) => placed.filter((each) => each.rank === rank))
    .filter((tied) => tied.length > 0);
  const left = (CARD_WIDTH - steps.length * (STEP_WIDTH + GAP) + GAP) / 2;
  if (steps.length === 0)
    drawText(context, plain(description, locale), CARD_WIDTH / 2, stage.y + stage.height / 2, caption);
  const taken = steps.map((tied, index) =>
    drawStep(context, scene, tied, left + index * (STEP_WIDTH + GAP), floor),
  );
  drawConfetti(context, scene, stage, taken);
  const summary = dotted(
    say("common.players", { count: standings.length }),
    say("common.remixes", { count: state.remix }),
  );
  const footer = {
    ...caption,
    ...shrinking(40, stage.width),
    bold: true,
    color: THEME.text,
  };
  drawText(context, plain(result ?? summary, locale), CARD_WIDTH / 2, floor + FOOTER_HEIGHT * 0.7, footer);
  return pngAttachment(
    context,
    "podium.png",
    sentences(
      say("cards.podium.alt", { over: state.over, title }),
      result && say("cards.sentence", { line: result }),
      description,
    ),
  );
}

function resultOf(scene: Scene, standings: readonly Standing[]): Text | undefined {
  const [first, second] = standings;
  if (second?.rank === 1) return say("cards.podium.shared");
  return first && describeWin(standings, lookOf(scene, first.id).name);
}

/** A step with everyone of its rank on it. Returns the room that it takes. */
function drawStep(context: Canvas2D, scene: Scene, tied: readonly Standing[], x: number, floor: number): Box {
  const { rank, size, points } = tied[0] as Standing;
  const height = STEP_HEIGHTS[rank - 1] as number;
  const medal = MEDALS[rank - 1] as string;
  const centre = x + STEP_WIDTH / 2;
  let y = floor - height;
  fillBox(context, { x, y, width: STEP_WIDTH, height }, medal, 16);
  fillBox(context, { x, y: floor - 16, width: STEP_WIDTH, height: 16 }, medal);
  const engraved = { ...CENTRED, minSize: 18, color: THEME.background };
  drawText(context, String(rank), centre, y + (height - 80) / 2 + 4, {
    ...engraved,
    size: height * 0.42,
    bold: true,
  });
  drawText(context, plain(say("common.tiles", { count: size }), scene.locale), centre, floor - 64, {
    ...engraved,
    size: 32,
    bold: true,
  });
  drawText(context, plain(say("common.points", { count: points }), scene.locale), centre, floor - 28, {
    ...engraved,
    size: BODY,
  });

  const shown = tied.slice(0, tied.length > NAMES_ON_A_STEP ? NAMES_ON_A_STEP - 1 : NAMES_ON_A_STEP);
  const names = shown.map(({ id }) => lookOf(scene, id).name);
  if (shown.length < tied.length)
    names.push(plain(say("pictures.more", { count: tied.length - shown.length }), scene.locale));
  const nameSize = tied.length === 1 ? 38 : 30;
  y -= 12;
  for (const name of names.toReversed()) {
    y -= nameSize * 1.3;
    drawText(context, name, centre, y + nameSize * 0.65, {
      ...CENTRED,
      size: nameSize,
      minSize: 24,
      bold: true,
    });
  }
  const side = Math.min(rank === 1 ? 132 : 104, Math.floor(STEP_WIDTH / (shown.length + 0.4)) - 8);
  y -= side + 10;
  for (const [index, { id }] of shown.entries()) {
    drawSwatch(
      context,
      playerPaint(scene, id),
      centre + 4 + (index - shown.length / 2) * (side + 8),
      y,
      side,
    );
  }
  if (rank === 1) {
    y -= 76;
    drawShape(context, CROWN, centre, y + 34, 76, medal);
  }
  return { x, y, width: STEP_WIDTH, height: floor - y };
}

/** Everyone's marks, spread by two irrational strides, so that they look scattered but never clump. */
function drawConfetti(context: Canvas2D, scene: Scene, stage: Box, taken: readonly Box[]): void {
  const { players } = scene.state;
  for (let index = 0; index < CONFETTI && players.length > 0; index++) {
    const x = stage.x + 24 + ((index * 0.7548777) % 1) * (stage.width - 48);
    const y = stage.y + 24 + ((index * 0.5698403) % 1) * stage.height * 0.6;
    if (taken.some((box) => x > box.x - 16 && x < box.x + box.width + 16 && y > box.y - 20)) continue;
    const place = index % players.length;
    const { face } = playerPaint(scene, players[place]?.id ?? "");
    drawShape(context, playerMark(place), x, y, 14 + (index % 3) * 5, `${face}b0`);
  }
}
