import type { Attachment } from "../language/message.ts";
import type { Locale } from "../language/wording.ts";
import { makeTimelapse } from "../render/timelapse.ts";
import { readDatabase, SMALL_CACHE } from "../runtime/database.ts";
import { handOver } from "../runtime/workers.ts";
import { eventsBetween, loadState, newestInForce } from "../store/log.ts";
import { looksOf } from "../store/members.ts";
import type { Season } from "../store/seasons.ts";

/** The entries in force after `after`, up to and including `through`. */
export interface TimelapseJob {
  folder: string;
  season: Season;
  after: number;
  through: number;
  maxBytes: number;
  locale: Locale;
}

export default async function timelapse({
  folder,
  season,
  after,
  through,
  maxBytes,
  locale,
}: TimelapseJob): Promise<Attachment> {
  const db = readDatabase(folder);
  try {
    db.$client.exec(SMALL_CACHE);
    // One read transaction, so that an undo meanwhile can't change the entries between two passes.
    db.$client.exec("BEGIN");
    const [first] = newestInForce(db, season.id, 1, Math.max(after, season.startingSeq));
    const start = first?.seq ?? 0;
    const gif = await makeTimelapse({
      title: season.name,
      looks: looksOf(db, season.id),
      start: loadState(db, season.id, start),
      entries: () => eventsBetween(db, season.id, start, through),
      maxBytes,
      locale,
    });
    return handOver(gif);
  } finally {
    db.$client.close();
  }
}
