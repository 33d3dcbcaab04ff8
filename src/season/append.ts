import { decide, type Refused } from "../game/decide.ts";
import type { Outcome } from "../game/draft.ts";
import type { Action, Entry } from "../game/entry.ts";
import { eventsOf } from "../game/event.ts";
import { dueCalm } from "../game/quick.ts";
import { draftOf } from "../store/drafts.ts";
import { insertRows, type Link, logRow } from "../store/log.ts";
import { updateMember } from "../store/members.ts";
import { deleteReminder } from "../store/reminders.ts";
import { noteUnarchived } from "../store/unarchived.ts";
import { ARCHIVE_DUE, noteChange } from "./changes.ts";
import { finish } from "./ending.ts";
import type { Author } from "./entry-posts.ts";
import { postEntry } from "./entry-posts.ts";
import { shareGrant } from "./gathering/grant.ts";
import { reportNews } from "./news.ts";
import {
  giveLook,
  grant,
  grantComputers,
  isComputer,
  needsReminder,
  renamePlayer,
  storeDraft,
} from "./players.ts";
import { finishGame } from "./quick/finish.ts";
import { notePresent } from "./quick/games.ts";
import type { Person, Tx } from "./view.ts";
import { rememberState, type SeasonView, viewSeason } from "./view.ts";

/** Writes one entry to the log and nothing else. */
export function writeEntryRow(
  tx: Tx,
  view: SeasonView,
  { entry, parent, outcome, moderator }: { entry: Entry; parent: Link; outcome: Outcome; moderator?: Person },
): SeasonView {
  const seq = view.seq + 1;
  const row = logRow(seq, parent, view.now, entry, outcome);
  insertRows(tx.db, view.season.id, [{ ...row, entry: { ...row.entry, moderatorId: moderator?.id } }]);
  rememberState(tx, view.season.id, seq, outcome.state);
  const head = row.entry.inForce ? { seq, depth: row.entry.depth } : parent;
  return { ...view, seq, head, state: outcome.state };
}

/** Logs an entry that the rules can't refuse, with no post or news. */
export function writeQuietly(tx: Tx, view: SeasonView, entry: Action, moderator?: Person): SeasonView {
  const outcome = decide(view.state, entry, view.now);
  if ("refusal" in outcome) throw new Error(`a ${entry.type} entry was refused: ${outcome.refusal.code}`);
  return writeEntryRow(tx, view, { entry, parent: view.head, outcome, moderator });
}

/** Judges an entry and, if it stands, logs it with all that follows from it. */
export function append(tx: Tx, view: SeasonView, entry: Action, author: Author): SeasonView | Refused {
  const outcome = decide(view.state, entry, view.now);
  return "refusal" in outcome ? outcome : logEntry(tx, view, { entry, outcome }, author);
}

/** For an entry that was judged on this view's state. */
export function logEntry(
  tx: Tx,
  view: SeasonView,
  { entry, outcome }: { entry: Action; outcome: Outcome },
  author: Author,
): SeasonView {
  const { state, events } = outcome;
  const { moderator, playerName } = author;

  if (entry.type === "join") giveLook(tx, view, entry.player, playerName);
  const renamed =
    entry.type === "join" ||
    (playerName && "player" in entry && renamePlayer(tx, view, entry.player, playerName));
  const named = renamed ? { ...viewSeason(tx, view.season), now: view.now } : view;
  const after = writeEntryRow(tx, named, { entry, parent: view.head, outcome, moderator });

  if (!author.unposted) postEntry(tx, after, entry, events, author);
  if (view.season.kind === "season" && (entry.type === "join" || entry.type === "remix")) {
    noteUnarchived(tx.db, view.season.id, after.seq);
    tx.commits.emit(ARCHIVE_DUE, view.season.guildId);
  }
  if (state.over || entry.type !== "remix") shareGrant(tx, after);
  if ((entry.type === "join" || entry.type === "remix") && !moderator)
    settlePlayer(tx, after, entry.player, playerName !== undefined);
  for (const { player } of [...eventsOf(events, "eliminated"), ...eventsOf(events, "left")]) {
    const wasQueued = draftOf(tx.db, view.season.id, player).queued !== null;
    storeDraft(tx, view, player, [], {
      dropped: wasQueued ? { code: "out" } : null,
    });
  }
  reportNews(tx, after, view.state, events);
  noteChange(tx, view.season.id);
  if (view.season.kind !== "season")
    return state.over ? finishGame(tx, after, entry) : withDueCalm(tx, after);
  return state.over ? finish(tx, after) : after;
}

/** A game's calm is written with the entry that brings its round, so that no remix can come between. */
export function withDueCalm(tx: Tx, view: SeasonView): SeasonView {
  const entry = dueCalm(view.state);
  return entry ? writeQuietly(tx, view, entry) : view;
}

/** A queued remix goes out with its player `present` or not, and only the first counts as a visit. */
function settlePlayer(tx: Tx, view: SeasonView, player: string, present: boolean): void {
  if (isComputer(player)) {
    grant(tx, view, [player], -1);
    return;
  }
  if (present) notePresent(tx.db, view.season, player);
  storeDraft(tx, view, player, []);
  updateMember(tx.db, view.season.id, player, {
    reminderDue: needsReminder(tx, view, player),
    seenSeq: present ? view.seq : undefined,
    awaySince: view.now - view.season.pausedFor,
  });
  deleteReminder(tx.db, view.season.id, player);
  grantComputers(tx, view, true);
}
