import { statSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { and, eq, inArray } from "drizzle-orm";
import { DAY, MINUTE } from "../game/vocabulary.ts";
import { type Db, databasePath } from "../runtime/database.ts";
import { hasInteractionSince, isServed } from "../runtime/servers.ts";
import { forgetPastSeasons } from "../season/forget/person.ts";
import { erasures } from "../season/forget/schema.ts";
import { roleHolders } from "../store/people-schema.ts";
import { runningQuickGameIds } from "../store/seasons.ts";
import { dropPicturesOf } from "./archiving.ts";
import type { Delivery } from "./channels.ts";

type Erasure = typeof erasures.$inferSelect;

/**
 * Rebuilding the database holds up every server, for about a second each 100 MB. A thread would not help, as nothing
 * can be written meanwhile. So a larger one waits for a time when nobody is playing, or else for a day.
 */
const REBUILT_AT_ONCE = 32 * 2 ** 20;
const QUIET_AFTER = 15 * MINUTE;

function isQuiet({ db, now }: Delivery): boolean {
  return !hasInteractionSince(db, now() - QUIET_AFTER) && runningQuickGameIds(db).length === 0;
}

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

/** Whether a winner's role has yet to be taken from them. Where the bot has no say any more, that is given up. */
function holdsRole(db: Db, { guildId, personId }: Erasure): boolean {
  const theirs = and(
    eq(roleHolders.guildId, guildId),
    eq(roleHolders.userId, personId ?? ""),
    eq(roleHolders.due, "take"),
  );
  if (!isServed(db, guildId)) db.delete(roleHolders).where(theirs).run();
  return db.select().from(roleHolders).where(theirs).get() !== undefined;
}

/** Goes on from wherever it got to. True once no row and no picture holds the person. */
async function finishForgetting(app: Delivery, erasure: Erasure): Promise<boolean> {
  const { db } = app;
  const isIt = eq(erasures.id, erasure.id);
  await forgetPastSeasons(app, erasure.id);
  for (const seasonId of erasure.seasonIds) {
    dropPicturesOf(app, seasonId, erasure.alias);
    await setImmediate();
  }
  const done = !holdsRole(db, erasure);
  db.update(erasures)
    .set({ seasonIds: [], personId: done ? null : erasure.personId })
    .where(isIt)
    .run();
  return done;
}

/**
 * Finishes all forgetting, and clears the data folder of what that left behind: the pictures that show a name, the
 * write-ahead log, and the copies of rows that SQLite leaves in a page's unused room. Backups age out by themselves.
 * False if some is left for a later call.
 */
export async function eraseTraces(app: Delivery, { atOnce = false } = {}): Promise<boolean> {
  const { db } = app;
  const pending = db.select().from(erasures).orderBy(erasures.id).all();
  try {
    const finished: Erasure[] = [];
    for (const erasure of pending) if (await finishForgetting(app, erasure)) finished.push(erasure);
    const [oldest] = finished;
    if (!oldest) return pending.length === 0;
    // A clock that was ahead must not put it off.
    const waited = Math.abs(app.now() - oldest.at) >= DAY;
    const isSmall = statSync(databasePath(app.folder)).size <= REBUILT_AT_ONCE;
    const due = atOnce || waited || isSmall || isQuiet(app);
    if (!emptyLog(db) || !due) return false;
    db.$client.exec("VACUUM");
    if (!emptyLog(db)) return false;
    const ids = finished.map(({ id }) => id);
    db.delete(erasures).where(inArray(erasures.id, ids)).run();
    return finished.length === pending.length;
  } catch (err) {
    if (!db.$client.open) return false;
    app.log.error({ err }, "could not erase the traces of a forgotten person; trying again later");
    db.update(erasures).set({ at: app.now() }).run();
    return false;
  }
}
