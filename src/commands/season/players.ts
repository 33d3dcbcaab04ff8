import * as z from "zod";
import type { Message } from "../../language/message.ts";
import { shorten } from "../../language/strings.ts";
import { allOf, bold, bullet, dotted, fromNow, say, spaced, type Text } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { freePlayers } from "../../season/free-players.ts";
import { keptUntil } from "../../season/gathering/blocks.ts";
import { IDLE_KINDS, type IdleKind, type RosterRow, rosterOf } from "../../season/roster.ts";
import type { SeasonView } from "../../season/view.ts";
import { signUpsOf } from "../../store/sign-ups.ts";
import { shownName } from "../../text/names.ts";
import { roughSpan } from "../../text/when.ts";
import { checkRunning, confirmedView, moderatedView, STAMP, type Stamp, stampOf } from "../access.ts";
import { askToConfirm } from "../confirm.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { defineControl, handle, wholeNumber } from "../plumbing/control.ts";
import { itemsOn, pageOf } from "../plumbing/pages.ts";
import { askToKick } from "./kick.ts";
import { SEASON } from "./moderator.ts";

const ROWS = 16;
const NAME_LENGTH = 28;

const pageControl = defineControl<[...Stamp, page: number]>("players", z.tuple([...STAMP, wholeNumber]));
/** Its menu's values are seats. */
const pickControl = defineControl<Stamp>("pick-kick", z.tuple(STAMP));

const askFreeControl = defineControl<[...Stamp, IdleKind]>(
  "ask-free",
  z.tuple([...STAMP, z.enum(IDLE_KINDS)]),
);
/** It frees those who were idle at the time `asked` and still are, and so nobody whom the question didn't count. */
const freeControl = defineControl<[...Stamp, IdleKind, asked: number]>(
  "free",
  z.tuple([...STAMP, z.enum(IDLE_KINDS), wholeNumber]),
);

function standingOf({ size, left, kicked }: RosterRow): Text {
  if (size > 0) return say("common.tiles", { count: size });
  return kicked ? say("roster.removed") : left ? say("roster.left") : say("roster.out");
}

function seenLine({ remixed, idle, lastPlayed }: RosterRow): Text {
  const when = fromNow(lastPlayed);
  if (!remixed) return say("roster.neverPlayed", { when });
  return idle ? say("roster.away", { when }) : say("roster.played", { when });
}

function idleOf(roster: readonly RosterRow[], kind: IdleKind): string[] {
  return roster.filter(({ idle }) => idle === kind).map(({ id }) => id);
}

function signUpsPanel(context: Context, view: SeasonView, wanted: number): Message {
  const signUps = signUpsOf(context.app.db, view.season.id);
  const page = pageOf(signUps.length, ROWS, wanted, (index) =>
    pageControl.id(...stampOf(context, view), index),
  );
  return {
    text: [
      dotted(bold(view.title), say("roster.signedUp", { count: signUps.length }), page.label),
      ...itemsOn(page, signUps).map(({ name }) => bullet(shorten(name, NAME_LENGTH))),
    ],
    rows: [page.buttons],
  };
}

function playersPanel(context: Context, view: SeasonView, wanted = 0): Message {
  if (view.season.gathering) return signUpsPanel(context, view, wanted);
  const { state, looks, now } = view;
  const roster = rosterOf(context.app, view);
  const stamp = stampOf(context, view);
  const page = pageOf(roster.length, ROWS, wanted, (index) => pageControl.id(...stamp, index));
  const shown = itemsOn(page, roster);
  const rows = shown.map((row) =>
    dotted(
      spaced(row.idle ? "💤" : "•", bold(shorten(shownName(looks, row.id), NAME_LENGTH))),
      standingOf(row),
      seenLine(row),
    ),
  );
  const choices = shown
    .filter(({ size }) => size > 0 && !state.over)
    .map((row) => ({
      label: shownName(looks, row.id),
      value: String(state.players.findIndex(({ id }) => id === row.id)),
      description: dotted(
        standingOf(row),
        say("roster.playedAgo", { remixed: row.remixed, span: roughSpan(now - row.lastPlayed) }),
      ),
    }));
  const [never = 0, away = 0] = IDLE_KINDS.map((kind) => idleOf(roster, kind).length);
  const free = IDLE_KINDS.flatMap((kind) => {
    const count = state.over ? 0 : idleOf(roster, kind).length;
    return count > 0
      ? { id: askFreeControl.id(...stamp, kind), label: say(`roster.free.${kind}`, { count }) }
      : [];
  });
  const heading = dotted(
    bold(view.title),
    say("roster.counts", { players: roster.length, never, away }),
    page.label,
  );
  return {
    text: [
      heading,
      ...rows,
      view.dealt.length > 0 &&
        !state.over &&
        say("roster.notCome", { count: view.dealt.length, when: fromNow(keptUntil(view.season)) }),
    ],
    rows: [
      { id: pickControl.id(...stamp), placeholder: say("roster.pickKick"), choices },
      free,
      page.buttons,
    ],
  };
}

export const players = defineCommand({
  group: SEASON,
  name: "players",
  description: say("roster.command"),
  run: (context) => playersPanel(context, moderatedView(context)),
});

export const playersHandlers = [
  handle(
    askFreeControl,
    (context, [seasonId, userId, kind]) => {
      const view = checkRunning(confirmedView(context, [seasonId, userId]));
      const ids = idleOf(rosterOf(context.app, view), kind);
      if (ids.length === 0) throw new UserError(say("roster.free.nobody"));
      const names = allOf(
        ids.map((id) => bold(shorten(view.names(id), NAME_LENGTH))),
        ROWS,
      );
      return askToConfirm(
        say("roster.free.question", { names }),
        freeControl.id(seasonId, userId, kind, view.now),
      );
    },
    { opensPanel: true },
  ),
  handle(freeControl, (context, [seasonId, userId, kind, asked]) =>
    change(context, (tx) => {
      const view = checkRunning(confirmedView(context, [seasonId, userId]));
      const ids = idleOf(rosterOf(tx, { ...view, now: asked }), kind);
      const count = freePlayers(tx, view, ids, context.request.user);
      if (count === 0) throw new UserError(say("roster.free.nobody"));
      return { text: say("roster.free.done", { count }) };
    }),
  ),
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
