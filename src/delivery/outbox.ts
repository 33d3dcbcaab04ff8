import { LRUCache } from "lru-cache";
import { DAY, HOUR } from "../game/vocabulary.ts";
import type { Attachment } from "../language/message.ts";
import { oneLine, shorten } from "../language/strings.ts";
import { isDiskFault } from "../runtime/database.ts";
import type { Next } from "../runtime/keyed-queue.ts";
import { isServed } from "../runtime/servers.ts";
import { transact } from "../runtime/transaction.ts";
import { ASIDE_WAITING } from "../season/changes.ts";
import { markUndone } from "../season/posts.ts";
import { findEntry, notePost } from "../store/log.ts";
import {
  deletePosts,
  dropFinishedPosts,
  lastMessageIn,
  markAttempted,
  noteFault,
  noteLastMessage,
  searchFromNow,
  waitingChannels,
  waitingPosts,
} from "../store/outbox.ts";
import type { Season } from "../store/seasons.ts";
import { findSeason } from "../store/seasons.ts";
import { applyAmendment } from "./amend.ts";
import type { Batch } from "./batch.ts";
import { BATCH_WINDOW, firstBatch, formsOf, isRemix, markOf } from "./batch.ts";
import type { Delivery } from "./channels.ts";
import { isAllowed, obstacle, RejectedPost } from "./channels.ts";
import { drawPostPicture } from "./pictures.ts";

/** How often a channel that the bot can't post in is looked at again. That costs no request. */
export const BLOCKED_POLL = 2000;

/** A post that has failed for this long is tried in its plainest form. After that, only a remix is worth more waiting. */
const PATIENCE = { plainest: HOUR, dropped: 6 * HOUR };

/** How long a finished season's posts wait for a moderator to replace their deleted channel. */
const GONE_GRACE = DAY;

const KEPT_PICTURE_BYTES = 24 * 2 ** 20;

class Cancelled extends Error {}

