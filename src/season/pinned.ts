import { createHash } from "node:crypto";
import { boostWeek } from "../game/boost.ts";
import { livingPlayers } from "../game/state.ts";
import { isServed } from "../store/guilds.ts";
import { addPinLag, findSeason, type Season, updateSeason } from "../store/seasons.ts";
import { capitalize, count, escapeText, timestamp } from "../text/format.ts";
import type { Button, Message } from "../text/message.ts";
import { describeResult, topLines } from "../text/standings.ts";
import type { App } from "./app.ts";
import { hasBoost } from "./calendar.ts";
import { isAllowed, obstacle, RejectedPost } from "./channels.ts";
import type { Next } from "./lanes.ts";
import { BLOCKED_POLL } from "./outbox.ts";
import { drawBoard } from "./pictures.ts";
import { type SeasonView, viewSeason } from "./view.ts";

/** What the pinned board's buttons open. */
export const SHORTCUTS = ["join", "play", "shop", "rules", "leaderboard", "news", "music"] as const;
export const SHORTCUT_CONTROL = "open";

/** The boost and the end date, a line each. */
export function clockLines({ season, state, now }: SeasonView): string[] {
  if (season.endedAt !== null) return [`🏁 Ended ${timestamp(season.endedAt, "date")}.`];
  if (season.pausedAt !== null) return ["⏸️ **Paused.** The countdown is stopped."];
  const lines: string[] = [];
  if (hasBoost(state.settings)) {
    const { end, nextStart } = boostWeek(state.settings, now);
    const turns = count(state.settings["boost.turns"], "turn");
    lines.push(
      now < end
        ? `🚀 **Boost: ${turns}**, ending ${timestamp(end)}.`
        : `🚀 Next boost (${turns}) ${timestamp(nextStart)}.`,
    );
  }
  if (season.endsAt !== null) lines.push(`⏳ The season ends ${timestamp(season.endsAt)}.`);
  return lines;
}

async function pinnedMessage(app: App, view: SeasonView): Promise<Message> {
  const { season, state, names } = view;
  const buttons = SHORTCUTS.map(
    (name): Button => ({
      id: `${SHORTCUT_CONTROL}:${name}`,
      label: capitalize(name),
      style: name === "join" ? "success" : name === "play" ? "primary" : undefined,
    }),
  );
  const lines = [
    `## ${escapeText(season.name)}`,
    state.over
      ? `🏆 ${describeResult(state, names)}`
      : `Live board · ${count(state.remix, "remix")} · ${count(livingPlayers(state).length, "player")}`,
    ...clockLines(view),
    ...topLines(state, names, 3),
  ];
  const picture = await app.easel.add(() => drawBoard(app, season, view.seq, view.now));
  return {
    text: lines.join("\n"),
    files: [picture],
    rows: state.over ? [] : [buttons.slice(0, 4), buttons.slice(4)],
  };
}

/** Brings a season's pinned board up to date. The latest state wins, so changes in quick succession are merged. */
export async function updatePinnedBoard(app: App, seasonId: number): Promise<Next> {
  const season = findSeason(app.db, seasonId);
  if (!season?.pinLag || !isServed(app.db, season.guildId)) return "done";
  const { guildId, boardChannelId: channelId } = season;
  if (obstacle(app.channels, guildId, channelId)) return BLOCKED_POLL;

  const message = await pinnedMessage(app, viewSeason(app, season));
  try {
    await show(app, season, message);
  } catch (err) {
    if (!(err instanceof RejectedPost)) throw err;
    app.log.error({ err, seasonId }, "the pinned board was rejected");
  }
  addPinLag(app.db, seasonId, -season.pinLag);
  return app.channels.editGap;
}

async function show(app: App, season: Season, message: Message): Promise<void> {
  const { channels } = app;
  const { guildId, boardChannelId: channelId } = season;
  const running = season.endedAt === null;
  let messageId = season.pinChannelId === channelId ? season.pinMessageId : null;
  const edited = messageId ? await channels.edit(channelId, messageId, message) : "gone";
  if (edited === "gone" || !messageId) {
    if (!running) return;
    if (season.pinChannelId !== channelId) await removePinnedBoard(app, season);
    // The same nonce after a crash finds the board that was just posted, instead of posting a second.
    const origin = `${season.id} ${season.startedAt} ${channelId} ${season.pinMessageId}`;
    messageId = await channels.send(
      channelId,
      message,
      createHash("sha256").update(origin).digest("hex").slice(0, 24),
    );
    updateSeason(app.db, season.id, { pinChannelId: channelId, pinMessageId: messageId });
  }
  const pinned = edited !== "gone" && edited.pinned;
  if (pinned !== running && isAllowed(channels, guildId, channelId, "Pin Messages")) {
    await channels.setPinned(channelId, messageId, running);
  }
}

/** Its channel may be gone or closed to the bot, which is no reason to stop. */
export async function removePinnedBoard(app: App, { pinChannelId, pinMessageId }: Season): Promise<void> {
  if (!pinChannelId || !pinMessageId) return;
  await app.channels
    .remove(pinChannelId, pinMessageId)
    .catch((err: unknown) => app.log.warn({ err }, "could not remove an old pinned board"));
}
