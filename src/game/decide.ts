import { nextGrowth, sealedBlocks } from "./board.ts";
import { beginDraft, emit, type Outcome } from "./draft.ts";
import type { Action } from "./entry.ts";
import { moderate } from "./moderate.ts";
import { type Blocked, playMoves } from "./move.ts";
import { waitOf } from "./pace.ts";
import { isRefusal, type Refusal } from "./refusal.ts";
import { isLastRoundOver, roundStart } from "./rounds.ts";
import { findLiving, findPlayer, livingPlayers, type State } from "./state.ts";
import { noteEliminations } from "./strike.ts";
import { checkTruce } from "./truce.ts";
import { HOUR, type PlayerId } from "./vocabulary.ts";

export type Refused = { refusal: Refusal } | Blocked;

/** Judges one entry at the time `now`: its events and the next state, or why not. */
export function decide(state: State, action: Action, now: number): Outcome | Refused {
  if (state.over) return { refusal: { code: "season-over" } };
  const outcome = act(state, action, now);
  if ("refusal" in outcome) return outcome;
  const ends = !outcome.state.over && (isConquered(outcome.state) || isLastRoundOver(outcome.state));
  return ends ? emit(outcome, { type: "ended" }) : outcome;
}

function act(state: State, action: Action, now: number): Outcome | Refused {
  const start: Outcome = { state, events: [] };
  if (action.type === "join") return join(start, action.player, action.block, now);
  if (action.type === "remix" || action.type === "forfeit") {
    const player = findLiving(state, action.player);
    if (!player) return { refusal: { code: "not-playing", player: action.player } };
    if (action.type === "forfeit") return emit(start, { type: "left", player: player.id, kicked: false });
    const wait = waitOf(state, player, now);
    if (wait) return { refusal: wait };
    const begun = emit(start, ...roundStart(state));
    const { draft, blocked } = playMoves(beginDraft(begun.state, player, now), action.moves);
    const events = [...begun.events, ...draft.events];
    return blocked ?? publish({ state: draft.state, events }, player.id, now, false);
  }
  if (action.type === "truce") {
    const refusal = checkTruce(state, action.player, action.partner, now);
    return refusal
      ? { refusal }
      : emit(start, { ...action, until: now + state.settings["truce.hours"] * HOUR });
  }
  const events = moderate(state, action);
  if (isRefusal(events)) return { refusal: events };
  const outcome = emit(start, ...events);
  return action.type === "tile" ? noteEliminations(outcome, state, null) : outcome;
}

/** Whether this person may join, on whichever block. */
export function checkJoiner(state: State, id: PlayerId): Refusal | undefined {
  const player = findPlayer(state, id);
  const welcome = !player || (state.settings.rejoin && player.size === 0 && !player.left);
  return welcome ? undefined : { code: "already-joined", player: id };
}

function join(start: Outcome, player: PlayerId, block: number, now: number): Outcome | Refused {
  const { board, settings } = start.state;
  const refusal = checkJoiner(start.state, player);
  if (refusal) return { refusal };
  if (!board.blocks[block - 1]) return { refusal: { code: "off-board", block } };
  const sealed = sealedBlocks(board);
  if (!sealed.includes(block)) return { refusal: { code: "block-taken", block } };

  const points = settings.startPoints;
  const joined = emit(start, { type: "joined", player, block, ...(points > 0 && { points }) });
  const growth = settings.expand && sealed.length === 1 ? nextGrowth(board) : undefined;
  return publish(growth ? emit(joined, { type: "grew", growth }) : joined, player, now, true);
}

function publish(remix: Outcome, player: PlayerId, at: number, join: boolean): Outcome {
  let outcome = emit(remix, { type: "published", player, at, join });
  const { remix: number, settings, board } = outcome.state;
  if (number === settings.openAt) outcome = emit(outcome, { type: "opened", blocks: sealedBlocks(board) });
  return settings.endAt > 0 && number >= settings.endAt ? emit(outcome, { type: "ended" }) : outcome;
}

function isConquered(state: State): boolean {
  return (
    state.players.length >= 2 && livingPlayers(state).length <= 1 && sealedBlocks(state.board).length === 0
  );
}
