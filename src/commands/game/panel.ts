import { findLiving } from "../../game/state.ts";
import type { Message } from "../../language/message.ts";
import { say, type Text } from "../../language/text.ts";
import type { Published } from "../../season/drafts.ts";
import { gameOf, notePresent } from "../../season/quick/games.ts";
import type { SeasonView } from "../../season/view.ts";
import { draftOf } from "../../store/drafts.ts";
import { postButton } from "../../text/notices/buttons.ts";
import { shortcutButton } from "../../text/shortcuts.ts";
import { describeResult } from "../../text/standings.ts";
import { stampedView, viewById } from "../access.ts";
import { explainFailure } from "../failures.ts";
import type { Ticket } from "../play/controls.ts";
import { ownDraft } from "../play/own-draft.ts";
import { playPanel } from "../play/panel.ts";
import type { Context } from "../plumbing/command.ts";
import { handle } from "../plumbing/control.ts";
import { refreshControl } from "./turn-line.ts";

/** A quick game's panel as things stand, for anyone at any time. Opening it takes a seat back from its stand-in. */
export async function gamePanel(context: Context, view: SeasonView, notices: Text[] = []): Promise<Message> {
  const { app, request } = context;
  const { season, state, names } = view;
  const { id } = request.user;
  if (state.over) {
    const closed = gameOf(app.db, season.id)?.closed;
    const result = closed ? say(`game.closed.${closed}`) : describeResult(state, names);
    return { text: [notices, result], rows: [[postButton("rematch", season.id)]] };
  }
  if (!findLiving(state, id))
    return {
      text: explainFailure({ refusal: { code: "not-playing", player: id } }, view, id),
      rows: [[shortcutButton("board")]],
    };
  notePresent(app.db, season, id);
  return playPanel(context, ownDraft(context, view), { notices });
}

/** The panel goes straight on to the next draft, unless the last round is played. */
export async function afterGameRemix(context: Context, { published }: Published): Promise<Message> {
  const { settings, round, over } = published.state;
  const isLast = !over && round.number === settings.rounds;
  if (isLast) return { text: say("game.panel.lastRemix") };
  return gamePanel(context, viewById(context, published.season.id), [say("game.panel.published")]);
}

/** In place of refusing a button that a quick game has outrun. */
export function outrunPanel(
  context: Context,
  [seasonId, userId, revision]: Ticket,
): Promise<Message> | undefined {
  const view = stampedView(context, [seasonId, userId]);
  if (view.season.kind !== "quick") return undefined;
  if (view.state.over) return gamePanel(context, view);
  return draftOf(context.app.db, seasonId, userId).revision === revision
    ? undefined
    : gamePanel(context, view, [say("game.panel.outrun")]);
}

export const refreshHandler = handle(refreshControl, (context, stamp) =>
  gamePanel(context, stampedView(context, stamp)),
);
