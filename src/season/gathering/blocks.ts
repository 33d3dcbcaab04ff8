import { randomInt } from "node:crypto";
import { suggestBlock } from "../../computer/ranking.ts";
import { nextGrowth, sealedBlocks } from "../../game/board.ts";
import { DAY } from "../../game/vocabulary.ts";
import type { Season } from "../../store/seasons.ts";
import { writeQuietly } from "../append.ts";
import { downtimeSince } from "../downtime.ts";
import type { Failure } from "../refusal.ts";
import type { SeasonView, Tx } from "../view.ts";

const KEPT_FOR = 3 * DAY;

export function dealsByLot({ kickOffSeq }: Season): boolean {
  return kickOffSeq !== null;
}

/** The kick-off, moved by the time in which nobody could come: pauses and downtime. */
export function keptFrom(season: Season): number {
  return season.startedAt + season.pausedFor + downtimeSince(season, season.startedAt);
}

/** When the blocks of those who haven't come go to latecomers. */
export function keptUntil(season: Season): number {
  return Math.min(keptFrom(season) + KEPT_FOR, season.endsAt ?? Infinity);
}

export function blockKeptFor({ dealt }: SeasonView, id: string): number | undefined {
  return dealt.find((deal) => deal.id === id)?.block;
}

function freeBlocks({ state, dealt }: SeasonView): number[] {
  const kept = new Set(dealt.map(({ block }) => block));
  return sealedBlocks(state.board).filter((block) => !kept.has(block));
}

/** Why a newcomer can have no block, if so. */
export function checkRoom(view: SeasonView): Failure | undefined {
  const { season, state, dealt } = view;
  if (freeBlocks(view).length > 0) return undefined;
  const canGrow = nextGrowth(state.board) !== undefined;
  if (canGrow && dealt.length > 0 && state.settings.expand) return undefined;
  if (canGrow) return { refusal: { code: "no-block-left" } };
  return { refusal: { code: "board-full", until: dealt.length > 0 ? keptUntil(season) : undefined } };
}

/** The block for someone who doesn't choose: their own, one by lot, or else the suggested one. */
export function dealBlock(
  tx: Tx,
  view: SeasonView,
  id: string,
): { view: SeasonView; block: number } | Failure {
  const kept = blockKeptFor(view, id);
  if (kept !== undefined) return { view, block: kept };
  const full = checkRoom(view);
  if (full) return full;
  const free = freeBlocks(view);
  // The rules grow a board when its last sealed block is taken, which never comes while some are kept.
  if (free.length === 0) return dealBlock(tx, writeQuietly(tx, view, { type: "expand" }), id);
  const block = dealsByLot(view.season) ? free[randomInt(free.length)] : suggestBlock(view.state);
  return { view, block: block as number };
}
