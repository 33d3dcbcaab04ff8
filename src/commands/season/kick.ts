import * as z from "zod";
import { findLiving } from "../../game/state.ts";
import type { Message } from "../../language/message.ts";
import { bold, say, sentences, userMention } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { keptReason } from "../../season/reasons.ts";
import type { Person, SeasonView } from "../../season/view.ts";
import { isDiscordUser } from "../../text/notices/cast.ts";
import { describeReason } from "../../text/posts.ts";
import { confirmedView, moderatedRunningView, STAMP, type Stamp, stampOf } from "../access.ts";
import { askToConfirm } from "../confirm.ts";
import { accepted } from "../failures.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { defineControl, handle, wholeNumber } from "../plumbing/control.ts";
import { appendAsModerator, reasonArgument, reasonOption, SEASON } from "./moderator.ts";

/** An imported id can be too long for a button, so it names the seat and the id's start. */
const kickControl = defineControl<[...Stamp, seat: number, idStart: string, ...reason: number[]]>(
  "kick",
  z.tuple([...STAMP, wholeNumber, z.string()], wholeNumber),
);
const ID_START = 40;

export function askToKick(
  context: Context,
  view: SeasonView,
  { id, name }: Person,
  reason?: string,
): Message {
  const player = findLiving(view.state, id);
  const isSeason = view.season.kind === "season";
  if (!player) throw new UserError(say(isSeason ? "roster.kick.noLand" : "game.noLand", { player: name }));
  const shown = bold(view.names(id));
  const who = isDiscordUser(id)
    ? say("roster.kick.account", { name: shown, account: userMention(id) })
    : shown;
  const question = say(isSeason ? "roster.kick.question" : "game.kick.question", {
    player: who,
    tiles: player.size,
  });
  return askToConfirm(
    sentences(question, describeReason(reason)),
    kickControl.id(
      ...stampOf(context, view),
      view.state.players.indexOf(player),
      id.slice(0, ID_START),
      ...reasonArgument(context, view, reason),
    ),
  );
}

export const kick = defineCommand({
  group: SEASON,
  name: "kick",
  description: say("roster.kick.command"),
  options: {
    player: { type: "user", description: say("roster.kick.option.player"), required: true },
    reason: reasonOption,
  },
  run: (context, { player, reason }) => askToKick(context, moderatedRunningView(context), player, reason),
});

export const kickHandler = handle(kickControl, (context, [seasonId, userId, seat, idStart, reasonId]) =>
  change(context, (tx) => {
    const view = confirmedView(context, [seasonId, userId]);
    const player = view.state.players[seat]?.id;
    if (player?.slice(0, ID_START) !== idStart) throw new UserError(say("plumbing.unknownControl"));
    appendAsModerator(
      tx,
      context,
      view,
      { type: "kick", player },
      accepted(keptReason(tx, view, reasonId)).reason,
    );
    const done = view.season.kind === "season" ? "roster.kick.done" : "game.removed";
    return { text: say(done, { player: view.names(player) }) };
  }),
);
