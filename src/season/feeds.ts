import type { Storage } from "../runtime/transaction.ts";
import { queuedDrafts } from "../store/drafts.ts";
import { countWaiting, firstFault, redirectPosts } from "../store/outbox.ts";
import type { Season } from "../store/seasons.ts";
import { updateSeason } from "../store/seasons.ts";
import { wakeChannel } from "./changes.ts";
import { postDeed } from "./posts.ts";
import type { Person, SeasonView, Tx } from "./view.ts";

/** Posts that are waiting follow. */
export function moveChannels(
  tx: Tx,
  { season }: SeasonView,
  { channel: boardChannelId = season.boardChannelId, news }: { channel?: string; news?: string },
  moderator: Person,
): Season {
  // News that shared the board's channel moves with it.
  const newsChannelId =
    news ?? (season.newsChannelId === season.boardChannelId ? boardChannelId : season.newsChannelId);
  const moved = updateSeason(tx.db, season.id, { boardChannelId, newsChannelId });
  redirectPosts(tx.db, season.id, "board", boardChannelId);
  redirectPosts(tx.db, season.id, "news", newsChannelId);
  for (const id of [boardChannelId, newsChannelId]) wakeChannel(tx, id);
  postDeed(tx, moved, moderator, { code: "moderation.channels", boardChannelId, newsChannelId });
  return moved;
}

export const FEED_PICTURES = ["close-up", "board"] as const satisfies Season["pictures"][];

export function setPictures(
  tx: Tx,
  { season }: SeasonView,
  pictures: Season["pictures"],
  moderator: Person,
): Season {
  postDeed(tx, season, moderator, { code: "moderation.pictures", pictures });
  return updateSeason(tx.db, season.id, { pictures });
}

export interface Backlog {
  posts: number;
  queued: number;
  /** Of the oldest post whose last try failed. A missing permission is no try. */
  fault: { reason: string; since: number } | undefined;
}

/** What has yet to go out. */
export function backlogOf({ db }: Storage, { id }: Season): Backlog {
  return { posts: countWaiting(db, id), queued: queuedDrafts(db, id).length, fault: firstFault(db, id) };
}
