import type { Attachment, Message } from "../language/message.ts";
import { POST_LENGTH } from "../season/posts.ts";
import type { WaitingPost } from "../store/outbox.ts";
import type { PostPicture } from "../store/schema.ts";
import { markIn } from "../text/posts.ts";

/** Rows of the outbox that go out as one message. */
export type Batch = [WaitingPost, ...WaitingPost[]];

/** More rows than a message has room for. */
export const BATCH_WINDOW = 100;
/** Discord's limit. */
const MAX_PINGS = 100;

function leftOut(kind: PostPicture["kind"]): string {
  return kind === "timelapse" || kind === "replay"
    ? `-# The file couldn't be posted. \`/${kind}\` makes it again.`
    : "-# The picture couldn't be posted. `/board` shows the board.";
}

export function isRemix({ picture }: WaitingPost): boolean {
  return picture?.kind === "remix";
}

/** The first waiting post. A remix takes along the later ones that fit, past the news that they made. */
export function firstBatch([first, ...later]: Batch): Batch {
  if (first.attempted) return [first, ...later.filter(({ nonce }) => nonce === first.nonce)];
  const batch: Batch = [first];
  if (!isRemix(first)) return batch;
  let [length, pings] = [first.text.length, first.pings.length];
  for (const post of later) {
    if (post.seasonId === first.seasonId && post.feed === "news" && post.seq !== null) continue;
    length += post.text.length + 1;
    pings += post.pings.length;
    if (post.seasonId !== first.seasonId || !isRemix(post) || length > POST_LENGTH || pings > MAX_PINGS)
      break;
    batch.push(post);
  }
  return batch;
}

/** What a search of the channel's history looks for. */
export function markOf([{ text }]: Batch): string {
  return markIn(text) ?? text;
}

/** The batch as a message, then ever plainer forms of it for when Discord rejects that. */
export function formsOf(batch: Batch, picture: Attachment | undefined): Message[] {
  const text = batch.map((post) => post.text).join("\n");
  const pings = [...new Set(batch.flatMap((post) => post.pings))];
  const buttons = [
    ...new Map(batch.flatMap((post) => post.buttons ?? []).map((button) => [button.id, button])).values(),
  ];
  const rows = buttons.length > 0 ? [buttons] : [];
  const kind = batch[0].picture?.kind;
  const plain = kind ? `${text}\n${leftOut(kind)}` : text;
  const marks = batch.flatMap((post) => markIn(post.text) ?? []);
  const forms: Message[] = [
    ...(picture ? [{ text, pings, rows, files: [picture] }] : []),
    { text: plain, pings, rows },
    ...(pings.length > 0 ? [{ text: plain, rows }] : []),
    // A server's AutoMod may object to a name, which a remix's number alone can't hold.
    ...(marks.length > 0 ? [{ text: marks.join("\n"), rows }] : []),
  ];
  return forms.map((form) => ({ ...form, silent: !form.pings?.length }));
}
