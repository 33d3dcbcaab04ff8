import { LRUCache } from "lru-cache";
import { fromNow, say } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";

/** A person may ask for `burst` at once, and earns one more every `gap` milliseconds. */
const ALLOWANCES = {
  picture: { burst: 12, gap: 3000 },
  timelapse: { burst: 3, gap: 60_000 },
  /** Milliseconds for which their requests held everyone else up, beyond `FREE_TIME` each. */
  time: { burst: 5000, gap: 5 },
  /** The same for autocomplete, which asks again at every key. */
  suggesting: { burst: 1500, gap: 5 },
};

/** No usual request takes this long. A HEX-BOX level that is made to be slow does. */
const FREE_TIME = { time: 200, suggesting: 20 };

export type Expense = keyof typeof ALLOWANCES;

/** Keeps one person from taking the time that everyone shares. */
export class Throttle {
  readonly #fullAt = new LRUCache<string, number>({ max: 10_000 });

  spend(userId: string, expense: Expense): void {
    const now = performance.now();
    const { burst, gap } = ALLOWANCES[expense];
    const readyAt = (this.#fullAt.get(`${expense} ${userId}`) ?? now) - (burst - 1) * gap;
    if (now < readyAt) {
      throw new UserError(
        say("plumbing.throttled", { when: fromNow(Date.now() + Math.ceil(readyAt - now)) }),
      );
    }
    this.#charge(userId, expense, 1, now);
  }

  /** Charges for the time until `work` returns, in which nothing else could run. */
  timed<Result>(userId: string, work: () => Result, expense: keyof typeof FREE_TIME = "time"): Result {
    const started = performance.now();
    this.spend(userId, expense);
    try {
      return work();
    } finally {
      this.#charge(userId, expense, Math.max(0, performance.now() - started - FREE_TIME[expense]), started);
    }
  }

  #charge(userId: string, expense: Expense, amount: number, now: number): void {
    const key = `${expense} ${userId}`;
    this.#fullAt.set(key, Math.max(this.#fullAt.get(key) ?? now, now) + amount * ALLOWANCES[expense].gap);
  }
}
