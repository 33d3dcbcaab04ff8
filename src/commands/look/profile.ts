import * as z from "zod";
import { sizeHistory } from "../../delivery/pictures.ts";
import type { Attachment, Button, Message } from "../../language/message.ts";
import { shorten } from "../../language/strings.ts";
import { bold, dotted, say, spaced, type Text } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import type { SeasonResult } from "../../season/results.ts";
import { ownSeason } from "../../season/story/own-season.ts";
import { catchUpTally } from "../../season/story/tally.ts";
import { CARD_CONTROL } from "../../text/notices/buttons.ts";
import { rankLabel } from "../../text/standings.ts";
import {
  latestView,
  namedView,
  STAMP,
  type Stamp,
  seasonOption,
  serverResults,
  stampedView,
  viewById,
} from "../access.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { spend } from "../plumbing/context.ts";
import { defineControl, handle, wholeNumber } from "../plumbing/control.ts";
import type { Handlers } from "../plumbing/dispatch.ts";
import { addressedTo } from "../plumbing/language.ts";
import { itemsOn, pageOf } from "../plumbing/pages.ts";

const ROWS = 10;

/** What another game has to say of a member, if anything. */
type ProfileLine = (context: Context, userId: string) => Text | undefined;

const pageControl = defineControl("profile", z.tuple([z.string(), wholeNumber]));

const cardControl = defineControl(CARD_CONTROL, z.tuple([wholeNumber]));
const showControl = defineControl<Stamp>("show-card", z.tuple(STAMP));

async function drawCard(context: Context, seasonId: number, player: string): Promise<Attachment> {
  const { app, request } = context;
  spend(context, "picture");
  await catchUpTally(app, viewById(context, seasonId).season.id);
  const view = viewById(context, seasonId);
  const own = ownSeason(app, view, player);
  if (!own) {
    const { title } = view;
    throw new UserError(
      player === request.user.id ? say("profile.noOwnCard", { title }) : say("profile.noCard", { title }),
    );
  }
  const scene = { ...view, locale: request.locale };
  return app.painter.draw("reply", "season", scene, own, sizeHistory(app, view.season, view.state.remix));
}

function showButton({ request }: Context, seasonId: number): Button {
  return { id: showControl.id(seasonId, request.user.id), label: say("profile.show"), style: "primary" };
}

function resultLine({ title: fullTitle, rank, field, size, points, finished }: SeasonResult): Text {
  const title = bold(shorten(fullTitle, 40));
  return dotted(
    spaced(rankLabel(rank), finished ? title : say("profile.running", { title })),
    say("profile.rank", { rank, field }),
    say("common.tiles", { count: size }),
    say("common.points", { count: points }),
  );
}

/** The first page has the card of one season: `seasonId`, or else their latest. */
async function profilePanel(
  context: Context,
  otherGames: readonly ProfileLine[],
  player: string,
  wanted: number,
  { typedName = player, seasonId }: { typedName?: string; seasonId?: number } = {},
): Promise<Message> {
  const results = await serverResults(context, player);
  const elsewhere = otherGames.map((line) => line(context, player));
  if (!results[0]) return { text: [say("profile.none", { player: typedName }), elsewhere] };
  const placed = (worst: number): number =>
    results.filter(({ finished, rank }) => finished && rank <= worst).length;
  const remixes = results.reduce((sum, result) => sum + result.remixes, 0);
  const page = pageOf(results.length, ROWS, wanted, (index) => pageControl.id(player, index));
  const rows = itemsOn(page, results).map(resultLine);
  const totals = [
    say("profile.seasons", { seasons: results.length }),
    say("leaderboard.wins", { wins: placed(1) }),
    say("leaderboard.podiums", { podiums: placed(3) }),
    say("common.remixes", { count: remixes }),
  ];
  const cardOf = seasonId ?? results[0].seasonId;
  const first = page.index === 0;
  return {
    files: first ? [await drawCard(context, cardOf, player)] : [],
    text: [dotted(bold(results[0].name), ...totals, page.label), first && elsewhere, ...rows],
    rows: [
      [
        ...(first && player === context.request.user.id ? [showButton(context, cardOf)] : []),
        ...page.buttons,
      ],
    ],
  };
}

export function profileHandlers(otherGames: readonly ProfileLine[]): Handlers {
  const profile = defineCommand({
    name: "profile",
    description: say("profile.command"),
    options: {
      player: { type: "user", description: say("profile.option.player") },
      season: { ...seasonOption, description: say("profile.option.season") },
    },
    async run(context, { player, season }) {
      const { id, name } = player ?? context.request.user;
      const here = latestView(context);
      if (season === undefined && here?.season.kind === "quick")
        return { text: bold(here.title), files: [await drawCard(context, here.season.id, id)] };
      return profilePanel(context, otherGames, id, 0, {
        typedName: name,
        seasonId: season === undefined ? undefined : namedView(context, season).season.id,
      });
    },
  });

  const turnPage = handle(pageControl, (context, [player, page]) =>
    profilePanel(context, otherGames, player, page),
  );
  return { commands: [profile], controls: [turnPage] };
}

export const cardHandlers = [
  handle(
    cardControl,
    async (context, [seasonId]) => ({
      text: say("profile.ownCard", { title: viewById(context, seasonId).title }),
      files: [await drawCard(context, seasonId, context.request.user.id)],
      rows: [[showButton(context, seasonId)]],
    }),
    { opensPanel: true },
  ),
  handle(showControl, async (context, stamp) => {
    const { season, title, names } = stampedView(context, stamp);
    const { id } = context.request.user;
    const followUp = {
      text: say("profile.sharedCard", { player: names(id), title }),
      files: [await drawCard(addressedTo("public", context), season.id, id)],
    };
    return { text: say("profile.shown"), followUp: { ...followUp, silent: true } };
  }),
];
