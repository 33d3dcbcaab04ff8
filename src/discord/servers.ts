import { type Client, Events, GatewayDispatchEvents, type GatewayReadyDispatchData } from "discord.js";
import type { App } from "../app.ts";
import { KeyedQueue } from "../runtime/keyed-queue.ts";
import { NEW_SERVER, noteMembership } from "../runtime/servers.ts";
import { resume } from "../schedule/tick.ts";

/**
 * Keeps the database's list of served servers equal to the allowed ones that the bot is in, and starts their seasons' work.
 * A server in an outage is still in the cache, so only one that removed the bot is missing from it.
 */
export function followServers(
  client: Client<true>,
  app: App,
  isAllowed: (id: string) => boolean,
): KeyedQueue<"servers"> {
  const isIn = (id: string): boolean => client.guilds.cache.has(id);
  let mustResume = true;
  const queue = new KeyedQueue<"servers">(async () => {
    const returned = noteMembership(app.db, { botId: client.user.id, isIn, isAllowed }, app.now());
    mustResume ||= returned;
    if (mustResume) await resume(app);
    mustResume = false;
    return "done" as const;
  }, app.log);
  const check = (): void => queue.wake("servers");

  // A server that has only the commands is not noted as unserved for that: it is told how to add the bot.
  app.commits.on(NEW_SERVER, (id) => isIn(id) && check());
  client.on(Events.GuildCreate, check).on(Events.GuildDelete, check);
  // A session that can't be resumed starts with a new list, and no event says who joined or left in between.
  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shardId: number) => {
    const listed = new Set(guilds.map(({ id }) => id));
    const left = client.guilds.cache.filter((guild) => guild.shardId === shardId && !listed.has(guild.id));
    for (const guild of left.values()) {
      for (const id of guild.channels.cache.keys()) client.channels.cache.delete(id);
      client.guilds.cache.delete(guild.id);
    }
    check();
  });
  check();
  return queue;
}
