import { type Tile, tileAt, touchesLand } from "./board.ts";
import type { Cell } from "./cell.ts";
import type { Draft } from "./draft.ts";
import type { Event } from "./event.ts";
import type { Verdict } from "./refusal.ts";
import type { Settings } from "./settings.ts";
import type { Player } from "./state.ts";
import { MAX_DEFENSE, type PlayerId } from "./vocabulary.ts";

/** By either sort of freeze. A timed one ends with no event, so only the clock can tell. */
export function isFrozen(player: Player, now: number): boolean {
  return player.frozenThrough !== null || now < (player.frozenUntil ?? now);
}

/** Whether `mercy` keeps `by` off a player's land; without `by`, whether it keeps any larger player off. */
export function isSpared({ mercy }: Settings, { size }: Player, by?: Player): boolean {
  return size > 0 && size <= mercy && (!by || by.size > size);
}

/** The other player of a truce in force. One ends with no event, so only the clock can tell. */
export function partnerOf({ truce }: Player, now: number): PlayerId | undefined {
  return truce && now < truce.until ? truce.partner : undefined;
}

type Protection = "target-frozen" | "target-spared" | "target-truce";
type Protected = ReadonlyMap<PlayerId | null, Protection>;

// Listing moves asks about thousands of tiles of one draft.
const knownProtected = new WeakMap<Draft, Protected>();

/** The players whose land the draft's next move can't hit, and why. */
function protectedFrom(draft: Draft): Protected {
  const known = knownProtected.get(draft);
  if (known) return known;
  const { players, settings } = draft.state;
  const mover = players.find(({ id }) => id === draft.player);
  const found = new Map<PlayerId, Protection>();
  for (const player of players) {
    if (isFrozen(player, draft.now)) found.set(player.id, "target-frozen");
    else if (partnerOf(player, draft.now) === draft.player) found.set(player.id, "target-truce");
    else if (isSpared(settings, player, mover)) found.set(player.id, "target-spared");
  }
  knownProtected.set(draft, found);
  return found;
}

/** Tells whether a tile is on the board, and neither sealed nor protected. */
export function exposureFor(draft: Draft): (tile: Tile | undefined) => boolean {
  const safe = protectedFrom(draft);
  return (tile) => tile !== undefined && !tile.sealed && (safe.size === 0 || !safe.has(tile.owner));
}

/** Each is a target, but only one need touch the player's land. */
export function checkTargets(draft: Draft, cells: readonly Cell[]): Verdict {
  for (const cell of cells) {
    const tile = tileAt(draft.state.board, cell);
    if (!tile) return { code: "off-board", cell };
    const { owner, sealed } = tile;
    if (sealed) return { code: "sealed", cell };
    if (owner === draft.player) return { code: "own-tile", cell };
    const code = protectedFrom(draft).get(owner);
    if (owner && code) return { code, cell, owner };
  }
  return anyTouches(draft, cells) ? undefined : { code: "not-adjacent", cell: cells[0] as Cell };
}

export function anyTouches({ state, player }: Draft, cells: readonly Cell[]): boolean {
  return cells.some((cell) => touchesLand(state.board, cell, player));
}

export function checkOwn({ state, player }: Draft, cell: Cell): Verdict {
  const tile = tileAt(state.board, cell);
  if (!tile) return { code: "off-board", cell };
  return tile.owner === player ? undefined : { code: "not-yours", cell };
}

export function checkDefensible(draft: Draft, cell: Cell): Verdict {
  const full = tileAt(draft.state.board, cell)?.defense === MAX_DEFENSE;
  return checkOwn(draft, cell) ?? (full ? { code: "max-defense", cell } : undefined);
}

export function fortify({ state, player }: Draft, cell: Cell, amount: number): Event {
  const before = (tileAt(state.board, cell) as Tile).defense;
  return { type: "fortified", cell, owner: player, before, defense: Math.min(MAX_DEFENSE, before + amount) };
}
