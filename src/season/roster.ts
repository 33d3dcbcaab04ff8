import type { Player } from "../game/state.ts";
import { DAY } from "../game/vocabulary.ts";
import type { Storage } from "../runtime/transaction.ts";
import { hasRemixed, remixesBy } from "../store/player-entries.ts";
import type { Season } from "../store/seasons.ts";
import { updateSeason } from "../store/seasons.ts";
import type { RoleIds } from "../text/posts.ts";
import { downtimeSince } from "./downtime.ts";
import { revokeGrant, shareGrant } from "./gathering/grant.ts";
import { isComputer } from "./players.ts";
import { postDeed } from "./posts.ts";
import { playedSince } from "./timing.ts";
import type { Person, SeasonView, Tx } from "./view.ts";

/** No remix for this long is idle at any pace. */
export const AWAY_AFTER = 3 * DAY;

/** Someone who joined and made no remix has this long for their first. */
const FIRST_REMIX_WITHIN = DAY;

export const IDLE_KINDS = ["never", "away"] as const;
export type IdleKind = (typeof IDLE_KINDS)[number];

export interface RosterRow extends Player {
  lastPlayed: number;
  /** Without a remix, `lastPlayed` is when they joined. */
  remixed: boolean;
  idle: IdleKind | undefined;
}

/** People with land, the longest away first; then computer players; then whoever is out. */
export function rosterOf({ db }: Storage, view: SeasonView): RosterRow[] {
  const { season, state } = view;
  const group = ({ id, size }: Player): number => (size === 0 ? 2 : isComputer(id) ? 1 : 0);
  return state.players
    .map((player) => {
      const [last] = remixesBy(db, season.id, player.id, 0, 1);
      const lastPlayed = last?.at ?? season.startedAt;
      const remixed = last?.type === "remix" || hasRemixed(db, season.id, player.id);
      const missed = playedSince(view, lastPlayed) - downtimeSince(season, lastPlayed);
      const isIdle = group(player) === 0 && missed >= (remixed ? AWAY_AFTER : FIRST_REMIX_WITHIN);
      const kind: IdleKind = remixed ? "away" : "never";
      return { ...player, lastPlayed, remixed, idle: isIdle ? kind : undefined };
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

export type Roles = Partial<Pick<Season, keyof RoleIds | "winnerRoleGiverId" | "grantRoleGiverId">>;

export function setRoles(tx: Tx, { season, state }: SeasonView, roles: Roles, moderator: Person): Season {
  // Naming the same role again gives it to those who were missed.
  if (roles.grantRoleId !== undefined) revokeGrant(tx, season);
  const changed = updateSeason(tx.db, season.id, roles);
  shareGrant(tx, { season: changed, state });
  const { joinRoleId, winnerRoleId, grantRoleId, moderatorRoleId } = changed;
  postDeed(tx, changed, moderator, {
    code: "moderation.roles",
    joinRoleId,
    winnerRoleId,
    grantRoleId,
    moderatorRoleId,
  });
  return changed;
}
