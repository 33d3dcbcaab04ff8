import { holdings, tileAt, touchesLand } from "./board.ts";
import { type Cell, distance, square } from "./cell.ts";
import { type Draft, drafter, turnsLeft } from "./draft.ts";
import type { Intent, Move, Use } from "./entry.ts";
import { boltHits, islandTwin, reachOf } from "./reach.ts";
import type { Feature, Refusal } from "./refusal.ts";
import { isFrozen, type State } from "./state.ts";
import { CHARGE_TILES, LIMITS, MAX_DEFENSE, type Powerup, ZONE_SIDES } from "./vocabulary.ts";

type Verdict = Refusal | undefined;

/** The one judge of whether a move is legal. */
export function checkMove(draft: Draft, move: Move): Verdict {
  return checkIntent(draft, move) ?? checkAim(draft, move);
}

/** The half of `checkMove` that doesn't depend on where the move is aimed. */
export function checkIntent(draft: Draft, intent: Intent): Verdict {
  if (turnsLeft(draft) <= 0) return { code: "too-many-turns", turns: draft.turns };
  if (intent.verb === "defend") return checkUnlocked(draft.state, "defense") ?? checkPrice(draft, 1);
  if (intent.verb === "buy") return checkBuy(draft, intent.kind);
  if (intent.verb === "use") return checkHeld(draft, intent.kind);
  return undefined;
}

export function checkUnlocked(state: State, feature: Feature): Verdict {
  const from = state.settings[`unlock.${feature}`];
  return state.remix + 1 < from ? { code: "locked", feature, from } : undefined;
}

function checkPrice(draft: Draft, price: number): Verdict {
  const { points } = drafter(draft);
  return points < price ? { code: "no-points", price, points } : undefined;
}

function checkOnce(draft: Draft, verb: "buy" | "use"): Verdict {
  return draft.moves.some((move) => move.verb === verb) ? { code: "once-per-remix", verb } : undefined;
}

function checkBuy(draft: Draft, kind: Powerup): Verdict {
  const { state, player } = draft;
  return (
    checkUnlocked(state, "shop") ??
    checkUnlocked(state, kind) ??
    checkOnce(draft, "buy") ??
    checkPrice(draft, state.settings[`price.${kind}`]) ??
    (holdings(state.board, player, kind).length >= LIMITS[kind] ? { code: "limit-reached", kind } : undefined)
  );
}

function checkHeld(draft: Draft, kind: Powerup): Verdict {
  const refusal = checkUnlocked(draft.state, kind) ?? checkOnce(draft, "use");
  if (refusal) return refusal;
  if (draft.moves.some((move) => move.verb === "buy" && move.kind === kind))
    return { code: "just-bought", kind };
  return holdings(draft.state.board, draft.player, kind).length === 0
    ? { code: "not-held", kind }
    : undefined;
}

/** The other half of `checkMove`. */
export function checkAim(draft: Draft, move: Move): Verdict {
  if (move.verb === "use") return checkUse(draft, move);
  const { cell } = move;
  const { owner, powerup } = tileAt(draft.state.board, cell) ?? {};
  switch (move.verb) {
    case "claim":
      return (
        checkTargets(draft, [cell]) ??
        (owner && !islandTwin(draft.state.board, cell) ? { code: "not-free", cell, owner } : undefined)
      );
    case "attack":
      return checkTargets(draft, [cell]) ?? (owner ? undefined : { code: "not-enemy", cell });
    case "defend":
      return checkDefensible(draft, cell);
    case "buy":
      return checkOwn(draft, cell) ?? (powerup ? { code: "tile-occupied", cell, kind: powerup } : undefined);
  }
}

function checkUse(draft: Draft, move: Use): Verdict {
  switch (move.kind) {
    case "freeze":
    case "burst":
      return undefined;
    case "drill":
      return checkTargets(draft, [move.cell]);
    case "block":
      return checkDefensible(draft, move.cell);
    case "charge":
      return isJoinedShape(move.cells) ? checkTargets(draft, move.cells) : { code: "bad-shape" };
    case "bolt":
      return (
        checkOwn(draft, move.cell) ??
        (boltHits(draft, move.cell, move.direction, 1).length === 0
          ? { code: "no-target", cell: move.cell }
          : undefined)
      );
    case "boom":
    case "nuke": {
      for (const cell of square(move.cell, ZONE_SIDES[move.kind])) {
        const tile = tileAt(draft.state.board, cell);
        if (!tile) return { code: "off-board", cell };
        if (tile.owner === draft.player) return { code: "own-tile", cell };
      }
      return checkTouching(draft, reachOf(draft, move), move.cell);
    }
  }
}

/** Each is a target, but only one need touch the player's land. */
function checkTargets(draft: Draft, cells: readonly Cell[]): Verdict {
  for (const cell of cells) {
    const tile = tileAt(draft.state.board, cell);
    if (!tile) return { code: "off-board", cell };
    if (tile.sealed) return { code: "sealed", cell };
    if (tile.owner === draft.player) return { code: "own-tile", cell };
    if (tile.owner && isFrozen(draft.state, tile.owner))
      return { code: "target-frozen", cell, owner: tile.owner };
  }
  return checkTouching(draft, cells, cells[0] as Cell);
}

function checkTouching({ state, player }: Draft, cells: readonly Cell[], aim: Cell): Verdict {
  const touches = cells.some((cell) => touchesLand(state.board, cell, player));
  return touches ? undefined : { code: "not-adjacent", cell: aim };
}

function checkOwn({ state, player }: Draft, cell: Cell): Verdict {
  const tile = tileAt(state.board, cell);
  if (!tile) return { code: "off-board", cell };
  return tile.owner === player ? undefined : { code: "not-yours", cell };
}

function checkDefensible(draft: Draft, cell: Cell): Verdict {
  const full = tileAt(draft.state.board, cell)?.defense === MAX_DEFENSE;
  return checkOwn(draft, cell) ?? (full ? { code: "max-defense", cell } : undefined);
}

function isJoinedShape(cells: readonly Cell[]): boolean {
  const joined = cells.slice(0, 1);
  for (const reached of joined) {
    for (const cell of cells) {
      if (distance(cell, reached) === 1 && joined.every((other) => distance(cell, other) > 0))
        joined.push(cell);
    }
  }
  return cells.length === CHARGE_TILES && joined.length === CHARGE_TILES;
}
