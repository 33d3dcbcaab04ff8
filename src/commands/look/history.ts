import * as z from "zod";
import type { Message } from "../../language/message.ts";
import { bold, dotted, say, spaced, type Text } from "../../language/text.ts";
import type { Locale } from "../../language/wording.ts";
import { countRemixes, remixesOn } from "../../season/history.ts";
import type { SeasonView } from "../../season/view.ts";
import type { StoredEntry } from "../../store/log.ts";
import { describeLosses } from "../../text/events.ts";
import { deedText } from "../../text/notation.ts";
import { namedView, seasonOption, viewById } from "../access.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { defineControl, handle, wholeNumber } from "../plumbing/control.ts";
import { pageOf } from "../plumbing/pages.ts";
import { excerpt } from "./excerpt.ts";

/** A link to a post takes 90 of a message's 2,000 characters. */
const ROWS = 8;
const DEEDS_LENGTH = 70;

/** An empty player stands for everyone. */
const pageControl = defineControl("history", z.tuple([wholeNumber, z.string(), wholeNumber]));

function historyLine(
  { season, names }: SeasonView,
  entry: StoredEntry,
  player: string,
  locale: Locale,
): Text {
  const { remix, remixer, line, events, postChannelId, postMessageId } = entry;
  const number = postMessageId
    ? say("history.linkedNumber", {
        remix,
        url: `https://discord.com/channels/${season.guildId}/${postChannelId}/${postMessageId}`,
      })
    : say("history.number", { remix });
  const loss = player && remixer !== player ? describeLosses(events).get(player) : undefined;
  const what = loss ? say("history.loss", loss) : deedText(line.slice(line.indexOf(":") + 2));
  return dotted(spaced(number, bold(names(remixer ?? ""))), excerpt(what, DEEDS_LENGTH, locale));
}

function historyPanel({ app, request }: Context, view: SeasonView, player: string, wanted: number): Message {
  const { season } = view;
  const total = countRemixes(app, view, player);
  const page = pageOf(total, ROWS, wanted, (index) => pageControl.id(season.id, player, index));
  const rows = remixesOn(app, view, page, player).map((entry) =>
    historyLine(view, entry, player, request.locale),
  );
  const none = player ? say("history.noneOfTheirs") : say("history.none");
  const heading = dotted(say("history.heading", { title: season.name }), page.label);
  return { text: [heading, rows.length > 0 ? rows : none], rows: [page.buttons] };
}

export const history = defineCommand({
  name: "history",
  description: say("history.command"),
  options: {
    player: { type: "user", description: say("history.option.player") },
    season: seasonOption,
  },
  run: (context, { player, season }) =>
    historyPanel(context, namedView(context, season), player?.id ?? "", 0),
});

export const historyHandler = handle(pageControl, (context, [id, player, page]) =>
  historyPanel(context, viewById(context, id), player, page),
);
