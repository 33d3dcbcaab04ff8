import { type Board, frontier, tileAt } from "./board.ts";
import type { Verdict } from "./refusal.ts";
import { findLiving, leaderboard, type State } from "./state.ts";
import { partnerOf } from "./targets.ts";
import type { PlayerId } from "./vocabulary.ts";

export function landsTouch(board: Board, one: PlayerId, other: PlayerId): boolean {
  return frontier(board, one).some((cell) => tileAt(board, cell)?.owner === other);
}

/** Whether two players may sign a truce now. */
export function checkTruce(state: State, one: PlayerId, other: PlayerId, now: number): Verdict {
  const { settings, board } = state;
  const absent = [one, other].find((id) => !findLiving(state, id));
  if (absent !== undefined) return { code: "not-playing", player: absent };
  if (one === other) return { code: "not-enemy", signer: one };
  if (settings["truce.hours"] === 0) return { code: "locked", signer: one };
  if (settings.calm) return { code: "calm" };
  if (!landsTouch(board, one, other)) return { code: "not-adjacent", signer: other };

  const both = leaderboard(state).filter(({ id }) => id === one || id === other);
  const bound = both.find((player) => partnerOf(player, now) !== undefined);
  if (bound) return { code: "in-truce", signer: bound.id };
  const leader = both.find(({ rank }) => rank === 1);
  return leader && { code: "leading", signer: leader.id };
}
