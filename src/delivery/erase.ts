import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { eq, lte } from "drizzle-orm";
import { DAY } from "../game/vocabulary.ts";
import { type Db, databasePath } from "../runtime/database.ts";
import { backupsFolder } from "../runtime/migrate.ts";
import { erasures } from "../season/forget/schema.ts";
import { deleteArchive } from "./archive.ts";
import type { Delivery } from "./channels.ts";

/** Rebuilding the database holds up every server, so a larger one waits a day and does all of that day's at once. */
const REBUILT_AT_ONCE = 32 * 2 ** 20;

/** False if a reader, such as a backup, still holds the log. Waiting for it would hold up every server. */
function emptyLog({ $client }: Db): boolean {
  const patience = $client.pragma("busy_timeout", { simple: true });
  $client.pragma("busy_timeout = 200");
  try {
    return $client.pragma("wal_checkpoint(TRUNCATE)", { simple: true }) === 0;
  } finally {
    $client.pragma(`busy_timeout = ${Number(patience)}`);
  }
}

/** The bot made these unasked, so it answers for them. The host's own backups are the host's. */
function deleteUpgradeCopies(dataFolder: string): void {
  const folder = backupsFolder(dataFolder);
  for (const name of existsSync(folder) ? readdirSync(folder) : [])
    if (/-before-migration-\d+\.db(\.part)?$/.test(name)) rmSync(join(folder, name));
}

/**
 * Clears the data folder of what forgetting left behind: the pictures that show a name, the copy from before an
 * upgrade, the write-ahead log, and the copies of rows that SQLite leaves in a page's unused room.
 * False if some is left for a later call.
 */
export async function eraseTraces(app: Delivery, { atOnce = false } = {}): Promise<boolean> {
  const { db } = app;
  const pending = db.select().from(erasures).orderBy(erasures.id).all();
  const [oldest, newest] = [pending[0], pending.at(-1)];
  if (!oldest || !newest) return true;
  try {
    deleteUpgradeCopies(app.folder);
    for (const { id, guildId, seasonIds } of pending.filter((each) => each.seasonIds.length > 0)) {
      for (const seasonId of seasonIds) await deleteArchive(app, guildId, seasonId);
      db.update(erasures).set({ seasonIds: [] }).where(eq(erasures.id, id)).run();
    }
    const due =
      atOnce || statSync(databasePath(app.folder)).size <= REBUILT_AT_ONCE || app.now() - oldest.at >= DAY;
    if (!emptyLog(db) || !due) return false;
    db.$client.exec("VACUUM");
    if (!emptyLog(db)) return false;
    db.delete(erasures).where(lte(erasures.id, newest.id)).run();
    return true;
  } catch (err) {
    app.log.error({ err }, "could not erase the traces of a forgotten person; trying again later");
    db.update(erasures).set({ at: app.now() }).run();
    return false;
  }
}
