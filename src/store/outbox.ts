import { randomBytes } from "node:crypto";
import type { SQL } from "drizzle-orm";
import { and, count, eq, inArray, isNotNull, isNull, lte, ne, or, sql } from "drizzle-orm";
import type { Db } from "../runtime/database.ts";
import { prepared } from "../runtime/database.ts";
import { guilds } from "../runtime/schema.ts";
import { channels, outbox, type Search } from "./post-schema.ts";
import { seasons } from "./schema.ts";
import type { Season } from "./seasons.ts";

export type WaitingPost = typeof outbox.$inferSelect;
export type Feed = WaitingPost["feed"];

/** A part of a season's result: the podium, its line in the news, the timelapse or the replay. */
export function isResult({ notices, picture, seq }: WaitingPost): boolean {
  const pictured = picture !== null && ["podium", "timelapse", "replay"].includes(picture.kind);
  // A recap's timelapse belongs to no entry.
  return (
    seq !== null &&
    (pictured || notices.some(({ code }) => code === "ending.result" || code === "ending.unplayed"))
  );
}

function newNonce(): string {
  return randomBytes(12).toString("hex");
}

export function insertPost(db: Db, post: Omit<typeof outbox.$inferInsert, "nonce">): void {
  db.insert(outbox)
    .values({ ...post, nonce: newNonce() })
    .run();
}

const IN_CHANNEL = eq(outbox.channelId, sql.placeholder("channelId"));

const selectWaiting = prepared((db) =>
  db
    .select({ post: outbox, season: seasons })
    .from(outbox)
    .innerJoin(guilds, and(eq(guilds.id, outbox.guildId), isNull(guilds.removedAt)))
    .leftJoin(seasons, eq(seasons.id, outbox.seasonId))
    .where(and(IN_CHANNEL, eq(outbox.aside, sql.placeholder("aside"))))
    .orderBy(outbox.id)
    .limit(sql.placeholder("limit")),
);

/** Oldest first, with the season of the first. A server that removed the bot has none. */
export function waitingPosts(
  db: Db,
  channelId: string,
  aside: boolean,
  limit: number,
): { posts: WaitingPost[]; season: Season | undefined } {
  const rows = selectWaiting(db).all({ channelId, aside: Number(aside), limit });
  return { posts: rows.map(({ post }) => post), season: rows[0]?.season ?? undefined };
}

function these(posts: readonly WaitingPost[]): SQL | undefined {
  return and(
    inArray(
      outbox.id,
      posts.map(({ id }) => id),
    ),
    eq(outbox.channelId, posts[0]?.channelId ?? ""),
  );
}

/** Makes them one post. If any was cancelled or moved meanwhile, it changes none and gives false. */
export function markAttempted(
  db: Db,
  posts: readonly WaitingPost[],
  nonce: string,
  search: Search | null,
): boolean {
  const all = eq(db.$count(outbox, these(posts)), posts.length);
  return (
    db
      .update(outbox)
      .set({ attempted: true, nonce, search })
      .where(and(these(posts), all))
      .run().changes > 0
  );
}

/** Leaves the rest of a long post waiting, as a new one with no picture. */
export function notePartSent(db: Db, post: WaitingPost, lines: number): void {
  const fresh = { nonce: newNonce(), attempted: false, search: null, fault: null, picture: null };
  db.update(outbox)
    .set({ ...fresh, linesSent: post.linesSent + lines })
    .where(eq(outbox.id, post.id))
    .run();
}

export function noteFault(db: Db, post: WaitingPost, reason: string, now: number): void {
  db.update(outbox)
    .set({ fault: { reason, since: post.fault?.since ?? now, tries: (post.fault?.tries ?? 0) + 1 } })
    .where(these([post]))
    .run();
}

/** Later posts no longer wait for it. */
export function setAside(db: Db, post: WaitingPost): void {
  db.update(outbox)
    .set({ aside: true })
    .where(these([post]))
    .run();
}

export function firstFault(db: Db, seasonId: number): NonNullable<WaitingPost["fault"]> | undefined {
  const failed = and(eq(outbox.seasonId, seasonId), isNotNull(outbox.fault));
  return db.select().from(outbox).where(failed).orderBy(outbox.id).get()?.fault ?? undefined;
}

const deleteByIds = prepared((db) =>
  db.delete(outbox).where(sql`${outbox.id} IN (SELECT value FROM json_each(${sql.placeholder("ids")}))`),
);

export function deletePosts(db: Db, posts: readonly WaitingPost[]): void {
  deleteByIds(db).run({ ids: JSON.stringify(posts.map(({ id }) => id)) });
}

/** Those of seasons that are deleted, or had ended by then. */
export function finishedPosts(db: Db, channelId: string, endedBy: number): WaitingPost[] {
  const finished = db.select({ id: seasons.id }).from(seasons).where(lte(seasons.endedAt, endedBy));
  return db
    .select()
    .from(outbox)
    .where(
      and(eq(outbox.channelId, channelId), or(isNull(outbox.seasonId), inArray(outbox.seasonId, finished))),
    )
    .all();
}

/** The post of a remix or a result that may have arrived stays, to be found and marked. */
export function cancelPosts(db: Db, seasonId: number, seqs: readonly number[]): void {
  const posts = db
    .select()
    .from(outbox)
    .where(and(eq(outbox.seasonId, seasonId), inArray(outbox.seq, seqs)))
    .all();
  deletePosts(
    db,
    posts.filter((post) => !post.attempted || !(post.picture?.kind === "remix" || isResult(post))),
  );
}

/** A moved post starts afresh: its old nonce would only find a copy in the old channel. */
export function redirectPosts(db: Db, seasonId: number, feed: Feed, channelId: string): void {
  db.update(outbox)
    .set({ channelId, attempted: false, search: null, fault: null, nonce: sql`hex(randomblob(12))` })
    .where(
      and(
        eq(outbox.seasonId, seasonId),
        eq(outbox.feed, feed),
        ne(outbox.channelId, channelId),
        isNull(outbox.amend),
      ),
    )
    .run();
}

export function countWaiting(db: Db, seasonId?: number): number {
  const wanted = seasonId === undefined ? undefined : eq(outbox.seasonId, seasonId);
  return db.select({ total: count() }).from(outbox).where(wanted).get()?.total ?? 0;
}

export function waitingChannels(db: Db): { guildId: string; channelId: string }[] {
  return db.selectDistinct({ guildId: outbox.guildId, channelId: outbox.channelId }).from(outbox).all();
}

const selectChannel = prepared((db) =>
  db
    .select()
    .from(channels)
    .where(eq(channels.id, sql.placeholder("channelId"))),
);

export function lastMessageIn(db: Db, channelId: string): string | undefined {
  return selectChannel(db).get({ channelId })?.lastMessageId;
}

const upsertChannel = prepared((db) =>
  db
    .insert(channels)
    .values({
      id: sql.placeholder("channelId"),
      guildId: sql.placeholder("guildId"),
      lastMessageId: sql.placeholder("messageId"),
    })
    .onConflictDoUpdate({ target: channels.id, set: { lastMessageId: sql`excluded.lastMessageId` } }),
);

export function noteLastMessage(db: Db, { channelId, guildId }: WaitingPost, messageId: string): void {
  upsertChannel(db).run({ channelId, guildId, messageId });
}
