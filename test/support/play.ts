import { readFileSync } from "node:fs";
import { tileAt } from "../../src/game/board.ts";
import { readCell } from "../../src/game/cell.ts";
import { replay } from "../../src/game/record/replay.ts";

/** The state after a record that must be legal. */
export function play(record) {
  const result = replay(record);
  if ("refusal" in result) throw new Error(`line ${result.line}: ${JSON.stringify(result.refusal)}`);
  return result.state;
}

export function tile(state, name) {
  return tileAt(state.board, readCell(name));
}

export function fixture(path) {
  return readFileSync(new URL(`../fixtures/${path}`, import.meta.url), "utf8");
}
