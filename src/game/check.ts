import { holdings, tileAt } from "./board.ts";
import { type Draft, drafter, turnsLeft } from "./draft.ts";
import type { Intent, Move } from "./entry.ts";
import { POWERUP_RULES, type Powerup } from "./powerups/index.ts";
import { islandTwin } from "./reach.ts";
import type { Feature, Verdict } from "./refusal.ts";
import type { State } from "./state.ts";
import { checkDefensible, checkOwn, checkTargets } from "./targets.ts";

/** The one judge of whether a move is legal. */
export function checkMove(draft: Draft, move: Move): Verdict {
  return checkIntent(draft, move) ?? checkAim(draft, move);
}

/** The half of `checkMove` that doesn't depend on where the move is aimed. */
export function checkIntent(draft: Draft, intent: Intent): Verdict {
  if (turnsLeft(draft) <= 0) return { code: "too-many-turns", turns: draft.turns };
  if (intent.verb === "defend") return checkUnlocked(draft.state, "defense") ?? checkPrice(draft, 1);
  if ("kind" in intent && draft.state.settings.calm) return { code: "calm" };
  if (intent.verb === "buy") return checkBuy(draft, intent.kind);
  if (intent.verb === "use") return checkHeld(draft, intent.kind) ?? checkReloaded(draft, intent.kind);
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
    (holdings(state.board, player, kind).length >= POWERUP_RULES[kind].limit
      ? { code: "limit-reached", kind }
      : undefined)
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

function checkReloaded(draft: Draft, kind: Powerup): Verdict {
  const until = POWERUP_RULES[kind].reloads ? drafter(draft).reloadUntil : null;
  return until !== null && draft.now < until ? { code: "reloading", until } : undefined;
}

/** The other half of `checkMove`. */
export function checkAim(draft: Draft, move: Move): Verdict {
  if (move.verb === "use") return POWERUP_RULES[move.kind].aim.check(draft, move);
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
