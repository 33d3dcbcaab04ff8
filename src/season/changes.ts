import type { Storage, Topic, Transaction } from "../runtime/transaction.ts";
import { addPinLag, markChanged, markDue } from "../store/seasons.ts";

// What a commit can change, for whoever listens. Each key is a season's id, unless it says otherwise.

/** Its log, its clock, its channels or its players' looks; also when it is deleted. */
export const SEASON_CHANGED: Topic<number> = { name: "season changed" };
export const DRAFT_CHANGED: Topic<{ seasonId: number; playerId: string }> = { name: "draft changed" };
export const WORK_DUE: Topic<number> = { name: "work due" };
export const PIN_STALE: Topic<number> = { name: "pin stale" };
/** By server. */
export const ROLE_DUE: Topic<string> = { name: "role due" };
/** By server, so that one with thousands to draw holds up no other. */
export const ARCHIVE_DUE: Topic<string> = { name: "archive due" };
/** By channel. */
export const POST_WAITING: Topic<string> = { name: "post waiting" };
/** By channel: a slow post, or a change to an earlier one. */
export const ASIDE_WAITING: Topic<string> = { name: "aside waiting" };

/** Has the schedule look at a season again, after a restart if need be. */
export function reschedule({ db, commits, now }: Storage, seasonId: number): void {
  markDue(db, seasonId, now());
  commits.emit(WORK_DUE, seasonId);
}

export function refreshPin({ db, commits }: Storage, seasonId: number): void {
  addPinLag(db, seasonId, 1);
  commits.emit(PIN_STALE, seasonId);
}

export function noteChange({ db, commits, now }: Transaction, seasonId: number): void {
  markChanged(db, seasonId, now());
  for (const topic of [WORK_DUE, PIN_STALE, SEASON_CHANGED]) commits.emit(topic, seasonId);
}

export function wakeChannel({ commits }: Storage, channelId: string): void {
  for (const topic of [POST_WAITING, ASIDE_WAITING]) commits.emit(topic, channelId);
}
