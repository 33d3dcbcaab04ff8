import { leaderboard } from "../../game/state.ts";
import type { OwnSeason } from "../../render/cards/season-card.ts";
import type { Storage } from "../../runtime/transaction.ts";
import { rankedState } from "../results.ts";
import type { SeasonView } from "../view.ts";
import { awardsOf } from "./awards.ts";
import { type PlayerTally, takenBy, tallyOf } from "./tally.ts";

/** What a player's season came to. Undefined if they have no place in it. */
export function ownSeason(app: Storage, view: SeasonView, player: string): OwnSeason | undefined {
  const { players, over } = view.state;
  const standings = leaderboard(rankedState(view));
  const standing = standings.find(({ id }) => id === player);
  if (!standing) return undefined;
  const tally = tallyOf(app, view);
  const seat = players.findIndex(({ id }) => id === player);
  const { remixes, captured, peak } = tally.players[seat] as PlayerTally;
  const [rival] = players
    .map(({ id }, other) => ({ id, won: takenBy(tally, seat, other), lost: takenBy(tally, other, seat) }))
    .filter(({ won, lost }) => won + lost > 0)
    .sort((a, b) => b.won + b.lost - a.won - a.lost);
  const awards = (over ? awardsOf(view, tally) : [])
    .filter((award) => (award.kind === "feud" ? award.players.includes(player) : award.players[0] === player))
    .map(({ kind }) => kind);
  return { standing, field: standings.length, remixes, captured, peak, rival, awards: [...new Set(awards)] };
}
