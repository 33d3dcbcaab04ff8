import {
  Client,
  Events,
  GatewayIntentBits,
  type Guild,
  type Interaction,
  Options,
  RESTEvents,
} from "discord.js";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { App } from "../app.ts";
import type { Handlers } from "../commands/plumbing/dispatch.ts";
import type { Channels } from "../delivery/channels.ts";
import { say } from "../language/text.ts";
import type { UserError } from "../language/user-error.ts";
import { KeyedQueue, type Next } from "../runtime/keyed-queue.ts";
import { parentOfThread } from "../season/quick/games.ts";
import { waitOnlyAsAsked } from "./buckets.ts";
import { discordChannels } from "./channels.ts";
import { isExpiry } from "./errors.ts";
import { Gateway } from "./gateway.ts";
import { respond, turnAway } from "./interactions.ts";
import { BadToken } from "./login.ts";
import { registerCommands } from "./registration.ts";
import { followServers } from "./servers.ts";
import { followThreads } from "./threads.ts";
import { transport } from "./transport.ts";

export interface DiscordOptions {
  token: string;
  apiUrl: string | undefined;
  /** The only servers to serve. The data of any other is kept. */
  servers?: readonly string[] | undefined;
  log: Logger;
}

export interface DiscordSession {
  name: string;
  applicationId: string;
  /** Resolves if Discord refuses the token, or closes the connection for good. */
  failure: Promise<UserError>;
  /** From now on, everyone is told that the bot is restarting. */
  turnAway(): void;
  isAnswering(): boolean;
}

/** The app needs the channels before the front end can be handed the app. */
export interface DiscordFrontEnd {
  channels: Channels;
  /** Logs in, registers the commands, and answers every server. */
  serve(app: App, handlers: Handlers): Promise<DiscordSession>;
  disconnect(): Promise<void>;
}

/**
 * discord.js answers nobody while it waits for servers at the login, and one that is down never comes.
 * The wait starts anew with each server, and one that comes later is served all the same.
 */
const SERVER_WAIT = 500;

function makeClient({ apiUrl, log }: DiscordOptions, isGameThread: (channelId: string) => boolean): Client {
  const onlyTheBot = {
    maxSize: 0,
    keepOverLimit: ({ id }: { id: string }): boolean => id === client.user?.id,
  };
  const client: Client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: "auto",
    waitGuildTimeout: SERVER_WAIT,
    rest: { ...(apiUrl && { api: apiUrl }), ...transport(log, isGameThread) },
    // Each interaction says who sent it, so only the bot's own membership is worth the memory.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMemberManager: onlyTheBot,
      UserManager: onlyTheBot,
    }),
  });
  waitOnlyAsAsked(client.rest);
  client.on(Events.Error, (err) => log.error({ err }, "the Discord client failed"));
  return client;
}

/** After a 401 discord.js forgets the token, and no post could ever go out. */
function watchToken(client: Client): Promise<UserError> {
  return new Promise((resolve) => {
    client.rest.on(RESTEvents.Response, ({ data }, { status }) => {
      if (status === 401 && data.auth) resolve(new BadToken());
    });
  });
}

export function discordFrontEnd(options: DiscordOptions): DiscordFrontEnd {
  const { token, apiUrl, log, servers: allowed } = options;
  let served: App | undefined;
  const parentOf = (threadId: string): string | undefined => served && parentOfThread(served.db, threadId);
  const client = makeClient(options, (channelId) => parentOf(channelId) !== undefined);
  const gateway = new Gateway(client, log, apiUrl);
  const isAllowed = (id: string): boolean => allowed?.includes(id) ?? true;
  const servedGuild = (id: string): Guild | undefined =>
    isAllowed(id) ? client.guilds.cache.get(id) : undefined;
  let replying = 0;
  let stopping = false;

  function answerInteractions(app: App, handlers: Handlers): void {
    const answer = (interaction: Interaction): Promise<void> => {
      const { guildId } = interaction;
      if (stopping) return turnAway(interaction, say("plumbing.restarting"));
      if (guildId && !isAllowed(guildId))
        return turnAway(interaction, say("discord.unlistedServer", { server: guildId }));
      return respond(app, handlers, interaction);
    };
    // A resumed gateway can deliver an interaction again.
    const seen = new LRUCache<string, true>({ max: 10_000 });
    client.on(Events.InteractionCreate, (interaction) => {
      const { id } = interaction;
      if (seen.has(id)) return;
      seen.set(id, true);
      replying++;
      answer(interaction)
        .catch((err: unknown) =>
          log[isExpiry(err) ? "warn" : "error"]({ err, interaction: id }, "could not answer"),
        )
        .finally(() => replying--);
    });
  }

  async function serve(app: App, handlers: Handlers): Promise<DiscordSession> {
    served = app;
    answerInteractions(app, handlers);
    followThreads(client, app);
    const loggedIn = await gateway.logIn(token);
    const unlisted = [...client.guilds.cache.keys()].filter((id) => !isAllowed(id));
    if (unlisted.length > 0) {
      log.warn(
        { unlisted },
        "GRIDREMIX_SERVERS leaves these servers out: their data is kept, and nobody can play there",
      );
    }

    const registration = new KeyedQueue<"commands">(async (): Promise<Next> => {
      await registerCommands(loggedIn, handlers.commands, log);
      return "done";
    }, log);
    registration.wake("commands");

    const servers = followServers(loggedIn, app, isAllowed);
    return {
      name: loggedIn.user.username,
      applicationId: loggedIn.application.id,
      failure: Promise.race([gateway.failure, watchToken(client)]),
      turnAway() {
        stopping = true;
        registration.stop();
        servers.stop();
      },
      isAnswering: () => replying > 0,
    };
  }

  return {
    channels: discordChannels(client, servedGuild, parentOf),
    serve,
    disconnect: () => gateway.close(),
  };
}
