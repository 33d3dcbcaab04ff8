import { shorten } from "../language/strings.ts";
import type { Storage } from "../runtime/transaction.ts";
import { queuedDrafts } from "../store/drafts.ts";
import { retractHeadlines } from "../store/headlines.ts";
import { cancelEntries, newestInForce, type StoredEntry } from "../store/log.ts";
import { cancelPosts } from "../store/outbox.ts";
import { retractTotals } from "../store/tallies.ts";
import { describeModeration } from "../text/events.ts";
import { capitalize, count, list } from "../text/format.ts";
import type { Names } from "../text/names.ts";
import { credit, describeReason } from "../text/posts.ts";
import { PLAY_AND_BOARD } from "../text/shortcuts.ts";
import { writeEntryRow } from "./append.ts";
import { noteChange } from "./changes.ts";
import { reopen } from "./ending.ts";
import { seasonAt } from "./find.ts";
import { grantComputers, storeDraft } from "./players.ts";
import { isDiscordUser, markUndone, post } from "./posts.ts";
import type { Denied } from "./refusal.ts";
import type { Person, Tx } from "./view.ts";
import { type SeasonView, stateAfter } from "./view.ts";

/** As many as one message can list. */
export const MAX_UNDO = 25;
const LIST_LENGTH = 1500;

/** The entries that an undo of `wanted` would cancel, newest first. */
export function undoable({ db }: Storage, { season }: SeasonView, wanted: number): StoredEntry[] | Denied {
  const entries = newestInForce(db, season.id, wanted).filter(({ seq }) => seq > season.startingSeq);
  return entries.length === wanted
    ? entries
    : { denied: { code: "starting-rules", undoable: entries.length } };
}

/** A line each, short enough that all fit one message. A remix's moves are as `/season edit` takes them. */
export function listEntries(entries: readonly StoredEntry[], names: Names): string[] {
  const room = Math.floor(LIST_LENGTH / entries.length);
  return entries.map(({ remixer, remix, line, events }) => {
    if (remixer === null) return `• ${capitalize(describeModeration(events, names))}`;
    const start = `• #${remix} · **${names(remixer)}**: `;
    return `${start}\`${shorten(line.slice(remixer.length + 2), Math.max(12, room - start.length))}\``;
  });
}

/** Cancels the newest entries, if the last is still `lastSeq`, and says what else that changed. */
export function undoEntries(
  tx: Tx,
  start: SeasonView,
  { wanted, lastSeq, reason }: { wanted: number; lastSeq: number; reason?: string },
  moderator: Person,
): string[] | Denied {
  const { db } = tx;
  const { season } = start;
  if (start.seq !== lastSeq || seasonAt(tx, season)?.id !== season.id)
    return { denied: { code: "moved-on" } };
  const entries = undoable(tx, start, wanted);
  if ("denied" in entries) return entries;
  const seqs = entries.map(({ seq }) => seq);
  const view = entries.reduce((before, { parent, depth }) => {
    const outcome = { state: stateAfter(tx, season.id, parent), events: [] };
    const restored = { seq: parent, depth: depth - 1 };
    return writeEntryRow(tx, before, { entry: { type: "undo" }, parent: restored, outcome, moderator });
  }, start);

  cancelEntries(db, season.id, seqs);
  cancelPosts(db, season.id, seqs);
  markUndone(tx, season, entries);
  retractHeadlines(db, season.id, seqs);
  retractTotals(db, season.id, Math.min(...seqs));
  grantComputers(tx, view, false);

  const notes = [`The board is back at remix #${view.state.remix}.`];
  const queued = queuedDrafts(db, season.id);
  for (const { playerId, moves } of queued) storeDraft(tx, view, playerId, moves);
  if (queued.length > 0) notes.push("Queued remixes are drafts again: `/play` shows yours.");
  if (season.endedAt !== null) {
    notes.push("The season is paused until `/season resume`.");
    if (!reopen(tx, view))
      notes.push("Its end date had passed, so it has none now: `/season deadline` sets one.");
  }

  const pings = [...new Set(entries.flatMap(({ remixer }) => remixer ?? []))].filter(isDiscordUser);
  const told = pings.map((id) => {
    const own = entries.filter(({ remixer }) => remixer === id).map(({ remix }) => `#${remix}`);
    return `🔔 <@${id}>, your ${own.length === 1 ? `remix ${own} is` : `remixes ${list(own.reverse())} are`} cancelled, and cost you nothing.`;
  });
  post(tx, season, "board", {
    lines: [
      `${credit(moderator)} undid ${count(wanted, "entry")}.${describeReason(reason)}`,
      ...listEntries(entries, view.names),
      notes.join(" "),
      ...told,
    ],
    pings,
    picture: { kind: "board", seq: view.head.seq },
    buttons: PLAY_AND_BOARD,
  });
  noteChange(tx, season.id);
  return notes;
}
