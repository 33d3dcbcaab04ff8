import { setImmediate } from "node:timers/promises";
import { and, eq } from "drizzle-orm";
import type { Logger } from "pino";
import { type App, openApp } from "../app.ts";
import { NOWHERE } from "../delivery/channels.ts";
import { eraseTraces } from "../delivery/erase.ts";
import { guilds } from "../runtime/schema.ts";
import { transact } from "../runtime/transaction.ts";
import { forgetPastSeasons, startForgetting } from "../season/forget/person.ts";
import { roleHolders } from "../store/people-schema.ts";
import { forgetters } from "./handlers.ts";

/** Posts, roles and pinned boards wait for the bot: here they would go nowhere, and count as done. */
export function openOffline(folder: string, log: Logger): App {
  const app = openApp({ folder, channels: NOWHERE, log });
  for (const queue of Object.values(app.queues)) queue.stop();
  return app;
}

/** In one server, or in all. Gives how many of them held anything. `eraseTraces` must follow. */
export async function forgetInServers(app: App, userId: string, guildId?: string): Promise<number> {
  let servers = 0;
  for (const { id } of app.db.select().from(guilds).all()) {
    if (guildId !== undefined && id !== guildId) continue;
    const erasure = transact(app, (tx) => startForgetting(tx, id, userId, forgetters));
    if (await forgetPastSeasons(app, erasure)) servers++;
    await setImmediate();
  }
  return servers;
}

/** For a copy of the database, which no bot will take a role from. Gives whether it held anything. */
export async function forgetInFolder(
  folder: string,
  log: Logger,
  userId: string,
  guildId?: string,
): Promise<boolean> {
  const app = openOffline(folder, log);
  try {
    const servers = await forgetInServers(app, userId, guildId);
    const here = guildId === undefined ? undefined : eq(roleHolders.guildId, guildId);
    app.db
      .delete(roleHolders)
      .where(and(here, eq(roleHolders.userId, userId)))
      .run();
    await eraseTraces(app, { atOnce: true });
    return servers > 0;
  } finally {
    await app.close();
  }
}
