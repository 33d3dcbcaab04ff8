// Words that changed in every frame of a scrub couldn't be read, and would slow the board.
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { goTo, latest, moment } from "./season.ts";

const REST_MS = 150;
const GAP_MS = 250;

/** Remixes a second. */
export const SPEEDS = [2, 10, 50, 250];
/** The longest that watching an absence should take. */
const WATCH_SECONDS = 15;

export const playing = signal(false);
export const speed = signal(10);

export function jump(remix: number | undefined): void {
  playing.value = false;
  goTo(remix);
}

/** Plays from there to now, as slowly as there is time for. */
export function playFrom(remix: number): void {
  const needed = (latest.value.state.remix - remix) / WATCH_SECONDS;
  speed.value = SPEEDS.find((each) => each >= needed) ?? Math.max(...SPEEDS);
  goTo(remix);
  playing.value = true;
}

/** Follows a value when it comes to rest, and a few times a second until then if `keepsUp` says so. */
export function paced<Value>(read: () => Value, keepsUp: () => boolean): ReadonlySignal<Value> {
  const shown = signal(read());
  let shownAt = 0;
  effect(() => {
    const next = read();
    const show = (): void => {
      shownAt = performance.now();
      shown.value = next;
    };
    const timer = setTimeout(
      show,
      keepsUp() ? Math.min(REST_MS, shownAt + GAP_MS - performance.now()) : REST_MS,
    );
    return () => clearTimeout(timer);
  });
  return shown;
}

export const pacedMoment = paced(
  () => moment.value,
  () => true,
);
