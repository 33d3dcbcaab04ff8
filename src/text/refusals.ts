import { nextGrowth, sealedBlocks, tileAt } from "../game/board.ts";
import { cellName, distance } from "../game/cell.ts";
import type { Refused } from "../game/decide.ts";
import type { Draft } from "../game/draft.ts";
import type { Move } from "../game/entry.ts";
import { legalMoves } from "../game/legal.ts";
import type { Blocked } from "../game/move.ts";
import { POWERUP_RULES } from "../game/powerups/index.ts";
import { isQuickGame, powerupsIn } from "../game/quick.ts";
import type { Feature, PlayRefusal, Wait } from "../game/refusal.ts";
import { findPlayer, type Player, type State } from "../game/state.ts";
import { MAX_BLOCKS, MAX_DEFENSE, type PlayerId } from "../game/vocabulary.ts";
import { allOf, fromNow, say, sentences, type Text } from "../language/text.ts";
import type { Names } from "./names.ts";
import { moveText, targetText } from "./notation.ts";
import { countedPowerup, powerupFacts, reloadingKinds } from "./powerups.ts";
import { exampleShape, explainBadRule, explainSyntax } from "./syntax.ts";
import { freezeFacts, futureRemix, type WhenOf } from "./when.ts";

/** "the shop". */
export function featureName(feature: Feature): Text {
  return feature === "defense" || feature === "shop"
    ? say(`refusals.feature.${feature}`)
    : say("refusals.feature.powerup", powerupFacts(feature));
}

/** What is wrong and what would work. `reader` is the player who will read it, if any. */
export function explainRefusal(
  refused: Refused,
  state: State,
  names: Names,
  reader?: PlayerId,
  whenOf?: WhenOf,
): Text {
  const { refusal } = refused;
  if (refusal.code === "syntax") return explainSyntax(refusal, "record");
  if (refusal.code === "bad-rule") return explainBadRule(refusal);
  const cause = explainCause(refusal, state, names, reader, whenOf);
  return "move" in refused ? sentences(cause, suggestTargets(refused)) : cause;
}

/** The same for a draft's player. A page that reads no typed text uses this, and so needs fewer words. */
export function explainVerdict(refusal: PlayRefusal, draft: Draft, names: Names, whenOf?: WhenOf): Text {
  return explainCause(refusal, draft.state, names, draft.player, whenOf);
}

/** The same, saying which move of a remix it was. */
export function explainBlocked(blocked: Blocked, names: Names, whenOf?: WhenOf): Text {
  const { refusal, draft, move } = blocked;
  return sentences(
    say("refusals.blocked", { number: draft.moves.length + 1, move: moveText(move) }),
    explainVerdict(refusal, draft, names, whenOf),
    suggestTargets(blocked),
  );
}

export function explainWait(wait: Wait, whenOf?: WhenOf): Text {
  if (wait.code === "cooldown") return say("refusals.wait.cooldown", { when: fromNow(wait.until) });
  if (wait.code === "not-your-turn") return say("refusals.wait.turn");
  if ("until" in wait) return say("refusals.wait.frozenUntil", { when: fromNow(wait.until) });
  return sentences(
    wait.code === "frozen"
      ? say("refusals.wait.frozenThrough", { remix: futureRemix(wait.through, whenOf) })
      : say("refusals.wait.others"),
    wait.stallAt !== null && say("refusals.wait.stall", { when: fromNow(wait.stallAt) }),
  );
}

/** Whether someone who was knocked out may join again. It is "full" if they may, but no home block is left, and "limit" if none can be added. */
export type WayBack = "closed" | "open" | "full" | "limit";

export function wayBackOf({ settings, board }: State): WayBack {
  if (!settings.rejoin) return "closed";
  return sealedBlocks(board).length > 0 ? "open" : nextGrowth(board) ? "full" : "limit";
}

/** What they can do, said to them. */
export function explainWayBackOf(wayBack: WayBack): Text {
  return say(`refusals.wayBack.${wayBack}`);
}

