import { type Board, holdings, type Layout, nextGrowth, sealedBlocks, tileAt } from "./board.ts";
import { type Cell, readingOrder, sameCell } from "./cell.ts";
import type { ModeratorEntry } from "./entry.ts";
import type { Event } from "./event.ts";
import { POWERUP_RULES, type Powerup } from "./powerups/index.ts";
import type { Refusal } from "./refusal.ts";
import type { Rule, SettingName } from "./settings.ts";
import { findLiving, findPlayer, type State } from "./state.ts";
import { BLOCK_SIDE, MAX_BLOCKS } from "./vocabulary.ts";

const FIXED_AT_FIRST_JOIN: readonly SettingName[] = ["columns", "rows", "lane", "rounds"];

export function moderate(state: State, entry: ModeratorEntry): Event[] | Refusal {
  const { board } = state;
  switch (entry.type) {
    case "rule":
      return changeRule(state, entry);
    case "points":
    case "kick": {
      const player = findLiving(state, entry.player);
      if (!player) return { code: "not-playing", player: entry.player };
      if (entry.type === "kick") return [{ type: "left", player: player.id, kicked: true }];
      return [{ type: "scored", player: player.id, change: entry.points - player.points }];
    }
    case "tile": {
      const { from, to, owner, defense } = entry;
      if (owner !== null && !findPlayer(state, owner)) return { code: "not-playing", player: owner };
      const refusal = checkOpen(board, [from, to, ...sealedWithin(board, from, to)]);
      return refusal ?? [{ type: "assigned", from, to, owner, defense }];
    }
    case "put": {
      const { cell, kind } = entry;
      return checkOpen(board, [cell]) ?? checkRoom(board, cell, kind) ?? [{ type: "placed", cell, kind }];
    }
    case "open": {
      const { block } = entry;
      if (block !== "all" && !board.blocks[block - 1]) return { code: "off-board", block };
      return [{ type: "opened", blocks: sealedBlocks(board).filter((n) => block === "all" || n === block) }];
    }
    case "expand": {
      const growth = nextGrowth(board);
      return growth ? [{ type: "grew", growth }] : { code: "limit-reached", kind: null };
    }
    case "end":
      return [{ type: "ended" }];
  }
}

function changeRule(state: State, { name, value }: Rule): Event[] | Refusal {
  const ruled: Event = { type: "ruled", name, value };
  if (name === "calm" && value === true) return [ruled, { type: "calmed" }];
  if (!FIXED_AT_FIRST_JOIN.includes(name)) return [ruled];
  if (state.players.length > 0) return { code: "bad-rule", problem: "started", name };
  if (name === "rounds") return [ruled];
  const { columns, rows, lane }: Layout = { ...state.settings, [name as string]: value };
  if (columns * rows > MAX_BLOCKS) return { code: "bad-rule", problem: "blocks", blocks: columns * rows };
  return [ruled, { type: "laid", columns, rows, lane }];
}

/** A tile of each sealed block that the rectangle touches. Blocks open whole, so no other tile needs a look. */
function sealedWithin(board: Board, from: Cell, to: Cell): Cell[] {
  return board.blocks
    .filter((corner) => tileAt(board, corner)?.sealed)
    .filter(({ x, y }) => x <= to.x && y <= to.y && x + BLOCK_SIDE > from.x && y + BLOCK_SIDE > from.y)
    .map(({ x, y }) => ({ x: Math.max(x, from.x), y: Math.max(y, from.y) }))
    .sort(readingOrder);
}

function checkOpen(board: Board, cells: readonly Cell[]): Refusal | undefined {
  const cell = cells.find((each) => tileAt(board, each)?.sealed !== false);
  return cell && { code: tileAt(board, cell) ? "sealed" : "off-board", cell };
}

function checkRoom(board: Board, cell: Cell, kind: Powerup | null): Refusal | undefined {
  const owner = tileAt(board, cell)?.owner;
  if (!owner || !kind) return undefined;
  const others = holdings(board, owner, kind).filter((held) => !sameCell(held, cell));
  return others.length >= POWERUP_RULES[kind].limit ? { code: "limit-reached", kind } : undefined;
}
