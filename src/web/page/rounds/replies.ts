import { effect, signal } from "@preact/signals";
import { type Reply, replyTo } from "../../../text/replies.ts";
import type { Update } from "../../protocol.ts";
import { complain, latest, log, me, notice } from "../state/season.ts";

/** Milliseconds for which a remix stays before a computer's reply. Many replies share `all`. */
const PAUSE = { each: 900, all: 6000 };
/** Two rounds of the largest table. */
const MOST_REPLIES = 10;

/** In the local game, the computers' remixes since the person's own, oldest first. */
export const replies = signal<readonly Reply[]>([]);

async function repliesUpTo(last: number, reader: string): Promise<Reply[]> {
  const found: Reply[] = [];
  for (let remix = last; remix > Math.max(0, last - MOST_REPLIES); remix--) {
    const reply = replyTo(reader, (await log.at(remix)).events);
    if (!reply) break;
    found.unshift(reply);
  }
  return found;
}

effect(() => {
  const reader = me.value?.local && me.value.player;
  if (!reader) return undefined;
  let current = true;
  repliesUpTo(latest.value.state.remix, reader).then((found) => {
    if (current) replies.value = found;
  }, complain);
  return () => {
    current = false;
  };
});

/** The computers answer at once, which would hide the person's own remix. This deals their replies out one by one. */
export async function* oneByOne(update: Update): AsyncGenerator<Update> {
  const { entries = [], info, ...rest } = update;
  const reader = me.value?.local && me.value.player;
  const starts = entries.flatMap(({ events }, index) => (reader && replyTo(reader, events) ? index : []));
  if (starts.length === 0) return yield update;

  // New players' names come before their remixes, and the end after the last.
  const [early, late] = info?.closure ? [undefined, info] : [info, undefined];
  yield { ...rest, info: early, entries: entries.slice(0, starts[0]) };
  for (const [place, start] of starts.entries()) {
    await new Promise((resolve) => setTimeout(resolve, Math.min(PAUSE.each, PAUSE.all / starts.length)));
    // "Published" has been read by now, and would hide the replies.
    if (!notice.value?.bad) notice.value = undefined;
    const end = starts[place + 1];
    const { now, remixGap } = update;
    yield { now, remixGap, entries: entries.slice(start, end), info: end === undefined ? late : undefined };
  }
}
