import { cellName, sameCell } from "../cell.ts";
import type { Entry, Move } from "../entry.ts";
import { writeValue } from "../settings.ts";
import type { PlayerId } from "../vocabulary.ts";
import { CLOCK_START, RECORD_VERSION } from "./limits.ts";

/** What follows the verb and the kind: `C7`, `C7 right`, `C7 C8 C9 D9`, or nothing. */
export function writeTarget(move: Move): string {
  if ("cells" in move) return move.cells.map(cellName).join(" ");
  if ("direction" in move) return `${cellName(move.cell)} ${move.direction}`;
  return "cell" in move ? cellName(move.cell) : "";
}

export function writeMove(move: Move): string {
  return `${move.verb}${"kind" in move ? ` ${move.kind}` : ""} ${writeTarget(move)}`.trimEnd();
}

export function writeMoves(moves: readonly Move[]): string {
  return moves.map(writeMove).join("; ") || "pass";
}

export function writeEntry(entry: Entry): string {
  switch (entry.type) {
    case "join":
      return `${entry.player}: join ${entry.block}`;
    case "remix":
      return `${entry.player}: ${writeMoves(entry.moves)}`;
    case "forfeit":
      return `${entry.player}: forfeit`;
    case "truce":
      return `${entry.player}: truce ${entry.partner}`;
    case "rule":
      return `! rule ${entry.name} ${writeValue(entry.value)}`;
    case "points":
      return `! points ${entry.player} ${entry.points}`;
    case "tile": {
      const range = cellName(entry.from) + (sameCell(entry.from, entry.to) ? "" : `..${cellName(entry.to)}`);
      return `! tile ${range} ${entry.owner ?? "free"}${entry.defense > 0 ? ` ${entry.defense}` : ""}`;
    }
    case "put":
      return `! put ${cellName(entry.cell)} ${entry.kind ?? "none"}`;
    case "open":
      return `! open ${entry.block}`;
    case "kick":
      return `! kick ${entry.player}`;
    case "expand":
    case "end":
    case "undo":
      return `! ${entry.type}`;
  }
}

interface RecordHead {
  title?: string;
  looks?: ReadonlyMap<PlayerId, { name: string; color: string }>;
}

/** Yields the record line by line. Each entry is a line from `writeEntry` with its time. */
export function* writeRecord(
  { title, looks }: RecordHead,
  entries: Iterable<{ at: number; line: string }>,
): Generator<string> {
  // A line break in a name would add a line to the record.
  const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ").trim();
  yield `gridremix ${RECORD_VERSION}`;
  if (title && oneLine(title)) yield `title ${oneLine(title)}`;
  for (const [id, { color, name }] of looks ?? []) yield `player ${id} ${color} ${oneLine(name) || id}`;
  let clock = CLOCK_START;
  for (const { at, line } of entries) {
    if (at > clock) {
      clock = at;
      yield `@ ${new Date(at).toISOString().replace(".000Z", "Z")}`;
    }
    yield line;
  }
}
