import type { ComputerLevel } from "../computer/levels/index.ts";
import { COMPUTER_LEVELS, grantsKept } from "../computer/levels/index.ts";
import { beginDraft } from "../game/draft.ts";
import type { Move } from "../game/entry.ts";
import { playMoves } from "../game/move.ts";
import { waitOf } from "../game/pace.ts";
import { findLiving, livingPlayers } from "../game/state.ts";
import { MAX_NUMBER } from "../game/vocabulary.ts";
import { oneLine, shorten } from "../language/strings.ts";
import { colorClash, nextColor } from "../render/colors.ts";
import type { Storage } from "../runtime/transaction.ts";
import type { DraftOptions } from "../store/drafts.ts";
import { draftOf, saveDraft } from "../store/drafts.ts";
import { addGrants, preferencesOf, saveLook } from "../store/members.ts";
import { MAX_NAME } from "../text/names.ts";
import type { DroppedQueue } from "../text/notices/queue.ts";
import { DRAFT_CHANGED } from "./changes.ts";
import { type Seasons, type SeasonView, stateAfter, type Tx } from "./view.ts";

/** The id tells, so that a record keeps its computer players. */
export function isComputer(id: string): boolean {
  return /^cpu-\d+$/.test(id);
}

export function cleanName(name: string, id: string): string {
  return shorten(oneLine(name) || id, MAX_NAME);
}

/** The colours of the other players, in joining order. */
export function rivalColors({ state, looks }: SeasonView, id: string): { id: string; color: string }[] {
  return state.players.flatMap((player) => {
    const color = looks.get(player.id)?.color;
    return player.id !== id && color ? [{ id: player.id, color }] : [];
  });
}

/** Gives a joining player a look: the colour they chose or had, unless it is too close to another. */
export function giveLook(tx: Tx, view: SeasonView, id: string, name: string | undefined): void {
  const known = view.looks.get(id);
  const taken = rivalColors(view, id).map(({ color }) => color);
  const wanted = preferencesOf(tx.db, view.season.guildId, id).color ?? known?.color;
  const color = wanted && !colorClash(wanted, taken) ? wanted : nextColor(taken);
  saveLook(tx.db, view.season.id, id, { name: cleanName(name ?? known?.name ?? id, id), color });
}

/** Follows a change of nickname. True if there was one. */
export function renamePlayer(tx: Tx, view: SeasonView, id: string, typed: string): boolean {
  const look = view.looks.get(id);
  const name = cleanName(typed, id);
  if (!look || look.name === name) return false;
  saveLook(tx.db, view.season.id, id, { ...look, name });
  return true;
}

/** A person who wants to hear when they may remix again, and must wait now, is owed that one ping. */
export function needsReminder({ db }: Storage, { season, state, now }: SeasonView, id: string): boolean {
  const player = findLiving(state, id);
  const waits = player !== undefined && waitOf(state, player, now) !== undefined;
  return waits && preferencesOf(db, season.guildId, id).pingReady;
}

/** Grants each computer player one remix, or takes all back. Grants add up only for a level that saves remixes. */
export function grantComputers(tx: Tx, view: SeasonView, granted: boolean): void {
  const ids = livingPlayers(view.state).map(({ id }) => id);
  grant(tx, view, ids.filter(isComputer), granted ? 1 : -MAX_NUMBER);
}

export function grant(tx: Tx, { season, state }: SeasonView, ids: readonly string[], remixes: number): void {
  const kept = Object.fromEntries(COMPUTER_LEVELS.map((level) => [level, grantsKept(level, state.settings)]));
  addGrants(tx.db, season.id, ids, remixes, kept as Record<ComputerLevel, number>);
}

/** Every change to a draft goes through here, so that whoever shows it hears of it. */
export function storeDraft(
  tx: Tx,
  { season }: SeasonView,
  playerId: string,
  moves: readonly Move[],
  options?: DraftOptions,
): void {
  saveDraft(tx.db, season.id, playerId, moves, options);
  tx.commits.emit(DRAFT_CHANGED, { seasonId: season.id, playerId });
}

/** Why a player's last queued remix was dropped, on the board as it was then. */
export function droppedQueueOf(
  app: Seasons,
  { season }: SeasonView,
  playerId: string,
): DroppedQueue | undefined {
  const { dropped } = draftOf(app.db, season.id, playerId);
  if (dropped?.code !== "blocked") return dropped ?? undefined;
  const { seq, at, played, move, refusal } = dropped;
  const state = stateAfter(app, season.id, seq);
  const player = findLiving(state, playerId);
  if (!player) return { code: "out" };
  const { draft } = playMoves(beginDraft(state, player, at), played);
  return { code: "blocked", blocked: { draft, move, refusal } };
}
