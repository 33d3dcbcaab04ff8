import { DAY } from "../game/vocabulary.ts";
import { isServed } from "../runtime/servers.ts";
import { seasonAt } from "../season/find.ts";
import { deletePosts, finishedPosts, isResult, waitingChannels } from "../store/outbox.ts";
import type { Delivery } from "./channels.ts";

/** How long a finished season's posts wait for a moderator to replace their deleted channel. */
const GONE_GRACE = DAY;

/**
 * Nobody will give a finished season another channel, so its posts for a deleted one would wait for ever.
 * Its result waits for as long as a moderator could: until the next season starts.
 */
export function dropOrphanedPosts(app: Delivery): void {
  const { db, channels, now } = app;
  for (const { guildId, channelId } of waitingChannels(db)) {
    if (!isServed(db, guildId) || channels.missing(guildId, channelId) !== "gone") continue;
    const latest = seasonAt(app, { guildId })?.id;
    const posts = finishedPosts(db, channelId, now() - GONE_GRACE);
    deletePosts(
      db,
      posts.filter((post) => !isResult(post) || post.seasonId !== latest),
    );
  }
}
