import { obstacle } from "../../delivery/channels.ts";
import type { Action } from "../../game/entry.ts";
import { findPlayer } from "../../game/state.ts";
import { channelMention, say, semicolons, type Text } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { append } from "../../season/append.ts";
import { checkEntered, checkFirstStart } from "../../season/joining.ts";
import { keepReason } from "../../season/reasons.ts";
import type { SeasonView, Tx } from "../../season/view.ts";
import { explainObstacle, permissionNames } from "../../text/obstacles.ts";
import { checkFitsThread } from "../access.ts";
import { accepted } from "../failures.ts";
import type { Context, Group, OptionSpec } from "../plumbing/command.ts";

export const SEASON: Group = {
  name: "season",
  description: say("moderation.command"),
  forModerators: true,
  check: checkFitsThread,
};

/** An id is stored with every tile that its player takes. */
const MAX_NEW_ID = 40;

export const reasonOption = {
  type: "string",
  description: say("moderation.option.reason"),
  maxLength: 200,
} as const satisfies OptionSpec;

export function appendAsModerator(
  tx: Tx,
  { request }: Context,
  view: SeasonView,
  entry: Action,
  reason?: string,
  playerName?: string,
): SeasonView {
  accepted(checkEntered(view, entry));
  if (entry.type === "join" && !findPlayer(view.state, entry.player)) {
    if (entry.player.length > MAX_NEW_ID)
      throw new UserError(say("moderation.edit.longId", { most: MAX_NEW_ID }));
    accepted(checkFirstStart(tx, view, entry.player));
  }
  return accepted(append(tx, view, entry, { moderator: request.user, reason, playerName }), view);
}

/** What a Confirm button's id ends in, if its command was given a reason. */
export function reasonArgument(
  { app }: Context,
  view: SeasonView,
  reason: string | undefined,
): [] | [number] {
  return reason === undefined ? [] : [keepReason(app, view, reason)];
}

export function checkChannels({ app, request }: Context, channelIds: readonly string[]): void {
  const problems = [...new Set(channelIds)].flatMap(
    (id) => obstacle(app.channels, request.guildId, id) ?? [],
  );
  if (problems.length === 0) return;
  throw new UserError(
    say("moderation.channels.unusable", { problems: semicolons(...problems.map(explainObstacle)) }),
  );
}

/** What the bot would do better with in these channels, a line each. */
export function permissionNotes({ app, request }: Context, channelIds: readonly string[]): Text[] {
  return [...new Set(channelIds)].flatMap((id) => {
    const channel = channelMention(id);
    const missing = app.channels.missing(request.guildId, id);
    if (missing === "gone") return [say("moderation.channels.gone", { channel })];
    if (typeof missing === "string") {
      const problem = obstacle(app.channels, request.guildId, id);
      return problem
        ? [say("moderation.channels.blocked", { channel, problem: explainObstacle(problem) })]
        : [];
    }
    return missing.length > 0
      ? [say("moderation.channels.lacking", { permissions: permissionNames(missing), channel })]
      : [];
  });
}
