import { holdings } from "../game/board.ts";
import { POWERUPS } from "../game/powerups/index.ts";
import { livingPlayers } from "../game/state.ts";
import { DAY } from "../game/vocabulary.ts";
import { isCalmLine, noteCalmLine } from "../season/calm.ts";
import { keepHeadline } from "../season/news.ts";
import { mayPing } from "../season/pings.ts";
import { post } from "../season/posts.ts";
import { writeRules } from "../season/rules.ts";
import { playedSince, playingTime } from "../season/timing.ts";
import type { SeasonView, Tx } from "../season/view.ts";
import { findEntry } from "../store/log.ts";
import { rulesInForce } from "../store/moderation.ts";
import { WAY_IN } from "../text/notices/buttons.ts";
import type { CalendarNotice } from "../text/notices/calendar.ts";
import type { Notice } from "../text/notices/index.ts";
import { type DueTask, once } from "./task.ts";

/** Turns the calm on when it is due and off when it no longer is, but never against a moderator's own line. */
export function calmTasks(tx: Tx, view: SeasonView): DueTask[] {
  const { season, state, calmAt, now } = view;
  const isDue = calmAt !== undefined && now >= calmAt;
  if (state.settings.calm)
    return !isDue && isScheduled(tx, view) ? [{ at: now, run: () => lift(tx, view) }] : [];
  if (calmAt === undefined || season.endsAt === null) return [];
  const { endsAt } = season;
  const start = { at: calmAt, run: () => begin(tx, view, endsAt) };
  if (isDue) return wasLiftedByHand(tx, view, calmAt) ? [] : [start];
  // A short season must not open with the warning.
  const notice = Math.min(DAY, (playingTime(view).played + calmAt - now) / 2);
  // A pause moves the calm, but brings no second warning.
  const key = `calm warning ${calmAt - season.pausedFor}`;
  return [start, ...once(tx, view, key, Math.floor(calmAt - notice), () => warn(tx, view, calmAt))];
}

function lastCalmLine({ db }: Tx, { season }: SeasonView): number | undefined {
  return rulesInForce(db, season.id).findLast(({ name }) => name === "calm")?.seq;
}

/** Whether the line that holds now is the schedule's own. */
function isScheduled(tx: Tx, view: SeasonView): boolean {
  return isCalmLine(tx.db, view.season.id, lastCalmLine(tx, view) ?? 0);
}

/** Only a line that was written while this calm was due stands against it. */
function wasLiftedByHand(tx: Tx, view: SeasonView, calmAt: number): boolean {
  const seq = lastCalmLine(tx, view);
  const line = seq === undefined ? undefined : findEntry(tx.db, view.season.id, seq);
  return Boolean(line?.moderatorId) && playedSince(view, line?.at ?? 0) <= view.now - calmAt;
}

function begin(tx: Tx, view: SeasonView, endsAt: number): void {
  const followsUndo = view.seq !== view.head.seq;
  const notice = { code: "calendar.calm", endsAt } as const;
  turn(tx, view, true, notice, followsUndo ? { code: "calendar.calmAgain" } : notice);
}

function lift(tx: Tx, view: SeasonView): void {
  turn(tx, view, false, { code: "calendar.calmLifted" });
}

function turn(tx: Tx, view: SeasonView, value: boolean, headline: CalendarNotice, told = headline): void {
  const after = writeRules(tx, view, [{ name: "calm", value }]);
  const { season, seq, now } = after;
  noteCalmLine(tx.db, season.id, seq, now);
  keepHeadline(tx, after, headline, { seq });
  post(tx, season, "board", { notices: [told], seq, buttons: WAY_IN, staleAt: season.endsAt ?? undefined });
}

/** It pings those who have a powerup to lose. */
function warn(tx: Tx, view: SeasonView, at: number): void {
  const { season, state } = view;
  const warning = { code: "calendar.calmSoon", at } as const;
  const pings = livingPlayers(state)
    .map(({ id }) => id)
    .filter((id) => mayPing(tx.db, season.guildId, id))
    .filter((id) => POWERUPS.some((kind) => holdings(state.board, id, kind).length > 0));
  const notices: Notice[] = [warning, { code: "season.mentions", players: pings }];
  keepHeadline(tx, view, warning, {});
  post(tx, season, "board", { notices, pings, buttons: WAY_IN, staleAt: at });
}
