import * as z from "zod";
import type { Message } from "../../language/message.ts";
import { shorten } from "../../language/strings.ts";
import { bold, dotted, fromNow, say, spaced, type Text } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { type RosterRow, rosterOf } from "../../season/roster.ts";
import type { SeasonView } from "../../season/view.ts";
import { shownName } from "../../text/names.ts";
import { roughSpan } from "../../text/when.ts";
import { checkRunning, confirmedView, moderatedView, STAMP, type Stamp, stampOf } from "../access.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { defineControl, handle, wholeNumber } from "../plumbing/control.ts";
import { itemsOn, pageOf } from "../plumbing/pages.ts";
import { askToKick } from "./kick.ts";
import { SEASON } from "./moderator.ts";

const ROWS = 16;
const NAME_LENGTH = 28;

const pageControl = defineControl<[...Stamp, page: number]>("players", z.tuple([...STAMP, wholeNumber]));
/** Its menu's values are seats. */
const pickControl = defineControl<Stamp>("pick-kick", z.tuple(STAMP));

function standingOf({ size, left, kicked }: RosterRow): Text {
  if (size > 0) return say("common.tiles", { count: size });
  return kicked ? say("roster.removed") : left ? say("roster.left") : say("roster.out");
}

function playersPanel(context: Context, view: SeasonView, wanted = 0): Message {
  const { state, looks, now } = view;
  const roster = rosterOf(context.app, view);
  const stamp = stampOf(context, view);
  const page = pageOf(roster.length, ROWS, wanted, (index) => pageControl.id(...stamp, index));
  const shown = itemsOn(page, roster);
  const rows = shown.map((row) =>
    dotted(
      spaced(row.idle ? "💤" : "•", bold(shorten(shownName(looks, row.id), NAME_LENGTH))),
      standingOf(row),
      say("roster.played", { when: fromNow(row.lastPlayed) }),
    ),
  );
  const choices = shown
    .filter(({ size }) => size > 0 && !state.over)
    .map((row) => ({
      label: shownName(looks, row.id),
      value: String(state.players.findIndex(({ id }) => id === row.id)),
      description: dotted(
        standingOf(row),
        say("roster.playedAgo", { span: roughSpan(now - row.lastPlayed) }),
      ),
    }));
  const idle = roster.filter((row) => row.idle).length;
  const heading = dotted(
    bold(view.title),
    say("roster.counts", { players: roster.length, idle }),
    page.label,
  );
  return {
    text: [heading, ...rows],
    rows: [{ id: pickControl.id(...stamp), placeholder: say("roster.pickKick"), choices }, page.buttons],
  };
}

export const players = defineCommand({
  group: SEASON,
  name: "players",
  description: say("roster.command"),
  run: (context) => playersPanel(context, moderatedView(context)),
});

export const playersHandlers = [
  handle(pageControl, (context, [seasonId, userId, page]) =>
    playersPanel(context, confirmedView(context, [seasonId, userId]), page),
  ),
  handle(
    pickControl,
    (context, stamp, picked) => {
      const view = checkRunning(confirmedView(context, stamp));
      const id = view.state.players[Number(picked)]?.id;
      if (id === undefined) throw new UserError(say("plumbing.unknownControl"));
      return askToKick(context, view, { id, name: shownName(view.looks, id) });
    },
    { opensPanel: true },
  ),
];
