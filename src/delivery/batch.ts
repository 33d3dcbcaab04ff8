import { markdown } from "../language/markup.ts";
import { type Attachment, MAX_TEXT, type Outgoing } from "../language/message.ts";
import { type Span, say, type Text, type Worded } from "../language/text.ts";
import { spansOf } from "../language/wording.ts";
import type { Db } from "../runtime/database.ts";
import { castOf } from "../season/cast.ts";
import { findEntry } from "../store/log.ts";
import type { WaitingPost } from "../store/outbox.ts";
import type { PostPicture } from "../store/post-schema.ts";
import { postButton } from "../text/notices/buttons.ts";
import type { LogCast } from "../text/notices/entries.ts";
import { wordNotice } from "../text/notices/index.ts";

type Posts = [WaitingPost, ...WaitingPost[]];

/** What goes out as one message: whole posts, or the next lines of a long one. */
export interface Batch {
  posts: Posts;
  lines: Line[];
  /** More lines of its one post will follow. */
  partial: boolean;
  cast: LogCast;
}

/** `length` counts its Markdown, and the break after it. */
interface Line extends Worded {
  length: number;
}

/** More rows than a message has room for. */
export const BATCH_WINDOW = 100;
/** Discord's limit. */
const MAX_PINGS = 100;
/** Leaves room for the note that a picture was left out. */
const POST_LENGTH = MAX_TEXT - 100;

export function isRemix({ picture }: WaitingPost): boolean {
  return picture?.kind === "remix";
}

function logCastOf(db: Db, { guildId, seasonId }: WaitingPost): LogCast {
  return {
    ...castOf(db, { id: seasonId, guildId }),
    entry(seq) {
      const entry = findEntry(db, seasonId ?? 0, seq);
      if (!entry) throw new Error(`season ${seasonId} has no entry ${seq}`);
      return entry;
    },
  };
}

function linesLeft({ notices, linesSent, locale }: WaitingPost, cast: LogCast): Line[] {
  return notices
    .flatMap((notice) => wordNotice(notice, cast))
    .slice(linesSent)
    .map((text) => {
      const spans = spansOf(text, locale);
      return { spans, length: markdown({ spans }, locale).length + 1 };
    });
}

function mentionedIn(spans: readonly Span[]): string[] {
  return spans.flatMap((span) => {
    if ("spans" in span) return mentionedIn(span.spans);
    return "refer" in span && span.refer === "user" ? span.id : [];
  });
}

/** How many of these fit one message; at least one, which is cut if need be. */
function countFitting(lines: readonly Line[]): number {
  let [length, pings] = [-1, 0];
  const excess = lines.findIndex((line) => {
    length += line.length;
    pings += mentionedIn(line.spans).length;
    return length > POST_LENGTH || pings > MAX_PINGS;
  });
  return excess < 0 ? lines.length : Math.max(1, excess);
}

/** The first waiting post, worded. A remix takes along the later ones that fit, past the news that they made. */
export function firstBatch(db: Db, [first, ...later]: Posts): Batch {
  const cast = logCastOf(db, first);
  const lines = linesLeft(first, cast);
  // A second try holds what the first did, since that may have arrived.
  const fitting = first.search ? (first.search.lines ?? lines.length) : countFitting(lines);
  if (fitting < lines.length) return { posts: [first], lines: lines.slice(0, fitting), partial: true, cast };
  const batch: Batch = { posts: [first], lines, partial: false, cast };
  if (!isRemix(first)) return batch;
  for (const post of first.attempted ? later.filter(({ nonce }) => nonce === first.nonce) : later) {
    if (post.seasonId === first.seasonId && post.feed === "news" && post.seq !== null) continue;
    if (post.seasonId !== first.seasonId || post.locale !== first.locale || !isRemix(post)) break;
    const longer = [...batch.lines, ...linesLeft(post, cast)];
    if (!first.attempted && countFitting(longer) < longer.length) break;
    batch.posts.push(post);
    batch.lines = longer;
  }
  return batch;
}

function leftOut(kind: PostPicture["kind"]): Text {
  return kind === "timelapse" || kind === "replay"
    ? say("posts.leftOut.file", { command: kind })
    : say("posts.leftOut.picture");
}

/** The batch as a message, then ever plainer forms of it for when Discord rejects that. */
export function formsOf({ posts, lines, partial, cast }: Batch, picture: Attachment | undefined): Outgoing[] {
  const [{ locale, seasonId, picture: wanted }] = posts;
  const text = lines.map(({ spans }) => ({ spans }));
  const mentioned = new Set(lines.flatMap(({ spans }) => mentionedIn(spans)));
  const pings = [...new Set(posts.flatMap((post) => post.pings))].filter((id) => mentioned.has(id));
  const buttons = partial ? [] : [...new Set(posts.flatMap((post) => post.buttons ?? []))];
  const rows = buttons.length > 0 ? [buttons.map((button) => postButton(button, seasonId))] : [];
  const plain = [text, wanted ? leftOut(wanted.kind) : undefined];
  const numbers = posts
    .filter(isRemix)
    .map(({ seq }) => say("posts.remixAlone", { remix: cast.entry(seq ?? 0).remix }));
  const forms: Omit<Outgoing, "locale">[] = [
    ...(picture ? [{ text, pings, rows, files: [picture] }] : []),
    { text: plain, pings, rows },
    ...(pings.length > 0 ? [{ text: plain, rows }] : []),
    // A server's AutoMod may object to a name, which a remix's number alone can't hold.
    ...(numbers.length > 0 ? [{ text: numbers, rows }] : []),
  ];
  return forms.map((form) => ({ ...form, locale, silent: !form.pings?.length }));
}
