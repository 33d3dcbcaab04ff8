import * as z from "zod";
import { drawLeaderboard } from "../../delivery/pictures.ts";
import { leaderboard as rank } from "../../game/state.ts";
import type { Message } from "../../language/message.ts";
import { UserError } from "../../language/user-error.ts";
import { allTimeTable, type Career, rankedState } from "../../season/results.ts";
import type { SeasonView } from "../../season/view.ts";
import { count, escapeText } from "../../text/format.ts";
import { describeLead, describeResult, rankLabel, standingLine } from "../../text/standings.ts";
import { namedView, seasonOption, viewById } from "../access.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { spend } from "../plumbing/context.ts";
import { defineControl, handle, wholeNumber } from "../plumbing/control.ts";
import { itemsOn, type Page, pageOf } from "../plumbing/pages.ts";

const ROWS = 15;
const ALL_TIME_ROWS = 12;

const pageControl = defineControl("leaderboard", z.tuple([wholeNumber, wholeNumber]));
const allTimeControl = defineControl("all-time", z.tuple([wholeNumber]));

/** A page's rows, and always the reader's own. */
function tableLines<Row extends { id: string }>(
  { request }: Context,
  page: Page,
  rows: readonly Row[],
  lineOf: (row: Row) => string,
): string[] {
  const own = rows.find(({ id }) => id === request.user.id);
  const shown = itemsOn(page, rows);
  const mark = (row: Row): string => `${lineOf(row)}${row === own ? " ◀ you" : ""}`;
  if (!own || shown.includes(own)) return shown.map(mark);
  return rows.indexOf(own) < page.offset
    ? [mark(own), "⋯", ...shown.map(mark)]
    : [...shown.map(mark), "⋯", mark(own)];
}

/** The card goes with the first page. */
export async function leaderboardPanel(context: Context, view: SeasonView, wanted = 0): Promise<Message> {
  const { season, state, names, now } = view;
  const viewer = context.request.user.id;
  const standings = rank(state);
  const turnTo = (index: number): string => pageControl.id(season.id, index);
  const page = pageOf(standings.length, ROWS, wanted, turnTo);
  if (page.index === 0) spend(context, "picture");
  const lines = [
    `**${escapeText(view.title)}** · ${state.over ? "final, " : ""}after ${count(state.remix, "remix")}${page.label}`,
    ...tableLines(context, page, standings, (standing) => standingLine(standing, names, now)),
    ...(standings.length === 0 ? ["Nobody has joined yet. Be the first: `/join`."] : []),
    ...(season.computersRanked
      ? []
      : [
          `-# Computers stay off the podium. ${(state.over ? describeResult : describeLead)(rankedState(view), names)}`,
        ]),
  ];
  const ownPage = Math.floor(standings.findIndex(({ id }) => id === viewer) / ROWS);
  // Previous and Next lead to the pages beside this one.
  const jump =
    ownPage >= 0 && Math.abs(ownPage - page.index) > 1 ? [{ id: turnTo(ownPage), label: "Around me" }] : [];
  return {
    text: lines.join("\n"),
    files: page.index === 0 ? [await drawLeaderboard(context.app, "reply", season, view, viewer)] : [],
    rows: [[...page.buttons, ...jump, { id: allTimeControl.id(0), label: "All time" }]],
  };
}

function careerLine({ rank, name, wins, podiums, seasons, tiles }: Career): string {
  const honours = [
    ...(wins > 0 ? [count(wins, "win")] : []),
    ...(podiums > 0 ? [count(podiums, "podium")] : []),
  ];
  return [
    `${rankLabel(rank)} **${name}**`,
    ...honours,
    `${count(tiles, "tile")} in ${count(seasons, "season")}`,
  ].join(" · ");
}

async function allTimePanel(context: Context, wanted = 0): Promise<Message> {
  const table = await allTimeTable(context.app, context.request.guildId);
  if (table.length === 0) throw new UserError("The all-time table starts when a season here has ended.");
  const page = pageOf(table.length, ALL_TIME_ROWS, wanted, (index) => allTimeControl.id(index));
  return {
    text: [
      `**All time** · by wins, then podiums, then tiles${page.label}`,
      ...tableLines(context, page, table, careerLine),
    ].join("\n"),
    rows: [page.buttons],
  };
}

export const leaderboard = defineCommand({
  name: "leaderboard",
  description: "Everyone's rank, size and points, with a chart",
  options: {
    season: seasonOption,
    "all-time": { type: "boolean", description: "Wins and podiums over all of this server's seasons" },
  },
  run: (context, options) =>
    options["all-time"]
      ? allTimePanel(context)
      : leaderboardPanel(context, namedView(context, options.season)),
});

export const leaderboardHandler = handle(pageControl, (context, [id, page]) =>
  leaderboardPanel(context, viewById(context, id), page),
);

export const allTimeHandler = handle(allTimeControl, (context, [page]) => allTimePanel(context, page));
