import { type Phase, phaseOf } from "../game/phase.ts";
import type { Next } from "../runtime/keyed-queue.ts";
import { isServed } from "../runtime/servers.ts";
import { transact } from "../runtime/transaction.ts";
import { gameOf } from "../season/quick/games.ts";
import { advanceGame } from "../season/quick/turns.ts";
import { type Seasons, type SeasonView, type Tx, viewSeason } from "../season/view.ts";
import { findSeason, setDue } from "../store/seasons.ts";
import { awayTasks } from "./away.ts";
import { boostTasks, deadlineTasks } from "./calendar.ts";
import { calmTasks } from "./calm.ts";
import { dealtTasks, kickOffTasks } from "./gathering.ts";
import { offerTasks } from "./offers.ts";
import { summaryTasks } from "./summaries.ts";
import type { DueTask } from "./task.ts";
import { thawTasks, waitingTasks } from "./waiting.ts";

type Source = (tx: Tx, view: SeasonView) => DueTask[];

/** Of tasks that are due together, an earlier source's go first. */
const TASK_SOURCES: Record<Phase, Source[]> = {
  gathering: [kickOffTasks],
  running: [
    deadlineTasks,
    calmTasks,
    offerTasks,
    boostTasks,
    thawTasks,
    waitingTasks,
    summaryTasks,
    dealtTasks,
    awayTasks,
  ],
  paused: [offerTasks, thawTasks],
  over: [offerTasks],
};

/** These change the game, so they happen at the time that they were due. The rest only tell of the present. */
const CAUGHT_UP: Source[] = [deadlineTasks, calmTasks, waitingTasks];

/** A running season at the time when its work came due, if that has passed. */
function viewWhenDue(tx: Tx, { season, now }: SeasonView): SeasonView | undefined {
  const dueAt = Math.ceil((season.dueAt ?? now) / 1000) * 1000;
  if (phaseOf(season) !== "running" || dueAt >= now) return undefined;
  const view = viewSeason({ ...tx, now: () => dueAt }, season);
  return view.now < now ? view : undefined;
}

/**
 * Does a season's first task that is due or, if there is none, notes when the next will be.
 * After downtime that steps through the missed time, so the game goes as if the bot had been there.
 */
export function runNextTask(app: Seasons, seasonId: number): Next {
  return transact(app, (tx): Next => {
    const season = findSeason(app.db, seasonId);
    if (!season || !isServed(app.db, season.guildId)) return "done";
    const present = viewSeason(app, season);
    const game = season.kind === "season" ? undefined : gameOf(app.db, seasonId);
    if (game) {
      setDue(app.db, seasonId, null, app.now());
      return advanceGame(tx, present, game) ? 0 : "done";
    }
    const past = viewWhenDue(tx, present);
    const view = past ?? present;
    const tasks = (past ? CAUGHT_UP : TASK_SOURCES[phaseOf(season)]).flatMap((source) => source(tx, view));
    const due = tasks.find(({ at }) => at <= view.now);
    if (due) {
      due.run();
      return 0;
    }
    const times = [...tasks.map(({ at }) => at), ...(past ? [present.now] : [])];
    setDue(app.db, seasonId, times.length > 0 ? Math.min(...times) : null, app.now());
    return past ? 0 : "done";
  });
}
