import type { Delivery } from "../delivery/channels.ts";
import { checkPinnedBoards } from "../delivery/pin-checks.ts";
import { MINUTE } from "../game/vocabulary.ts";
import { tick } from "./tick.ts";

/** Ticks each minute until it is stopped. A late or missed tick loses nothing: what is due is in the database. */
export function startMinutes(app: Delivery): { stop(): void } {
  let offset = Date.now() - performance.now();
  // Timers run on the monotonic clock, so the next tick is at most a minute away, whatever the date does.
  const schedule = (): NodeJS.Timeout => setTimeout(onMinute, MINUTE - (Date.now() % MINUTE));
  let timer = schedule();

  function onMinute(): void {
    timer = schedule();
    const jump = Date.now() - performance.now() - offset;
    offset += jump;
    if (Math.abs(jump) >= MINUTE)
      app.log.warn({ minutes: Math.round(jump / MINUTE) }, "the machine's clock jumped");
    Promise.all([tick(app), checkPinnedBoards(app)]).catch((err: unknown) =>
      app.log.error({ err }, "the minute tick failed"),
    );
  }

  return { stop: () => clearTimeout(timer) };
}
