import { LRUCache } from "lru-cache";
import { DAY } from "../game/vocabulary.ts";
import type { Attachment, Outgoing } from "../language/message.ts";
import { wordMessage } from "../language/message.ts";
import { oneLine, shorten } from "../language/strings.ts";
import { isDiskFault } from "../runtime/faults.ts";
import type { Next } from "../runtime/keyed-queue.ts";
import { isServed } from "../runtime/servers.ts";
import { transact } from "../runtime/transaction.ts";
import { ASIDE_WAITING } from "../season/changes.ts";
import { seasonAt } from "../season/find.ts";
import { markUndone } from "../season/posts.ts";
import { noteTurnPosted } from "../season/quick/clock.ts";
import { abandonThread } from "../season/quick/turns.ts";
import { replaceReminder } from "../season/reminders.ts";
import { noteResultPost } from "../season/result-posts.ts";
import { noteOfferPost } from "../season/truces/offers.ts";
import { findEntry, notePost } from "../store/log.ts";
import { bearsMark, markOfText } from "../store/marks.ts";
import {
  deletePosts,
  finishedPosts,
  isResult,
  lastMessageIn,
  markAttempted,
  noteFault,
  noteLastMessage,
  notePartSent,
  setAside,
  type WaitingPost,
  waitingChannels,
  waitingPosts,
} from "../store/outbox.ts";
import type { Season } from "../store/seasons.ts";
import { findSeason } from "../store/seasons.ts";
import { applyAmendment } from "./amend.ts";
import { BATCH_WINDOW, type Batch, firstBatch, formsOf, isRemix } from "./batch.ts";
import type { Delivery } from "./channels.ts";
import {
  DEFAULT_UPLOAD_LIMIT,
  isAllowed,
  OLD_UPLOAD_LIMIT,
  obstacle,
  RejectedPost,
  TooLarge,
} from "./channels.ts";
import { drawPostPicture } from "./pictures.ts";
import { addToJoins } from "./shared-joins.ts";

/** How often a channel that the bot can't post in is looked at again. That costs no request. */
export const BLOCKED_POLL = 2000;

/**
 * A post that has failed this often, which takes an hour, is tried in its plainest form. After six hours' worth only a
 * remix is worth more waiting. Tries are counted, since neither downtime nor a wrong clock says anything of a post.
 * A result keeps its form for good, and only steps aside.
 */
export const PATIENCE = { plainest: 120, dropped: 720 };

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

  /** Channels that refused a file of the usual limit, and get smaller ones. */
  readonly #strict = new Set<string>();

  constructor(app: Delivery) {
    this.#app = app;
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
    if (isResult(post) && !post.aside && tries >= PATIENCE.plainest) {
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
    try {
      if (post.amend) await applyAmendment(this.#app, post, post.amend);
      this.#record(batch, season, post.amend ? undefined : await this.#send(batch, season));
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

  /** Gives the message's id, or nothing if Discord takes no form of it. */
  async #send(batch: Batch, season: Season | undefined): Promise<string | undefined> {
    const { channels, log } = this.#app;
    const [post] = batch.posts;
    const { nonce, channelId, attempted, fault } = post;
    const earlier = this.#sent.get(nonce) ?? (await this.#findEarlierAttempt(post));
    if (earlier) return earlier;
    if (attempted) this.#dropUndone(batch);
    const shared = await addToJoins(this.#app, batch, (joins) => this.#draw(joins, season));
    if (shared) return shared;

    const picture = this.#drawn.get(nonce) ?? (await this.#draw(batch, season));
    const forms = formsOf(batch, picture);
    this.#noteAttempt(batch, forms);
    const weary = !isResult(post) && (fault?.tries ?? 0) >= PATIENCE.plainest;
    for (const message of weary ? forms.slice(-1) : forms) {
      try {
        const id = await channels.send(channelId, message, nonce);
        this.#sent.set(nonce, id);
        return id;
      } catch (err) {
        if (err instanceof TooLarge && !this.#strict.has(channelId) && post.picture?.kind === "timelapse") {
          this.#strict.add(channelId);
          this.#drawn.delete(nonce);
          throw new Cancelled();
        }
        this.#drawn.set(nonce, picture);
        if (!(err instanceof RejectedPost)) throw err;
        log.warn({ err, post: post.id, channelId }, "a post was rejected");
      }
    }
    return undefined;
  }

  /** Stores how each form reads, since a name may change before the next try. */
  #noteAttempt({ posts, lines, partial }: Batch, forms: readonly Outgoing[]): void {
    const { db } = this.#app;
    const [{ search, nonce, channelId }] = posts;
    const marks = [...(search?.marks ?? []), ...forms.map((form) => markOfText(wordMessage(form).text))];
    const attempt = {
      marks: [...new Map(marks.map((mark) => [mark.digest, mark])).values()],
      after: search?.after ?? lastMessageIn(db, channelId) ?? "0",
      lines: partial ? lines.length : undefined,
    };
    if (!markAttempted(db, posts, nonce, attempt)) throw new Cancelled();
  }

  /** Nonces last only minutes, so history decides. Where that can't be read, a duplicate beats a gap. */
  async #findEarlierAttempt({ search, guildId, channelId }: WaitingPost): Promise<string | undefined> {
    const { channels } = this.#app;
    if (!search || !isAllowed(channels, guildId, channelId, "Read Message History")) return undefined;
    return channels.find(
      channelId,
      ({ text }) => search.marks.some((mark) => bearsMark(text, mark)),
      search.after,
    );
  }

  /** It never arrived, so a remix or result in it that was undone since needs no post, and the rest start afresh. */
  #dropUndone({ posts }: Batch): void {
    const { db } = this.#app;
    const undone = posts.filter(
      (post) =>
        (isRemix(post) || isResult(post)) && !findEntry(db, post.seasonId ?? 0, post.seq ?? 0)?.inForce,
    );
    if (undone.length === 0) return;
    this.#drawn.delete(posts[0].nonce);
    transact(this.#app, () => {
      markAttempted(db, posts, posts[0].nonce, null);
      deletePosts(db, undone);
    });
    throw new Cancelled();
  }

  /** A picture that can't be drawn must not hold up the channel for good. */
  async #draw({ posts }: Batch, season: Season | undefined): Promise<Attachment | undefined> {
    const [{ picture, id, locale, channelId }] = posts;
    if (!picture || !season) return undefined;
    try {
      return await drawPostPicture(
        this.#app,
        season,
        picture,
        posts.slice(1).flatMap((post) => post.picture?.seq ?? []),
        locale,
        this.#strict.has(channelId) ? OLD_UPLOAD_LIMIT : DEFAULT_UPLOAD_LIMIT,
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
    this.#sent.delete(post.nonce);
    this.#drawn.delete(post.nonce);
  }
}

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
