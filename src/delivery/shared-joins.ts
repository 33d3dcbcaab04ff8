import { DAY } from "../game/vocabulary.ts";
import type { Db } from "../runtime/database.ts";
import { entriesInPost, findEntry, type StoredEntry } from "../store/log.ts";
import { lastMessageIn, type WaitingPost } from "../store/outbox.ts";
import { type Batch, firstBatch, isRemix } from "./batch.ts";

/** People's own talk buries an older post. */
const SHARED_FOR = DAY;

function isPlainJoin(entry: StoredEntry | undefined): entry is StoredEntry {
  return entry?.type === "join" && entry.inForce && entry.moderatorId === null;
}

/** If a batch is all joins, and so is the bot's last post there: that message, with all that it should now hold. */
export function sharedJoins(db: Db, { posts }: Batch): { messageId: string; batch: Batch } | undefined {
  const [post] = posts;
  const { seasonId, channelId } = post;
  if (seasonId === null || !isRemix(post)) return undefined;
  const joins = posts.map(({ seq }) => findEntry(db, seasonId, seq ?? 0));
  const messageId = joins.every(isPlainJoin) && lastMessageIn(db, channelId);
  if (!messageId) return undefined;
  const entries = [...entriesInPost(db, seasonId, messageId), ...(joins as StoredEntry[])];
  const span = (entries.at(-1)?.at ?? 0) - (entries[0]?.at ?? 0);
  if (entries.length === joins.length || span >= SHARED_FOR || !entries.every(isPlainJoin)) return undefined;
  const all = entries.map(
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
