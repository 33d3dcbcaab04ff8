import { decide } from "../game/decide.ts";
import type { Draft, Outcome } from "../game/draft.ts";
import { beginDraft, turnsLeft } from "../game/draft.ts";
import type { DraftAction, DraftNote } from "../game/draft-action.ts";
import type { Action, Move } from "../game/entry.ts";
import type { Event } from "../game/event.ts";
import { playMoves } from "../game/move.ts";
import { waitOf } from "../game/pace.ts";
import { phaseOf } from "../game/phase.ts";
import type { Wait } from "../game/refusal.ts";
import { workingMoves } from "../game/salvage.ts";
import type { LaidDraft } from "../game/spread.ts";
import { layDraft, spreadMoves } from "../game/spread.ts";
import type { Player } from "../game/state.ts";
import { findLiving } from "../game/state.ts";
import type { Storage } from "../runtime/transaction.ts";
import type { SavedDraft } from "../store/drafts.ts";
import { draftOf } from "../store/drafts.ts";
import { preferencesOf } from "../store/members.ts";
import { logEntry } from "./append.ts";
import { reschedule } from "./changes.ts";
import { checkNotOver } from "./find.ts";
import { storeDraft } from "./players.ts";
import { notePresent } from "./quick/games.ts";
import type { Failure } from "./refusal.ts";
import type { SeasonView, Tx } from "./view.ts";

/** A player's draft, laid on the board as it is now: the saved moves, up to the first that it no longer allows. */
export interface OpenDraft extends LaidDraft {
  view: SeasonView;
  player: Player;
  saved: SavedDraft;
  /** What the player waits for, if they may not publish now. */
  wait: Wait | { code: "paused" } | undefined;
}

export interface Published {
  published: SeasonView;
  /** Of all the remixes that went out. */
  events: readonly Event[];
  count: number;
  /** How many more had to wait, and are queued. */
  queued: number;
}

export type DraftChange = { open: OpenDraft; notes: DraftNote[] } | Published;

/** With a revision, it is refused if the draft has changed since: that is how a double tap counts once. */
export function openDraft(
  app: Storage,
  view: SeasonView,
  playerId: string,
  revision?: number,
): OpenDraft | Failure {
  const over = checkNotOver(view);
  if (over) return over;
  const player = findLiving(view.state, playerId);
  if (!player) return { refusal: { code: "not-playing", player: playerId } };
  const saved = draftOf(app.db, view.season.id, playerId);
  if (revision !== undefined && revision !== saved.revision) return { refusal: { code: "stale-draft" } };
  return layOut(view, player, saved);
}

function layOut(view: SeasonView, player: Player, saved: SavedDraft): OpenDraft {
  const { season, state, now } = view;
  const wait = phaseOf(season) === "paused" ? ({ code: "paused" } as const) : waitOf(state, player, now);
  return { view, player, saved, wait, ...layDraft(state, player, now, saved, wait !== undefined) };
}

/** Everything that a player does to their draft, in any front end. `name` is their present name. */
export function changeDraft(
  tx: Tx,
  open: OpenDraft,
  action: DraftAction,
  name: string,
): DraftChange | Failure {
  const { moves } = open.saved;
  const passes = action.type === "pass" || action.type === "queue-pass";
  if (passes && moves.length > 0) return { refusal: { code: "draft-has-moves" } };
  const needsMoves = action.type === "publish" || action.type === "queue";
  if (needsMoves && moves.length === 0) return { refusal: { code: "empty-draft" } };
  switch (action.type) {
    case "move":
      return addMove(tx, open, action.move, name);
    case "undo":
      return save(tx, open, open.blocked ? stillWorking(open, moves) : moves.slice(0, -1));
    case "discard":
      return save(tx, open, [], { code: "discarded" });
    case "publish":
    case "pass":
      return publishDraft(tx, open, name);
    case "queue":
    case "queue-pass":
      return queueDraft(tx, open, name);
    case "unqueue":
      return save(tx, open, moves);
  }
}

function stillWorking(
  { view, player, saved }: OpenDraft,
  moves: readonly Move[],
  most = saved.remixes,
): Move[] {
  return workingMoves(beginDraft(view.state, player, view.now), moves, most);
}

