import {
  type Client,
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  GatewayDispatchEvents,
  type GatewayThreadDeleteDispatchData,
  Routes,
} from "discord.js";
import type { App } from "../app.ts";
import type { Threads } from "../delivery/channels.ts";
import { transact } from "../runtime/transaction.ts";
import { abandonThread } from "../season/quick/turns.ts";
import { hasCode } from "./errors.ts";

export function discordThreads({ rest }: Client): Threads {
  return {
    async openThread(channelId, messageId, name, idleMinutes) {
      try {
        await rest.post(Routes.threads(channelId, messageId), {
          body: { name, auto_archive_duration: idleMinutes },
        });
        return undefined;
      } catch (error) {
        if (!(error instanceof DiscordAPIError)) throw error;
        if (hasCode(error, Code.ThreadAlreadyCreatedForMessage)) return undefined;
        const caps = [Code.MaximumActiveThreads, Code.MaximumActiveAnnouncementThreads];
        return hasCode(error, ...caps) ? "too-many" : "refused";
      }
    },

    isDeleted: (threadId) =>
      rest.get(Routes.channel(threadId)).then(
        () => false,
        (error: unknown) => hasCode(error, Code.UnknownChannel),
      ),
  };
}

/** discord.js tells only of threads in its cache, which an archived one may have left. */
export function followThreads(client: Client, app: App): void {
  client.ws.on(GatewayDispatchEvents.ThreadDelete, ({ id }: GatewayThreadDeleteDispatchData) => {
    try {
      transact(app, (tx) => abandonThread(tx, id));
    } catch (err) {
      app.log.warn({ err }, "could not close a deleted thread's game; its next post will");
    }
  });
}
