import type { Button } from "../language/message.ts";
import { MAX_TEXT } from "../language/message.ts";
import { shorten } from "../language/strings.ts";
import type { Transaction } from "../runtime/transaction.ts";
import type { StoredEntry } from "../store/log.ts";
import { type Feed, insertPost } from "../store/outbox.ts";
import type { Amendment, PostPicture } from "../store/schema.ts";
import type { Season } from "../store/seasons.ts";
import { credit } from "../text/posts.ts";
import { ASIDE_WAITING, noteChange, POST_WAITING } from "./changes.ts";
import type { Person } from "./view.ts";

export interface Post {
  lines: readonly string[];
  /** Those whom the lines may ping. */
  pings?: readonly string[];
  picture?: PostPicture;
  /** At most five, such as `PLAY_AND_BOARD`. */
  buttons?: readonly Button[];
  /** Undoing this entry cancels the post. */
  seq?: number;
  staleAt?: number;
}

/** Leaves room for the note that a picture was left out. */
export const POST_LENGTH = MAX_TEXT - 100;

/** These take long to make or to upload, so later posts don't wait for them. */
const SLOW_PICTURES: readonly PostPicture["kind"][] = ["timelapse", "replay"];

/** Computer players and those from an imported record have no account to mention. */
export function isDiscordUser(id: string): boolean {
  return /^\d{1,20}$/.test(id);
}

export function channelOf(season: Pick<Season, "boardChannelId" | "newsChannelId">, feed: Feed): string {
  return feed === "board" ? season.boardChannelId : season.newsChannelId;
}

/** Adds a post to the outbox; one too long for a message is split between its lines. */
export function post(
  tx: Transaction,
  season: Omit<Season, "id"> & { id: number | null },
  feed: Feed,
  { lines, pings = [], picture, buttons, seq, staleAt }: Post,
): void {
  const channelId = channelOf(season, feed);
  const aside = picture !== undefined && SLOW_PICTURES.includes(picture.kind);
  const texts = joinLines(lines);
  texts.forEach((text, part) => {
    insertPost(tx.db, {
      guildId: season.guildId,
      seasonId: season.id,
      seq,
      feed,
      channelId,
      text,
      pings: pings.filter((id) => text.includes(`<@${id}>`)),
      picture: part === 0 ? picture : null,
      buttons: buttons && part === texts.length - 1 ? [...buttons] : null,
      aside,
      staleAt,
    });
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
    text: "",
    pings: [],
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
export function postAction(tx: Transaction, season: Season, moderator: Person, action: string): void {
  post(tx, season, "board", { lines: [`${credit(moderator)} ${action}`] });
  noteChange(tx, season.id);
}

function joinLines(lines: readonly string[]): string[] {
  const texts: string[] = [];
  for (const line of lines) {
    const last = texts.at(-1);
    if (last !== undefined && last.length + line.length < POST_LENGTH) texts[texts.length - 1] += `\n${line}`;
    else texts.push(shorten(line, POST_LENGTH));
  }
  return texts;
}
