import { type APIMessage, type Client, DiscordAPIError, type InternalRequest, REST } from "discord.js";
import { LRUCache } from "lru-cache";
import { RejectedPost, TooLarge } from "../delivery/channels.ts";
import { waitOnlyAsAsked } from "./buckets.ts";
import { isPassing, isRejection } from "./errors.ts";
import type { Payload } from "./payload.ts";

const LARGE_BYTES = 1024 * 1024;
const UPLOAD_TRIES = 3;

/** `key` is the same for each try at one message. */
type Send = (
  key: string,
  request: Pick<InternalRequest, "method" | "fullRoute"> & Payload,
) => Promise<APIMessage>;

/** Posts or edits a message, and throws `RejectedPost` when more tries are of no use. */
export function messageSender(client: Client): Send {
  const failures = new LRUCache<string, number>({ max: 10_000 });
  // discord.js sends one request at a time to a channel, so a timelapse would hold up the remixes behind it.
  const large = waitOnlyAsAsked(new REST({ ...client.rest.options, retries: 0 }));

  return async (key, request) => {
    const bytes = request.files.reduce((sum, { data }) => sum + data.length, 0);
    const rest = bytes > LARGE_BYTES ? large.setToken(client.token ?? "") : client.rest;
    const tries = (failures.get(key) ?? 0) + 1;
    failures.delete(key);
    try {
      return (await rest.request(request)) as APIMessage;
    } catch (error) {
      if (error instanceof DiscordAPIError && error.status === 413)
        throw new TooLarge(String(error), { cause: error });
      const failedUpload = bytes > 0 && isPassing(error);
      if (isRejection(error) || (failedUpload && tries === UPLOAD_TRIES)) {
        throw new RejectedPost(String(error), { cause: error });
      }
      if (failedUpload) failures.set(key, tries);
      throw error;
    }
  };
}
