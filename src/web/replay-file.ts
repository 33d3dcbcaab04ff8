import type { Delivery } from "../delivery/channels.ts";
import type { Attachment } from "../language/message.ts";
import { readDatabase, SMALL_CACHE } from "../runtime/database.ts";
import { handOver, received, type Task } from "../runtime/workers.ts";
import { placingsOf } from "../season/results.ts";
import { lastEntry, loadState } from "../store/log.ts";
import { looksOf } from "../store/members.ts";
import type { Season } from "../store/seasons.ts";
import { Aliases } from "./aliases.ts";
import { replayPage } from "./page-file.ts";
import type { ReplayData } from "./protocol.ts";
import { partEnds, readNews, readPart } from "./store/reading.ts";

interface ReplayJob {
  folder: string;
  season: Season;
}

const REPLAY: Task<ReplayJob, Attachment> = { file: "web/replay-file.js" };

/** A stored season as one page, made off the main thread. `asker` is the person who waits for it; a post has none. */
export async function replayFile(
  { jobs, folder }: Pick<Delivery, "jobs" | "folder">,
  season: Season,
  asker?: string,
): Promise<Attachment> {
  return received(await jobs.run(REPLAY, () => ({ folder, season }), asker));
}

export default async function replay({ folder, season }: ReplayJob): Promise<Attachment> {
  const { id, name } = season;
  const db = readDatabase(folder);
  try {
    db.$client.exec(SMALL_CACHE);
    // One read transaction, so that an undo meanwhile changes nothing here.
    db.$client.exec("BEGIN");
    const state = loadState(db, id, lastEntry(db, id)?.seq ?? 0);
    const aliases = new Aliases({ state, looks: looksOf(db, id) });
    const parts: ReplayData["parts"] = [];
    for (const end of partEnds(db, id)) {
      parts.push({ ...end, data: (await readPart(db, id, end.key, aliases))?.toString("base64") ?? "" });
    }
    const placings = state.over ? aliases.placings(placingsOf({ season, state })) : undefined;
    const info = { id, title: name, looks: aliases.looks(), placings };
    return handOver(await replayPage({ info, parts }, (locale) => readNews(db, season, aliases, locale)));
  } finally {
    db.$client.close();
  }
}