function save(
  tx: Tx,
  open: OpenDraft,
  moves: readonly Move[],
  note?: DraftNote,
  remixes = open.saved.remixes,
): DraftChange {
  const { view, player, saved } = open;
  const queue = note?.code === "queued";
  // No more remixes than the moves fill now, so that the end of a boost can't spend another unasked.
  const filled = spreadMoves(beginDraft(view.state, player, view.now), moves, remixes).remixes.length;
  notePresent(tx.db, view.season, player.id);
  storeDraft(tx, view, player.id, moves, { queue, remixes: filled });
  const unqueued: DraftNote[] = saved.queued === null || queue ? [] : [{ code: "unqueued" }];
  return {
    open: layOut(view, player, draftOf(tx.db, view.season.id, player.id)),
    notes: [...(note ? [note] : []), ...unqueued],
  };
}

/** For someone who doesn't confirm, a remix's last turn publishes. */
function addMove(tx: Tx, open: OpenDraft, move: Move, name: string): DraftChange | Failure {
  const { draft, blocked } = playMoves(open.draft, [move]);
  if (blocked) return blocked;
  const before = open.remixes.flatMap((remix) => remix.moves);
  const moves = [...before, move];
  const remixes = open.remixes.length + (open.remixes.includes(open.draft) ? 0 : 1);
  if (open.blocked) {
    // The new move goes where the player saw it: before those that follow the spoiled one.
    const most = Math.max(remixes, open.saved.remixes);
    const kept = stillWorking(open, [...moves, ...open.saved.moves.slice(before.length + 1)], most);
    return save(tx, open, kept, { code: "cut-short", blocked: open.blocked }, most);
  }
  const { confirm } = preferencesOf(tx.db, open.view.season.guildId, draft.player);
  return !confirm && turnsLeft(draft) === 0
    ? publishMoves(tx, open, moves, name, remixes)
    : save(tx, open, moves, undefined, remixes);
}

/** An empty draft is a pass. One that is spoiled loses the moves that no longer work instead. */
function publishDraft(tx: Tx, open: OpenDraft, name: string): DraftChange | Failure {
  if (open.blocked) {
    const kept = stillWorking(open, open.saved.moves);
    return save(tx, open, kept, { code: "trimmed", blocked: open.blocked, kept: kept.length });
  }
  return open.wait ? { open, notes: [{ code: "must-wait" }] } : publishRemixes(tx, open, open.remixes, name);
}

/** Publishes moves in place of the draft. For a player who must wait, the moves become their draft instead. */
export function publishMoves(
  tx: Tx,
  open: OpenDraft,
  moves: readonly Move[],
  name: string,
  most = 1,
): DraftChange | Failure {
  const { view, player } = open;
  if (!open.wait && most === 1) return publishRemixes(tx, open, [{ moves }], name);
  const { remixes, blocked } = spreadMoves(beginDraft(view.state, player, view.now), moves, most);
  if (blocked) return blocked;
  return open.wait
    ? save(tx, open, moves, { code: "saved-instead" }, most)
    : publishRemixes(tx, open, remixes, name);
}

/** Publishes as many as the player may, and queues the rest. */
function publishRemixes(
  tx: Tx,
  { view: start, player: { id: player } }: OpenDraft,
  remixes: readonly Pick<Draft, "moves">[],
  playerName: string,
): Published | Failure {
  const judged: { entry: Action; outcome: Outcome }[] = [];
  for (const { moves } of remixes) {
    const entry: Action = { type: "remix", player, moves: [...moves] };
    const outcome = decide(judged.at(-1)?.outcome.state ?? start.state, entry, start.now);
    if ("refusal" in outcome && judged.length === 0) return outcome;
    if ("refusal" in outcome) break;
    judged.push({ entry, outcome });
  }
  const events = judged.flatMap(({ outcome }) => outcome.events);
  const view = judged.reduce(
    (before, each) =>
      logEntry(tx, before, each, { playerName, toTell: each === judged.at(-1) ? judged.length : 0 }),
    start,
  );
  const rest = view.state.over ? [] : remixes.slice(judged.length);
  if (rest.length > 0)
    storeDraft(
      tx,
      view,
      player,
      rest.flatMap(({ moves }) => moves),
      { queue: true, remixes: rest.length },
    );
  return { published: view, events, count: judged.length, queued: rest.length };
}

function queueDraft(tx: Tx, open: OpenDraft, name: string): DraftChange | Failure {
  // The wait may have ended since the player saw it.
  if (open.blocked || !open.wait) return publishDraft(tx, open, name);
  reschedule(tx, open.view.season.id);
  return save(tx, open, open.saved.moves, { code: "queued" });
}
