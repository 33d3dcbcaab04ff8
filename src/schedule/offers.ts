import { closeOffer, lapsesAt } from "../season/truces/offers.ts";
import { openOffers } from "../season/truces/store.ts";
import type { SeasonView, Tx } from "../season/view.ts";
import type { DueTask } from "./task.ts";

export function offerTasks(tx: Tx, view: SeasonView): DueTask[] {
  return openOffers(tx.db, view.season.id).map((offer) => ({
    at: lapsesAt(view, offer),
    run: () => closeOffer(tx, view.season, offer, "lapsed"),
  }));
}
