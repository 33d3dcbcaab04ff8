import { type Tile, tileAt } from "../game/board.ts";
import { type Cell, neighbours } from "../game/cell.ts";
import { type Draft, drafter } from "../game/draft.ts";
import type { Move } from "../game/entry.ts";
import { reachOf } from "../game/reach.ts";
import { findPlayer } from "../game/state.ts";
import { BLOCK_DEFENSE, BOUGHT_ONLY, DRILL_DEPTH, MAX_DEFENSE, ZONE_SIDES } from "../game/vocabulary.ts";

/** What things are worth, where taking one free tile is 1. */
const WORTH = {
  /** On top of the tile, from a rival of equal size. It grows with the rival, so leaders draw fire. */
  rivalsLoss: 0.25,
  knockout: 2,
  /** For each side that touches the player's land: compact land has less border to lose. */
  snugSide: 0.04,
  powerupFound: 1.5,
  powerupErased: 0.7,
  /** Wearing down all of a tile's defense. */
  damage: 0.8,
  /** For each point of defense on a tile that a rival touches. */
  defense: 0.6,
  burst: 4,
  freeze: 0.9,
  purchase: 0.5,
};

// The bolts of a large land cross the same tiles thousands of times.
const boltHitWorths = new WeakMap<Draft, Map<number, number>>();

/** A rough worth of a legal move, from the tiles around it alone, so that thousands can be weighed. */
export function worthOf(draft: Draft, move: Move): number {
  if (move.verb === "buy") return WORTH.purchase;
  if (move.verb === "defend") return worthOfDefense(draft, move.cell, 1);
  const kind = move.verb === "use" ? move.kind : undefined;
  if (kind === "freeze" || kind === "burst") return WORTH[kind];
  if (move.verb === "use" && move.kind === "block") return worthOfDefense(draft, move.cell, BLOCK_DEFENSE);
  if (kind === "bolt") return worthOfBolt(draft, reachOf(draft, move));
  const depth = kind === "drill" ? DRILL_DEPTH : 1;
  const erases = kind !== undefined && kind in ZONE_SIDES;
  return reachOf(draft, move).reduce((sum, cell) => sum + worthOfHit(draft, cell, depth, erases), 0);
}

function worthOfBolt(draft: Draft, hits: readonly Cell[]): number {
  const known = boltHitWorths.get(draft) ?? new Map<number, number>();
  boltHitWorths.set(draft, known);
  return hits.reduce((sum, cell) => {
    const key = cell.y * draft.state.board.width + cell.x;
    const worth = known.get(key) ?? worthOfHit(draft, cell, 1, false);
    known.set(key, worth);
    return sum + worth;
  }, 0);
}

function worthOfHit(draft: Draft, cell: Cell, depth: number, erases: boolean): number {
  const { state, player } = draft;
  const { owner, defense, powerup } = tileAt(state.board, cell) as Tile;
  const snug = WORTH.snugSide * sidesWhere(draft, cell, (tile) => tile.owner === player);
  const rival = owner && findPlayer(state, owner);
  if (!rival)
    return 1 + snug + (powerup && !erases && !BOUGHT_ONLY.includes(powerup) ? WORTH.powerupFound : 0);

  const erased = erases && powerup ? WORTH.powerupErased : 0;
  const damage = (WORTH.damage * Math.min(depth, defense)) / (defense + 1);
  if (defense >= depth) return snug + erased + damage;
  const loss = (2 * WORTH.rivalsLoss * rival.size) / (rival.size + drafter(draft).size);
  return 1 + snug + erased + damage + loss + (rival.size === 1 ? WORTH.knockout : 0);
}

function worthOfDefense(draft: Draft, cell: Cell, amount: number): number {
  const { defense, powerup } = tileAt(draft.state.board, cell) as Tile;
  const added = Math.min(amount, MAX_DEFENSE - defense);
  const rivals = sidesWhere(draft, cell, ({ owner }) => owner !== null && owner !== draft.player);
  const open = sidesWhere(draft, cell, ({ owner, sealed }) => owner === null && !sealed);
  const danger = rivals > 0 ? 1 + rivals / 20 : open / 20;
  return WORTH.defense * added * danger * (1 - defense / 20) + (powerup ? 0.01 : 0);
}

function sidesWhere({ state }: Draft, cell: Cell, wanted: (tile: Tile) => boolean): number {
  let sides = 0;
  for (const next of neighbours(cell)) {
    const tile = tileAt(state.board, next);
    if (tile && wanted(tile)) sides++;
  }
  return sides;
}
