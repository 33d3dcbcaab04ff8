import { cellName } from "../game/cell.ts";
import type { Event } from "../game/event.ts";
import type { Attachment } from "../language/message.ts";
import { commas, say, sentences, type Text } from "../language/text.ts";
import type { Box } from "./context.ts";
import { closeUpColors, drawCloseUp } from "./map/close-up.ts";
import { coordinatePieces } from "./map/coordinates.ts";
import { lookOf } from "./map/paint.ts";
import { contains, lastCell, type View } from "./map/view.ts";
import { actionsByPlayer, FEW_PLAYERS, placesOf, shownChanges } from "./post/actions.ts";
import { captionLines } from "./post/caption.ts";
import { drawHeading, drawHeadingLine, type Heading, headingOf } from "./post/heading.ts";
import { drawNameTags, isOverview, overviewPaints } from "./post/overview.ts";
import { bestPanels, GUTTER, groupings } from "./post/panels.ts";
import { drawSmallBoard } from "./post/small-board.ts";
import { drawGroups, groupsText, type WordGroup } from "./post/words.ts";
import { drawingPng } from "./raster/png.ts";
import type { Scene } from "./scene.ts";
import { type Drawing, drawOn } from "./surface.ts";
import { THEME } from "./theme.ts";

export interface PostOptions {
  /** Each remix's events, in order. The scene is the state after the last. */
  remixes: readonly (readonly Event[])[];
}

/** Where the parts go. Without a small board, the heading is one line. */
interface Layout {
  views: View[];
  panel: Box;
  heading: Box;
  smallBoard?: Box;
}

/** Twice the most that Discord shows in a channel, so no text is under 22 pixels. */
const WIDTH = 800;
const HEIGHT = 700;
const LEAST_COORDINATE = 22;
const MARGIN = 20;
const CAPTION = { size: 26, line: 38, padding: 8, width: WIDTH - 2 * MARGIN };
const ABOVE = { height: 180, smallBoard: 250 };
const BESIDE = { width: 270, smallBoard: 220 };
const HEADING_LINE = 56;
/** The heading moves aside only when the tiles gain this much, so that most posts look alike. */
const WORTH_MOVING = 1.3;
/** With tiles smaller than this, a crowd's picture is nearly the whole board, which needs no small copy. */
const LEAST_CLOSE_UP = 20;

/** A channel post's picture: who moved and where they stand, close-ups of the moves, and what they did to whom. */
export async function postPicture(scene: Scene, options: PostOptions): Promise<Attachment> {
  const drawing = postDrawing(scene, options);
  return {
    name: `remix-${scene.state.remix}.png`,
    data: drawingPng(drawing),
    description: drawing.description,
  };
}

export function postDrawing(
  scene: Scene,
  { remixes }: PostOptions,
): Drawing & { views: View[]; description: Text } {
  const { state } = scene;
  const events = remixes.flat();
  const actions = actionsByPlayer(remixes);
  const heading = headingOf(
    scene,
    actions.map(({ player }) => player),
    events,
  );
  const caption = captionLines(scene, actions, events, CAPTION);
  const captionTop = HEIGHT - (caption.length && caption.length * CAPTION.line + 2 * CAPTION.padding);
  const layout = chooseLayout(scene, placesOf(state, remixes), captionTop, actions.length > FEW_PLAYERS);
  const { views } = layout;
  const areas = views.map(({ area }) => area);
  const changed = shownChanges(state, events);
  return {
    width: WIDTH,
    height: HEIGHT,
    views,
    ...closeUpColors(scene, areas),
    ...(views.some((view) => isOverview(view, changed)) && { paints: overviewPaints(scene, views, changed) }),
    description: describePost(scene, heading, caption, areas),
    draw(surface) {
      for (const view of views) {
        const faded = isOverview(view, changed);
        const marked = changed.filter((cell) => contains(view.area, cell));
        drawCloseUp(surface, scene, view, { events, changed, faded });
        if (faded) drawNameTags(surface, scene, view, events, marked);
        drawOn(
          surface,
          coordinatePieces(view, GUTTER, { leastSize: LEAST_COORDINATE, marked, twoSides: true }),
        );
      }
      surface.fill(layout.panel, THEME.panel);
      surface.fill({ x: 0, y: captionTop, width: WIDTH, height: HEIGHT - captionTop }, THEME.panel);
      if (layout.smallBoard) {
        drawHeading(surface, scene, heading, layout.heading);
        drawSmallBoard(surface, scene, layout.smallBoard, areas);
      } else drawHeadingLine(surface, heading, layout.heading);
      for (const [index, line] of caption.entries()) {
        drawGroups(
          surface,
          line,
          MARGIN,
          captionTop + CAPTION.padding + (index + 0.5) * CAPTION.line,
          CAPTION,
        );
      }
    },
  };
}

function describePost(
  scene: Scene,
  heading: Heading,
  caption: readonly WordGroup[][],
  areas: readonly Box[],
): Text {
  const player = heading.player === undefined ? undefined : lookOf(scene, heading.player).name;
  const sentence = (facts: Text): Text => say("pictures.post.alt.facts", { facts });
  const ranges = areas.map((area, index) =>
    say("pictures.post.alt.range", {
      first: index === 0,
      from: cellName(area),
      to: cellName(lastCell(area)),
    }),
  );
  return sentences(
    sentence(heading.number),
    ...heading.facts
      .map(groupsText)
      .map((facts) =>
        player === undefined ? sentence(facts) : say("pictures.post.alt.player", { player, facts }),
      ),
    caption.length > 0 && sentence(groupsText(caption.flat())),
    say("pictures.post.alt.board", { ranges: commas(...ranges) }),
  );
}

function chooseLayout(
  { state: { board } }: Scene,
  places: readonly Box[],
  height: number,
  crowd: boolean,
): Layout {
  const ways = groupings(board, places);
  const below = (top: number): Box => ({ x: 0, y: top, width: WIDTH, height: height - top });
  const above = bestPanels(board, ways, below(ABOVE.height));
  if (crowd && above.views.some(({ size }) => size < LEAST_CLOSE_UP)) {
    const panel = { x: 0, y: 0, width: WIDTH, height: HEADING_LINE };
    return { ...bestPanels(board, ways, below(HEADING_LINE)), panel, heading: inset(panel, MARGIN, 0) };
  }
  const beside = bestPanels(board, ways, { x: BESIDE.width, y: 0, width: WIDTH - BESIDE.width, height });
  if (beside.score > above.score * WORTH_MOVING) {
    const panel = { x: 0, y: 0, width: BESIDE.width, height };
    const inner = inset(panel, MARGIN, 14);
    const heading = { ...inner, height: inner.height - BESIDE.smallBoard };
    const smallBoard = { ...inner, y: heading.y + heading.height, height: BESIDE.smallBoard };
    return { ...beside, panel, heading, smallBoard };
  }
  const panel = { x: 0, y: 0, width: WIDTH, height: ABOVE.height };
  const inner = inset(panel, MARGIN, 10);
  const heading = { ...inner, width: inner.width - ABOVE.smallBoard - 8 };
  const smallBoard = { ...inner, x: WIDTH - 12 - ABOVE.smallBoard, width: ABOVE.smallBoard };
  return { ...above, panel, heading, smallBoard };
}

function inset({ x, y, width, height }: Box, across: number, down: number): Box {
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}
