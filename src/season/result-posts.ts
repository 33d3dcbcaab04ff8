import { and, eq, inArray } from "drizzle-orm";
import type { Transaction } from "../runtime/transaction.ts";
import { findEntry } from "../store/log.ts";
import { isResult, type WaitingPost } from "../store/outbox.ts";
import { resultPosts } from "../store/post-schema.ts";
import type { Season } from "../store/seasons.ts";
import { amend } from "./posts.ts";

/** Keeps where a result arrived. An undo may have come while it was on the way. */
export function noteResultPost(tx: Transaction, season: Season, post: WaitingPost, messageId: string): void {
  const { seq, channelId, picture, linesSent } = post;
  if (seq === null || !isResult(post)) return;
  const isFollowUp = linesSent > 0 || picture?.kind === "timelapse" || picture?.kind === "replay";
  const action = isFollowUp ? "remove" : "withdraw-result";
  tx.db.insert(resultPosts).values({ seasonId: season.id, seq, channelId, messageId, action }).run();
  if (!findEntry(tx.db, season.id, seq)?.inForce) withdrawResults(tx, season, [seq]);
}

/** Marks the result of an end that was undone as cancelled, and removes its timelapse and replay. */
export function withdrawResults(tx: Transaction, season: Season, seqs: readonly number[]): void {
  const undone = and(eq(resultPosts.seasonId, season.id), inArray(resultPosts.seq, seqs));
  for (const { channelId, messageId, action } of tx.db.delete(resultPosts).where(undone).returning().all())
    amend(tx, season.guildId, season.id, channelId, { action, messageId });
}
