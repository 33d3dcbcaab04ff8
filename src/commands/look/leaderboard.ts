import * as z from "zod";
import { drawLeaderboard } from "../../delivery/pictures.ts";
import { isUnplayed, leaderboard as rank } from "../../game/state.ts";
import type { Message } from "../../language/message.ts";
import { bold, dotted, say, sentences, spaced, styled, type Text } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { allTimeTable, type Career } from "../../season/league.ts";
import { type QuickScore, quickTable } from "../../season/quick/scores.ts";
import { rankedState } from "../../season/results.ts";
import type { SeasonView } from "../../season/view.ts";
import { describeStart } from "../../text/clock.ts";
import { describeLead, describeResult, rankLabel, standingLine } from "../../text/standings.ts";
import { latestView, namedView, seasonOption, viewById } from "../access.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { spend } from "../plumbing/context.ts";
import { defineControl, handle, wholeNumber } from "../plumbing/control.ts";
import { itemsOn, type Page, pageOf } from "../plumbing/pages.ts";

const ROWS = 15;
const ALL_TIME_ROWS = 12;

const pageControl = defineControl("leaderboard", z.tuple([wholeNumber, wholeNumber]));
const allTimeControl = defineControl("all-time", z.tuple([wholeNumber]));
const quickControl = defineControl("quick-table", z.tuple([wholeNumber]));

/** A page's rows, and always the reader's own. */
function tableLines<Row extends { id: string }>(
  { request }: Context,
  page: Page,
  rows: readonly Row[],
  lineOf: (row: Row) => Text,
): Text[] {
  const own = rows.find(({ id }) => id === request.user.id);
  const shown = itemsOn(page, rows);
  const mark = (row: Row): Text =>
    row === own ? say("leaderboard.ownRow", { row: lineOf(row) }) : lineOf(row);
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
    dotted(
      bold(view.title),
      state.over
        ? say("leaderboard.final", { remixes: state.remix })
        : say("leaderboard.after", { remixes: state.remix }),
      page.label,
    ),
    ...tableLines(context, page, standings, (standing) => standingLine(standing, names, now)),
    state.over && isUnplayed(state) && season.computersRanked && describeResult(state, names),
    standings.length === 0 && (season.gathering ? describeStart(view) : say("leaderboard.empty")),
    !season.computersRanked &&
      styled(
        "small",
        sentences(
          say("leaderboard.computersUnranked"),
          (state.over ? describeResult : describeLead)(rankedState(view), names),
        ),
      ),
  ];
  const ownPage = Math.floor(standings.findIndex(({ id }) => id === viewer) / ROWS);
  // Previous and Next lead to the pages beside this one.
  const jump =
    ownPage >= 0 && Math.abs(ownPage - page.index) > 1
      ? [{ id: turnTo(ownPage), label: say("leaderboard.aroundMe") }]
      : [];
  return {
    text: lines,
    files:
      page.index === 0
        ? [
            await drawLeaderboard(
              context.app,
              "reply",
              season,
              { ...view, locale: context.request.locale },
              viewer,
            ),
          ]
        : [],
    rows: [
      [
        ...page.buttons,
        ...jump,
        { id: allTimeControl.id(0), label: say("leaderboard.allTime.button") },
        { id: quickControl.id(0), label: say("game.table.button") },
      ],
    ],
  };
}

function careerLine({ rank, name, points, wins, podiums, seasons }: Career): Text {
  return dotted(
    spaced(rankLabel(rank), bold(name)),
    say("league.points", { points }),
    wins > 0 && say("leaderboard.wins", { wins }),
    podiums > 0 && say("leaderboard.podiums", { podiums }),
    say("leaderboard.allTime.seasons", { seasons }),
  );
}

async function allTimePanel(context: Context, wanted = 0): Promise<Message> {
  const table = await allTimeTable(context.app, context.request.guildId);
  if (table.length === 0) throw new UserError(say("leaderboard.allTime.empty"));
  const page = pageOf(table.length, ALL_TIME_ROWS, wanted, (index) => allTimeControl.id(index));
  return {
    text: [
      dotted(say("leaderboard.allTime.heading"), page.label),
      ...tableLines(context, page, table, careerLine),
      say("league.explained"),
    ],
    rows: [page.buttons],
  };
}

function quickLine({ rank, name, wins, soloWins, games }: QuickScore): Text {
  return dotted(
    spaced(rankLabel(rank), bold(name)),
    say("leaderboard.wins", { wins }),
    say("game.table.games", { games }),
    soloWins > 0 && say("game.table.soloWins", { wins: soloWins }),
  );
}

function quickPanel(context: Context, wanted = 0): Message {
  const table = quickTable(context.app.db, context.request.guildId);
  if (table.length === 0) throw new UserError(say("game.table.empty"));
  const page = pageOf(table.length, ALL_TIME_ROWS, wanted, (index) => quickControl.id(index));
  return {
    text: [dotted(say("game.table.heading"), page.label), ...tableLines(context, page, table, quickLine)],
    rows: [page.buttons],
  };
}

export const quickTableHandler = handle(quickControl, (context, [page]) => quickPanel(context, page));

export const leaderboardCommand = defineCommand({
  name: "leaderboard",
  description: say("leaderboard.command"),
  options: {
    season: seasonOption,
    "all-time": { type: "boolean", description: say("leaderboard.option.allTime") },
    quick: { type: "boolean", description: say("game.table.option") },
  },
  run(context, options) {
    if (options["all-time"]) return allTimePanel(context);
    const hasOnlyGames =
      !latestView(context) && quickTable(context.app.db, context.request.guildId).length > 0;
    if (options.quick || hasOnlyGames) return quickPanel(context);
    return leaderboardPanel(context, namedView(context, options.season));
  },
});

export const leaderboardHandler = handle(pageControl, (context, [id, page]) =>
  leaderboardPanel(context, viewById(context, id), page),
);

export const allTimeHandler = handle(allTimeControl, (context, [page]) => allTimePanel(context, page));
