import * as z from "zod";
import { landOf } from "../../game/board.ts";
import { type Cell, cellName, columnName, readCell } from "../../game/cell.ts";
import { findDanger } from "../../game/danger.ts";
import { findLiving, leaderboard } from "../../game/state.ts";
import { markdown } from "../../language/markup.ts";
import type { Button, Message } from "../../language/message.ts";
import { say, sentences, type Text } from "../../language/text.ts";
import type { Locale } from "../../language/wording.ts";
import { areaAround, lastCell, widen } from "../../render/map/view.ts";
import { remixEntry } from "../../season/history.ts";
import type { SeasonView } from "../../season/view.ts";
import { stateAfter } from "../../season/view.ts";
import { preferencesOf } from "../../store/members.ts";
import { describeDanger } from "../../text/danger.ts";
import {
  describeLand,
  describeSurroundings,
  describeUnowned,
  type Surveyed,
} from "../../text/survey/lands.ts";
import { describeRows } from "../../text/survey/rows.ts";
import { describeTowers } from "../../text/survey/tiles.ts";
import { viewById } from "../access.ts";
import { accepted } from "../failures.ts";
import type { Context } from "../plumbing/command.ts";
import { defineControl, handle, wholeNumber } from "../plumbing/control.ts";
import { pageOf } from "../plumbing/pages.ts";

/** About a minute of listening, and it leaves a message room for a heading. */
const PAGE_LENGTH = 1100;
/** Tiles a side: any quick game's whole board, and a row that fits a message whatever the names. */
const MOST_SPAN = 20;

/** What is described: the present board or an earlier one, and all of it, a player's land or a tile's surroundings. */
export interface Subject {
  remix?: number;
  player?: string;
  around?: Cell;
}

/** A remix and a place in the joining order count from 1, so that 0 is none. */
const pageControl = defineControl<
  [seasonId: number, remix: number, place: number, around: string, page: number]
>("survey", z.tuple([wholeNumber, wholeNumber, wholeNumber, z.string(), wholeNumber]));
const openControl = defineControl<[seasonId: number]>("describe", z.tuple([wholeNumber]));

export function wantsWords({ app, request }: Context): boolean {
  return preferencesOf(app.db, request.guildId, request.user.id).text;
}

export function surveyButton({ season }: SeasonView): Button {
  return { id: openControl.id(season.id), label: say("survey.button") };
}

/** Splits lines into pages of about `length` characters. A page has at least one line. */
export function pagesOf(lines: readonly Text[], length: number, locale: Locale): Text[][] {
  const pages: Text[][] = [];
  let used = Infinity;
  for (const line of lines) {
    const size = markdown(line, locale).length + 1;
    if (used + size > length) {
      pages.push([]);
      used = 0;
    }
    pages.at(-1)?.push(line);
    used += size;
  }
  return pages;
}

function overview(surveyed: Surveyed): Text[] {
  const { state, names, now, viewer } = surveyed;
  const { lines, told } = describeSurroundings(surveyed);
  const danger = viewer === undefined || state.over ? undefined : findDanger(state, viewer, now);
  const others = leaderboard(state).filter(({ id, size }) => size > 0 && !told.includes(id));
  return [
    say("survey.size", { last: columnName(state.board.width - 1), rows: state.board.height }),
    ...(danger ? [describeDanger(danger, names)] : []),
    ...lines,
    ...others.map((standing) => describeLand(surveyed, standing)),
    ...describeUnowned(surveyed),
  ];
}

function summaryOf(surveyed: Surveyed, { player, around }: Subject): Text[] {
  if (player === undefined && !around) return overview(surveyed);
  const { state } = surveyed;
  return leaderboard(state)
    .filter(({ id, size }) => id === player && size > 0)
    .map((each) =>
      sentences(describeLand(surveyed, each), describeTowers(state.board, landOf(state.board, each.id))),
    );
}

/** What the picture would show. Of a board too large to listen to, the part around the viewer's land. */
function rowsOf(surveyed: Surveyed, { player, around }: Subject): Text[] {
  const { board } = surveyed.state;
  const isLarge = Math.max(board.width, board.height) > MOST_SPAN;
  const owner = player ?? (isLarge ? surveyed.viewer : undefined);
  const shown = areaAround(board, around ? [around] : owner ? landOf(board, owner) : []);
  const area = widen(board, shown, Math.min(shown.width, MOST_SPAN), Math.min(shown.height, MOST_SPAN));
  return [...describeRows(surveyed, area, lastCell(area)), ...(isLarge ? [say("survey.elsewhere")] : [])];
}

/** A page of the board in words: first who holds what, and then the rows. */
export function surveyPage(
  { app, request }: Context,
  view: SeasonView,
  subject: Subject,
  wanted = 0,
): Message {
  const { remix, player, around } = subject;
  const entry = remix === undefined ? undefined : accepted(remixEntry(app, view, remix));
  const state = entry ? stateAfter(app, view.season.id, entry.seq) : view.state;
  const surveyed = {
    state,
    names: view.names,
    now: entry?.at ?? view.now,
    viewer: findLiving(state, request.user.id)?.id,
    dealt: view.dealt,
  };
  const summary = pagesOf(summaryOf(surveyed, subject), PAGE_LENGTH, request.locale);
  const pages = [...summary, ...pagesOf(rowsOf(surveyed, subject), PAGE_LENGTH, request.locale)];
  const place = state.players.findIndex(({ id }) => id === player) + 1;
  const idOf = (index: number): string =>
    pageControl.id(view.season.id, remix ?? 0, place, around ? cellName(around) : "", index);
  const page = pageOf(pages.length, 1, wanted, idOf);
  const toRows = { id: idOf(summary.length), label: say("survey.button.rows") };
  const buttons =
    page.index < summary.length
      ? [...page.buttons.filter(({ id }) => id !== toRows.id), toRows]
      : page.buttons;
  return { text: [pages[page.index], page.label], rows: [buttons] };
}

export const surveyHandlers = [
  handle(openControl, (context, [id]) => surveyPage(context, viewById(context, id), {}), {
    opensPanel: true,
  }),
  handle(pageControl, (context, [id, remix, place, around, page]) => {
    const view = viewById(context, id);
    const subject = {
      remix: remix || undefined,
      player: view.state.players[place - 1]?.id,
      around: readCell(around),
    };
    return surveyPage(context, view, subject, page);
  }),
];
