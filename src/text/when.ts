import type { Player } from "../game/state.ts";
import { DAY, HOUR, MINUTE } from "../game/vocabulary.ts";
import { dated, fromNow, say, type Text } from "../language/text.ts";

/** Roughly when a future remix will come, if the season's pace tells. */
export type WhenOf = (remix: number) => number | undefined;

/** "remix #600 (roughly in 3 days)". */
export function futureRemix(remix: number, whenOf?: WhenOf): Text {
  const time = whenOf?.(remix);
  return time === undefined
    ? say("when.remix", { remix })
    : say("when.remixRoughly", { remix, when: fromNow(time) });
}

/** For a sentence about a frozen player. `end` is a time if the freeze is `timed`, and otherwise its last remix. */
export function freezeFacts(
  { frozenThrough, frozenUntil }: Player,
  whenOf?: WhenOf,
): { timed: boolean; end: Text } {
  return frozenThrough === null
    ? { timed: true, end: dated(frozenUntil ?? 0) }
    : { timed: false, end: futureRemix(frozenThrough, whenOf) };
}

/** "40 min", "5 hours", "3 days": for a picture, which can't hold a timestamp. */
export function roughSpan(span: number): Text {
  if (span >= 2 * DAY) return say("when.days", { count: Math.round(span / DAY) });
  if (span >= 55 * MINUTE) return say("when.hours", { count: Math.round(span / HOUR) });
  return say("when.minutes", { count: Math.max(1, Math.round(span / (5 * MINUTE))) * 5 });
}
