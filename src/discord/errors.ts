import { RESTJSONErrorCodes as Code, DiscordAPIError, HTTPError } from "discord.js";
import { errorCode } from "../runtime/faults.ts";

/** These are about the place or the moment: a plainer message would fare no better, and this one may go out later. */
const CIRCUMSTANCES = [
  Code.UnknownChannel,
  Code.UnknownGuild,
  Code.UnknownMessage,
  Code.MissingAccess,
  Code.MissingPermissions,
  Code.ThreadLocked,
  Code.MaximumActiveThreads,
  Code.SendMessagesHasBeenTemporarilyDisabled,
  Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
];

export function hasCode(error: unknown, ...codes: number[]): boolean {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}

/** Discord understood, and said no. A bad token is no denial: it stops the bot, and the work waits. */
export function isDenial(error: unknown): error is DiscordAPIError {
  return error instanceof DiscordAPIError && error.status !== 401;
}

/** Discord would refuse the same request again. */
export function isLasting(error: unknown): error is DiscordAPIError {
  return isDenial(error) && !hasCode(error, ...CIRCUMSTANCES);
}

/**
 * Discord objects to the message itself. Its list of codes is incomplete, so an unknown refusal counts against
 * files, without which a post can still go out, and not against text, which would be lost.
 */
export function isRejection(error: unknown): boolean {
  if (!isLasting(error)) return false;
  return (
    error.status === 400 ||
    Boolean(error.requestBody.files?.length) ||
    hasCode(error, Code.MessageWasBlockedByAutomaticModeration, Code.MessageBlockedByHarmfulLinksFilter)
  );
}

/** A 5xx, a time-out or a broken connection. The request may have arrived all the same. */
export function isPassing(error: unknown): boolean {
  return error instanceof HTTPError || /^(E(?!RR_)|UND_ERR_)[A-Z_]+$/.test(errorCode(error));
}

/** The interaction can't be answered any more. */
export function isExpiry(error: unknown): boolean {
  return hasCode(error, Code.UnknownInteraction, Code.UnknownWebhook, Code.InvalidWebhookToken);
}
