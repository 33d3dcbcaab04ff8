import { shareRole } from "../../store/role-holders.ts";
import type { Season } from "../../store/seasons.ts";
import { signUpsOf } from "../../store/sign-ups.ts";
import { isDiscordUser } from "../../text/notices/cast.ts";
import { ROLE_DUE } from "../changes.ts";
import type { SeasonView, Tx } from "../view.ts";

/** Brings the players' role up to date: it is for whoever signed up or joined and hasn't left, until the end. */
export function shareGrant(tx: Tx, { season, state }: Pick<SeasonView, "season" | "state">): void {
  if (season.grantRoleId === null) return;
  const ids = new Set(signUpsOf(tx.db, season.id).map(({ userId }) => userId));
  for (const { id, left } of state.players) ids[left ? "delete" : "add"](id);
  grantTo(tx, season, state.over ? [] : [...ids].filter(isDiscordUser));
}

/** For a season that is deleted, or gives up this role. */
export function revokeGrant(tx: Tx, season: Season): void {
  grantTo(tx, season, []);
}

function grantTo(tx: Tx, { guildId, grantRoleId: roleId, grantRoleGiverId }: Season, ids: string[]): void {
  if (roleId === null) return;
  shareRole(tx.db, { guildId, roleId }, ids, grantRoleGiverId ?? "");
  tx.commits.emit(ROLE_DUE, guildId);
}
