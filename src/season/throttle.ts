import { LRUCache } from "lru-cache";
import { timestamp } from "../text/format.ts";
import { UserError } from "../user-error.ts";

/** A person may ask for `burst` at once, and earns one more every `gap` milliseconds. */
const ALLOWANCES = {
  picture: { burst: 12, gap: 3000 },
  job: { burst: 3, gap: 60_000 },
};

export type Expense = keyof typeof ALLOWANCES;

/** Keeps one person from taking the time that everyone shares. */
export class Throttle {
  readonly #fullAt = new LRUCache<string, number>({ max: 10_000 });

  spend(userId: string, expense: Expense, now: number): void {
    const { burst, gap } = ALLOWANCES[expense];
    const key = `${expense} ${userId}`;
    const fullAt = Math.max(this.#fullAt.get(key) ?? now, now);
    const readyAt = fullAt - (burst - 1) * gap;
    if (now < readyAt)
      throw new UserError(
        `That's a lot at once, and others are waiting too. Please try again ${timestamp(readyAt)}.`,
      );
    this.#fullAt.set(key, fullAt + gap);
  }
}
