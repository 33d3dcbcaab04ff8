import { DAY } from "./vocabulary.ts";

// Making a formatter is slow. Only real zones are kept, in lower case, so this stays small.
const formatters = new Map<string, Intl.DateTimeFormat>();

function formatterFor(zone: string): Intl.DateTimeFormat {
  const key = zone.toLowerCase();
  const formatter =
    formatters.get(key) ?? new Intl.DateTimeFormat("en-US", { timeZone: zone, timeZoneName: "longOffset" });
  formatters.set(key, formatter);
  return formatter;
}

/** An IANA name in any letter case gives its usual spelling. */
export function readTimeZone(text: string): string | undefined {
  if (!/^[a-z][\w/+-]*$/i.test(text)) return undefined;
  try {
    const resolved = formatterFor(text).resolvedOptions().timeZone;
    if (resolved.toLowerCase() === text.toLowerCase()) return resolved;
    // An alias keeps its name: Intl would turn Asia/Kolkata into Asia/Calcutta.
    return text.replace(/(?<![a-z])[a-z]/gi, (initial) => initial.toUpperCase());
  } catch {
    return undefined;
  }
}

/** What the zone's clocks show at a moment, as if they were UTC. */
export function wallClock(zone: string, time: number): number {
  const [, sign, hours = 0, minutes = 0, seconds = 0] =
    /GMT([+-])(\d+):(\d+)(?::(\d+))?/.exec(formatterFor(zone).format(time)) ?? [];
  const offset = ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
  return sign === "-" ? time - offset : time + offset;
}

/** The first moment at which the zone's clocks show `wall` or later. */
export function firstReaches(zone: string, wall: number): number {
  const [byOldOffset, byNewOffset] = [wall - DAY, wall + DAY].map(
    (probe) => wall - (wallClock(zone, probe) - probe),
  ) as [number, number];
  if (byOldOffset === byNewOffset || wallClock(zone, byOldOffset) === wall) return byOldOffset;
  if (wallClock(zone, byNewOffset) === wall) return byNewOffset;
  // The clocks skip that time: find the jump.
  let [before, after] = [byNewOffset, byOldOffset];
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (wallClock(zone, middle) >= wall) after = middle;
    else before = middle;
  }
  return after;
}

/** The latest moment up to `now`, and the next after it, of a wall-clock time that repeats. */
export function occurrences(
  zone: string,
  now: number,
  { period, offset }: { period: number; offset: number },
): { latest: number; next: number } {
  let wall = Math.floor((wallClock(zone, now) - offset) / period) * period + offset;
  let next = firstReaches(zone, wall + period);
  // Clocks that go back can show an earlier time after the next one was reached.
  if (next <= now) {
    wall += period;
    next = firstReaches(zone, wall + period);
  }
  return { latest: firstReaches(zone, wall), next };
}
