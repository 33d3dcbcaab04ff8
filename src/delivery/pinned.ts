import { createHash } from "node:crypto";
import { phaseOf } from "../game/phase.ts";
import { livingPlayers } from "../game/state.ts";
import type { Message, Outgoing } from "../language/message.ts";
import { dotted, say, spaced, styled } from "../language/text.ts";
import { unsynced } from "../runtime/database.ts";
import type { Next } from "../runtime/keyed-queue.ts";
import { isServed } from "../runtime/servers.ts";
import { transact } from "../runtime/transaction.ts";
import { removePin } from "../season/posts.ts";
import { rankedState } from "../season/results.ts";
import { type SeasonView, viewSeason } from "../season/view.ts";
import { addPinLag, findSeason, type Season, seasonsOf, updateSeason } from "../store/seasons.ts";
import { clockLines } from "../text/clock.ts";
import { MAP_BUTTON, SHORTCUTS, shortcutButton, WITHDRAW_BUTTON } from "../text/shortcuts.ts";
import { describeResult, topLines } from "../text/standings.ts";
import type { Delivery } from "./channels.ts";
import { isAllowed, obstacle, RejectedPost } from "./channels.ts";
import { BLOCKED_POLL } from "./outbox.ts";
import { drawBoard } from "./pictures.ts";
import { signUpPost } from "./sign-up-post.ts";

/** While this many boards have changed within a few seconds, each is edited less often, which leaves the time to remixes' posts. */
const CROWD = { boards: 40, within: 20_000, slowdown: 4 };

const PIN_BUTTONS = SHORTCUTS.filter((name) => name !== "board" && name !== "status").map((name) =>
  shortcutButton(name),
);

/** No other public message has one of these buttons. */
const PIN_MARKS = [shortcutButton("music").id, WITHDRAW_BUTTON.id];

/** Whether a message is a running season's pinned board. */
export function isPinnedBoard({ rows = [] }: Pick<Message<unknown>, "rows">): boolean {
  return rows.flat().some((control) => "id" in control && PIN_MARKS.includes(control.id));
}

interface Shown {
  id: string;
  pinned: boolean;
}

async function pinnedMessage(app: Delivery, view: SeasonView): Promise<Outgoing> {
  const { season, state, names } = view;
  const { locale } = season;
  if (phaseOf(season) === "gathering") return { ...signUpPost(app, view), locale };
  const buttons = [...PIN_BUTTONS, ...(app.webUrl ? [MAP_BUTTON] : [])];
  const lines = [
    styled("h2", season.name),
    state.over
      ? spaced("🏆", describeResult(rankedState(view), names))
      : dotted(
          say("posts.pinned.live"),
          say("common.remixes", { count: state.remix }),
          say("common.players", { count: livingPlayers(state).length }),
        ),
    ...clockLines(view),
    ...topLines(rankedState(view), names, 3, view.now),
  ];
  const picture = await drawBoard(app, "pin", season, view.head.seq, { at: view.now, locale });
  return {
    text: lines,
    locale,
    files: [picture],
    silent: true,
    rows: state.over ? [] : [buttons.slice(0, 4), buttons.slice(4)],
  };
}

/** Brings a season's pinned board up to date. The latest state wins, so changes in quick succession are merged. */
export async function updatePinnedBoard(app: Delivery, seasonId: number): Promise<Next> {
  const found = findSeason(app.db, seasonId);
  if (!found?.pinLag || !isServed(app.db, found.guildId)) return "done";
  const season = leaveOldChannel(app, found);
  const { guildId, boardChannelId: channelId } = season;
  const nothingToShow =
    phaseOf(season) === "over" &&
    (!season.pinChannelId || app.channels.missing(guildId, channelId) === "gone");
  if (!nothingToShow) {
    if (obstacle(app.channels, guildId, channelId)) return BLOCKED_POLL;
    const refusal = await showSomeForm(app, season, await pinnedMessage(app, viewSeason(app, season)));
    if (refusal) app.pinRefusals.set(seasonId, refusal.message);
    else app.pinRefusals.delete(seasonId);
  }
  unsynced(app.db, () => addPinLag(app.db, seasonId, -season.pinLag));
  const now = performance.now();
  app.pinEdits.set(seasonId, now);
  const crowd = [...app.pinEdits.values()].filter((at) => now - at < CROWD.within).length;
  return { rest: app.channels.editGap * (crowd > CROWD.boards ? CROWD.slowdown : 1) };
}

