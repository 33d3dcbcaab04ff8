import { checkIntent, checkUnlocked } from "../../game/check.ts";
import { type Draft, drafter } from "../../game/draft.ts";
import { POWERUP_RULES, POWERUPS, type Powerup } from "../../game/powerups/index.ts";
import { hasRounds } from "../../game/rounds.ts";
import { HOUR, MINUTE } from "../../game/vocabulary.ts";
import { bestUse } from "../powerup-hints.ts";
import type { Random } from "../random.ts";
import { bestFirst } from "../ranking.ts";
import { TILE_WORTH } from "../sense.ts";
import { worthOf } from "../worth.ts";
import type { Take } from "./remix.ts";

/** What a kind would do on today's board. */
interface Offer {
  kind: Powerup;
  /** Tiles taken, less the two that the turns of buying and firing it would take. */
  gain: number;
  /** Its price, less the points that its tiles bring back. */
  cost: number;
}

/** In tiles: about half of what a boom makes of a point, so that a dear kind must gain more to be chosen. */
const POINT_WORTH = 0.1;
/** Kinds whose values differ by less than this share are picked by chance. */
const WHIM = 0.5;

/**
 * The kind to buy now and fire in the next remix. `later` holds the times of the last remixes of the season:
 * points are kept for those, since rivals can't answer what is taken last. Without it they are spent as they come.
 */
export function kindToBuy(
  draft: Draft,
  takes: readonly Take[],
  later: readonly number[] | undefined,
  random: Random,
): Powerup | undefined {
  const affordable = POWERUPS.filter((kind) => !checkIntent(draft, { verb: "buy", kind }));
  if (affordable.length === 0 || later?.length === 0) return undefined;
  const offers = offersOf(draft, takes);
  const choose = (): Offer | undefined => {
    if (!later) return bestValue(draft, offers);
    return hasRounds(draft.state)
      ? bestSoon(draft, offers, later.length, random)
      : firstOfPlan(draft, offers, later);
  };
  const offer = choose();
  return affordable.find((kind) => kind === offer?.kind);
}

function offersOf(draft: Draft, takes: readonly Take[]): Offer[] {
  const { state } = draft;
  const border = takes.map(({ cell }) => cell);
  return POWERUPS.flatMap((kind) => {
    if (checkUnlocked(state, kind) || !("depth" in POWERUP_RULES[kind].effect)) return [];
    const [use] = bestUse(draft, kind, border);
    const tiles = use ? worthOf(draft, use.move) / TILE_WORTH : 0;
    const gain = tiles - 2;
    const cost = state.settings[`price.${kind}`] - Math.min(tiles, state.settings.maxGain || tiles);
    return gain > 1 ? [{ kind, gain, cost: Math.max(1, cost) }] : [];
  });
}

function bestValue(draft: Draft, offers: readonly Offer[]): Offer | undefined {
  const next = draft.now + draft.state.settings.cooldown * MINUTE;
  const ready = offers.filter(({ kind }) => isLoaded(draft, kind, next));
  return bestFirst(ready, ({ gain, cost }) => gain / cost)[0];
}

/** A few rounds bring in more points than anyone starts with, so it saves for a round or two at most. */
function bestSoon(draft: Draft, offers: readonly Offer[], rounds: number, random: Random): Offer | undefined {
  const { settings } = draft.state;
  const points = drafter(draft).points + (settings.turns + 1) * Math.min(2, rounds - 1);
  const inReach = offers.filter(({ kind }) => settings[`price.${kind}`] <= points);
  return bestFirst(inReach, ({ gain, cost }) => (rounds > 1 ? gain / cost : gain) * (1 + WHIM * random()))[0];
}

/** Shares out the points from the last remix backwards, and gives the next remix's share, if they reach that far. */
function firstOfPlan(draft: Draft, offers: readonly Offer[], later: readonly number[]): Offer | undefined {
  const { settings } = draft.state;
  const ranked = bestFirst(offers, ({ gain, cost }) => gain - POINT_WORTH * cost);
  let points = drafter(draft).points;
  let latestShot = Infinity;
  let planned: Offer | undefined;
  for (const at of later.toReversed()) {
    // The points that the last remix brings come too late to spend.
    const costOf = ({ kind, cost }: Offer): number => (planned ? cost : settings[`price.${kind}`]);
    const inTime = ({ kind }: Offer): boolean =>
      isLoaded(draft, kind, at) && (!POWERUP_RULES[kind].reloads || at <= latestShot);
    const offer = ranked.find((each) => inTime(each) && costOf(each) <= points);
    if (!offer) return undefined;
    points -= costOf(offer);
    if (POWERUP_RULES[offer.kind].reloads) latestShot = at - settings.reload * HOUR;
    planned = offer;
  }
  return planned;
}

function isLoaded(draft: Draft, kind: Powerup, at: number): boolean {
  return !POWERUP_RULES[kind].reloads || at >= (drafter(draft).reloadUntil ?? at);
}
