import { decide, type Refused } from "../decide.ts";
import type { Entry } from "../entry.ts";
import type { Event } from "../event.ts";
import { isRefusal } from "../refusal.ts";
import { NEW_SEASON, type State } from "../state.ts";
import type { PlayerId } from "../vocabulary.ts";
import { decodeText } from "./decode.ts";
import { CLOCK_START, MAX_ENTRIES, MAX_RECORD_BYTES } from "./limits.ts";
import { readLine } from "./read-line.ts";
import { Timeline } from "./timeline.ts";

export interface Replay {
  title: string | undefined;
  looks: Map<PlayerId, { name: string; color: string }>;
  state: State;
  /** The record's clock, after its last line. */
  at: number;
  /** The events of each entry that is still in force. */
  entries: readonly (readonly Event[])[];
}

/** `state` is the season just before the refused line, which is counted from 1. */
export type ReplayFailure = Refused & { line: number; state: State };

/** An accepted entry. An undo has no events, and `state` is the one it restored. */
export interface Step {
  line: number;
  at: number;
  entry: Entry;
  events: readonly Event[];
  state: State;
}

export function replay(record: string | Uint8Array, onStep?: (step: Step) => void): Replay | ReplayFailure {
  if (record.length > MAX_RECORD_BYTES) {
    return { refusal: { code: "syntax", problem: "bytes" }, line: 1, state: NEW_SEASON };
  }
  const text = typeof record === "string" ? record : decodeText(record);
  if (text === undefined)
    return { refusal: { code: "syntax", problem: "encoding" }, line: 1, state: NEW_SEASON };
  const excess = firstExcessEntry(text);
  if (excess) return { refusal: { code: "syntax", problem: "entries" }, line: excess, state: NEW_SEASON };

  const timeline = new Timeline();
  const looks: Replay["looks"] = new Map();
  let title: string | undefined;
  let at = CLOCK_START;
  for (const [line, raw] of numberedLines(text)) {
    const { state } = timeline;
    const read = readLine(raw);
    if (isRefusal(read)) return { refusal: read, line, state };
    if (read.type === "title") title = read.title;
    else if (read.type === "player") looks.set(read.id, { name: read.name, color: read.color });
    else if (read.type === "time") at = Math.max(at, read.time);
    else if (read.type === "undo") {
      if (!timeline.undo()) return { refusal: { code: "nothing-to-undo" }, line, state };
      onStep?.({ line, at, entry: read, events: [], state: timeline.state });
    } else if (read.type !== "nothing") {
      const outcome = decide(state, read, at);
      if ("refusal" in outcome) return { ...outcome, line, state };
      timeline.push(outcome);
      onStep?.({ line, at, entry: read, ...outcome });
    }
  }
  return { title, looks, state: timeline.state, at, entries: timeline.entries };
}

/** Skips empty lines, and never holds all lines at once. */
function* numberedLines(text: string): Generator<[number, string]> {
  let [number, start] = [1, 0];
  for (let index = 0; index <= text.length; index++) {
    const character = text[index];
    if (character !== undefined && character !== "\n" && character !== "\r") continue;
    if (index > start) yield [number, text.slice(start, index)];
    if (character === "\r" && text[index + 1] === "\n") index++;
    number++;
    start = index + 1;
  }
}

/** Counting first spares replaying a record that would be refused at its end. */
function firstExcessEntry(text: string): number | undefined {
  let entries = 0;
  for (const [line, raw] of numberedLines(text)) {
    if (/^\s*(!|[\w-]+\s*:)/.test(raw) && ++entries > MAX_ENTRIES) return line;
  }
  return undefined;
}