/** Sends each channel's waiting posts: in order, and once however often they are tried. */
export class Outbox {
  readonly #app: Delivery;
  /** By nonce, of posts that have failed: a picture is drawn once. */
  readonly #drawn = new LRUCache<string, Attachment>({
    maxSize: KEPT_PICTURE_BYTES,
    sizeCalculation: ({ data }) => data.length + 1,
  });
  /** By nonce, of posts that arrived: a full disk may keep that from the database. */
  readonly #sent = new Map<string, string>();
  /** Channels whose slow post waits for the posts before it. */
  readonly #behind = new Set<string>();

  constructor(app: Delivery) {
    this.#app = app;
  }

  /** While `isPublishing` holds for its season, a remix waits for the others that come with it. */
  async sendNext(channelId: string, isPublishing: (seasonId: number) => boolean): Promise<Next> {
    const { posts, season } = waitingPosts(this.#app.db, channelId, false, BATCH_WINDOW);
    const [first, ...later] = posts;
    if (!first) return this.#moveOn(channelId, "done");
    if (season && isRemix(first) && posts.length < BATCH_WINDOW && isPublishing(season.id)) return 0;
    const batch = firstBatch([first, ...later]);
    const next = await this.#deliver(batch, season);
    // A post that was added meanwhile has woken the channel again.
    return this.#moveOn(channelId, next === "done" && posts.length > batch.length ? 0 : next);
  }

  #moveOn(channelId: string, next: Next): Next {
    if (this.#behind.delete(channelId)) this.#app.commits.emit(ASIDE_WAITING, channelId);
    return next;
  }

  async sendAside(channelId: string): Promise<Next> {
    const {
      posts: [post],
      season,
    } = waitingPosts(this.#app.db, channelId, true, 1);
    if (!post) return "done";
    const [earlier] = waitingPosts(this.#app.db, channelId, false, 1).posts;
    if (!post.amend && earlier && earlier.id < post.id) {
      this.#behind.add(channelId);
      return "done";
    }
    const next = await this.#deliver([post], season);
    return next === "done" ? 0 : next;
  }

  async #deliver(batch: Batch, season: Season | undefined): Promise<Next> {
    const { db, channels, log, now } = this.#app;
    const [post] = batch;
    const hopeless = !isRemix(post) && post.fault !== null && now() - post.fault.since >= PATIENCE.dropped;
    if (hopeless) log.error({ post: post.id, fault: post.fault }, "gave up on a post");
    const stale = post.staleAt !== null && post.staleAt <= now();
    if (hopeless || stale || (post.picture?.kind === "replay" && !this.#app.replayFile)) {
      deletePosts(db, batch);
      return "done";
    }
    if (!post.amend && obstacle(channels, post.guildId, post.channelId)) return BLOCKED_POLL;
    try {
      if (post.amend) await applyAmendment(this.#app, post, post.amend);
      this.#record(batch, season, post.amend ? undefined : await this.#send(batch, season));
      return "done";
    } catch (error) {
      if (error instanceof Cancelled) return 0;
      if (db.$client.open && !isDiskFault(error))
        noteFault(db, post, shorten(oneLine((error as Error).message), 200), now());
      throw error;
    }
  }

  /** Gives the message's id, or nothing if Discord takes no form of it. */
  async #send(batch: Batch, season: Season | undefined): Promise<string | undefined> {
    const { db, channels, log, now } = this.#app;
    const [{ nonce, channelId, attempted, search, fault }] = batch;
    const earlier = this.#sent.get(nonce) ?? (await this.#findEarlierAttempt(batch));
    if (earlier) return earlier;
    if (attempted) this.#dropUndone(batch);

    const picture = this.#drawn.get(nonce) ?? (await this.#draw(batch, season));
    if (!markAttempted(db, batch, nonce, search ?? searchFromNow(channelId, markOf(batch))))
      throw new Cancelled();
    const forms = formsOf(batch, picture);
    const weary = fault !== null && now() - fault.since >= PATIENCE.plainest;
    for (const message of weary ? forms.slice(-1) : forms) {
      try {
        const id = await channels.send(channelId, message, nonce);
        this.#sent.set(nonce, id);
        return id;
      } catch (err) {
        this.#drawn.set(nonce, picture);
        if (!(err instanceof RejectedPost)) throw err;
        log.warn({ err, post: batch[0].id, channelId }, "a post was rejected");
      }
    }
    return undefined;
  }

  /** Nonces last only minutes, so history decides. Where that can't be read, a duplicate beats a gap. */
  async #findEarlierAttempt(batch: Batch): Promise<string | undefined> {
    const { db, channels } = this.#app;
    const [{ attempted, search, guildId, channelId }] = batch;
    if (!attempted || !isAllowed(channels, guildId, channelId, "Read Message History")) return undefined;
    const { mark, after } = search ?? { mark: markOf(batch), after: lastMessageIn(db, channelId) };
    return channels.find(channelId, mark, after);
  }

  /** It never arrived, so a remix of it that was undone since needs no post, and the rest start afresh. */
  #dropUndone(batch: Batch): void {
    const { db } = this.#app;
    const undone = batch.filter(
      (post) => isRemix(post) && !findEntry(db, post.seasonId ?? 0, post.seq ?? 0)?.inForce,
    );
    if (undone.length === 0) return;
    this.#drawn.delete(batch[0].nonce);
    transact(this.#app, () => {
      markAttempted(db, batch, batch[0].nonce, null);
      deletePosts(db, undone);
    });
    throw new Cancelled();
  }

  /** A picture that can't be drawn must not hold up the channel for good. */
  async #draw(batch: Batch, season: Season | undefined): Promise<Attachment | undefined> {
    const [{ picture, id }] = batch;
    if (!picture || !season) return undefined;
    try {
      return await drawPostPicture(
        this.#app,
        season,
        picture,
        batch.slice(1).flatMap((post) => post.picture?.seq ?? []),
      );
    } catch (err) {
      // When the app is closing, the post must wait for the next start and get its picture then.
      if (this.#app.jobs.closed) throw err;
      if (findSeason(this.#app.db, season.id))
        this.#app.log.error({ err, post: id }, "could not draw a post's picture");
      return undefined;
    }
  }

  #record(batch: Batch, season: Season | undefined, messageId: string | undefined): void {
    const [post] = batch;
    transact(this.#app, (tx) => {
      deletePosts(tx.db, batch);
      if (!messageId) return;
      noteLastMessage(tx.db, post, messageId);
      if (!season || !isRemix(post)) return;
      const posted = notePost(
        tx.db,
        season.id,
        batch.flatMap(({ seq }) => seq ?? []),
        post.channelId,
        messageId,
      );
      // An undo may have come while it was on the way.
      markUndone(
        tx,
        season,
        posted.filter(({ inForce }) => !inForce),
      );
    });
    this.#sent.delete(post.nonce);
    this.#drawn.delete(post.nonce);
  }
}

/** Nobody will give a finished season another channel, so its posts for a deleted one would wait for ever. */
export function dropOrphanedPosts({ db, channels, now }: Delivery): void {
  for (const { guildId, channelId } of waitingChannels(db)) {
    if (isServed(db, guildId) && channels.missing(guildId, channelId) === "gone")
      dropFinishedPosts(db, channelId, now() - GONE_GRACE);
  }
}
