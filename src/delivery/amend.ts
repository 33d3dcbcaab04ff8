import { markdown } from "../language/markup.ts";
import { MAX_TEXT } from "../language/message.ts";
import { say, type Text } from "../language/text.ts";
import type { Locale } from "../language/wording.ts";
import type { Storage } from "../runtime/transaction.ts";
import { castOf } from "../season/cast.ts";
import { gameOf } from "../season/quick/games.ts";
import { offerInMessage } from "../season/truces/store.ts";
import { entriesInPost } from "../store/log.ts";
import { looksOf } from "../store/members.ts";
import type { WaitingPost } from "../store/outbox.ts";
import type { Amendment } from "../store/post-schema.ts";
import { findSeason } from "../store/seasons.ts";
import { namesFrom } from "../text/names.ts";
import { wordGame } from "../text/notices/game.ts";
import { wordTruce } from "../text/notices/truce.ts";
import { remixLines } from "../text/posts.ts";
import type { Delivery } from "./channels.ts";
import { RejectedPost } from "./channels.ts";

/** Removes or rewrites an earlier message. One that Discord won't let go of or take is left as it is. */
export async function applyAmendment(
  app: Delivery,
  { guildId, channelId, seasonId, locale }: WaitingPost,
  { action, messageId }: Amendment,
): Promise<void> {
  try {
    if (action === "remove") await app.channels.remove(channelId, messageId);
    else if (action === "retime") {
      const game = gameOf(app.db, seasonId ?? 0);
      if (game?.turnMessageId !== messageId) return;
      const cast = castOf(app.db, { id: seasonId, guildId });
      const text = (game.turnNotices ?? []).map((notice) => wordGame(notice, cast));
      await app.channels.editText(channelId, messageId, { text, locale });
    } else if (action === "close-offer") {
      const offer = offerInMessage(app.db, seasonId ?? 0, messageId);
      if (!offer?.outcome) return;
      const notice = { ...offer, code: "truce.closed", outcome: offer.outcome } as const;
      const text = wordTruce(notice, castOf(app.db, { id: seasonId, guildId }));
      await app.channels.edit(channelId, messageId, { text, locale, rows: [] });
    } else if (action === "withdraw-result") {
      const text = say("posts.resultCancelled", { title: findSeason(app.db, seasonId ?? 0)?.name ?? "" });
      await app.channels.edit(channelId, messageId, { text, locale, rows: [], files: [] });
    } else if (seasonId !== null)
      await app.channels.editText(channelId, messageId, {
        text: currentText(app, seasonId, messageId, locale),
        locale,
      });
  } catch (err) {
    if (app.channels.missing(guildId, channelId) === "gone") return;
    if (!(err instanceof RejectedPost)) throw err;
    app.log.warn({ err, channelId, action }, "could not change an earlier message");
  }
}

function currentText({ db }: Storage, seasonId: number, messageId: string, locale: Locale): Text {
  const names = namesFrom(looksOf(db, seasonId));
  const entries = entriesInPost(db, seasonId, messageId);
  const text = (brief: boolean): Text =>
    entries.flatMap(({ remix, remixer, events, inForce }) =>
      inForce
        ? remixLines(remix, remixer ?? "", events, names).slice(0, brief ? 1 : undefined)
        : say("posts.cancelled", { remix, player: names(remixer ?? "") }),
    );
  return text(markdown(text(false), locale).length > MAX_TEXT);
}
