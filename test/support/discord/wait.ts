import { setTimeout as sleep } from "node:timers/promises";

export const PATIENCE_MS = 60_000;

/** Resolves to the first truthy result of `check`. It needs no test runner, so scripts can use it too. */
export async function waitFor<T>(
  check: () => T,
  what = String(check),
  timeoutMs = PATIENCE_MS,
): Promise<Exclude<NonNullable<T>, false>> {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    const result = check();
    if (result) return result as Exclude<NonNullable<T>, false>;
    if (performance.now() > deadline) throw new Error(`Waited ${timeoutMs} ms in vain for ${what}`);
    await sleep(5);
  }
}
