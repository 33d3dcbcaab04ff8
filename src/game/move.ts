import { holdings } from "./board.ts";
import type { Cell } from "./cell.ts";
import { checkMove } from "./check.ts";
import { type Draft, drafter, emit } from "./draft.ts";
import type { Move, Use } from "./entry.ts";
import { POWERUP_RULES } from "./powerups/index.ts";
import { reachOf } from "./reach.ts";
import type { PlayRefusal } from "./refusal.ts";
import { strike } from "./strike.ts";
import { fortify } from "./targets.ts";
import { HOUR } from "./vocabulary.ts";

/** A refused move, with the draft as the moves before it left it. */
export interface Blocked {
  refusal: PlayRefusal;
  draft: Draft;
  move: Move;
}

/** Plays moves in order, up to the first that is refused. */
export function playMoves(start: Draft, moves: readonly Move[]): { draft: Draft; blocked?: Blocked } {
  let draft = start;
  for (const move of moves) {
    const refusal = checkMove(draft, move);
    if (refusal) return { draft, blocked: { refusal, draft, move } };
    draft = applyMove(draft, move);
  }
  return { draft };
}

/** The move must be legal. */
export function applyMove(before: Draft, move: Move): Draft {
  const { player } = before;
  const draft = emit<Draft>({ ...before, moves: [...before.moves, move] }, { type: "moved", player, move });
  switch (move.verb) {
    case "claim":
    case "attack":
      return strike(draft, reachOf(draft, move), { depth: 1 });
    case "defend":
      return emit(draft, fortify(draft, move.cell, 1), { type: "scored", player, change: -1 });
    case "buy":
      return emit(
        draft,
        { type: "bought", cell: move.cell, kind: move.kind },
        { type: "scored", player, change: 0 - draft.state.settings[`price.${move.kind}`] },
      );
    case "use": {
      const cell = holdings(draft.state.board, player, move.kind)[0] as Cell;
      return fire(emit(draft, { type: "spent", cell, kind: move.kind }), move);
    }
  }
}

function fire(draft: Draft, move: Use): Draft {
  const { effect, reloads } = POWERUP_RULES[move.kind];
  const cells = reachOf(draft, move);
  const fired =
    "depth" in effect ? strike(draft, cells, effect) : emit(draft, ...effect(draft, drafter(draft), cells));
  const { reload } = draft.state.settings;
  if (!reloads || reload === 0) return fired;
  return emit(fired, { type: "reloading", player: draft.player, until: draft.now + reload * HOUR });
}
