import { DAY } from "../game/vocabulary.ts";
import type { Attachment, Outgoing } from "../language/message.ts";
import type { Db } from "../runtime/database.ts";
import { isComputer } from "../season/players.ts";
import { entriesInPost, findEntry, type StoredEntry } from "../store/log.ts";
import { lastMessageIn, markAttempted, type WaitingPost } from "../store/outbox.ts";
import { type Batch, firstBatch, formsOf, isRemix } from "./batch.ts";
import { type Delivery, RejectedPost } from "./channels.ts";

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
function sharedJoins(db: Db, { posts }: Batch): { messageId: string; batch: Batch } | undefined {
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

/** Joins that follow each other share a message. Gives its id, unless these need one of their own. */
export async function addToJoins(
  { db, channels }: Delivery,
  batch: Batch,
  draw: (joins: Batch) => Promise<Attachment | undefined>,
): Promise<string | undefined> {
  const shared = sharedJoins(db, batch);
  if (!shared) return undefined;
  const [{ nonce, search, channelId }] = batch.posts;
  const [message] = formsOf(shared.batch, await draw(shared.batch));
  // The edit may arrive unanswered, so the next try must hold the same joins.
  if (!markAttempted(db, batch.posts, nonce, search)) return undefined;
  try {
    const edited = await channels.edit(channelId, shared.messageId, message as Outgoing);
    return edited === "gone" ? undefined : shared.messageId;
  } catch (err) {
    if (!(err instanceof RejectedPost)) throw err;
    return undefined;
  }
}
