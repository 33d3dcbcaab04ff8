import type { Delivery } from "../delivery/channels.ts";
import { HOUR } from "../game/vocabulary.ts";
import type { BackupJob } from "../runtime/backup-job.ts";
import { dailyBackups, dateOf, dropOldCopies, dropPartialCopies, newCopyPath } from "../runtime/backups.ts";
import { databasePath } from "../runtime/database.ts";
import { freeBytes, sizeOf } from "../runtime/database-files.ts";
import { emptySpentNotes } from "../runtime/forgotten.ts";
import { type Task, WorkerThread } from "../runtime/workers.ts";

const BACK_UP: Task<BackupJob, void> = { file: "runtime/backup-job.js" };

/** Whatever the date says, so that a clock that jumps about can't push out a week of backups. */
const REST = { afterBackup: 20 * HOUR, afterFailure: HOUR };
/** A backup leaves at least this much of the disk for the game to go on. */
const ROOM_TO_PLAY = 32 * 2 ** 20;

export class DailyBackup {
  readonly #app: Delivery;
  #restsUntil = 0;

  constructor(app: Delivery) {
    this.#app = app;
  }

  async makeIfDue(): Promise<void> {
    const { folder, log, now } = this.#app;
    if (performance.now() < this.#restsUntil || dailyBackups(folder)[0]?.date === dateOf(now())) return;
    this.#restsUntil = performance.now() + REST.afterFailure;
    // A thread of its own, so that no timelapse waits for it.
    const thread = new WorkerThread({ heapMb: 64, youngHeapMb: 4, idleTimeout: 0, nice: 7 });
    try {
      dropPartialCopies(folder);
      makeRoom(folder);
      const path = newCopyPath(folder, "daily", now());
      await thread.run(BACK_UP, { folder, path });
      this.#restsUntil = performance.now() + REST.afterBackup;
      dropOldCopies(folder);
      emptySpentNotes(folder);
      log.info({ path }, "made the daily backup");
    } catch (err) {
      log.error({ err }, "could not make the daily backup; trying again in an hour");
    } finally {
      await thread.close();
    }
  }
}

/** On a small disk the oldest backups give way, if that is enough. The newest never does. */
function makeRoom(folder: string): void {
  const backups = dailyBackups(folder);
  let lacking = sizeOf(databasePath(folder)) + ROOM_TO_PLAY - freeBytes(folder);
  if (lacking <= 0) return;
  for (const [kept, { path }] of [...backups.entries()].slice(1).reverse()) {
    lacking -= sizeOf(path);
    if (lacking > 0) continue;
    dropOldCopies(folder, kept);
    return;
  }
  throw new Error(`the disk of ${folder} has no room for it`);
}
