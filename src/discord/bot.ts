import { setTimeout } from "node:timers/promises";
import { Client, Events, GatewayCloseCodes, GatewayIntentBits, Options, Routes } from "discord.js";
import { LRUCache } from "lru-cache";
import cron from "node-cron";
import type { Logger } from "pino";
import type { Catalog } from "../commands/plumbing/dispatch.ts";
import { MINUTE } from "../game/vocabulary.ts";
import type { App } from "../season/app.ts";
import { Lanes, type Next } from "../season/lanes.ts";
import { openApp } from "../season/open.ts";
import { resume, tick } from "../season/schedule.ts";
import { markRemoved, markReturned, servedGuildIds } from "../store/guilds.ts";
import { UserError } from "../user-error.ts";
import { discordChannels } from "./channels.ts";
import { commandDefinitions } from "./definitions.ts";
import { respond } from "./interactions.ts";
import { BadToken, explainLoginFailure } from "./login.ts";

export interface BotOptions {
  token: string;
  apiUrl: string | undefined;
  folder: string;
  catalog: Catalog;
  log: Logger;
  now?: () => number;
}

export interface Bot {
  app: App;
  name: string;
  applicationId: string;
  /** Resolves if Discord closes the connection for good. */
  failure: Promise<UserError>;
  stop(): Promise<void>;
}

/** How long stopping waits for replies that are under way. */
const REPLY_WAIT = 3000;

function makeClient(apiUrl: string | undefined): Client {
  const onlyTheBot = {
    maxSize: 0,
    keepOverLimit: ({ id }: { id: string }): boolean => id === client.user?.id,
  };
  const client: Client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: "auto",
    rest: apiUrl ? { api: apiUrl } : {},
    // Each interaction says who sent it, so only the bot's own membership is worth the memory.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMemberManager: onlyTheBot,
      UserManager: onlyTheBot,
    }),
  });
  return client;
}

/** Logs in, registers the commands, and serves every server until it is stopped. */
export async function startBot({ token, apiUrl, folder, catalog, log, now }: BotOptions): Promise<Bot> {
  const client = makeClient(apiUrl);
  const app = openApp({ folder, channels: discordChannels(client), log, now });
  const replies = new Set<Promise<void>>();
  const guarded = (what: string, work: () => unknown): Promise<void> =>
    Promise.resolve()
      .then(work)
      .then(
        () => undefined,
        (err: unknown) => log.error({ err }, `${what} failed`),
      );

  // A resumed gateway can deliver an interaction again.
  const seen = new LRUCache<string, true>({ max: 10_000 });
  client.on(Events.InteractionCreate, (interaction) => {
    if (seen.has(interaction.id)) return;
    seen.set(interaction.id, true);
    const reply = guarded("answering an interaction", () => respond(app, catalog, interaction)).finally(() =>
      replies.delete(reply),
    );
    replies.add(reply);
  });
  client.on(Events.GuildDelete, ({ id }) =>
    guarded("noting a removal", () => markRemoved(app.db, id, app.now())),
  );
  client.on(Events.GuildCreate, ({ id }) =>
    guarded("noting a return", () => markReturned(app.db, id) && resume(app)),
  );
  client.on(Events.Error, (err) => log.error({ err }, "the Discord client failed"));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, "the gateway failed"));
  client.on(Events.ShardResume, (shard) => log.info({ shard }, "the gateway resumed"));

  const failure = new Promise<UserError>((resolve) =>
    client.on(Events.ShardDisconnect, ({ code }) => {
      const closed = new UserError(
        `Discord closed the connection for good (${GatewayCloseCodes[code] ?? code}).`,
      );
      resolve(code === GatewayCloseCodes.AuthenticationFailed ? new BadToken() : closed);
    }),
  );
  const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
  const loggedIn = await Promise.race([client.login(token).then(() => ready), failure]).catch(
    (error: unknown) => explainLoginFailure(error, apiUrl),
  );
  if (loggedIn instanceof UserError) {
    await client.destroy();
    await app.close();
    throw loggedIn;
  }

  const applicationId = loggedIn.application.id;
  const registration = new Lanes<"commands">(async (): Promise<Next> => {
    await client.rest.put(Routes.applicationCommands(applicationId), {
      body: commandDefinitions(catalog.commands),
    });
    log.info({ servers: client.guilds.cache.size }, "logged in and registered the commands");
    return "done";
  }, log);
  registration.wake("commands");

  await guarded("catching up", () => {
    // A server in an outage is still in the cache, so only one that removed the bot is missing from it.
    for (const id of servedGuildIds(app.db))
      if (!client.guilds.cache.has(id)) markRemoved(app.db, id, app.now());
    for (const id of client.guilds.cache.keys()) markReturned(app.db, id);
    void guarded("resuming", () => resume(app));
  });
  // A late or missed tick loses nothing: what is due is in the database.
  const minutes = cron.schedule("* * * * *", () => guarded("the minute tick", () => tick(app)), {
    timezone: "UTC",
    missedExecutionTolerance: MINUTE / 2,
  });

  return {
    app,
    name: loggedIn.user.username,
    applicationId,
    failure,
    async stop() {
      client.removeAllListeners(Events.InteractionCreate);
      registration.stop();
      await minutes.destroy();
      await Promise.race([Promise.all(replies), setTimeout(REPLY_WAIT, undefined, { ref: false })]);
      await app.close();
      await client.destroy();
    },
  };
}
