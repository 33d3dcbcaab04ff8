import type { Db } from "../runtime/database.ts";
import { preferencesOf } from "../store/members.ts";
import { isDiscordUser } from "../text/notices/cast.ts";

/** False for someone who chose `pings: none`, and for whoever has no account. */
export function mayPing(db: Db, guildId: string, userId: string): boolean {
  if (!isDiscordUser(userId)) return false;
  const { pingAttacked, pingReady, pingBoost } = preferencesOf(db, guildId, userId);
  return pingAttacked || pingReady || pingBoost;
}
