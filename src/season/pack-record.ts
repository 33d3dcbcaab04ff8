import { deserialize, serialize } from "node:v8";
import { deflateSync, inflateSync } from "node:zlib";
import { replay } from "../game/record/replay.ts";
import type { Look } from "../game/vocabulary.ts";
import { MAX_BLOCKS } from "../game/vocabulary.ts";
import { completeLooks } from "../render/colors.ts";
import { type Link, LOG_START, type LogRow, logRow } from "../store/log.ts";
import type { RecordFault } from "../text/record-faults.ts";

/** A record that replays, as the rows that will store it. */
export interface PackedRecord {
  title: string | undefined;
  looks: Map<string, Look>;
  /** Each is small enough to store without making an interaction late. */
  batches: Uint8Array[];
  /** The entries that undos cancelled. */
  cancelled: number[];
  /** Roughly what its rows take in the database. */
  bytes: number;
  lastSeq: number;
  /** The last of the rule lines that open the record. */
  startingSeq: number;
  /** The time of the last entry, if the season is over. */
  endedAt: number | null;
}

export const BATCH_ROWS = 200;

/** Undone joins can name any number of people, and every command reads every look. */
const MAX_LOOKS = 2 * MAX_BLOCKS;

/** Play stores under 1 KB an entry, and twice that with 240 players. A record can be written to store far more. */
const STORAGE = { free: 4 * 2 ** 20, anEntry: 3000, most: 200 * 2 ** 20 };
/** A row's other columns, and its indexes. */
const ROW_BYTES = 120;

class TooCostly extends Error {
  readonly fault: RecordFault;

  constructor(line: number, limit: number) {
    super("the record takes too much to store");
    this.fault = { code: "too-costly", line, limit, ...STORAGE };
  }
}

function bytesOf({ entry, snapshot }: LogRow): number {
  return ROW_BYTES + JSON.stringify([entry.events, entry.sizes, entry.line]).length + (snapshot?.length ?? 0);
}

export function unpackBatch(batch: Uint8Array): LogRow[] {
  return deserialize(inflateSync(batch)) as LogRow[];
}

export default function packRecord({
  record,
  now,
}: {
  record: Uint8Array;
  now: number;
}): PackedRecord | { fault: RecordFault } {
  try {
    return pack(record, now);
  } catch (error) {
    if (error instanceof TooCostly) return { fault: error.fault };
    throw error;
  }
}

function pack(record: Uint8Array, now: number): PackedRecord | { fault: RecordFault } {
  const batches: Uint8Array[] = [];
  const rows: LogRow[] = [];
  const flush = (): void =>
    void batches.push(new Uint8Array(deflateSync(serialize(rows.splice(0)), { level: 1 })));
  const inForce: Link[] = [];
  const cancelled: number[] = [];
  const everyone = new Set<string>();
  let [lastSeq, startingSeq, lastAt, bytes] = [0, 0, 0, 0];
  let future: RecordFault | undefined;

  const result = replay(record, (step) => {
    const { entry, at, line } = step;
    if (at > now) future ??= { code: "future", line, at };
    if (entry.type === "undo") cancelled.push((inForce.pop() as Link).seq);
    if (entry.type === "join") everyone.add(entry.player);
    if (entry.type === "rule" && startingSeq === lastSeq) startingSeq++;
    const row = logRow(++lastSeq, inForce.at(-1) ?? LOG_START, at, entry, step);
    bytes += bytesOf(row);
    const limit = Math.min(STORAGE.most, STORAGE.free + STORAGE.anEntry * lastSeq);
    if (bytes > limit) throw new TooCostly(line, limit);
    if (row.entry.inForce) inForce.push({ seq: lastSeq, depth: row.entry.depth });
    if (rows.push(row) === BATCH_ROWS) flush();
    lastAt = at;
  });

  if (future) return { fault: future };
  if ("refusal" in result)
    return { fault: { code: "refused", line: result.line, refused: result, state: result.state } };
  if (lastSeq === 0) return { fault: { code: "empty" } };
  if (rows.length > 0) flush();
  // Those still on the board come first, and get the colours that stay apart best.
  const ids = new Set([...result.state.players.map(({ id }) => id), ...everyone]);
  const looks = completeLooks([...ids].slice(0, MAX_LOOKS), result.looks);
  return {
    title: result.title,
    looks,
    batches,
    cancelled,
    bytes,
    lastSeq,
    startingSeq,
    endedAt: result.state.over ? lastAt : null,
  };
}
