import { eventsOf } from "../game/event.ts";
import { phaseOf } from "../game/phase.ts";
import type { Db } from "../runtime/database.ts";
import { draftOf, queuedDrafts } from "../store/drafts.ts";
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
import { isCalmLine } from "./calm.ts";
import { noteChange } from "./changes.ts";
import { reopen } from "./ending.ts";
import { seasonAt } from "./find.ts";
import { shareGrant } from "./gathering/grant.ts";
import { grantComputers, isComputer, storeDraft } from "./players.ts";
import { markUndone, post } from "./posts.ts";
import type { Failure } from "./refusal.ts";
import { withdrawResults } from "./result-posts.ts";
import type { Person, Seasons, Tx } from "./view.ts";
import { type SeasonView, stateAfter } from "./view.ts";
import { entriesOfFalseEnd, mendClock } from "./wrong-clock.ts";

/** As many as one message can list. */
export const MAX_UNDO = 25;
/** A long post goes out by lines, so each must fit a message. */
const MENTIONS_A_LINE = 40;

/** The schedule would write the calm's lines again, so they go along without being counted. */
function withCalmLines(db: Db, seasonId: number, wanted: number, count = wanted): number {
  const lines = newestInForce(db, seasonId, count).filter(({ seq }) => isCalmLine(db, seasonId, seq));
  const needed = wanted + lines.length;
  return needed === count ? count : withCalmLines(db, seasonId, wanted, needed);
}

/** The entries that an undo of `wanted` would cancel, newest first. A false end goes with all that led up to it. */
export function undoable(app: Seasons, view: SeasonView, wanted: number): StoredEntry[] | Failure {
  const { season } = view;
  const count = Math.max(withCalmLines(app.db, season.id, wanted), entriesOfFalseEnd(app, view));
  const entries = newestInForce(app.db, season.id, count).filter(
    ({ seq }) => seq > (season.kickOffSeq ?? season.startingSeq),
  );
  if (entries.length === count) return entries;
  const counted = entries.filter(({ seq }) => !isCalmLine(app.db, season.id, seq));
  return { refusal: { code: "starting-rules", undoable: counted.length } };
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

  const queued = queuedDrafts(db, season.id).map(({ playerId }) => playerId);
  const remixers = [...new Set(entries.flatMap(({ remixer }) => remixer ?? []))];
  const remixesOf = (player: string): number[] =>
    entries.flatMap(({ remixer, remix }) => (remixer === player ? remix : [])).reverse();
  const people = [...new Set([...remixers, ...queued])].filter((player) => !isComputer(player));
  for (const player of people) {
    const dropped = {
      code: "undone",
      remixes: remixesOf(player),
      unqueued: queued.includes(player),
    } as const;
    storeDraft(tx, view, player, draftOf(db, season.id, player).moves, { dropped });
  }
  const reopened = phaseOf(season) === "over";
  const lostEndDate = reopened && !reopen(tx, view);
  mendClock(tx, findSeason(db, season.id) as Season);
  const undone = { remix: view.state.remix, unqueued: queued.length > 0, reopened, lostEndDate };

  // They would go on thinking that they are safe from each other.
  const signers = entries
    .flatMap(({ events }) => eventsOf(events, "truce"))
    .flatMap(({ player, partner }) => [player, partner]);
  const pings = [...new Set([...people, ...signers])].filter(isDiscordUser);
  const told = remixers
    .filter(isDiscordUser)
    .map((player): Notice => ({ code: "entry.cancelled", player, remixes: remixesOf(player) }));
  const unqueued = queued.filter(isDiscordUser);
  for (let first = 0; first < unqueued.length; first += MENTIONS_A_LINE)
    told.push({ code: "entry.unqueued", players: unqueued.slice(first, first + MENTIONS_A_LINE) });
  told.push({ code: "season.mentions", players: pings.filter((player) => !people.includes(player)) });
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
