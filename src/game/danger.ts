import { frontier, kindsHeld, landOf, type Tile, tileAt } from "./board.ts";
import { type Cell, neighbours } from "./cell.ts";
import { checkIntent } from "./check.ts";
import { beginDraft } from "./draft.ts";
import { usesNear } from "./legal.ts";
import { POWERUP_RULES, type Powerup } from "./powerups/index.ts";
import { islandTwin, reachOf } from "./reach.ts";
import { findLiving, type Player, type State } from "./state.ts";
import { isFrozen, isSpared, partnerOf } from "./targets.ts";
import type { PlayerId } from "./vocabulary.ts";

/** What a neighbour could do next. `cells` are the player's tiles at stake. */
export type Danger = { by: PlayerId; cells: Cell[] } & (
  | { type: "nearly-out" | "island" }
  /** There is no empty tile for it to move to. */
  | { type: "theft"; kind: Powerup }
  | { type: "strike"; kind: Powerup; erased: Powerup[] }
);

/** A few remixes can take this many tiles. */
export const NEARLY_OUT = 6;
/** Everyone starts with a boom, so a warning of what it takes would never go away. */
const LARGE_STRIKE = 5;
/** These bound the work on any board: the neighbours with the longest borders, and the tiles of each. */
const MOST_RIVALS = 4;
const MOST_TILES = 30;

/** A rival who may hit the player now, and the player's tiles that they touch. */
interface Front {
  rival: Player;
  cells: Cell[];
}

/** The worst thing that could really happen to a player before their next remix, if it is more than a tile. */
export function findDanger(state: State, id: PlayerId, now: number): Danger | undefined {
  const player = findLiving(state, id);
  if (!player || isFrozen(player, now)) return undefined;
  const fronts = frontsOf(state, player, now);
  const [longest] = fronts;
  if (!longest) return undefined;
  if (player.size <= NEARLY_OUT)
    return { type: "nearly-out", by: longest.rival.id, cells: landOf(state.board, id) };
  return findTheft(state, id, fronts) ?? findStrike(state, id, fronts, now) ?? findIsland(state, fronts);
}

/** Longest first. */
function frontsOf({ board, players, settings }: State, player: Player, now: number): Front[] {
  const touched = new Map<PlayerId, Cell[]>();
  for (const outside of frontier(board, player.id)) {
    const { owner } = tileAt(board, outside) as Tile;
    if (!owner) continue;
    const cells = touched.get(owner) ?? [];
    for (const cell of neighbours(outside)) if (tileAt(board, cell)?.owner === player.id) cells.push(cell);
    touched.set(owner, cells);
  }
  return players
    .filter((rival) => touched.has(rival.id) && rival.id !== partnerOf(player, now))
    .filter((rival) => (settings.rounds > 0 || !isFrozen(rival, now)) && !isSpared(settings, player, rival))
    .map((rival) => ({ rival, cells: touched.get(rival.id) as Cell[] }))
    .sort((a, b) => b.cells.length - a.cells.length);
}

function findTheft({ board }: State, id: PlayerId, fronts: readonly Front[]): Danger | undefined {
  if (board.tiles.some((row) => row.some(({ owner, powerup }) => owner === id && !powerup))) return undefined;
  for (const { rival, cells } of fronts) {
    for (const cell of cells) {
      const { defense, powerup } = tileAt(board, cell) as Tile;
      if (defense === 0 && powerup) return { type: "theft", by: rival.id, cells: [cell], kind: powerup };
    }
  }
  return undefined;
}

function findIsland({ board }: State, fronts: readonly Front[]): Danger | undefined {
  for (const { rival, cells } of fronts) {
    for (const cell of cells) {
      const twin = islandTwin(board, cell);
      if (twin) return { type: "island", by: rival.id, cells: [cell, twin] };
    }
  }
  return undefined;
}

/** The use of a held powerup that would take the most, where an erased powerup counts as a large strike. */
function findStrike(state: State, id: PlayerId, fronts: readonly Front[], now: number): Danger | undefined {
  const held = kindsHeld(state.board);
  const tileOf = (cell: Cell): Tile => tileAt(state.board, cell) as Tile;
  let worst: Danger | undefined;
  let most = LARGE_STRIKE - 1;
  for (const { rival, cells: border } of fronts.slice(0, MOST_RIVALS)) {
    const draft = beginDraft(state, rival, now);
    for (const kind of held.get(rival.id) ?? []) {
      const { aim, effect } = POWERUP_RULES[kind];
      if (!("depth" in effect) || checkIntent(draft, { verb: "use", kind })) continue;
      if (aim.type === "shape" && aim.size < LARGE_STRIKE && !effect.erases) continue;
      for (const move of usesNear(draft, kind, border.slice(0, MOST_TILES))) {
        const hit = reachOf(draft, move).filter((cell) => tileOf(cell).owner === id);
        const cells = hit.filter((cell) => tileOf(cell).defense < effect.depth);
        const erased = effect.erases ? hit.flatMap((cell) => tileOf(cell).powerup ?? []) : [];
        const loss = cells.length + LARGE_STRIKE * erased.length;
        if (loss <= most) continue;
        most = loss;
        worst = { type: "strike", by: rival.id, kind, cells, erased };
      }
    }
  }
  return worst;
}
