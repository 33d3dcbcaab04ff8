import { acceptsTruce } from "../../computer/truce.ts";
import { findLiving } from "../../game/state.ts";
import { DAY } from "../../game/vocabulary.ts";
import type { TrucePrompt } from "../../text/truces.ts";
import { isComputer } from "../players.ts";
import type { Seasons, SeasonView } from "../view.ts";
import { swapsOf } from "../week.ts";
import { checkOffer, liveOffers } from "./offers.ts";

/** For this long after a truce ends, a new one is suggested. */
const RENEWAL = 2 * DAY;
/** So many tiles won and lost again in a week make a truce worth a thought. */
const LEAST_SWAPS = 3;

/** The one truce that a player should think about now: one that waits for their answer, or else one that would help. */
export function trucePrompt(app: Seasons, view: SeasonView, id: string): TrucePrompt | undefined {
  const { state, now } = view;
  const player = findLiving(state, id);
  if (!player || state.settings["truce.hours"] === 0) return undefined;
  const offers = liveOffers(app, view);
  const asked = offers.find(({ partner }) => partner === id);
  if (asked) return { kind: "answer", partner: asked.player, offer: asked.id };
  if (offers.some((offer) => offer.player === id)) return undefined;

  const isWorthAsking = (partner: string): boolean =>
    !checkOffer(app, view, id, partner) && (!isComputer(partner) || acceptsTruce(state, partner, id, now));
  const { truce } = player;
  if (truce && now < truce.until) return undefined;
  if (truce && now < truce.until + RENEWAL && isWorthAsking(truce.partner))
    return { kind: "renew", partner: truce.partner };
  const partner = swappers(app, view, id).find(isWorthAsking);
  return partner === undefined ? undefined : { kind: "swap", partner };
}

/** The rivals with whom a player keeps swapping tiles, the worst first. */
function swappers(app: Seasons, view: SeasonView, id: string): string[] {
  const swaps = new Map<string, number>();
  for (const { rival, times } of swapsOf(app, view, id)) swaps.set(rival, (swaps.get(rival) ?? 0) + times);
  return [...swaps]
    .filter(([, times]) => times >= LEAST_SWAPS)
    .sort(([, a], [, b]) => b - a)
    .map(([rival]) => rival);
}
