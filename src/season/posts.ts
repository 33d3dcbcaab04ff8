import type { Transaction } from "../runtime/transaction.ts";
import type { StoredEntry } from "../store/log.ts";
import { noteModerator } from "../store/moderation.ts";
import { type Feed, insertPost } from "../store/outbox.ts";
import type { Amendment, PostPicture } from "../store/post-schema.ts";
import { findSeason, type Season } from "../store/seasons.ts";
import type { PostButton } from "../text/notices/buttons.ts";
import type { Notice } from "../text/notices/index.ts";
import type { Deed } from "../text/notices/moderation.ts";
import { ASIDE_WAITING, noteChange, POST_WAITING } from "./changes.ts";
import { mayPing } from "./pings.ts";
import type { Person } from "./view.ts";

export interface Post {
  notices: readonly Notice[];
  /** Those whom the notices may ping, unless they want no pings at all. */
  pings?: readonly string[];
  picture?: PostPicture;
  /** At most five, such as `WAY_IN`. */
  buttons?: readonly PostButton[];
  /** Undoing this entry cancels the post. */
  seq?: number;
  staleAt?: number;
  /** It takes the place of the channel's last reminder. */
  reminder?: boolean;
}

/** These take long to make or to upload, so later posts don't wait for them. */
const SLOW_PICTURES: readonly PostPicture["kind"][] = ["timelapse", "replay"];

export function channelOf(season: Pick<Season, "boardChannelId" | "newsChannelId">, feed: Feed): string {
  return feed === "board" ? season.boardChannelId : season.newsChannelId;
}

/** A season that was deleted has no id. */
type Poster = Omit<Season, "id"> & { id: number | null };

/** Posts for a season. A game makes none of these: it tells all in its turns' posts, or has no channel. */
export function post(tx: Transaction, season: Poster, feed: Feed, content: Post): void {
  if (season.kind === "season") enqueuePost(tx, season, feed, content);
}

/** Adds a post to the outbox. It is worded when it is sent. */
export function enqueuePost(
  tx: Transaction,
  season: Poster,
  feed: Feed,
  { pings = [], ...content }: Post,
): void {
  const channelId = channelOf(season, feed);
  const { picture } = content;
  const aside = picture !== undefined && SLOW_PICTURES.includes(picture.kind);
  const place = { guildId: season.guildId, seasonId: season.id, feed, channelId, locale: season.locale };
  insertPost(tx.db, {
    ...place,
    ...content,
    pings: pings.filter((id) => mayPing(tx.db, season.guildId, id)),
    aside,
  });
  tx.commits.emit(aside ? ASIDE_WAITING : POST_WAITING, channelId);
}

/** Has an earlier message changed, however many tries that takes. */
export function amend(
  tx: Transaction,
  guildId: string,
  seasonId: number | null,
  channelId: string,
  change: Amendment,
): void {
  insertPost(tx.db, {
    guildId,
    seasonId,
    feed: "board",
    channelId,
    notices: [],
    pings: [],
    locale: seasonId === null ? undefined : findSeason(tx.db, seasonId)?.locale,
    aside: true,
    amend: change,
  });
  tx.commits.emit(ASIDE_WAITING, channelId);
}

/** Marks the posts of undone remixes as cancelled, so that the channel has each number once. */
export function markUndone(tx: Transaction, season: Season, entries: readonly StoredEntry[]): void {
  const posts = new Map(entries.map(({ postMessageId, postChannelId }) => [postMessageId, postChannelId]));
  for (const [messageId, channelId] of posts) {
    if (messageId && channelId)
      amend(tx, season.guildId, season.id, channelId, { action: "mark-undone", messageId });
  }
}

/** The row has no season, since that may be on its way out. */
export function removePin(tx: Transaction, { guildId, pinChannelId, pinMessageId }: Season): void {
  if (pinChannelId && pinMessageId)
    amend(tx, guildId, null, pinChannelId, { action: "remove", messageId: pinMessageId });
}

/** Tells the board channel who did something that isn't an entry. */
export function postDeed(tx: Transaction, season: Season, moderator: Person, deed: Deed): void {
  const notices = [{ ...deed, moderator: noteModerator(tx.db, season.guildId, moderator) }];
  post(tx, season, "board", { notices });
  noteChange(tx, season.id);
}
