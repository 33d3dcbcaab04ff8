import type { Player } from "../game/state.ts";
import { DAY } from "../game/vocabulary.ts";
import type { Storage } from "../runtime/transaction.ts";
import { remixesBy } from "../store/player-entries.ts";
import type { Season } from "../store/seasons.ts";
import { updateSeason } from "../store/seasons.ts";
import { isComputer } from "./players.ts";
import { postDeed } from "./posts.ts";
import type { Person, SeasonView, Tx } from "./view.ts";

/** No remix for this long is idle at any pace. */
const IDLE_AFTER = 3 * DAY;

export interface RosterRow extends Player {
  lastPlayed: number;
  idle: boolean;
}

/** People with land, the longest away first; then computer players; then whoever is out. */
export function rosterOf({ db }: Storage, { season, state, now }: SeasonView): RosterRow[] {
  const group = ({ id, size }: Player): number => (size === 0 ? 2 : isComputer(id) ? 1 : 0);
  const clock = season.endedAt ?? season.pausedAt ?? now;
  return state.players
    .map((player) => {
      const lastPlayed = remixesBy(db, season.id, player.id, 0, 1)[0]?.at ?? season.startedAt;
      return { ...player, lastPlayed, idle: group(player) === 0 && clock - lastPlayed >= IDLE_AFTER };
    })
    .sort((a, b) => group(a) - group(b) || a.lastPlayed - b.lastPlayed);
}

export function rankComputers(
  tx: Tx,
  view: SeasonView,
  ranked: boolean | undefined,
  moderator: Person,
): SeasonView {
  if (ranked === undefined || ranked === view.season.computersRanked) return view;
  postDeed(tx, view.season, moderator, { code: "moderation.ranked", ranked });
  return { ...view, season: updateSeason(tx.db, view.season.id, { computersRanked: ranked }) };
}

export type Roles = Partial<Pick<Season, "joinRoleId" | "winnerRoleId" | "winnerRoleGiverId">>;

export function setRoles(tx: Tx, { season }: SeasonView, roles: Roles, moderator: Person): Season {
  const changed = updateSeason(tx.db, season.id, roles);
  const { joinRoleId, winnerRoleId } = changed;
  postDeed(tx, changed, moderator, { code: "moderation.roles", joinRoleId, winnerRoleId });
  return changed;
}
