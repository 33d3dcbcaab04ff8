// Moves as their reader would type them. In English that is as a record has them.
import { cellName } from "../game/cell.ts";
import type { Move } from "../game/entry.ts";
import { readPlayerEntry } from "../game/record/read-moves.ts";
import { writeTarget } from "../game/record/write.ts";
import { isRefusal } from "../game/refusal.ts";
import { say, semicolons, spaced, type Text } from "../language/text.ts";

export function targetText(move: Move): Text {
  return "direction" in move
    ? spaced(cellName(move.cell), say(`words.direction.${move.direction}`))
    : writeTarget(move);
}

export function moveText(move: Move): Text {
  return spaced(
    say(`words.move.${move.verb}`),
    "kind" in move && say(`words.powerup.${move.kind}`),
    targetText(move),
  );
}

export function movesText(moves: readonly Move[]): Text {
  return moves.length > 0 ? semicolons(...moves.map(moveText)) : say("words.move.pass");
}

/** For what follows `ID:` in a record. */
export function deedText(written: string): Text {
  const entry = readPlayerEntry("", written);
  if (isRefusal(entry)) return written;
  if (entry.type === "join") return spaced(say("words.move.join"), String(entry.block));
  return entry.type === "remix" ? movesText(entry.moves) : written;
}
