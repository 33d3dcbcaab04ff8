import * as z from "zod";
import { findLiving } from "../../game/state.ts";
import type { Message } from "../../language/message.ts";
import { UserError } from "../../language/user-error.ts";
import { isDiscordUser } from "../../season/posts.ts";
import { keptReason } from "../../season/reasons.ts";
import type { SeasonView } from "../../season/view.ts";
import { count, escapeText } from "../../text/format.ts";
import { describeReason } from "../../text/posts.ts";
import { confirmedView, moderatedRunningView, STAMP, type Stamp, stampOf } from "../access.ts";
import { askToConfirm } from "../confirm.ts";
import { accepted } from "../failures.ts";
import { type Context, defineCommand, type Person } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { defineControl, handle, UNKNOWN_CONTROL, wholeNumber } from "../plumbing/control.ts";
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
  if (!player)
    throw new UserError(`${escapeText(name)} has no land in this season, so there is nobody to kick.`);
  const account = isDiscordUser(id) ? ` (<@${id}>)` : "";
  const text = `Kick **${view.names(id)}**${account}? That frees their ${count(player.size, "tile")}, and they can't join this season again.${describeReason(reason)}`;
  return askToConfirm(
    text,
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
  description: "Take a player out of the season and free their land",
  options: { player: { type: "user", description: "Who", required: true }, reason: reasonOption },
  run: (context, { player, reason }) => askToKick(context, moderatedRunningView(context), player, reason),
});

export const kickHandler = handle(kickControl, (context, [seasonId, userId, seat, idStart, reasonId]) =>
  change(context, (tx) => {
    const view = confirmedView(context, [seasonId, userId]);
    const player = view.state.players[seat]?.id;
    if (player?.slice(0, ID_START) !== idStart) throw new UserError(UNKNOWN_CONTROL);
    appendAsModerator(
      tx,
      context,
      view,
      { type: "kick", player },
      accepted(keptReason(tx, view, reasonId)).reason,
    );
    return { text: `✅ Kicked **${view.names(player)}**. \`/season undo\` brings them back.` };
  }),
);
