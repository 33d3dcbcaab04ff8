import { isArchived } from "../../delivery/archive.ts";
import { drawAndArchive, drawBoard, sceneAfter } from "../../delivery/pictures.ts";
import { checkOnPin } from "../../delivery/pin-checks.ts";
import { landOf, tileAt } from "../../game/board.ts";
import { type Cell, cellName } from "../../game/cell.ts";
import { findLiving, findPlayer, type State } from "../../game/state.ts";
import type { Message } from "../../language/message.ts";
import { allOf, bold, commas, dotted, say } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { eventsAt, remixEntry } from "../../season/history.ts";
import type { Person, SeasonView } from "../../season/view.ts";
import { describeRemix } from "../../text/events.ts";
import { explainRefusal } from "../../text/refusals.ts";
import { MAP_BUTTON, PLAY_BUTTON, shortcutButton } from "../../text/shortcuts.ts";
import { typedTile } from "../../typed/words.ts";
import { namedView, seasonOption } from "../access.ts";
import { accepted, wellFormed } from "../failures.ts";
import type { Context } from "../plumbing/command.ts";
import { defineCommand } from "../plumbing/command.ts";
import { spend } from "../plumbing/context.ts";
import { surveyPage, wantsWords } from "./survey.ts";

function focusOn(
  view: SeasonView,
  state: State,
  player: Person | undefined,
  around: string | undefined,
): Cell[] {
  const focus: Cell[] = [];
  if (around !== undefined) {
    const cell = wellFormed(typedTile(around));
    if (!tileAt(state.board, cell))
      throw new UserError(explainRefusal({ refusal: { code: "off-board", cell } }, state, view.names));
    focus.push(cell);
  }
  if (!player) return focus;
  const land = landOf(state.board, player.id);
  if (land.length > 0) return [...focus, ...land];
  throw new UserError(
    findPlayer(state, player.id)
      ? say("board.playerOut", { player: player.name })
      : say("board.noLand", { player: player.name }),
  );
}

interface BoardChoice {
  player?: Person;
  around?: string;
  remix?: number;
  season?: string;
  text?: boolean;
}

export async function boardPanel(context: Context, choice: BoardChoice): Promise<Message> {
  const { player, around, remix, season, text = wantsWords(context) } = choice;
  const view = namedView(context, season);
  const panel = await picturePanel(context, view, choice);
  if (!text) return panel;
  const cell = around === undefined ? undefined : wellFormed(typedTile(around));
  const survey = surveyPage(context, view, { remix, player: player?.id, around: cell });
  return { ...panel, text: [panel.text, survey.text], rows: [...(survey.rows ?? []), ...(panel.rows ?? [])] };
}

async function picturePanel(
  context: Context,
  view: SeasonView,
  { player, around, remix }: BoardChoice,
): Promise<Message> {
  const { app } = context;
  const { locale } = context.request;
  const { season, names } = view;
  const entry = remix === undefined ? undefined : accepted(remixEntry(app, view, remix));
  const seq = entry?.seq ?? view.head.seq;
  const scene = sceneAfter(app, season, seq, locale, entry?.at ?? view.now);
  const focus = focusOn(view, scene.state, player, around);
  const viewer = findLiving(scene.state, context.request.user.id)?.id;
  spend(context, "picture");
  checkOnPin(app, season);

  const heading = dotted(
    bold(view.title),
    scene.state.remix > 0 ? say("board.after", { remix: scene.state.remix }) : say("board.empty"),
  );
  const story = entry?.remixer
    ? say("board.story", {
        player: names(entry.remixer),
        deeds: allOf(describeRemix(entry.events, names), 10),
      })
    : undefined;
  if (focus.length > 0) {
    const events = eventsAt(app, season, seq);
    const highlight = around === undefined ? [] : focus.slice(0, 1);
    const where = player
      ? say("board.landOf", { player: names(player.id) })
      : say("board.around", { tile: commas(...highlight.map(cellName)) });
    return {
      text: [dotted(heading, where), story],
      files: [await app.painter.draw("reply", "zoom", scene, { focus, events, highlight, viewer })],
    };
  }
  const lost = entry && locale === season.locale && !isArchived(app, season, entry);
  const picture = await (lost
    ? drawAndArchive(app, "reply", season, entry, locale)
    : drawBoard(app, "reply", season, seq, { locale, at: scene.now, viewer: entry ? undefined : viewer }));
  return {
    text: [heading, story],
    files: [picture],
    rows: entry
      ? []
      : [
          [
            ...(view.state.over ? [] : [PLAY_BUTTON]),
            ...(viewer ? [shortcutButton("status", say("board.myLand"))] : []),
            ...(app.webUrl ? [MAP_BUTTON] : []),
          ],
        ],
  };
}

export const board = defineCommand({
  name: "board",
  description: say("board.command"),
  options: {
    player: { type: "user", description: say("board.option.player") },
    around: { type: "string", description: say("board.option.around"), maxLength: 100 },
    remix: { type: "integer", description: say("board.option.remix") },
    season: seasonOption,
    text: { type: "boolean", description: say("survey.option") },
  },
  run: boardPanel,
});
