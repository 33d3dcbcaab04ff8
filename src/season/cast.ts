import type { Db } from "../runtime/database.ts";
import { serverLocale } from "../runtime/servers.ts";
import { looksOf } from "../store/members.ts";
import { moderatorName } from "../store/moderation.ts";
import { findSeason } from "../store/seasons.ts";
import { type Cast, castFrom } from "../text/notices/cast.ts";

/** Who is who in a season's notices, as of now. A deleted season has no id. */
export function castOf(db: Db, { id, guildId }: { id: number | null; guildId: string }): Cast {
  const locale = id === null ? serverLocale(db, guildId) : findSeason(db, id)?.locale;
  return castFrom(
    id === null ? new Map() : looksOf(db, id),
    (userId) => moderatorName(db, guildId, userId),
    locale,
  );
}
