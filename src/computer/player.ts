import { frontier, kindsHeld } from "../game/board.ts";
import { checkIntent } from "../game/check.ts";
import { beginDraft, type Draft, drafter, turnsLeft } from "../game/draft.ts";
import type { Move } from "../game/entry.ts";
import { legalMoves, legalShapes } from "../game/legal.ts";
import { applyMove } from "../game/move.ts";
import { POWERUP_RULES, POWERUPS, type Powerup } from "../game/powerups/index.ts";
import { findLiving, type State } from "../game/state.ts";
import type { PlayerId } from "../game/vocabulary.ts";
import { firingRemixes } from "./levels/timing.ts";
import type { Random } from "./random.ts";
import { bestFirst, rankMoves } from "./ranking.ts";
import { senseOf } from "./sense.ts";

/**
 * `buy` is the chance of buying a kind in a remix when it is just affordable: low for cheap kinds, so that
 * points last until a dear one. `use` is the chance of looking for a use, and `atLeast` what that must be worth.
 */
interface Taste {
  buy: number;
  use: number;
  atLeast: number;
}

const USUAL_TASTE: Taste = { buy: 0.015, use: 0.6, atLeast: 1 };

/** Tuned in simulated seasons. A kind needs no line here. */
const TASTES: Partial<Record<Powerup, Taste>> = {
  boom: { buy: 0.015, use: 0.6, atLeast: 3.5 },
  freeze: { buy: 0.002, use: 0.05, atLeast: 0 },
  drill: { buy: 0.004, use: 0.3, atLeast: 1.5 },
  block: { buy: 0.004, use: 0.2, atLeast: 2 },
  charge: { buy: 0.025, use: 0.8, atLeast: 3.5 },
  burst: { buy: 0.02, use: 1, atLeast: 0 },
  bolt: { buy: 0.4, use: 0.8, atLeast: 3.5 },
  nuke: { buy: 0.08, use: 0.6, atLeast: 7 },
};

/** With no more remixes than this left to fire in, it spends its points and fires what it holds. */
const SPREE_REMIXES = 9;
/** The chance of buying a kind then. Dear kinds are asked about first. */
const SPREE: Partial<Record<Powerup, number>> = { boom: 0.45, charge: 0.25, bolt: 0.6, nuke: 0.8 };

/** Moves of one sort that differ by less than this are picked by chance. */
const WHIM = 0.3;
const DEFEND_CHANCE = 0.25;
/** Listing every shape along a long border is slow, so only a few places are tried. */
const SHAPE_ANCHORS = 3;

/** The moves of a legal remix, for a player who may remix now. None is a pass. */
export function chooseMoves(
  state: State,
  player: PlayerId,
  now: number,
  random: Random,
  endsAt: number | null = null,
): Move[] {
  const living = findLiving(state, player);
  if (!living) return [];
  let draft = beginDraft(state, living, now);
  const chances = firingRemixes(draft, { now, endsAt })?.length ?? Infinity;
  const spree = chances <= SPREE_REMIXES;
  while (turnsLeft(draft) > 0) {
    const shops = turnsLeft(draft) === 1 && chances > 0;
    const move =
      (shops ? choosePurchase(draft, spree, random) : undefined) ?? chooseAction(draft, spree, random);
    if (!move) break;
    draft = applyMove(draft, move);
  }
  return [...draft.moves];
}

function choosePurchase(draft: Draft, spree: boolean, random: Random): Move | undefined {
  const { points } = drafter(draft);
  const kind = POWERUPS.findLast((each) => {
    const wealth = (points + 1) / (draft.state.settings[`price.${each}`] + 1);
    const chance = spree ? (SPREE[each] ?? 0) : Math.min(0.5, (TASTES[each] ?? USUAL_TASTE).buy * wealth);
    return random() < chance && !checkIntent(draft, { verb: "buy", kind: each });
  });
  return kind && rankMoves(draft, legalMoves(draft, { verb: "buy", kind }))[0];
}

/** The best move of each sort, and then one of those by worth and mood, which keeps players from being alike. */
function chooseAction(draft: Draft, spree: boolean, random: Random): Move | undefined {
  const best = (moves: Move[]): Move[] =>
    bestFirst(moves, (move) => senseOf(draft, move) + WHIM * random()).slice(0, 1);
  const options = [
    ...best(legalMoves(draft, { verb: "claim" })),
    ...best(legalMoves(draft, { verb: "attack" })),
  ];
  if (options.length === 0 || random() < DEFEND_CHANCE)
    options.push(...best(legalMoves(draft, { verb: "defend" })));
  if (draft.moves.length === 0) {
    const held = kindsHeld(draft.state.board).get(draft.player);
    for (const kind of POWERUPS.filter((each) => held?.has(each))) {
      const { use, atLeast } = TASTES[kind] ?? USUAL_TASTE;
      const uses = (spree && kind in SPREE) || random() < use ? best(usesOf(draft, kind, random)) : [];
      options.push(...uses.filter((move) => senseOf(draft, move) >= atLeast));
    }
  }
  return bestFirst(options, (move) => senseOf(draft, move) * (0.5 + random()))[0];
}

function usesOf(draft: Draft, kind: Powerup, random: Random): Move[] {
  if (POWERUP_RULES[kind].aim.type !== "shape") return legalMoves(draft, { verb: "use", kind });
  return bestFirst(frontier(draft.state.board, draft.player), random)
    .slice(0, SHAPE_ANCHORS)
    .flatMap((anchor) => legalShapes(draft, kind, [anchor]));
}
