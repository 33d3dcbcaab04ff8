import * as z from "zod";
import { checkTruce } from "../../game/truce.ts";
import type { Button, Message } from "../../language/message.ts";
import { dotted, say, type Text } from "../../language/text.ts";
import type { Failure } from "../../season/refusal.ts";
import { answerOffer, liveOffers, offerTruce } from "../../season/truces/offers.ts";
import { trucePrompt } from "../../season/truces/prompt.ts";
import type { SeasonView, Tx } from "../../season/view.ts";
import { ANSWER_CONTROL, postButton } from "../../text/notices/buttons.ts";
import { PLAY_AND_BOARD } from "../../text/shortcuts.ts";
import {
  describeOwnTruce,
  describePrompt,
  describeTruceReply,
  TRUCE_ANSWERS,
  type TruceReply,
} from "../../text/truces.ts";
import { idOf } from "../../typed/entry.ts";
import { namedView, runningView, STAMP, type Stamp, stampedView, stampOf, viewById } from "../access.ts";
import { accepted } from "../failures.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { defineControl, handle, wholeNumber } from "../plumbing/control.ts";
import { matching } from "../plumbing/pages.ts";

/** A partner goes by their place in the joining order, as an imported id may be too long for a button. */
const offerControl = defineControl<[...Stamp, seat: number]>("offer", z.tuple([...STAMP, wholeNumber]));
const answerControl = defineControl(
  ANSWER_CONTROL,
  z.tuple([wholeNumber, wholeNumber, z.enum(TRUCE_ANSWERS)]),
);

function reply(
  context: Context,
  find: () => SeasonView,
  act: (tx: Tx, view: SeasonView, id: string) => TruceReply | Failure,
): Message {
  const { id } = context.request.user;
  return change(context, (tx) => {
    const view = find();
    const text = describeTruceReply(accepted(act(tx, view, id), view, id), view.names);
    return { text, rows: [PLAY_AND_BOARD] };
  });
}

export const truce = defineCommand({
  name: "truce",
  description: say("truce.command"),
  options: {
    player: {
      type: "string",
      description: say("truce.option.player"),
      required: true,
      maxLength: 100,
      suggest(context, typed) {
        const { state, names, now } = namedView(context);
        const { user, locale } = context.request;
        const choices = state.players
          .filter(({ id }) => !checkTruce(state, user.id, id, now))
          .map(({ id, size }) => ({
            label: dotted(names(id), say("common.tiles", { count: size })),
            value: id,
          }));
        return matching(choices, typed, locale);
      },
    },
  },
  run: (context, { player }) =>
    reply(
      context,
      () => runningView(context),
      (tx, view, id) => offerTruce(tx, view, id, idOf(view.looks, player)),
    ),
});

export const truceHandlers = [
  handle(
    offerControl,
    (context, [seasonId, userId, seat]) =>
      reply(
        context,
        () => stampedView(context, [seasonId, userId]),
        (tx, view, id) => offerTruce(tx, view, id, view.state.players[seat]?.id ?? id),
      ),
    { opensPanel: true },
  ),
  handle(
    answerControl,
    (context, [seasonId, offer, answer]) =>
      reply(
        context,
        () => viewById(context, seasonId),
        (tx, view, id) => answerOffer(tx, view, id, offer, answer),
      ),
    { opensPanel: true },
  ),
];

/** The reader's truce, the offer that they wait on, or the one that they should think about. */
export function trucePart(context: Context, view: SeasonView): { text: Text | undefined; buttons: Button[] } {
  const { season, state, names } = view;
  const { id } = context.request.user;
  const prompt = trucePrompt(context.app, view, id);
  if (!prompt) {
    const player = state.players.find((each) => each.id === id);
    const made = liveOffers(context.app, view).findLast((offer) => offer.player === id);
    const waiting = made && say("truce.status.waiting", { partner: names(made.partner) });
    return { text: waiting ?? (player && describeOwnTruce(player, view, names)), buttons: [] };
  }
  const text = describePrompt(prompt, state.settings, names);
  if (prompt.kind === "answer") {
    const [accept, decline] = TRUCE_ANSWERS.map((answer) =>
      postButton({ offer: prompt.offer, answer }, season.id),
    ) as [Button, Button];
    return { text, buttons: [{ ...accept, label: say("truce.button.acceptTruce") }, decline] };
  }
  const seat = state.players.findIndex((each) => each.id === prompt.partner);
  const label = say(prompt.kind === "renew" ? "truce.button.renew" : "truce.button.offer");
  return { text, buttons: [{ id: offerControl.id(...stampOf(context, view), seat), label }] };
}
