import * as z from "zod";
import type { Message } from "../../language/message.ts";
import { shorten } from "../../language/strings.ts";
import type { StoredEntry } from "../../season/history.ts";
import { countRemixes, remixesOn } from "../../season/history.ts";
import type { SeasonView } from "../../season/view.ts";
import { describeLosses } from "../../text/events.ts";
import { escapeText } from "../../text/format.ts";
import { namedView, seasonOption, viewById } from "../access.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { defineControl, handle, wholeNumber } from "../plumbing/control.ts";
import { pageOf } from "../plumbing/pages.ts";

/** A link to a post takes 90 of a message's 2,000 characters. */
const ROWS = 8;

/** An empty player stands for everyone. */
const pageControl = defineControl("history", z.tuple([wholeNumber, z.string(), wholeNumber]));

function historyLine({ season, names }: SeasonView, entry: StoredEntry, player: string): string {
  const { remix, remixer, line, events, postChannelId, postMessageId } = entry;
  const number = postMessageId
    ? `[#${remix}](https://discord.com/channels/${season.guildId}/${postChannelId}/${postMessageId})`
    : `#${remix}`;
  const loss = player && remixer !== player ? describeLosses(events).get(player) : undefined;
  const what = loss
    ? `⚔️ cost them ${loss.replace(/^you lost /, "").replace(", and are out", ", their last")}`
    : line.slice(line.indexOf(":") + 2);
  return `${number} **${names(remixer ?? "")}** · ${shorten(what, 70)}`;
}

function historyPanel({ app }: Context, view: SeasonView, player: string, wanted: number): Message {
  const { season } = view;
  const total = countRemixes(app, view, player);
  const page = pageOf(total, ROWS, wanted, (index) => pageControl.id(season.id, player, index));
  const rows = remixesOn(app, view, page, player).map((entry) => historyLine(view, entry, player));
  const none = player ? "They have no remixes in this season." : "Nobody has joined yet.";
  const heading = `**History of ${escapeText(season.name)}**${page.label}`;
  return { text: [heading, ...(rows.length > 0 ? rows : [none])].join("\n"), rows: [page.buttons] };
}

export const history = defineCommand({
  name: "history",
  description: "The remixes, newest first, each with a link to its post",
  options: {
    player: { type: "user", description: "Only this player's, and those that hit them" },
    season: seasonOption,
  },
  run: (context, { player, season }) =>
    historyPanel(context, namedView(context, season), player?.id ?? "", 0),
});

export const historyHandler = handle(pageControl, (context, [id, player, page]) =>
  historyPanel(context, viewById(context, id), player, page),
);
