// What a player's own week says about how they play.
import type { Swap, Tip, Week } from "../game/advice.ts";
import { tileAt } from "../game/board.ts";
import { type Cell, cellKey, distinct } from "../game/cell.ts";
import { checkIntent, checkUnlocked } from "../game/check.ts";
import { beginDraft } from "../game/draft.ts";
import { type Event, eventsOf } from "../game/event.ts";
import { POWERUP_RULES, POWERUPS, type Powerup } from "../game/powerups/index.ts";
import { findLiving, type Player, type State } from "../game/state.ts";
import { DAY, MINUTE, type PlayerId } from "../game/vocabulary.ts";
import type { StoredEntry } from "../store/log.ts";
import { remixesBy, remixesInvolvingSince } from "../store/player-entries.ts";
import type { Seasons, SeasonView } from "./view.ts";

const WEEK = 7 * DAY;
/** Every tap of the panel reads this many remixes at most. */
const SWAP_REMIXES = 40;
/** Less than this says nothing of a habit. */
const HABIT = { remixes: 4, swaps: 2, losses: 6, missed: 4 };
/** A daily pace earns 21 remixes a week. At a faster one, nobody is expected to play them all. */
const MOST_EARNED = 42;

/** The tiles that a player took from a rival this week and lost again, the most often first. */
export function swapsOf({ db }: Seasons, { season, state, now }: SeasonView, id: PlayerId): Swap[] {
  const remixes = remixesBy(db, season.id, id, 0, SWAP_REMIXES).filter(({ at }) => at >= now - WEEK);
  return findSwaps(
    state,
    id,
    remixes.toReversed().flatMap(({ events }) => events),
  );
}

/** `events` are those of the player's own remixes, oldest first. */
export function findSwaps({ board }: State, id: PlayerId, events: readonly Event[]): Swap[] {
  const swaps = new Map<number, Swap>();
  const note = (cell: Cell, rival: PlayerId | null | undefined): void => {
    const times = (swaps.get(cellKey(cell))?.times ?? 0) + 1;
    if (rival && rival !== id) swaps.set(cellKey(cell), { cell, rival, times });
  };
  const taken = new Map<number, Cell>();
  for (const { cell, from } of eventsOf(events, "taken")) {
    if (taken.has(cellKey(cell))) note(cell, from);
    taken.set(cellKey(cell), cell);
  }
  for (const cell of taken.values()) note(cell, tileAt(board, cell)?.owner);
  return [...swaps.values()].sort((a, b) => b.times - a.times);
}

export function weekOf({ db }: Seasons, view: SeasonView, id: PlayerId): Week {
  const { season, state, now } = view;
  const remixes = remixesInvolvingSince(db, season.id, id, now - WEEK);
  const taken = remixes.flatMap(({ events }) => eventsOf(events, "taken"));
  const took = distinct(taken.filter(({ player }) => player === id).map(({ cell }) => cell));
  const lost = taken.filter(({ from }) => from === id).length;
  const own = remixes.filter(({ remixer, type }) => remixer === id && type === "remix");
  const player = findLiving(state, id);
  return {
    took: took.length,
    kept: took.filter((cell) => tileAt(state.board, cell)?.owner === id).length,
    tip: player && own.length >= HABIT.remixes ? findTip(view, player, own, lost) : undefined,
  };
}

/** The habit that costs most, of those that the player can change today. */
function findTip(
  view: SeasonView,
  player: Player,
  own: readonly StoredEntry[],
  lost: number,
): Tip | undefined {
  const { state, now } = view;
  const { cooldown, bank } = state.settings;
  const since = own[0]?.at ?? now;
  const earned = cooldown > 0 ? Math.floor((now - since) / (cooldown * MINUTE)) : 0;
  if (earned <= MOST_EARNED && earned - own.length >= HABIT.missed)
    return { type: "missed", played: own.length, earned, bank };

  const events = own.flatMap((entry) => entry.events);
  const mayDefend = !checkUnlocked(state, "defense");
  const swap = findSwaps(state, player.id, events).find(({ cell }) => !tileAt(state.board, cell)?.defense);
  if (mayDefend && swap && swap.times >= HABIT.swaps) return { type: "swap", ...swap };
  const defended = eventsOf(events, "fortified").length > 0;
  if (mayDefend && !defended && lost >= HABIT.losses) return { type: "bare", lost };

  const draft = beginDraft(state, player, now);
  const did = (verb: "buy" | "use"): boolean =>
    eventsOf(events, "moved").some(({ move }) => move.verb === verb);
  const may = (verb: "buy" | "use"): Powerup | undefined =>
    POWERUPS.findLast((kind) => takesSeveral(kind) && !checkIntent(draft, { verb, kind }));
  const kind = may("use");
  if (kind && !did("use")) return { type: "unfired", kind };
  return may("buy") && !did("buy") && !defended ? { type: "unspent", points: player.points } : undefined;
}

function takesSeveral(kind: Powerup): boolean {
  return ["zone", "shape", "ray"].includes(POWERUP_RULES[kind].aim.type);
}
