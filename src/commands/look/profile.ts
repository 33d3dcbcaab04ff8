import * as z from "zod";
import { sizeHistory } from "../../delivery/pictures.ts";
import type { Attachment, Button, Message } from "../../language/message.ts";
import { shorten } from "../../language/strings.ts";
import { UserError } from "../../language/user-error.ts";
import { CARD_CONTROL } from "../../season/ending.ts";
import { ownSeason } from "../../season/story/own-season.ts";
import { catchUpTally } from "../../season/story/tally.ts";
import { count, escapeText } from "../../text/format.ts";
import { rankLabel } from "../../text/standings.ts";
import {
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
import { itemsOn, pageOf } from "../plumbing/pages.ts";

const ROWS = 10;

const pageControl = defineControl("profile", z.tuple([z.string(), wholeNumber]));

const cardControl = defineControl(CARD_CONTROL, z.tuple([wholeNumber]));
const showControl = defineControl<Stamp>("show-card", z.tuple(STAMP));

async function drawCard(context: Context, seasonId: number, player: string): Promise<Attachment> {
  const { app } = context;
  spend(context, "picture");
  await catchUpTally(app, viewById(context, seasonId).season.id);
  const view = viewById(context, seasonId);
  const own = ownSeason(app, view, player);
  if (!own) {
    const who = player === context.request.user.id ? "You have" : "They have";
    throw new UserError(
      `${who} no place in **${escapeText(view.title)}**, so there is no card. \`/leaderboard\` shows who has.`,
    );
  }
  return app.painter.draw("reply", "season", view, own, sizeHistory(app, view.season, view.state.remix));
}

function showButton({ request }: Context, seasonId: number): Button {
  return { id: showControl.id(seasonId, request.user.id), label: "Show everyone", style: "primary" };
}

/** The first page has the card of one season: `seasonId`, or else their latest. */
async function profilePanel(
  context: Context,
  player: string,
  wanted: number,
  { typedName = player, seasonId }: { typedName?: string; seasonId?: number } = {},
): Promise<Message> {
  const results = await serverResults(context, player);
  if (!results[0]) return { text: `**${escapeText(typedName)}** hasn't played a season here yet.` };
  const placed = (worst: number): number =>
    results.filter(({ finished, rank }) => finished && rank <= worst).length;
  const remixes = results.reduce((sum, result) => sum + result.remixes, 0);
  const page = pageOf(results.length, ROWS, wanted, (index) => pageControl.id(player, index));
  const rows = itemsOn(page, results).map(
    ({ title, rank, field, size, points, finished }) =>
      `${rankLabel(rank)} **${escapeText(shorten(title, 40))}**${finished ? "" : " (running)"} · rank ${rank} of ${field} · ${count(size, "tile")} · ${count(points, "point")}`,
  );
  const totals = [
    count(results.length, "season"),
    count(placed(1), "win"),
    count(placed(3), "podium"),
    count(remixes, "remix"),
  ];
  const cardOf = seasonId ?? results[0].seasonId;
  const first = page.index === 0;
  return {
    files: first ? [await drawCard(context, cardOf, player)] : [],
    text: [`**${results[0].name}** · ${totals.join(" · ")}${page.label}`, ...rows].join("\n"),
    rows: [
      [
        ...(first && player === context.request.user.id ? [showButton(context, cardOf)] : []),
        ...page.buttons,
      ],
    ],
  };
}

export const profile = defineCommand({
  name: "profile",
  description: "A card of your season, and your results in all of them",
  options: {
    player: { type: "user", description: "Whose (default: yours)" },
    season: { ...seasonOption, description: "Which season's card (default: their latest)" },
  },
  run(context, { player, season }) {
    const { id, name } = player ?? context.request.user;
    return profilePanel(context, id, 0, {
      typedName: name,
      seasonId: season === undefined ? undefined : namedView(context, season).season.id,
    });
  },
});

export const profileHandler = handle(pageControl, (context, [player, page]) =>
  profilePanel(context, player, page),
);

export const cardHandlers = [
  handle(
    cardControl,
    async (context, [seasonId]) => ({
      text: `Your **${escapeText(viewById(context, seasonId).title)}**. Only you can see this.`,
      files: [await drawCard(context, seasonId, context.request.user.id)],
      rows: [[showButton(context, seasonId)]],
    }),
    { opensPanel: true },
  ),
  handle(showControl, async (context, stamp) => {
    const { season, title, names } = stampedView(context, stamp);
    const { id } = context.request.user;
    const followUp = {
      text: `**${names(id)}** in **${escapeText(title)}**`,
      files: [await drawCard(context, season.id, id)],
    };
    return { text: "✅ Your card is in the channel.", followUp: { ...followUp, silent: true } };
  }),
];
