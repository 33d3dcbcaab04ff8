import { DAY } from "../game/vocabulary.ts";
import type { Db } from "../runtime/database.ts";
import { isComputer } from "../season/players.ts";
import { entriesInPost, findEntry, type StoredEntry } from "../store/log.ts";
import { lastMessageIn, type WaitingPost } from "../store/outbox.ts";
import { type Batch, firstBatch, isRemix } from "./batch.ts";

/** People's own talk buries an older post. */
const SHARED_FOR = DAY;

/** A computer answers each join, which mustn't part them. An edit pings nobody, so a blow needs its own post. */
function mayShare(entry: StoredEntry | undefined): entry is StoredEntry {
  if (!entry?.inForce || entry.moderatorId !== null) return false;
  const hurts = entry.events.some(
    (event) => event.type === "damaged" || (event.type === "taken" && event.from),
  );
  return entry.type === "join" || (isComputer(entry.remixer ?? "") && !hurts);
}

function areJoins(entries: readonly (StoredEntry | undefined)[]): entries is StoredEntry[] {
  return entries.every(mayShare) && entries.some(({ type }) => type === "join");
}

/** If a batch is of joins, and so is the bot's last post there: that message, with all that it should now hold. */
export function sharedJoins(db: Db, { posts }: Batch): { messageId: string; batch: Batch } | undefined {
  const [post] = posts;
  const { seasonId, channelId } = post;
  if (seasonId === null || !isRemix(post)) return undefined;
  const joins = posts.map(({ seq }) => findEntry(db, seasonId, seq ?? 0));
  if (!areJoins(joins)) return undefined;
  const messageId = lastMessageIn(db, channelId) ?? "";
  const earlier = entriesInPost(db, seasonId, messageId);
  const span = (joins.at(-1)?.at ?? 0) - (earlier[0]?.at ?? 0);
  if (!areJoins(earlier) || span >= SHARED_FOR) return undefined;
  const all = [...earlier, ...joins].map(
    ({ seq }): WaitingPost => ({
      ...post,
      seq,
      notices: [{ code: "entry.remix", seq }],
      picture: { kind: "remix", seq },
      attempted: false,
      search: null,
    }),
  );
  const batch = firstBatch(db, all as Batch["posts"]);
  return batch.posts.length === all.length ? { messageId, batch } : undefined;
}
