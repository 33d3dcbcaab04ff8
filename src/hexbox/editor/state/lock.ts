import { signal } from "@preact/signals";

// One tab edits a level at a time: the one that holds the Web Lock named by the level's key.

/** Another tab has the open level's lock, so this one only shows it. */
export const isReadOnly = signal(false);

/** Aborted to let go of the lock, or to disown a request for it. */
let holding = new AbortController();

export function releaseLock(): void {
  holding.abort();
}

/** Swaps this tab's lock for that of `key`, and settles once `isReadOnly` tells how that went. */
export function takeLock(key: string, { steal = false } = {}): Promise<void> {
  releaseLock();
  holding = new AbortController();
  const { signal: released } = holding;
  return new Promise((settled) => {
    const settle = (isHeld: boolean): void => {
      if (!released.aborted) isReadOnly.value = !isHeld;
      settled();
    };
    const hold = async (lock: Lock | null): Promise<void> => {
      settle(lock !== null);
      if (lock && !released.aborted) await new Promise((done) => released.addEventListener("abort", done));
    };
    const request = async (): Promise<void> =>
      navigator.locks.request(key, steal ? { steal } : { ifAvailable: true }, hold);
    // A stolen lock is aborted. Any other failure means that this page has no locks, as over plain HTTP.
    request().catch((error: Error) => settle(error.name !== "AbortError"));
  });
}
