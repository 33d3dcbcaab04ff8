import { cellsWhere, holdings, type Tile, tileAt } from "./board.ts";
import { type Cell, nearest, readingOrder } from "./cell.ts";
import { type Draft, emit, type Outcome } from "./draft.ts";
import type { Event } from "./event.ts";
import type { State } from "./state.ts";
import { BOUGHT_ONLY, LIMITS, type PlayerId, type Powerup } from "./vocabulary.ts";

/** Takes each tile with under `depth` defense and removes `depth` from the others. A hit has depth 1. */
export function strike(draft: Draft, cells: readonly Cell[], depth: number): Draft {
  const { state: before, player } = draft;
  const struck = cells
    .toSorted(readingOrder)
    .map((cell) => ({ cell, ...(tileAt(before.board, cell) as Tile) }));
  const taken = struck.filter(({ defense }) => defense < depth);

  let after = emit(
    draft,
    ...struck.map(
      ({ cell, owner, defense }): Event =>
        owner && defense >= depth
          ? { type: "damaged", cell, owner, before: defense, defense: defense - depth }
          : { type: "taken", cell, player, from: owner },
    ),
  );
  if (taken.length === 0) return after;

  after = emit(after, {
    type: "scored",
    player,
    change: Math.min(taken.length, before.settings.maxGain || taken.length),
  });
  for (const { cell, owner, powerup } of taken) {
    if (powerup) after = emit(after, fateOfPowerup(after, cell, powerup, owner));
  }
  return noteEliminations(after, before, player);
}

function fateOfPowerup({ state, player }: Draft, cell: Cell, kind: Powerup, former: PlayerId | null): Event {
  if (former) {
    const room = cellsWhere(state.board, (tile) => tile.owner === former && !tile.powerup);
    const [to] = nearest(room, cell, 1);
    if (to) return { type: "relocated", cell, to, kind, owner: former };
  }
  const voided = BOUGHT_ONLY.includes(kind) || holdings(state.board, player, kind).length >= LIMITS[kind];
  return { type: voided ? "voided" : "stolen", cell, kind, player, from: former };
}

/** Puts out the players who had land in `before` and have none now. */
export function noteEliminations<Progress extends Outcome>(
  progress: Progress,
  before: State,
  by: PlayerId | null,
): Progress {
  const out = progress.state.players.filter(
    (player, seat) => player.size === 0 && before.players[seat]?.size,
  );
  return emit(progress, ...out.map(({ id }): Event => ({ type: "eliminated", player: id, by })));
}
