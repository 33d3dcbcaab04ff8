import { LRUCache } from "lru-cache";
import type { Attachment, Outgoing } from "../language/message.ts";
import { wordMessage } from "../language/message.ts";
import { transact } from "../runtime/transaction.ts";
import { findEntry } from "../store/log.ts";
import { bearsMark, markOfText } from "../store/marks.ts";
import { deletePosts, isResult, lastMessageIn, markAttempted, type WaitingPost } from "../store/outbox.ts";
import type { Season } from "../store/seasons.ts";
import { findSeason } from "../store/seasons.ts";
import { type Batch, formsOf, isRemix } from "./batch.ts";
import type { Delivery } from "./channels.ts";
import { DEFAULT_UPLOAD_LIMIT, isAllowed, OLD_UPLOAD_LIMIT, RejectedPost, TooLarge } from "./channels.ts";
import { drawPostPicture } from "./pictures.ts";
import { addToJoins } from "./shared-joins.ts";

const KEPT_PICTURE_BYTES = 24 * 2 ** 20;

/** The post changed under its send, which starts afresh. */
export class Cancelled extends Error {}

/** Gets one post into its channel: once however often it is tried, and in the best form that Discord takes. */
export class Sender {
  readonly #app: Delivery;
  /** By nonce, of posts that have failed: a picture is drawn once. */
  readonly #drawn = new LRUCache<string, Attachment>({
    maxSize: KEPT_PICTURE_BYTES,
    sizeCalculation: ({ data }) => data.length + 1,
  });
  /** By nonce, of posts that arrived: a full disk may keep that from the database. */
  readonly #sent = new Map<string, string>();
  /** Channels that refused a file of the usual limit, and get smaller ones. */
  readonly #strict = new Set<string>();

  constructor(app: Delivery) {
    this.#app = app;
  }

  /** For a post that the database knows to have arrived. */
  forget(nonce: string): void {
    this.#sent.delete(nonce);
    this.#drawn.delete(nonce);
  }

  /** Gives the message's id, or nothing if Discord takes no form of it. A `weary` one gets only its plainest. */
  async send(batch: Batch, season: Season | undefined, weary: boolean): Promise<string | undefined> {
    const { channels, log } = this.#app;
    const [post] = batch.posts;
    const { nonce, channelId, attempted } = post;
    const earlier = this.#sent.get(nonce) ?? (await this.#findEarlierAttempt(post));
    if (earlier) return earlier;
    if (attempted) this.#dropUndone(batch);
    const shared = await addToJoins(this.#app, batch, (joins) => this.#draw(joins, season));
    if (shared) return shared;

    const picture = this.#drawn.get(nonce) ?? (await this.#draw(batch, season));
    const forms = formsOf(batch, picture);
    this.#noteAttempt(batch, forms);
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
}
