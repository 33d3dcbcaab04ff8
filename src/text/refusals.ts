import { sealedBlocks, tileAt } from "../game/board.ts";
import { type Cell, cellName, distance } from "../game/cell.ts";
import type { Refused } from "../game/decide.ts";
import { legalMoves } from "../game/legal.ts";
import type { Blocked } from "../game/move.ts";
import { writeMove, writeTarget } from "../game/record/write.ts";
import type { Feature, Refusal, Wait } from "../game/refusal.ts";
import { findPlayer, type State } from "../game/state.ts";
import { LIMITS, MAX_BLOCKS, MAX_DEFENSE } from "../game/vocabulary.ts";
import { capitalize, count, list, timestamp } from "./format.ts";
import type { Names } from "./names.ts";
import { explainBadRule, explainSyntax } from "./syntax.ts";

export function featureName(feature: Feature): string {
  return feature === "defense" ? "defense" : `the ${feature}`;
}

/** What is wrong and what would work. `reader` is the player who will read it, if any. */
export function explainRefusal(refused: Refused, state: State, names: Names, reader?: string): string {
  const cause = explainCause(refused.refusal, state, names, reader);
  return "move" in refused ? `${cause} ${suggestTargets(refused)}`.trimEnd() : cause;
}

/** The same, saying which move of a remix it was. */
export function explainBlocked(blocked: Blocked, names: Names): string {
  const { draft, move } = blocked;
  const why = explainRefusal(blocked, draft.state, names, draft.player);
  return `Move ${draft.moves.length + 1}, \`${writeMove(move)}\`, doesn't work. ${why}`;
}

export function explainWait(wait: Wait): string {
  if (wait.code === "cooldown") return `Your next remix is ready ${timestamp(wait.until)}.`;
  const otherwise =
    wait.stallAt === null ? "" : ` If the board stays quiet, you may go ${timestamp(wait.stallAt)}.`;
  return wait.code === "frozen"
    ? `You are frozen through remix #${wait.through}.${otherwise}`
    : `You made the latest remix, so someone else goes first.${otherwise}`;
}

function explainCause(refusal: Refusal, state: State, names: Names, reader?: string): string {
  const { board } = state;
  const tile = "cell" in refusal ? cellName(refusal.cell) : "";
  switch (refusal.code) {
    case "syntax":
      return explainSyntax(refusal);
    case "bad-rule":
      return explainBadRule(refusal);
    case "cooldown":
    case "frozen":
    case "wait-for-others":
      return explainWait(refusal);
    case "season-over":
      return "The season is over. Only an undo can reopen it.";
    case "nothing-to-undo":
      return "There is nothing left to undo.";
    case "already-joined":
    case "not-playing":
      return explainSeat(refusal.player, state, names, reader);
    case "block-taken":
      return `Block ${refusal.block} is no longer sealed. ${freeBlocks(state)}`;
    case "off-board":
      return "block" in refusal
        ? `There is no block ${refusal.block}: they run from 1 to ${board.blocks.length}. ${freeBlocks(state)}`
        : `${tile} is off the board, which runs from A1 to ${cellName({ x: board.width - 1, y: board.height - 1 })}.`;
    case "sealed":
      return `${tile} is in a sealed block, which nobody can touch until it is joined or opened.`;
    case "own-tile":
      return `${tile} is already yours, and you can't hit your own land.`;
    case "target-frozen":
      return `${tile} is ${names(refusal.owner)}'s, whose land is frozen through remix #${findPlayer(state, refusal.owner)?.frozenThrough}.`;
    case "not-adjacent":
      return `${tile} doesn't touch your land.`;
    case "not-free":
      return `${tile} is ${names(refusal.owner)}'s, so attack it instead.`;
    case "not-enemy":
      return `${tile} is free, so claim it instead.`;
    case "not-yours":
      return `${tile} isn't your tile.`;
    case "max-defense":
      return `${tile} already has ${MAX_DEFENSE} defense, the most a tile can have.`;
    case "tile-occupied":
      return `${tile} already holds a ${refusal.kind}, and a tile holds one powerup.`;
    case "no-target":
      return `A bolt from ${tile} would hit nothing that way.`;
    case "bad-shape":
      return "A charge needs four different tiles, joined by their sides, such as C7 C8 C9 D9.";
    case "too-many-turns":
      return `This remix has only ${count(refusal.turns, "turn")}. Take a move out to make room.`;
    case "no-points":
      return `That costs ${count(refusal.price, "point")} and you have ${refusal.points}. Each tile you take earns one.`;
    case "limit-reached":
      return refusal.kind
        ? `Nobody may hold more than ${count(LIMITS[refusal.kind], refusal.kind)}. Use one to make room.`
        : `The board can't grow: it would pass ${MAX_BLOCKS} blocks.`;
    case "not-held":
      return `You have no ${refusal.kind}. The shop sells one for ${count(state.settings[`price.${refusal.kind}`], "point")}.`;
    case "just-bought":
      return `You bought a ${refusal.kind} in this remix, so you can use one from your next remix on.`;
    case "once-per-remix":
      return `You can ${refusal.verb} only one powerup a remix. Save this for your next.`;
    case "locked":
      return `${capitalize(featureName(refusal.feature))} unlocks at remix #${refusal.from}, and this is #${state.remix + 1}.`;
  }
}

function explainSeat(id: string, state: State, names: Names, reader?: string): string {
  const player = findPlayer(state, id);
  const isReader = id === reader;
  const [is, has] = isReader ? ["You are", "You have"] : [`${names(id)} is`, `${names(id)} has`];
  const join = isReader ? "Use `/join` to take a block." : "A player starts with `join` and a block number.";
  if (!player) return `${has}n't joined this season. ${join}`;
  if (player.size > 0) return `${has} already joined this season.${isReader ? " Use `/play` to remix." : ""}`;
  if (player.left) return `${has} left this season, and can play again in the next.`;
  return `${is} out, with no land left. ${state.settings.rejoin ? join : "This season has no second start."}`;
}

function freeBlocks({ board }: State): string {
  const sealed = sealedBlocks(board);
  return sealed.length > 0 ? `Still open to join: ${list(sealed.map(String))}.` : "No block is left to join.";
}

function suggestTargets({ refusal, draft, move }: Blocked): string {
  if (!("cell" in refusal) || refusal.code === "not-free" || refusal.code === "not-enemy") return "";
  const aimOf = (each: Blocked["move"]): Cell[] =>
    "cells" in each ? each.cells : "cell" in each ? [each.cell] : [];
  const away = (each: Blocked["move"]): number =>
    aimOf(each).reduce((sum, cell) => sum + distance(cell, refusal.cell), 0);
  const targets = legalMoves(draft, move)
    .filter((each) => each.verb !== "claim" || !tileAt(draft.state.board, each.cell)?.owner)
    .sort((a, b) => away(a) - away(b))
    .slice(0, "cells" in move ? 1 : 2)
    .map(writeTarget);
  const action = "kind" in move ? (move.verb === "buy" ? "put it on" : `${move.kind}`) : move.verb;
  if (targets.length === 0) return `There is no tile you can ${action} right now.`;
  return `The nearest you can ${action} ${targets.length === 1 ? "is" : "are"} ${list(targets)}.`;
}
