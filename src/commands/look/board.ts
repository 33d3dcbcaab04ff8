import { isArchived } from "../../delivery/archive.ts";
import { drawAndArchive, drawBoard, sceneAfter } from "../../delivery/pictures.ts";
import { checkOnPin } from "../../delivery/pin-checks.ts";
import { landOf, tileAt } from "../../game/board.ts";
import { type Cell, cellName } from "../../game/cell.ts";
import { findLiving, findPlayer, type State } from "../../game/state.ts";
import type { Message } from "../../language/message.ts";
import { UserError } from "../../language/user-error.ts";
import { eventsAt, remixEntry } from "../../season/history.ts";
import type { SeasonView } from "../../season/view.ts";
import { describeRemix } from "../../text/events.ts";
import { escapeText, list } from "../../text/format.ts";
import { explainRefusal } from "../../text/refusals.ts";
import { MAP_BUTTON, PLAY_BUTTON, shortcutButton } from "../../text/shortcuts.ts";
import { typedTile } from "../../typed/words.ts";
import { namedView, seasonOption } from "../access.ts";
import { accepted, wellFormed } from "../failures.ts";
import type { Context } from "../plumbing/command.ts";
import { defineCommand, type Person } from "../plumbing/command.ts";
import { spend } from "../plumbing/context.ts";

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
  const why = findPlayer(state, player.id) ? "is out, with no land" : "has no land";
  throw new UserError(
    `${escapeText(player.name)} ${why} on that board. Leave \`player\` out to see all of it.`,
  );
}

interface BoardChoice {
  player?: Person;
  around?: string;
  remix?: number;
  season?: string;
}

export async function boardPanel(
  context: Context,
  { player, around, remix, season: name }: BoardChoice,
): Promise<Message> {
  const { app } = context;
  const view = namedView(context, name);
  const { season, names } = view;
  const entry = remix === undefined ? undefined : accepted(remixEntry(app, view, remix));
  const seq = entry?.seq ?? view.head.seq;
  const scene = sceneAfter(app, season, seq, entry?.at ?? view.now);
  const focus = focusOn(view, scene.state, player, around);
  const viewer = findLiving(scene.state, context.request.user.id)?.id;
  spend(context, "picture");
  checkOnPin(app, season);

  const heading = `**${escapeText(view.title)}** · ${scene.state.remix > 0 ? `after remix #${scene.state.remix}` : "before the first join"}`;
  const story = entry?.remixer
    ? `\n${names(entry.remixer)} ${list(describeRemix(entry.events, names), 10)}.`
    : "";
  if (focus.length > 0) {
    const events = eventsAt(app, season, seq);
    const highlight = around === undefined ? [] : focus.slice(0, 1);
    const where = player ? `${names(player.id)}'s land` : `around ${highlight.map(cellName)}`;
    return {
      text: `${heading} · ${where}${story}`,
      files: [await app.painter.draw("reply", "zoom", scene, { focus, events, highlight, viewer })],
    };
  }
  const lost = entry && !isArchived(app, season, entry);
  const picture = await (lost
    ? drawAndArchive(app, "reply", season, entry)
    : drawBoard(app, "reply", season, seq, { at: scene.now, viewer: entry ? undefined : viewer }));
  return {
    text: heading + story,
    files: [picture],
    rows: entry
      ? []
      : [
          [
            ...(view.state.over ? [] : [PLAY_BUTTON]),
            ...(viewer ? [shortcutButton("status", "My land")] : []),
            ...(app.webUrl ? [MAP_BUTTON] : []),
          ],
        ],
  };
}

export const board = defineCommand({
  name: "board",
  description: "See the board: now or after any remix, whole or zoomed in",
  options: {
    player: { type: "user", description: "Zoom in on this player's land" },
    around: { type: "string", description: "Zoom in on this tile, such as G3", maxLength: 100 },
    remix: { type: "integer", description: "The board after this remix" },
    season: seasonOption,
  },
  run: boardPanel,
});
