import { findLiving } from "../game/state.ts";
import { DAY } from "../game/vocabulary.ts";
import type { Transaction } from "../runtime/transaction.ts";
import type { WaitingPost } from "../store/outbox.ts";
import {
  noteStandingReminders,
  remindersSince,
  saveReminder,
  standingReminders,
} from "../store/reminders.ts";
import { WAY_IN } from "../text/notices/buttons.ts";
import type { Notice } from "../text/notices/index.ts";
import { amend, post } from "./posts.ts";
import type { SeasonView, Tx } from "./view.ts";

const REMINDER_LIFE = DAY;
const MOST_LINES = 6;

/**
 * Pings these players in one post, which replaces the last reminder. That one's lines are repeated with no ping until
 * their players remix, so that whoever follows an earlier ping still finds what it said.
 */
export function remind(
  tx: Tx,
  { season, state, now }: SeasonView,
  fresh: readonly (Notice & { player: string })[],
): void {
  if (fresh.length === 0) return;
  const pings = fresh.map(({ player }) => player);
  const repeated = remindersSince(tx.db, season.id, now - REMINDER_LIFE)
    .filter(({ userId }) => !pings.includes(userId) && findLiving(state, userId))
    .slice(0, Math.max(0, MOST_LINES - fresh.length));
  for (const notice of fresh)
    saveReminder(tx.db, { seasonId: season.id, userId: notice.player, at: now, notice });
  const notices = [...fresh, ...repeated.map(({ notice }) => notice)];
  post(tx, season, "board", {
    notices,
    pings,
    buttons: WAY_IN,
    staleAt: Math.min(now + REMINDER_LIFE, season.endsAt ?? Infinity),
    reminder: true,
  });
}

/** For a reminder that has arrived. The later parts of a long one stand beside its first. */
export function replaceReminder(
  tx: Transaction,
  { guildId, channelId, linesSent }: WaitingPost,
  arrived: string,
): void {
  const standing = standingReminders(tx.db, channelId);
  noteStandingReminders(tx.db, channelId, linesSent > 0 ? [...standing, arrived] : [arrived]);
  if (linesSent > 0) return;
  for (const messageId of standing) amend(tx, guildId, null, channelId, { action: "remove", messageId });
}
