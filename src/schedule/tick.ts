import { setImmediate, setTimeout } from "node:timers/promises";
import type { Delivery } from "../delivery/channels.ts";
import { eraseTraces } from "../delivery/erase.ts";
import { dropOrphanedPosts } from "../delivery/outbox.ts";
import { checkPinnedBoards } from "../delivery/pin-checks.ts";
import { type Phase, phaseOf } from "../game/phase.ts";
import { DAY, MINUTE } from "../game/vocabulary.ts";
import { giveBackSpace } from "../runtime/database.ts";
import type { Next } from "../runtime/keyed-queue.ts";
import { forgetInteractions, isServed } from "../runtime/servers.ts";
import { transact } from "../runtime/transaction.ts";
import { PIN_STALE, ROLE_DUE, WORK_DUE, wakeChannel } from "../season/changes.ts";
import { dropOldStarts } from "../season/forget/marks.ts";
import { gameOf } from "../season/quick/games.ts";
import { advanceGame } from "../season/quick/turns.ts";
import type { Seasons, SeasonView, Tx } from "../season/view.ts";
import { viewSeason } from "../season/view.ts";
import { waitingChannels } from "../store/outbox.ts";
import { dueHolders } from "../store/role-holders.ts";
import {
  dueSeasonIds,
  findSeason,
  laggingPinSeasonIds,
  runningQuickGameIds,
  setDue,
} from "../store/seasons.ts";
import { awayTasks } from "./away.ts";
import { boostTasks, deadlineTasks } from "./calendar.ts";
import { dealtTasks, kickOffTasks } from "./gathering.ts";
import { summaryTasks } from "./summaries.ts";
import type { DueTask } from "./task.ts";
import { thawTasks, waitingTasks } from "./waiting.ts";

/** A boost makes every season due at once. Beyond the first few they take turns, and leave room for play. */
const RUSH = { atOnce: 25, gap: 100, waitingPictures: 2 };

const TASK_SOURCES: Record<Phase, ((tx: Tx, view: SeasonView) => DueTask[])[]> = {
  gathering: [kickOffTasks],
  running: [deadlineTasks, boostTasks, thawTasks, waitingTasks, summaryTasks, dealtTasks, awayTasks],
  paused: [],
  over: [],
};

/** Does a season's first task that is due or, if there is none, notes when the next will be. */
export function runNextTask(app: Seasons, seasonId: number): Next {
  return transact(app, (tx): Next => {
    const season = findSeason(app.db, seasonId);
    if (!season || !isServed(app.db, season.guildId)) return "done";
    const view = viewSeason(app, season);
    const game = season.kind === "season" ? undefined : gameOf(app.db, seasonId);
    if (game) {
      setDue(app.db, seasonId, null, app.now());
      return advanceGame(tx, view, game) ? 0 : "done";
    }
    // The end comes first: when it is overdue, all else is stale.
    const sources = TASK_SOURCES[phaseOf(season)];
    const tasks: DueTask[] = sources.flatMap((source) => source(tx, view));
    const due = tasks.find(({ at }) => at <= view.now);
    if (due) {
      due.run();
      return 0;
    }
    setDue(app.db, seasonId, tasks.length > 0 ? Math.min(...tasks.map(({ at }) => at)) : null, app.now());
    return "done";
  });
}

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
  for (const { guildId } of dueHolders(app.db)) app.commits.emit(ROLE_DUE, guildId);
  app.archiveCap.noteAdded(0);
  await Promise.all([tick(app), checkPinnedBoards(app)]);
}
