import { type Event, eventsOf } from "../game/event.ts";
import { evolve } from "../game/evolve.ts";
import { NEW_SEASON } from "../game/state.ts";
import type { Text } from "../language/text.ts";
import { describeDeparture } from "../text/departures.ts";
import { eventHeadlines } from "../text/headlines.ts";
import { castFrom } from "../text/notices/cast.ts";
import { wordHeadline } from "../text/notices/index.ts";
import { Aliases } from "../web/aliases.ts";
import { replayPage } from "../web/page-file.ts";
import { MAX_NEWS, PART_ENTRIES, type PageNews, type ReplayData } from "../web/protocol.ts";
import { writeOutput } from "./files.ts";
import { openRecord } from "./records.ts";

type Item = Omit<PageNews, "text"> & { text: Text };

/** A record as one page that works offline. A record holds no news, so the headlines are made again. */
export async function viewer(path: string, output: string): Promise<void> {
  const season = await openRecord(path);
  const aliases = new Aliases(season);
  const cast = castFrom(season.looks);
  const parts: ReplayData["parts"] = [];
  const news: Item[] = [];
  const departures: Item[] = [];
  let state = NEW_SEASON;
  const follow = (events: readonly Event[]): string => {
    state = evolve(state, events);
    const at = state.latest?.at ?? 0;
    for (const { headline } of eventHeadlines(events, state)) {
      news.push({
        at,
        remix: state.remix,
        text: wordHeadline({ ...headline, turn: news.length }, cast),
      });
    }
    for (const event of eventsOf(events, "left")) {
      const text = describeDeparture(event, cast.names);
      departures.push({ at, remix: state.remix + 1, text });
    }
    return aliases.json(events);
  };
  for (let first = 0; first < season.entries.length; first += PART_ENTRIES) {
    const start = state;
    const data = await aliases.packPart(start, season.entries.slice(first, first + PART_ENTRIES).map(follow));
    parts.push({ key: String(first), remix: state.remix, data: data.toString("base64") });
  }
  const info = { id: 0, title: season.title, looks: aliases.looks() };
  const shown = [...departures, ...news.slice(-MAX_NEWS)].sort((a, b) => (a.remix ?? 0) - (b.remix ?? 0));
  const page = await replayPage({ info, parts }, (locale) =>
    shown.toReversed().map((item) => ({ ...item, text: aliases.word(item.text, locale) })),
  );
  await writeOutput(output, page.data);
}
