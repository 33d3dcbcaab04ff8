import { holdings, type Tile, tileAt } from "./board.ts";
import type { Cell } from "./cell.ts";
import { checkMove } from "./check.ts";
import { type Draft, drafter, emit } from "./draft.ts";
import type { Move, Use } from "./entry.ts";
import type { Event } from "./event.ts";
import { reachOf } from "./reach.ts";
import type { Refusal } from "./refusal.ts";
import { strike } from "./strike.ts";
import { BLOCK_DEFENSE, BURST_REMIXES, DRILL_DEPTH, MAX_DEFENSE } from "./vocabulary.ts";

/** A refused move, with the draft as the moves before it left it. */
export interface Blocked {
  refusal: Refusal;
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
      return strike(draft, reachOf(draft, move), 1);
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
  const { state, player } = draft;
  const cells = reachOf(draft, move);
  switch (move.kind) {
    case "freeze":
      return emit(draft, {
        type: "froze",
        player,
        through: state.remix + 1 + state.settings["freeze.remixes"],
      });
    case "burst":
      return emit(draft, {
        type: "burst",
        player,
        burstRemixes: drafter(draft).burstRemixes + BURST_REMIXES,
      });
    case "block":
      return emit(draft, fortify(draft, move.cell, BLOCK_DEFENSE));
    case "drill":
      return strike(draft, cells, DRILL_DEPTH);
    case "charge":
    case "bolt":
      return strike(draft, cells, 1);
    case "boom":
    case "nuke": {
      const erasures = cells.flatMap((cell): Event[] => {
        const { powerup, owner } = tileAt(state.board, cell) as Tile;
        return powerup ? [{ type: "erased", cell, kind: powerup, owner }] : [];
      });
      return strike(emit(draft, ...erasures), cells, 1);
    }
  }
}

function fortify({ state, player }: Draft, cell: Cell, amount: number): Event {
  const before = (tileAt(state.board, cell) as Tile).defense;
  return { type: "fortified", cell, owner: player, before, defense: Math.min(MAX_DEFENSE, before + amount) };
}
