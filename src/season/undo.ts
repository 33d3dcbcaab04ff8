import { phaseOf } from "../game/phase.ts";
import { queuedDrafts } from "../store/drafts.ts";
import { retractHeadlines } from "../store/headlines.ts";
import { cancelEntries, newestInForce, type StoredEntry } from "../store/log.ts";
import { noteModerator } from "../store/moderation.ts";
import { cancelPosts } from "../store/outbox.ts";
import { findSeason, type Season } from "../store/seasons.ts";
import { retractTotals } from "../store/tallies.ts";
import { WAY_IN } from "../text/notices/buttons.ts";
import { isDiscordUser } from "../text/notices/cast.ts";
import type { Notice } from "../text/notices/index.ts";
import type { Undone } from "../text/posts.ts";
import { writeEntryRow } from "./append.ts";
import { noteChange } from "./changes.ts";
import { reopen } from "./ending.ts";
import { seasonAt } from "./find.ts";
import { shareGrant } from "./gathering/grant.ts";
import { grantComputers, storeDraft } from "./players.ts";
import { markUndone, post } from "./posts.ts";
import type { Failure } from "./refusal.ts";
import { withdrawResults } from "./result-posts.ts";
import type { Person, Seasons, Tx } from "./view.ts";
import { type SeasonView, stateAfter } from "./view.ts";
import { entriesOfFalseEnd, mendClock } from "./wrong-clock.ts";

/** As many as one message can list. */
export const MAX_UNDO = 25;

/** The entries that an undo of `wanted` would cancel, newest first. A false end goes with all that led up to it. */
export function undoable(app: Seasons, view: SeasonView, wanted: number): StoredEntry[] | Failure {
  const { season } = view;
  const count = Math.max(wanted, entriesOfFalseEnd(app, view));
  const entries = newestInForce(app.db, season.id, count).filter(({ seq }) => seq > season.startingSeq);
  return entries.length === count
    ? entries
    : { refusal: { code: "starting-rules", undoable: entries.length } };
}

/** Cancels the newest entries, if the last is still `lastSeq`, and says what else that changed. */
export function undoEntries(
  tx: Tx,
  start: SeasonView,
  { wanted, lastSeq, reason }: { wanted: number; lastSeq: number; reason?: string },
  moderator: Person,
): (Undone & { count: number }) | Failure {
  const { db } = tx;
  const { season } = start;
  if (start.seq !== lastSeq || seasonAt(tx, season)?.id !== season.id)
    return { refusal: { code: "moved-on" } };
  const entries = undoable(tx, start, wanted);
  if ("refusal" in entries) return entries;
  const seqs = entries.map(({ seq }) => seq);
  const view = entries.reduce((before, { parent, depth }) => {
    const outcome = { state: stateAfter(tx, season.id, parent), events: [] };
    const restored = { seq: parent, depth: depth - 1 };
    return writeEntryRow(tx, before, { entry: { type: "undo" }, parent: restored, outcome, moderator });
  }, start);

  cancelEntries(db, season.id, seqs);
  cancelPosts(db, season.id, seqs);
  markUndone(tx, season, entries);
  withdrawResults(tx, season, seqs);
  retractHeadlines(db, season.id, seqs);
  retractTotals(db, season.id, Math.min(...seqs));
  grantComputers(tx, view, false);
  shareGrant(tx, view);

  const queued = queuedDrafts(db, season.id);
  for (const { playerId, moves } of queued) storeDraft(tx, view, playerId, moves);
  const reopened = phaseOf(season) === "over";
  const lostEndDate = reopened && !reopen(tx, view);
  mendClock(tx, findSeason(db, season.id) as Season);
  const undone = { remix: view.state.remix, unqueued: queued.length > 0, reopened, lostEndDate };

  const pings = [...new Set(entries.flatMap(({ remixer }) => remixer ?? []))].filter(isDiscordUser);
  const told = pings.map((player): Notice => {
    const remixes = entries.filter(({ remixer }) => remixer === player).map(({ remix }) => remix);
    return { code: "entry.cancelled", player, remixes: remixes.reverse() };
  });
  const id = noteModerator(db, season.guildId, moderator);
  post(tx, season, "board", {
    notices: [{ code: "entry.undo", seqs, moderator: id, reason, undone }, ...told],
    pings,
    picture: { kind: "board", seq: view.head.seq },
    buttons: WAY_IN,
  });
  noteChange(tx, season.id);
  return { ...undone, count: entries.length };
}
