import { phaseOf } from "../game/phase.ts";
import { MINUTE } from "../game/vocabulary.ts";
import { isDiskFault } from "../runtime/faults.ts";
import { refreshPin } from "../season/changes.ts";
import { findSeason, runningSeasonIds, type Season } from "../store/seasons.ts";
import type { Delivery } from "./channels.ts";
import { isAllowed, obstacle } from "./channels.ts";

const BOARDS_A_MINUTE = 30;

/** Discord tells the bot of no deletion, so it asks after the pinned boards in turn. No season's state is loaded. */
export async function checkPinnedBoards(app: Delivery): Promise<void> {
  const ids = runningSeasonIds(app.db);
  const rounds = Math.ceil(ids.length / BOARDS_A_MINUTE);
  const round = Math.floor(app.now() / MINUTE) % rounds;
  const visits = ids
    .filter((_, place) => place % rounds === round)
    .map((id) =>
      visit(app, id).catch((err: unknown) => app.log.debug({ err, id }, "could not check a pinned board")),
    );
  await Promise.all(visits);
}

async function visit(app: Delivery, seasonId: number): Promise<void> {
  const { channels } = app;
  const season = findSeason(app.db, seasonId);
  if (!season?.pinChannelId || !season.pinMessageId || season.pinLag > 0) return;
  // The database may be a restored backup, and the board one of remixes that it lacks.
  if (!app.pinEdits.has(seasonId)) return refreshPin(app, seasonId);
  const { guildId, pinChannelId, pinMessageId } = season;
  if (
    obstacle(channels, guildId, pinChannelId) ||
    !isAllowed(channels, guildId, pinChannelId, "Read Message History")
  )
    return;
  if (!(await channels.exists(pinChannelId, pinMessageId))) refreshPin(app, seasonId);
}

/** For someone who looks at the board: it comes back at once if it is gone. A full disk must not stop the look. */
export function checkOnPin(app: Delivery, season: Season): void {
  try {
    if (phaseOf(season) !== "over" && season.pinLag === 0) refreshPin(app, season.id);
  } catch (error) {
    if (!isDiskFault(error)) throw error;
  }
}
