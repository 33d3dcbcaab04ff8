import { deleteArchive } from "../delivery/archive.ts";
import type { Delivery } from "../delivery/channels.ts";
import { DAY, MINUTE } from "../game/vocabulary.ts";
import { ageRemovals, deleteGuild, isServed } from "../runtime/servers.ts";
import { transact } from "../runtime/transaction.ts";
import { clearAway, hideSeason } from "../store/deleting.ts";
import { seasonsOf } from "../store/seasons.ts";
import { DailyBackup } from "./daily-backup.ts";

/** How long the data of a server that removed the bot is kept. It is time that the bot ran, which no clock can hurry. */
export const GRACE = 30 * DAY;

/** Counts `elapsed` against each server that removed the bot, and deletes those whose time is up. */
export async function deleteRemovedServers(app: Delivery, elapsed: number): Promise<void> {
  for (const guildId of ageRemovals(app.db, elapsed, GRACE)) {
    await deleteArchive(app, guildId);
    for (const { id } of seasonsOf(app.db, guildId)) {
      if (isServed(app.db, guildId)) break;
      transact(app, ({ db, now }) => hideSeason(db, id, now()));
      await clearAway(app.db, id);
    }
    if (isServed(app.db, guildId)) continue;
    deleteGuild(app.db, guildId);
    app.log.info({ guildId }, "deleted the data of a server that removed the bot");
  }
}

/** Looks after a bot's data folder each minute. Stopping waits for a backup under way. */
export function startUpkeep(app: Delivery): { stop(): Promise<void> } {
  const backup = new DailyBackup(app);
  let running: Promise<void> | undefined;
  const round = async (): Promise<void> => {
    app.archiveCap.noteAdded(0);
    await backup.makeIfDue();
    await deleteRemovedServers(app, MINUTE);
  };
  const timer = setInterval(() => {
    running ??= round()
      .catch((err: unknown) => app.log.error({ err }, "the data folder's upkeep failed"))
      .finally(() => {
        running = undefined;
      });
  }, MINUTE);
  return {
    async stop() {
      clearInterval(timer);
      await running;
    },
  };
}
