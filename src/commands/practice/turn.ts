import { tileAt } from "../../game/board.ts";
import { type Cell, distinct } from "../../game/cell.ts";
import { eventsOf } from "../../game/event.ts";
import { findLiving, leaderboard } from "../../game/state.ts";
import type { Button, Message } from "../../language/message.ts";
import { allOf, bold, say, type Text } from "../../language/text.ts";
import type { Published } from "../../season/drafts.ts";
import { checkMayJoin } from "../../season/joining.ts";
import { gameOf } from "../../season/quick/games.ts";
import { playReplies, repliesTo } from "../../season/quick/solo.ts";
import type { SeasonView } from "../../season/view.ts";
import type { Season } from "../../store/seasons.ts";
import { describeReply, type Reply, sumUpRemix } from "../../text/replies.ts";
import { NEW_GAME_BUTTON, PLAY_BUTTON, shortcutButton } from "../../text/shortcuts.ts";
import { describeWin, topLines, topThreeOf } from "../../text/standings.ts";
import { latestView } from "../access.ts";
import { ownDraft } from "../play/own-draft.ts";
import { playPanel } from "../play/panel.ts";
import type { Context } from "../plumbing/command.ts";
import { pictureIfDrawn } from "../plumbing/context.ts";

/** Of the tiles that the replies took, those that the player doesn't hold again. */
function lostCells({ state }: SeasonView, replies: readonly Reply[], player: string): Cell[] {
  const taken = replies
    .flatMap(({ events }) => eventsOf(events, "taken"))
    .filter(({ from }) => from === player);
  return distinct(taken.map(({ cell }) => cell)).filter(
    (cell) => tileAt(state.board, cell)?.owner !== player,
  );
}

/** Where to go after practice: to the season, if there is a way in, and to `/game`. */
function wayOn(context: Context): { text: Text; buttons: Button[] } {
  const { user, roleIds } = context.request;
  const view = latestView(context);
  const again = shortcutButton("practice", say("practice.again"));
  if (view && !view.state.over && findLiving(view.state, user.id))
    return { text: say("practice.backToSeason", { title: view.title }), buttons: [PLAY_BUTTON, again] };
  if (view && !checkMayJoin(view, user.id, roleIds))
    return {
      text: say("practice.toSeason", { title: view.title }),
      buttons: [shortcutButton("join"), again],
    };
  return { text: say("practice.toGame"), buttons: [again] };
}

function resultLines({ state, names }: SeasonView, player: string): Text {
  const standings = leaderboard(state);
  const winners = standings.filter(({ rank }) => rank === 1).map(({ id }) => id);
  const mood = winners.join() === player ? "youWin" : findLiving(state, player) ? "gameOver" : "youAreOut";
  return [
    say(`practice.${mood}`),
    bold(describeWin(standings, allOf(winners.map(names)))),
    topLines(state, names, standings.length),
  ];
}

async function endPanel(context: Context, view: SeasonView, notices: readonly Text[]): Promise<Message> {
  const { app, request } = context;
  const { season, title } = view;
  const next = season.kind === "practice" ? wayOn(context) : undefined;
  const isClosed = gameOf(app.db, season.id)?.closed;
  const scene = { ...view, locale: request.locale };
  return {
    text: [
      notices,
      isClosed ? say("practice.closed", { title }) : resultLines(view, request.user.id),
      next?.text,
    ],
    files: await pictureIfDrawn(app.painter.draw("reply", "board", scene, { viewer: request.user.id })),
    rows: [next?.buttons ?? [NEW_GAME_BUTTON]],
  };
}

/** A game against the computer, from the person's last remix on: each reply in turn, then their next turn or the end. */
export function soloPanel(context: Context, season: Season, opening?: Text): Promise<Message> {
  const { app, request } = context;
  const view = playReplies(app, season);
  const replies = repliesTo(app, view, request.user.id);
  const told = replies.map((reply) => describeReply(reply, view.names));
  const notices = opening ? [opening, ...told] : told;
  // Someone who is out needs only the result.
  if (view.state.over) return endPanel(context, view, findLiving(view.state, request.user.id) ? notices : []);
  // The terminal's map has the standings under it.
  if (season.kind === "practice" && told.length > 0)
    notices.push(topThreeOf(leaderboard(view.state), view.names));
  const lost = lostCells(view, replies, request.user.id);
  return playPanel(context, ownDraft(context, view), {
    notices: notices.length > 0 ? [...notices, ""] : [],
    lost,
  });
}

export function afterSoloRemix(context: Context, { published: view, events }: Published): Promise<Message> {
  return soloPanel(context, view.season, say("practice.published", { deeds: sumUpRemix(events) }));
}