function leaveOldChannel(app: Delivery, season: Season): Season {
  if (!season.pinChannelId || season.pinChannelId === season.boardChannelId) return season;
  return transact(app, (tx) => {
    removePin(tx, season);
    // Its id stays, so that the next board's nonce differs and the search for a stray one starts after it.
    return updateSeason(tx.db, season.id, { pinChannelId: null });
  });
}

/** In a server that takes no uploads, the words and buttons still do. Gives the last refusal, if there was one. */
async function showSomeForm(
  app: Delivery,
  season: Season,
  message: Outgoing,
): Promise<RejectedPost | undefined> {
  let refusal: RejectedPost | undefined;
  for (const form of [message, { ...message, files: [] }]) {
    try {
      return (await show(app, season, form)) ?? refusal;
    } catch (err) {
      if (!(err instanceof RejectedPost)) throw err;
      app.log.warn({ err, seasonId: season.id }, "the pinned board was rejected");
      refusal = err;
    }
  }
  return refusal;
}

/** A channel with no room for another pin still gets its board, so that refusal is given and not thrown. */
async function show(app: Delivery, season: Season, message: Outgoing): Promise<RejectedPost | undefined> {
  const { channels } = app;
  const { guildId, boardChannelId: channelId } = season;
  const running = phaseOf(season) !== "over";
  const edit = async (id: string | null | undefined): Promise<Shown | undefined> => {
    if (!id) return undefined;
    const edited = await channels.edit(channelId, id, message);
    return edited === "gone" ? undefined : { id, pinned: edited.pinned };
  };

  let shown = await edit(season.pinChannelId === channelId ? season.pinMessageId : null);
  const isNew = !shown;
  if (!shown) {
    if (!running || !findSeason(app.db, season.id)) return undefined;
    shown = (await edit(await findStrayBoard(app, season))) ?? (await postBoard(app, season, message));
    const place = { pinChannelId: channelId, pinMessageId: shown.id };
    // The season may have been deleted while its board was on the way.
    if (!findSeason(app.db, season.id)) {
      transact(app, (tx) => removePin(tx, { ...season, ...place }));
      return undefined;
    }
    updateSeason(app.db, season.id, place);
  }
  if (shown.pinned === running || !isAllowed(channels, guildId, channelId, "Pin Messages")) return undefined;
  try {
    await channels.setPinned(channelId, shown.id, running);
    return undefined;
  } catch (err) {
    if (!(err instanceof RejectedPost)) throw err;
    // Each edit tries again, so only the first refusal is news.
    const level = isNew || !running ? "warn" : "debug";
    app.log[level]({ err, seasonId: season.id }, "Discord refused to pin or unpin the board");
    return err;
  }
}

/** A board that arrived, but whose id a crash or a lost answer kept from us. It is later than any that we know. */
async function findStrayBoard(app: Delivery, season: Season): Promise<string | undefined> {
  const { guildId, boardChannelId: channelId } = season;
  if (!isAllowed(app.channels, guildId, channelId, "Read Message History")) return undefined;
  const known = seasonsOf(app.db, guildId).flatMap(({ pinMessageId }) => pinMessageId ?? []);
  const latest = known.sort(new Intl.Collator("en", { numeric: true }).compare).at(-1);
  return app.channels.find(
    channelId,
    ({ buttonIds }) => buttonIds.some((id) => PIN_MARKS.includes(id)),
    latest,
  );
}

/** Where the history can't be read, the same nonce finds a stray board for a few minutes. */
async function postBoard(app: Delivery, season: Season, message: Outgoing): Promise<Shown> {
  const origin = `${season.id} ${season.startedAt} ${season.boardChannelId} ${season.pinMessageId}`;
  const nonce = createHash("sha256").update(origin).digest("hex").slice(0, 24);
  return { id: await app.channels.send(season.boardChannelId, message, nonce), pinned: false };
}
