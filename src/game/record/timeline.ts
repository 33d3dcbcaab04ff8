import type { Outcome } from "../draft.ts";
import type { Event } from "../event.ts";
import { evolve } from "../evolve.ts";
import { NEW_SEASON, type State } from "../state.ts";

const STRIDE = 256;

/**
 * The entries in force, with undo. It keeps the latest states and every `STRIDE`th one, so that
 * neither a long season nor a long run of undos needs much memory or folds from the start.
 */
export class Timeline {
  readonly entries: (readonly Event[])[] = [];
  readonly #states: (State | undefined)[] = [NEW_SEASON];

  get state(): State {
    return this.#states.at(-1) as State;
  }

  push({ state, events }: Outcome): void {
    this.entries.push(events);
    this.#states.push(state);
    const old = this.entries.length - STRIDE;
    if (old > 0 && old % STRIDE !== 0) this.#states[old] = undefined;
  }

  /** False if there is nothing to undo. */
  undo(): boolean {
    if (!this.entries.pop()) return false;
    this.#states.pop();
    const kept = this.#states.findLastIndex((state) => state !== undefined);
    this.entries.slice(kept).reduce((state, events, index) => {
      const next = evolve(state, events);
      this.#states[kept + index + 1] = next;
      return next;
    }, this.#states[kept] as State);
    return true;
  }
}
