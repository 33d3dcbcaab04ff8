import { bankedRemixes, turnsAllowed, waitOf } from "../../game/pace.ts";
import type { Player } from "../../game/state.ts";
import type { SeasonView } from "../../season/view.ts";
import { count } from "../../text/format.ts";
import { explainWait } from "../../text/refusals.ts";
import { PAUSED } from "./desk.ts";

/** When a living player may remix. */
export function paceLine({ season, state, now }: SeasonView, player: Player): string {
  if (season.pausedAt !== null) return PAUSED;
  const wait = waitOf(state, player, now);
  if (wait) return explainWait(wait);
  const { settings } = state;
  const saved =
    settings.cooldown > 0
      ? ` You have ${count(bankedRemixes(settings, player, now), "remix")} saved up.`
      : "";
  return `You may remix now, with ${count(turnsAllowed(settings, player, now), "turn")}.${saved}`;
}
