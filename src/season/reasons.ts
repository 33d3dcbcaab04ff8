import { DAY } from "../game/vocabulary.ts";
import type { Storage } from "../runtime/transaction.ts";
import { deleteReasons, insertReason, takeReason } from "../store/moderation.ts";
import type { Failure } from "./refusal.ts";
import type { SeasonView, Tx } from "./view.ts";

/** Keeps a moderator's reason for a day, and gives the number that a Confirm button carries in its place. */
export function keepReason({ db }: Storage, { season, now }: SeasonView, text: string): number {
  deleteReasons(db, now - DAY);
  return insertReason(db, { seasonId: season.id, at: now, text });
}

export function keptReason(
  tx: Tx,
  { season }: SeasonView,
  id: number | undefined,
): { reason?: string } | Failure {
  if (id === undefined) return {};
  const reason = takeReason(tx.db, season.id, id);
  return reason === undefined ? { refusal: { code: "stale-question" } } : { reason };
}
