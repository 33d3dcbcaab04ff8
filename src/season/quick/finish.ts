import { updateSeason } from "../../store/seasons.ts";
import type { SeasonView, Tx } from "../view.ts";
import { updateGame } from "./games.ts";

/** Closes a game whose last entry ended it. */
export function finishGame(tx: Tx, running: SeasonView): SeasonView {
  const season = updateSeason(tx.db, running.season.id, { endedAt: running.now });
  updateGame(tx.db, season.id, { turnEndsAt: null });
  return { ...running, season };
}
