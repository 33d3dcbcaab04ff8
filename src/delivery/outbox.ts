import { oneLine, shorten } from "../language/strings.ts";
import { isDiskFault } from "../runtime/faults.ts";
import type { Next } from "../runtime/keyed-queue.ts";
import { transact } from "../runtime/transaction.ts";
import { ASIDE_WAITING } from "../season/changes.ts";
import { markUndone } from "../season/posts.ts";
import { noteTurnPosted } from "../season/quick/clock.ts";
import { abandonThread } from "../season/quick/turns.ts";
import { replaceReminder } from "../season/reminders.ts";
import { noteResultPost } from "../season/result-posts.ts";
import { noteOfferPost } from "../season/truces/offers.ts";
import { notePost } from "../store/log.ts";
import {
  deletePosts,
  isResult,
  noteFault,
  noteLastMessage,
  notePartSent,
  setAside,
  waitingPosts,
} from "../store/outbox.ts";
import type { Season } from "../store/seasons.ts";
import { applyAmendment } from "./amend.ts";
import { BATCH_WINDOW, type Batch, firstBatch, isRemix } from "./batch.ts";
import type { Delivery } from "./channels.ts";
import { obstacle } from "./channels.ts";
import { Cancelled, Sender } from "./sender.ts";

/** How often a channel that the bot can't post in is looked at again. That costs no request. */
export const BLOCKED_POLL = 2000;

/**
 * A post that has failed this often, which takes an hour, is tried in its plainest form. After six hours' worth only a
 * remix is worth more waiting. Tries are counted, since neither downtime nor a wrong clock says anything of a post.
 * A result keeps its form for good, and only steps aside.
 */
export const PATIENCE = { plainest: 120, dropped: 720 };

/** Works through each channel's waiting posts: which goes next, how long it is tried, and what follows once it is there. */
export class Outbox {
  readonly #app: Delivery;
  readonly #sender: Sender;
  /** Channels whose slow post waits for the posts before it. */
  readonly #behind = new Set<string>();

  constructor(app: Delivery) {
    this.#app = app;
    this.#sender = new Sender(app);
  }

  /** While `isPublishing` holds for its season, a remix waits for the others that come with it. */
  async sendNext(channelId: string, isPublishing: (seasonId: number) => boolean): Promise<Next> {
    const { posts, season } = waitingPosts(this.#app.db, channelId, false, BATCH_WINDOW);
    const [first, ...later] = posts;
    if (!first) return this.#moveOn(channelId, "done");
    if (season && isRemix(first) && posts.length < BATCH_WINDOW && isPublishing(season.id)) return 0;
    const batch = this.#word([first, ...later]);
    if (!batch) return 0;
    const next = await this.#deliver(batch, season);
    // A post that was added meanwhile has woken the channel again.
    return this.#moveOn(
      channelId,
      next === "done" && (batch.partial || posts.length > batch.posts.length) ? 0 : next,
    );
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
    const batch = this.#word([post]);
    if (!batch) return 0;
    const next = await this.#deliver(batch, season);
    return next === "done" ? 0 : next;
  }

  /** A post that can't be worded must not hold up the channel for good, so it is dropped. */
  #word(posts: Batch["posts"]): Batch | undefined {
    const { db, log } = this.#app;
    try {
      return firstBatch(db, posts);
    } catch (err) {
      if (isDiskFault(err)) throw err;
      if (posts.length > 1) return this.#word([posts[0]]);
      log.error({ err, post: posts[0].id }, "could not word a post");
      deletePosts(db, posts);
      return undefined;
    }
  }

  async #deliver(batch: Batch, season: Season | undefined): Promise<Next> {
    const { db, channels, log, now } = this.#app;
    const [post] = batch.posts;
    const tries = post.fault?.tries ?? 0;
    const isStuck = tries >= PATIENCE.plainest;
    if (isResult(post) && !post.aside && isStuck) {
      setAside(db, post);
      this.#app.commits.emit(ASIDE_WAITING, post.channelId);
      return 0;
    }
    // A game decides for itself how long to wait for a turn's post.
    const isNeeded = isRemix(post) || isResult(post) || post.picture?.kind === "turn";
    const hopeless = !isNeeded && tries >= PATIENCE.dropped;
    if (hopeless) log.error({ post: post.id, fault: post.fault }, "gave up on a post");
    const stale = post.staleAt !== null && post.staleAt <= now();
    if (hopeless || stale || (post.picture?.kind === "replay" && !this.#app.replayFile)) {
      deletePosts(db, batch.posts);
      return "done";
    }
    if (!post.amend && obstacle(channels, post.guildId, post.channelId)) return BLOCKED_POLL;
    const weary = isStuck && !isResult(post);
    try {
      if (post.amend) await applyAmendment(this.#app, post, post.amend);
      this.#record(batch, season, post.amend ? undefined : await this.#sender.send(batch, season, weary));
      return "done";
    } catch (error) {
      if (error instanceof Cancelled) return 0;
      if (season?.kind === "quick" && (await channels.isDeleted(post.channelId))) {
        transact(this.#app, (tx) => abandonThread(tx, post.channelId));
        return "done";
      }
      if (db.$client.open && !isDiskFault(error))
        noteFault(db, post, shorten(oneLine((error as Error).message), 200), now());
      throw error;
    }
  }

  #record(batch: Batch, season: Season | undefined, messageId: string | undefined): void {
    const [post] = batch.posts;
    transact(this.#app, (tx) => {
      if (batch.partial) notePartSent(tx.db, post, batch.lines.length);
      else deletePosts(tx.db, batch.posts);
      noteTurnPosted(tx, post, messageId);
      if (!messageId) return;
      noteLastMessage(tx.db, post, messageId);
      if (post.reminder) replaceReminder(tx, post, messageId);
      if (season) noteResultPost(tx, season, post, messageId);
      if (season) noteOfferPost(tx, season, post, messageId);
      if (!season || !isRemix(post)) return;
      const posted = notePost(
        tx.db,
        season.id,
        batch.posts.flatMap(({ seq }) => seq ?? []),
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
    this.#sender.forget(post.nonce);
  }
}
