import { setImmediate, setTimeout } from "node:timers/promises";
import type { Delivery } from "../delivery/channels.ts";
import { eraseTraces } from "../delivery/erase.ts";
import { dropOrphanedPosts } from "../delivery/orphans.ts";
import { checkPinnedBoards } from "../delivery/pin-checks.ts";
import { DAY, MINUTE } from "../game/vocabulary.ts";
import { giveBackSpace } from "../runtime/database.ts";
import { forgetInteractions } from "../runtime/servers.ts";
import { ARCHIVE_DUE, PIN_STALE, ROLE_DUE, WORK_DUE, wakeChannel } from "../season/changes.ts";
import { notePulse } from "../season/downtime.ts";
import { dropOldStarts } from "../season/forget/marks.ts";
import { LOBBY_CHANGED, lobbyIds } from "../season/quick/lobbies.ts";
import { mendClocks } from "../season/wrong-clock.ts";
import { waitingChannels } from "../store/outbox.ts";
import { dueHolders } from "../store/role-holders.ts";
import { dueSeasonIds, laggingPinSeasonIds, runningQuickGameIds } from "../store/seasons.ts";
import { serversWithUnarchived } from "../store/unarchived.ts";

/** A boost makes every season due at once. Beyond the first few they take turns, and leave room for play. */
const RUSH = { atOnce: 25, gap: 100, waitingPictures: 2 };

/** Those left after a minute are still due, and the next tick takes them. */
async function wakeInTurn(app: Delivery, seasonIds: readonly number[]): Promise<void> {
  const nextTick = performance.now() + MINUTE;
  for (const [index, id] of seasonIds.entries()) {
    if (!app.db.$client.open || performance.now() > nextTick) return;
    app.commits.emit(WORK_DUE, id);
    if (index < RUSH.atOnce) await setImmediate();
    else await setTimeout(RUSH.gap).then(() => app.painter.fewerThan(RUSH.waitingPictures));
  }
}

/** The minute tick. It reads an index, and loads only the seasons that are due. */
export async function tick(app: Delivery): Promise<void> {
  const now = app.now();
  mendClocks(app);
  notePulse(app);
  await wakeInTurn(app, dueSeasonIds(app.db, now));
  if (!app.db.$client.open) return;
  dropOrphanedPosts(app);
  dropOldStarts(app);
  forgetInteractions(app.db, now - DAY);
  await eraseTraces(app);
  if (app.db.$client.open) await giveBackSpace(app.db);
}

/** Picks up whatever was left when the bot stopped, or came due since. */
export async function resume(app: Delivery): Promise<void> {
  for (const { channelId } of waitingChannels(app.db)) wakeChannel(app, channelId);
  for (const seasonId of laggingPinSeasonIds(app.db)) app.commits.emit(PIN_STALE, seasonId);
  for (const seasonId of runningQuickGameIds(app.db)) app.commits.emit(WORK_DUE, seasonId);
  for (const lobbyId of lobbyIds(app.db)) app.commits.emit(LOBBY_CHANGED, lobbyId);
  for (const { guildId } of dueHolders(app.db)) app.commits.emit(ROLE_DUE, guildId);
  for (const guildId of serversWithUnarchived(app.db)) app.commits.emit(ARCHIVE_DUE, guildId);
  app.archiveCap.noteAdded(0);
  await Promise.all([tick(app), checkPinnedBoards(app)]);
}
