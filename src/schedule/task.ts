import type { SeasonView, Tx } from "../season/view.ts";
import { hasOccasion, noteOccasion } from "../store/seasons.ts";

/** Something that the schedule must do. Once it has run, it is no longer among a season's tasks. */
export interface DueTask {
  at: number;
  run(): void;
}

/** A task that is done once under its key, whatever restarts come between. */
export function once(tx: Tx, { season }: SeasonView, key: string, at: number, run: () => void): DueTask[] {
  if (hasOccasion(tx.db, season.id, key)) return [];
  const runAndNote = (): void => {
    noteOccasion(tx.db, season.id, key, at);
    run();
  };
  return [{ at, run: runAndNote }];
}