function explainCause(
  refusal: PlayRefusal,
  state: State,
  names: Names,
  reader?: PlayerId,
  whenOf?: WhenOf,
): Text {
  const { board, settings } = state;
  const tile = "cell" in refusal ? cellName(refusal.cell) : "";
  if ("signer" in refusal) {
    const { code, signer } = refusal;
    return code === "in-truce" || code === "leading"
      ? say(`refusals.truce.${code}`, { player: names(signer) })
      : say(`refusals.truce.${code}`);
  }
  switch (refusal.code) {
    case "not-your-turn":
      return say("refusals.notYourTurn", { player: names(refusal.next) });
    case "calm":
      return say("refusals.calm");
    case "target-truce": {
      const when = fromNow(findPlayer(state, refusal.owner)?.truce?.until ?? 0);
      return say("refusals.targetTruce", { tile, owner: names(refusal.owner), when });
    }
    case "cooldown":
    case "frozen":
    case "wait-for-others":
      return explainWait(refusal, whenOf);
    case "season-over":
      return say(isQuickGame(state) ? "game.over" : "refusals.seasonOver");
    case "nothing-to-undo":
      return say("refusals.nothingToUndo");
    case "already-joined":
    case "not-playing":
      return explainPlayer(refusal.player, state, names, reader);
    case "block-taken":
      return sentences(say("refusals.blockTaken", { number: refusal.block }), openBlocks(state));
    case "off-board":
      return "block" in refusal
        ? sentences(
            say("refusals.noSuchBlock", { number: refusal.block, last: board.blocks.length }),
            openBlocks(state),
          )
        : say("refusals.offBoard", { tile, last: cellName({ x: board.width - 1, y: board.height - 1 }) });
    case "sealed":
      return say("refusals.sealed", { tile });
    case "own-tile":
      return say("refusals.ownTile", { tile });
    case "target-frozen": {
      const freeze = freezeFacts(findPlayer(state, refusal.owner) as Player, whenOf);
      return say("refusals.targetFrozen", { ...freeze, tile, owner: names(refusal.owner) });
    }
    case "target-spared":
      return say("refusals.targetSpared", { tile, owner: names(refusal.owner), mercy: settings.mercy });
    case "reloading":
      return say("refusals.reloading", { reloading: reloadingKinds(), when: fromNow(refusal.until) });
    case "not-adjacent":
      return say(refusal.zone ? "refusals.zoneNotAdjacent" : "refusals.notAdjacent", { tile });
    case "not-free":
      return say("refusals.notFree", { tile, owner: names(refusal.owner) });
    case "not-enemy":
      return say("refusals.notEnemy", { tile });
    case "not-yours":
      return say("refusals.notYours", { tile });
    case "max-defense":
      return say("refusals.maxDefense", { tile, most: MAX_DEFENSE });
    case "tile-occupied":
      return say("refusals.tileOccupied", { ...powerupFacts(refusal.kind), tile });
    case "no-target":
      return say("refusals.noTarget", { tile });
    case "bad-shape":
      return say("refusals.badShape", { size: refusal.size, example: exampleShape(refusal.size) });
    case "too-many-turns":
      return say("refusals.tooManyTurns", { turns: refusal.turns });
    case "no-points":
      return say("refusals.noPoints", { price: refusal.price, points: refusal.points });
    case "limit-reached": {
      const { kind } = refusal;
      if (!kind) return say("refusals.boardLimit", { most: MAX_BLOCKS });
      const most = countedPowerup(kind, POWERUP_RULES[kind].limit);
      return say("refusals.powerupLimit", { ...powerupFacts(kind), most });
    }
    case "not-held":
      return say("refusals.notHeld", {
        ...powerupFacts(refusal.kind),
        price: settings[`price.${refusal.kind}`],
      });
    case "just-bought":
      return say("refusals.justBought", powerupFacts(refusal.kind));
    case "once-per-remix":
      return say("refusals.oncePerRemix", { verb: refusal.verb });
    case "locked": {
      const { feature, from } = refusal;
      const facts = { remix: futureRemix(from, whenOf), next: state.remix + 1 };
      if (feature === "defense" || feature === "shop") return say(`refusals.locked.${feature}`, facts);
      return powerupsIn(state).includes(feature)
        ? say("refusals.locked.powerup", { ...facts, ...powerupFacts(feature) })
        : say("refusals.leftOut", powerupFacts(feature));
    }
  }
}

function seatOf(player: Player | undefined): "notJoined" | "joined" | "kicked" | "left" | "out" {
  if (!player) return "notJoined";
  if (player.size > 0) return "joined";
  if (player.kicked) return "kicked";
  return player.left ? "left" : "out";
}

function explainPlayer(id: PlayerId, state: State, names: Names, reader?: PlayerId): Text {
  const seat = seatOf(findPlayer(state, id));
  if (isQuickGame(state) && seat !== "joined") {
    if (id !== reader) return say("game.noLand", { player: names(id) });
    return say(seat === "notJoined" ? "lobby.refusal.table-set" : "game.panel.out");
  }
  return id === reader
    ? sentences(say(`refusals.you.${seat}`), seat === "out" && explainWayBackOf(wayBackOf(state)))
    : say(`refusals.other.${seat}`, { player: names(id), mayRejoin: state.settings.rejoin });
}

function openBlocks({ board }: State): Text {
  const sealed = sealedBlocks(board);
  return sealed.length > 0
    ? say("refusals.openBlocks", { blocks: allOf(sealed.map(String)) })
    : say("refusals.noOpenBlocks");
}

function suggestTargets({ refusal, draft, move }: Blocked): Text | undefined {
  if (!("cell" in refusal) || refusal.code === "not-free" || refusal.code === "not-enemy") return undefined;
  const away = (each: Move): number => {
    const named = "cell" in each ? [each.cell] : "cells" in each ? each.cells : [];
    return named.reduce((sum, cell) => sum + distance(cell, refusal.cell), 0);
  };
  const targets = legalMoves(draft, move)
    .filter((each) => each.verb !== "claim" || !tileAt(draft.state.board, each.cell)?.owner)
    .sort((a, b) => away(a) - away(b))
    .slice(0, "cells" in move ? 1 : 2)
    .map(targetText);
  const { verb } = move;
  return targets.length > 0
    ? say("refusals.nearestTargets", { verb, count: targets.length, targets: allOf(targets) })
    : say("refusals.noTargets", { verb });
}
