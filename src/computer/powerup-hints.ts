// When a powerup is worth firing, or buying.
import type { Cell } from "../game/cell.ts";
import { checkIntent } from "../game/check.ts";
import { type Draft, drafter } from "../game/draft.ts";
import type { Move } from "../game/entry.ts";
import { usesNear } from "../game/legal.ts";
import { POWERUP_RULES, POWERUPS, type Powerup } from "../game/powerups/index.ts";
import { firingRemixes } from "./levels/timing.ts";
import type { Random } from "./random.ts";
import { bestFirst, safestCells } from "./ranking.ts";
import { senseOf } from "./sense.ts";

/** How many of the best border tiles each aim is tried on, which bounds the work on any board. */
const PLACES = { nothing: 0, tile: 40, zone: 40, shape: 3, ray: 80 };
/** What keeping a powerup for a better moment is worth, for each point of its usual price. */
const KEEPING = 1 / 12;
/** Defense on one tile sends a rival to the next, so it counts for less than the computer thinks. */
const DEFENSE_SHARE = 0.4;
/** Points are saved for a kind that gives this many times as much for them. */
const WORTH_SAVING = 1.5;

export interface BestUse {
  kind: Powerup;
  move: Move;
  worth: number;
}

/** Whether or not the player holds one. Empty if it has no target. With `random`, ties fall by chance. */
export function bestUse(draft: Draft, kind: Powerup, border: readonly Cell[], random?: Random): BestUse[] {
  const { aim } = POWERUP_RULES[kind];
  const uses = usesNear(draft, kind, border.slice(0, PLACES[aim.type]));
  const [move] = bestFirst(uses, (use) => senseOf(draft, use) + (random?.() ?? 0) / 10);
  const share = aim.type === "tile" && aim.own ? DEFENSE_SHARE : 1;
  return move ? [{ kind, move, worth: share * senseOf(draft, move) }] : [];
}

/** A powerup to use and one to buy, each only if it beats a `turn` spent on a tile. `border` comes best first. */
export function powerupHints(draft: Draft, border: readonly Cell[], turn: number): Move[] {
  const known = new Map<Powerup, BestUse[]>();
  const useOf = (kind: Powerup): BestUse[] => {
    if (!known.has(kind)) known.set(kind, bestUse(draft, kind, border));
    return known.get(kind) as BestUse[];
  };
  const lastChance = firingRemixes(draft, { now: draft.now, endsAt: null })?.length === 0;
  const surplus = ({ kind, worth }: BestUse): number =>
    worth - turn - (lastChance ? 0 : KEEPING * POWERUP_RULES[kind].price);
  const usable = POWERUPS.filter((kind) => !checkIntent(draft, { verb: "use", kind })).flatMap(useOf);
  const uses = bestFirst(usable, surplus).filter((use) => surplus(use) > 0);
  return [...uses.slice(0, 1).map(({ move }) => move), ...(lastChance ? [] : purchase(draft, turn, useOf))];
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
