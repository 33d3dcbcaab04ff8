import {
  type APIMessage,
  type Client,
  ComponentType,
  DiscordAPIError,
  type Guild,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  RequestMethod,
  Routes,
} from "discord.js";
import { type Channels, type Posted, RejectedPost } from "../delivery/channels.ts";
import { wordMessage } from "../language/message.ts";
import type { Permission } from "../text/obstacles.ts";
import { POSTABLE_CHANNELS } from "./definitions.ts";
import { hasCode, isLasting } from "./errors.ts";
import { discordMembers } from "./members.ts";
import { PING_NOBODY, toPayload } from "./payload.ts";
import { messageSender } from "./sending.ts";
import { discordThreads } from "./threads.ts";

const PERMISSION_BITS: Record<Permission, bigint> = {
  "View Channel": PermissionFlagsBits.ViewChannel,
  "Send Messages": PermissionFlagsBits.SendMessages,
  "Attach Files": PermissionFlagsBits.AttachFiles,
  "Read Message History": PermissionFlagsBits.ReadMessageHistory,
  "Pin Messages": PermissionFlagsBits.PinMessages,
  "Create Public Threads": PermissionFlagsBits.CreatePublicThreads,
  "Send Messages in Threads": PermissionFlagsBits.SendMessagesInThreads,
};

const ANYWHERE = ["Attach Files", "Read Message History"] as const;

/** What counts in a channel, in one where a game is to start, and in a game's thread, where Send Messages doesn't. */
const USED: Record<"channel" | "threads" | "thread", readonly Permission[]> = {
  channel: ["View Channel", "Send Messages", ...ANYWHERE, "Pin Messages"],
  threads: [
    "View Channel",
    "Send Messages",
    ...ANYWHERE,
    "Create Public Threads",
    "Send Messages in Threads",
  ],
  thread: ["View Channel", "Send Messages in Threads", ...ANYWHERE],
};

const EDIT_GAP = 5000;
const HISTORY_PAGE = 100;
const HISTORY_PAGES = 5;

export function inviteLink(applicationId: string, { manageRoles = false } = {}): string {
  const more = manageRoles ? PermissionFlagsBits.ManageRoles : 0n;
  const permissions = Object.values(PERMISSION_BITS).reduce((all, bit) => all | bit, more);
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}

/** Gives `value` for a message that is deleted, and throws any other error. */
function ifGone<Value>(value: Value): (error: unknown) => Value {
  return (error) => (hasCode(error, RESTJSONErrorCodes.UnknownMessage) ? value : rethrow(error));
}

function rethrow(error: unknown): never {
  throw isLasting(error) ? new RejectedPost(String(error), { cause: error }) : error;
}

/** After the host changes to another application, the boards that the old one posted can't be edited. */
function isAnothersMessage(error: unknown): boolean {
  const refusal = error instanceof RejectedPost ? error.cause : error;
  return hasCode(refusal, RESTJSONErrorCodes.CannotEditMessageAuthoredByAnotherUser);
}

function toPosted({ content, components = [] }: APIMessage): Posted {
  const controls = components.flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []));
  return {
    text: content,
    buttonIds: controls.flatMap((each) => ("custom_id" in each ? each.custom_id : [])),
  };
}

/** A game's thread has its parent's permissions, and is missing from the cache while it is archived. */
export function discordChannels(
  client: Client,
  servedGuild: (id: string) => Guild | undefined,
  parentOf: (threadId: string) => string | undefined,
): Channels {
  const { rest } = client;
  const send = messageSender(client);

  return {
    ...discordMembers(servedGuild),
    ...discordThreads(client),
    editGap: EDIT_GAP,
    inviteLink: (options) => inviteLink(client.application?.id ?? "", options),

    missing(guildId, channelId, use) {
      const guild = servedGuild(guildId);
      if (!guild) return client.isReady() ? "not-installed" : "outage";
      if (!guild.available) return "outage";
      const parentId = parentOf(channelId);
      const channel = guild.channels.cache.get(parentId ?? channelId);
      if (!channel || !POSTABLE_CHANNELS.includes(channel.type)) return "gone";
      const { me } = guild.members;
      const granted = me && channel.permissionsFor(me);
      if (me?.isCommunicationDisabled() && !granted?.has(PermissionFlagsBits.Administrator)) return "timeout";
      return USED[parentId ? "thread" : (use ?? "channel")].filter(
        (name) => granted?.has(PERMISSION_BITS[name]) === false,
      );
    },

    async send(channelId, message, nonce) {
      const { body, files } = toPayload(message);
      const sent = await send(nonce, {
        method: RequestMethod.Post,
        fullRoute: Routes.channelMessages(channelId),
        body: { ...body, nonce, enforce_nonce: true },
        files,
      });
      return sent.id;
    },

    async find(channelId, isIt, after = "0") {
      const query = new URLSearchParams({ limit: String(HISTORY_PAGE) });
      for (let page = 0; page < HISTORY_PAGES; page++) {
        const fetched = (await rest
          .get(Routes.channelMessages(channelId), { query })
          .catch((error: unknown) => {
            // Discord refuses to show the history, as opposed to failing to.
            if (error instanceof DiscordAPIError) return [];
            throw error;
          })) as APIMessage[];
        const later = fetched.filter(({ id }) => BigInt(id) > BigInt(after));
        const found = later.find(
          (message) => message.author.id === client.user?.id && isIt(toPosted(message)),
        );
        const oldest = later[HISTORY_PAGE - 1];
        if (found || !oldest) return found?.id;
        query.set("before", oldest.id);
      }
      return undefined;
    },

    exists: (channelId, messageId) =>
      rest.get(Routes.channelMessage(channelId, messageId)).then(() => true, ifGone(false)),

    edit: (channelId, messageId, message) =>
      send(messageId, {
        method: RequestMethod.Patch,
        fullRoute: Routes.channelMessage(channelId, messageId),
        ...toPayload({ ...message, silent: false }),
      }).catch(async (error: unknown) => {
        if (!isAnothersMessage(error)) return ifGone("gone" as const)(error);
        // Its buttons are dead, but a new board matters more than unpinning it.
        await rest.delete(Routes.channelMessagesPin(channelId, messageId)).catch(() => undefined);
        return "gone" as const;
      }),

    async editText(channelId, messageId, message) {
      const body = { content: wordMessage(message).text, allowed_mentions: PING_NOBODY };
      await rest.patch(Routes.channelMessage(channelId, messageId), { body }).catch(ifGone(undefined));
    },

    async setPinned(channelId, messageId, pinned) {
      await rest[pinned ? "put" : "delete"](Routes.channelMessagesPin(channelId, messageId)).catch(rethrow);
    },

    async remove(channelId, messageId) {
      await rest.delete(Routes.channelMessage(channelId, messageId)).catch((error: unknown) => {
        if (!(error instanceof DiscordAPIError)) throw error;
        if (error.status !== 404) throw new RejectedPost(String(error), { cause: error });
      });
    },
  };
}
