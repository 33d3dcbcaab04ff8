import { beginDraft, type Draft, drafter, emit, turnsLeft } from "./draft.ts";
import type { Move } from "./entry.ts";
import { type Blocked, playMoves } from "./move.ts";
import { bankedRemixes } from "./pace.ts";
import type { Refusal } from "./refusal.ts";
import { hasRounds } from "./rounds.ts";
import type { Player, State } from "./state.ts";
import { findLiving } from "./state.ts";
import { isFrozen } from "./targets.ts";

/** Moves laid over one or more remixes in a row. */
export interface Spread {
  /** At least one. The last may have turns left, or no move at all. */
  remixes: [Draft, ...Draft[]];
  /** The first move that fits nowhere. Those after it were not tried. */
  blocked: Blocked | undefined;
}

/** A move that is refused for one of these may be fine in the next remix. */
const FULL: readonly Refusal["code"][] = ["too-many-turns", "once-per-remix", "just-bought"];

/** The same player's next remix, straight after this one, whether or not they may publish it yet. */
export function followingDraft(draft: Draft): Draft | undefined {
  const { state } = emit(draft, { type: "published", player: draft.player, at: draft.now, join: false });
  const { endAt } = state.settings;
  const player = findLiving(state, draft.player);
  return player && !(endAt > 0 && state.remix >= endAt) ? beginDraft(state, player, draft.now) : undefined;
}

/** Fills each remix before the next, so that the same moves still fit when a boost starts or ends meanwhile. */
export function spreadMoves(first: Draft, moves: readonly Move[], most: number): Spread {
  const remixes: Spread["remixes"] = [first];
  for (const move of moves) {
    const last = remixes.at(-1) as Draft;
    const here = playMoves(last, [move]);
    if (!here.blocked) {
      remixes[remixes.length - 1] = here.draft;
      continue;
    }
    const next = remixes.length < most && FULL.includes(here.blocked.refusal.code) && followingDraft(last);
    if (!next) return { remixes, blocked: here.blocked };
    const there = playMoves(next, [move]);
    if (there.blocked) return { remixes, blocked: there.blocked };
    remixes.push(there.draft);
  }
  return { remixes, blocked: undefined };
}

/** As many as one message can list. */
const MOST_REMIXES = 6;

/** A draft that may span the player's whole bank of remixes. */
export interface LaidDraft extends Spread {
  /** Where the next move goes: the last remix or, once that is full, a new one if there is room for it. */
  draft: Draft;
  /** How many remixes it could come to. */
  room: number;
}

/** Someone who `waits` may queue a whole bank. Otherwise there is room for what they could publish at once. */
export function layDraft(
  state: State,
  player: Player,
  now: number,
  saved: { moves: readonly Move[]; remixes: number },
  waits: boolean,
): LaidDraft {
  const { remixes, blocked } = spreadMoves(beginDraft(state, player, now), saved.moves, saved.remixes);
  const last = remixes.at(-1) as Draft;
  const { cooldown, bank, alternate } = state.settings;
  const saves = cooldown > 0 && !hasRounds(state) && !alternate && !isFrozen(drafter(last), now);
  const most = !saves ? 1 : waits ? bank : bankedRemixes(state.settings, player, now);
  const room = Math.max(remixes.length, Math.min(most, MOST_REMIXES));
  const next = turnsLeft(last) <= 0 && remixes.length < room && followingDraft(last);
  return { remixes, blocked, draft: next || last, room };
}
