import { onTestFinished, vi } from "vitest";

/** `performance.now` stands still until the test moves it. Timers still run. */
export function stopMonotonicClock() {
  let now = Math.ceil(performance.now());
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  return {
    advance(milliseconds) {
      now += milliseconds;
    },
  };
}

/** The machine's date jumps, and goes on from there. */
export function stepWallClock(milliseconds) {
  const { now } = Date;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => now() + milliseconds);
  onTestFinished(() => clock.mockRestore());
}
