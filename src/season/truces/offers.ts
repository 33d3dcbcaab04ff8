import { acceptsTruce } from "../../computer/truce.ts";
import { phaseOf } from "../../game/phase.ts";
import { checkTruce } from "../../game/truce.ts";
import { DAY, HOUR } from "../../game/vocabulary.ts";
import type { Storage, Transaction } from "../../runtime/transaction.ts";
import type { WaitingPost } from "../../store/outbox.ts";
import type { Season } from "../../store/seasons.ts";
import { isDiscordUser } from "../../text/notices/cast.ts";
import type { OfferOutcome } from "../../text/notices/truce.ts";
import { TRUCE_ANSWERS, type TruceAnswer, type TruceReply, truceEnd } from "../../text/truces.ts";
import { append } from "../append.ts";
import { DRAFT_CHANGED, reschedule } from "../changes.ts";
import { checkNotOver } from "../find.ts";
import { isComputer } from "../players.ts";
import { amend, post } from "../posts.ts";
import type { Failure } from "../refusal.ts";
import type { SeasonView, Tx } from "../view.ts";
import { findOffer, insertOffer, type Offer, offersBy, openOffers, updateOffer } from "./store.ts";

const OFFER_LIFE = DAY;
/** After an offer that came to nothing, the same person isn't asked again for this long. */
const ASK_AGAIN = 3 * DAY;
const OFFERS_A_DAY = 3;

/** When an open offer lapses: now, if it can't be signed any more, or one of the two was forgotten. */
export function lapsesAt({ state, now }: SeasonView, { player, partner, at }: Offer): number {
  const isMoot = state.over || ![player, partner].every(isDiscordUser);
  return isMoot || checkTruce(state, player, partner, now) ? now : at + OFFER_LIFE;
}

/** The open offers that could be signed, whether or not the schedule has got to the others. */
export function liveOffers({ db }: Storage, view: SeasonView): Offer[] {
  return openOffers(db, view.season.id).filter((offer) => view.now < lapsesAt(view, offer));
}

function checkRunning(view: SeasonView): Failure | undefined {
  const isPaused = phaseOf(view.season) === "paused";
  return checkNotOver(view) ?? (isPaused ? { refusal: { code: "truce-paused" } } : undefined);
}

function checkSignable(view: SeasonView, player: string, partner: string): Failure | undefined {
  const refusal = checkTruce(view.state, player, partner, view.now);
  return checkRunning(view) ?? (refusal && { refusal });
}

/** Keeps offers from being a way to pester. */
function checkManners(
  { db }: Storage,
  { season, now }: SeasonView,
  player: string,
  partner: string,
): Failure | undefined {
  const recent = offersBy(db, season.id, player, now - ASK_AGAIN, now);
  const last = recent.findLast((offer) => offer.partner === partner);
  if (last?.outcome === null) return { refusal: { code: "truce-waiting", player: partner } };
  if (last && last.outcome !== "accepted")
    return { refusal: { code: "truce-too-soon", player: partner, until: last.at + ASK_AGAIN } };
  const oldest = recent.filter(({ at }) => at > now - DAY).at(-OFFERS_A_DAY);
  return oldest && { refusal: { code: "truce-too-many", most: OFFERS_A_DAY, until: oldest.at + DAY } };
}

export function checkOffer(
  app: Storage,
  view: SeasonView,
  player: string,
  partner: string,
): Failure | undefined {
  const unsignable = checkSignable(view, player, partner);
  if (unsignable || isComputer(partner)) return unsignable;
  if (!isDiscordUser(partner)) return { refusal: { code: "truce-absent", player: partner } };
  return checkManners(app, view, player, partner);
}

/** A computer answers at once. An offer to someone who has made one to the player accepts theirs. */
export function offerTruce(tx: Tx, view: SeasonView, player: string, partner: string): TruceReply | Failure {
  const { season, state, now } = view;
  const theirs = liveOffers(tx, view).find((offer) => offer.player === partner && offer.partner === player);
  if (theirs) return answerOffer(tx, view, player, theirs.id, "accept");
  const failure = checkOffer(tx, view, player, partner);
  if (failure) return failure;
  if (isComputer(partner))
    return acceptsTruce(state, partner, player, now)
      ? sign(tx, view, { player, partner }, partner)
      : { code: "rebuffed", partner };

  const offer = insertOffer(tx.db, { seasonId: season.id, player, partner, at: now });
  const until = now + OFFER_LIFE;
  const hours = state.settings["truce.hours"];
  post(tx, season, "board", {
    notices: [{ code: "truce.offer", offer: offer.id, player, partner, hours, until }],
    pings: [partner],
    buttons: TRUCE_ANSWERS.map((answer) => ({ offer: offer.id, answer })),
    staleAt: until,
  });
  tellBoth(tx, offer);
  reschedule(tx, season.id);
  return { code: "offered", partner };
}

/** It is judged again, as the board is now. */
export function answerOffer(
  tx: Tx,
  view: SeasonView,
  person: string,
  id: number,
  answer: TruceAnswer,
): TruceReply | Failure {
  const offer = findOffer(tx.db, view.season.id, id);
  if (!offer || offer.outcome || view.now >= offer.at + OFFER_LIFE)
    return { refusal: { code: "truce-closed" } };
  if (offer.partner !== person) return { refusal: { code: "truce-not-yours", player: offer.partner } };
  if (answer === "decline") {
    closeOffer(tx, view.season, offer, "declined");
    return { code: "declined", partner: offer.player };
  }
  const failure = checkSignable(view, offer.player, offer.partner);
  if (failure) return failure;
  closeOffer(tx, view.season, offer, "accepted");
  return sign(tx, view, offer, offer.player);
}

/** `other` is the one of the two who isn't reading the reply. */
function sign(
  tx: Tx,
  view: SeasonView,
  { player, partner }: Pick<Offer, "player" | "partner">,
  other: string,
): TruceReply | Failure {
  const after = append(tx, view, { type: "truce", player, partner }, {});
  if ("refusal" in after) return after;
  const until = truceEnd(view.now + view.state.settings["truce.hours"] * HOUR, view);
  return { code: "signed", partner: other, until };
}

export function closeOffer(tx: Transaction, season: Season, offer: Offer, outcome: OfferOutcome): void {
  showOutcome(tx, season, updateOffer(tx.db, offer.id, { outcome }));
  tellBoth(tx, offer);
}

/** Keeps where an offer arrived. It may have closed while it was on the way. */
export function noteOfferPost(tx: Transaction, season: Season, sent: WaitingPost, messageId: string): void {
  const [notice] = sent.notices;
  if (notice?.code !== "truce.offer") return;
  showOutcome(tx, season, updateOffer(tx.db, notice.offer, { channelId: sent.channelId, messageId }));
}

/** A closed offer's post loses its buttons. */
function showOutcome(tx: Transaction, season: Season, offer: Offer | undefined): void {
  const { outcome, channelId, messageId } = offer ?? {};
  if (outcome && channelId && messageId)
    amend(tx, season.guildId, season.id, channelId, { action: "close-offer", messageId });
}

/** Their open pages show an offer beside the draft. */
function tellBoth({ commits }: Transaction, { seasonId, player, partner }: Offer): void {
  for (const playerId of [player, partner]) commits.emit(DRAFT_CHANGED, { seasonId, playerId });
}
