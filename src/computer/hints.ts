import type { Cell } from "../game/cell.ts";
import { checkIntent } from "../game/check.ts";
import { type Draft, drafter, turnsLeft } from "../game/draft.ts";
import type { Move } from "../game/entry.ts";
import { legalMoves, usesNear } from "../game/legal.ts";
import { POWERUP_RULES, POWERUPS, type Powerup } from "../game/powerups/index.ts";
import { reachOf } from "../game/reach.ts";
import type { PlayerId } from "../game/vocabulary.ts";
import { bestFirst, bestTakes, rankMoves, safestCells } from "./ranking.ts";
import { worthOf } from "./worth.ts";

/** How many of the best border tiles each aim is tried on, which bounds the work on any board. */
const PLACES = { nothing: 0, tile: 40, zone: 40, shape: 3, ray: 80 };
/** What keeping a powerup for a better moment is worth, for each point of its usual price. */
const KEEPING = 1 / 12;
/** Defense on one tile sends a rival to the next, so it counts for less than the computer thinks. */
const DEFENSE_SHARE = 0.4;
/** A turn is worth at least this, so that nothing is spent just because there is no tile to take. */
const LEAST_TURN = 0.5;
/** Points are saved for a kind that gives this many times as much for them. */
const WORTH_SAVING = 1.5;

/** A tile that the player took and lost again, and who took it back last. */
export interface Swap {
  cell: Cell;
  rival: PlayerId;
  times: number;
}

export interface BestUse {
  kind: Powerup;
  move: Move;
  worth: number;
}

/**
 * The best next moves of all sorts, best first: a powerup to use and one to buy, each only if it beats
 * taking a tile, and then the best tiles to take. With no tile to take, tiles to defend.
 */
export function quickMoves(draft: Draft, most = 5): Move[] {
  if (turnsLeft(draft) <= 0) return [];
  const takes = bestTakes(draft);
  const turn = Math.max(LEAST_TURN, takes[0] ? worthOf(draft, takes[0]) : 0);
  const border = takes.slice(0, PLACES.ray).map((move) => reachOf(draft, move)[0] as Cell);
  const known = new Map<Powerup, BestUse[]>();
  const useOf = (kind: Powerup): BestUse[] => {
    if (!known.has(kind)) known.set(kind, bestUse(draft, kind, border));
    return known.get(kind) as BestUse[];
  };

  const surplus = ({ kind, worth }: BestUse): number => worth - turn - KEEPING * POWERUP_RULES[kind].price;
  const usable = POWERUPS.filter((kind) => !checkIntent(draft, { verb: "use", kind })).flatMap(useOf);
  const uses = bestFirst(usable, surplus).filter((use) => surplus(use) > 0);
  const plain = takes.length > 0 ? takes : rankMoves(draft, legalMoves(draft, { verb: "defend" }));
  return [
    ...uses.slice(0, 1).map(({ move }) => move),
    ...purchase(draft, turn, useOf),
    ...plain.slice(0, most),
  ].slice(0, most);
}

/** Whether or not the player holds one. Empty if it has no target. */
export function bestUse(draft: Draft, kind: Powerup, border: readonly Cell[]): BestUse[] {
  const { aim } = POWERUP_RULES[kind];
  const [move] = rankMoves(draft, usesNear(draft, kind, border.slice(0, PLACES[aim.type])));
  const share = aim.type === "tile" && aim.own ? DEFENSE_SHARE : 1;
  return move ? [{ kind, move, worth: share * worthOf(draft, move) }] : [];
}

/** A kind is judged by what it would do on today's board, less the two turns of buying and using it. */
function purchase(draft: Draft, turn: number, useOf: (kind: Powerup) => BestUse[]): Move[] {
  const { points, reloadUntil } = drafter(draft);
  const refusals = new Map(POWERUPS.map((kind) => [kind, checkIntent(draft, { verb: "buy", kind })?.code]));
  if (![...refusals.values()].includes(undefined)) return [];
  const reloading = draft.now < (reloadUntil ?? draft.now);
  const onSale = POWERUPS.filter((kind) => [undefined, "no-points"].includes(refusals.get(kind)))
    .filter((kind) => !(reloading && POWERUP_RULES[kind].reloads))
    .flatMap(useOf);
  // Someone rich is short of turns rather than points, so price counts for less.
  const value = ({ kind, worth }: BestUse): number =>
    (worth - 2 * turn) / Math.max(1, draft.state.settings[`price.${kind}`], points / 2);
  const ranked = bestFirst(onSale, value).filter((use) => value(use) > 0);
  const affordable = ranked.find(({ kind }) => !refusals.get(kind));
  if (!affordable || value(ranked[0] as BestUse) > WORTH_SAVING * value(affordable)) return [];
  const [cell] = safestCells(draft.state.board, draft.player);
  return cell ? [{ verb: "buy", kind: affordable.kind, cell }] : [];
}
