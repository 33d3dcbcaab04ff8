import { bestCharges, rankMoves } from "../../computer/ranking.ts";
import { tileAt, touchesLand } from "../../game/board.ts";
import { type Cell, cellName, distance, readCell, sameCell } from "../../game/cell.ts";
import { checkIntent } from "../../game/check.ts";
import type { Draft } from "../../game/draft.ts";
import type { Intent, Move } from "../../game/entry.ts";
import { chargesThrough, fitsCharge, frontier, legalMoves } from "../../game/legal.ts";
import { reachOf } from "../../game/reach.ts";
import { among } from "../../game/record/read-moves.ts";
import { writeMove, writeTarget } from "../../game/record/write.ts";
import { CHARGE_TILES, POWERUPS } from "../../game/vocabulary.ts";
import { capitalize, count, stripMarkup } from "../../text/format.ts";
import { previewMove } from "../../text/moves.ts";
import type { Names } from "../../text/names.ts";
import { powerupEffect } from "../../text/powerups.ts";

/** One way to go on from the words of a move so far. */
export interface Step {
  /** The words that it adds. */
  words: string[];
  label: string;
  /** Worked out only for the steps that are shown. */
  effect(): string;
  cell?: Cell;
}

export interface Steps {
  prompt: string;
  /** Best first. */
  steps: Step[];
  highlight?: Cell[];
}

/** `typed` are the cells that the player has named so far. */
export function bestMoves(draft: Draft, intent: Intent, typed: readonly Cell[] = []): Move[] {
  const isCharge = intent.verb === "use" && intent.kind === "charge";
  return isCharge ? bestCharges(draft, typed) : rankMoves(draft, legalMoves(draft, intent));
}

export function effectOf(draft: Draft, move: Move, names: Names): string {
  return stripMarkup(previewMove(draft, move, names));
}

function firstOfEach(steps: readonly Step[]): Step[] {
  const seen = new Set<string>();
  return steps.filter(({ label }) => !seen.has(label) && seen.add(label));
}

/** Every legal move lies at the end of some path of these steps, and no step is a dead end. */
export function stepsFrom(draft: Draft, path: readonly string[], names: Names): Steps {
  const [verb, kindWord, ...target] = path;
  const kind = among(POWERUPS, kindWord);
  const effect = (move: Move) => (): string => effectOf(draft, move, names);
  const whole = (move: Move, label = writeTarget(move)): Step => ({
    words: writeMove(move).split(" ").slice(path.length),
    label,
    effect: effect(move),
    cell: "cell" in move ? move.cell : undefined,
  });

  if (verb === "defend") {
    return {
      prompt: "Pick a tile to defend, for 1 point.",
      steps: bestMoves(draft, { verb }).map((move) => whole(move)),
    };
  }
  if (verb !== "buy" && verb !== "use") {
    // A claim on an island does the same as an attack on it.
    const claims = legalMoves(draft, { verb: "claim" }).filter(
      (move) => "cell" in move && !tileAt(draft.state.board, move.cell)?.owner,
    );
    const moves = rankMoves(draft, [...claims, ...legalMoves(draft, { verb: "attack" })]);
    return {
      prompt: "Pick a numbered tile to take. The best come first.",
      steps: moves.map((move) => whole(move, capitalize(writeMove(move)))),
    };
  }
  if (!kind) return kindSteps(draft, verb);
  if (verb === "use" && kind === "charge")
    return chargeSteps(
      draft,
      target.flatMap((word) => readCell(word) ?? []),
      effect,
    );

  const moves = bestMoves(draft, { verb, kind });
  if (verb === "buy")
    return {
      prompt: `Where should the ${kind} go? The safest tiles come first.`,
      steps: moves.map((move) => whole(move)),
    };
  if (kind !== "bolt") {
    const aim = kind === "boom" || kind === "nuke" ? "the top left tile of the zone" : "a tile";
    return { prompt: `Pick ${aim} for your ${kind}.`, steps: moves.map((move) => whole(move)) };
  }

  const bolts = moves.flatMap((move) => ("direction" in move ? [move] : []));
  const origin = readCell(target[0] ?? "");
  if (!origin) {
    const steps = bolts.map((move) => ({
      words: [cellName(move.cell)],
      label: `From ${cellName(move.cell)}`,
      effect: () => `best ${move.direction}: ${effect(move)()}`,
      cell: move.cell,
    }));
    return { prompt: "Pick the tile your bolt starts from.", steps: firstOfEach(steps) };
  }
  const shots = bolts.filter(({ cell }) => sameCell(cell, origin));
  return {
    prompt: `Which way from ${cellName(origin)}? Each path is lit.`,
    steps: shots.map((move) => ({
      ...whole(move, capitalize(move.direction)),
      cell: reachOf(draft, move)[0],
    })),
    highlight: [origin, ...shots.flatMap((move) => reachOf(draft, move))],
  };
}

function kindSteps(draft: Draft, verb: "buy" | "use"): Steps {
  const { settings } = draft.state;
  // A charge has too many shapes to list just to learn that it has one.
  const kinds = POWERUPS.filter((kind) =>
    verb === "use" && kind === "charge"
      ? !checkIntent(draft, { verb, kind })
      : legalMoves(draft, { verb, kind }).length > 0,
  );
  const steps = kinds.map((kind) => ({
    words: [kind],
    label: capitalize(kind) + (verb === "buy" ? ` · ${count(settings[`price.${kind}`], "point")}` : ""),
    effect: () => powerupEffect(kind, settings),
  }));
  return { prompt: `Pick a powerup to ${verb}.`, steps };
}

function chargeSteps(draft: Draft, chosen: Cell[], effect: (move: Move) => () => string): Steps {
  const through = (start: Cell[]): Move[] =>
    rankMoves(
      draft,
      chargesThrough(draft, start).map((cells) => ({ verb: "use", kind: "charge", cells })),
    );
  const charges = chosen.length === 0 ? bestCharges(draft) : through(chosen);
  const comesNext = (cell: Cell): boolean =>
    chosen.length === 0
      ? touchesLand(draft.state.board, cell, draft.player)
      : Math.min(...chosen.map((each) => distance(each, cell))) === 1;
  const last = chosen.length === CHARGE_TILES - 1;
  const ranked = charges.flatMap((move) => reachOf(draft, move).filter(comesNext));
  const border = chosen.length === 0 && ranked.length > 0 ? frontier(draft.state.board, draft.player) : [];
  const steps = [...ranked, ...border.filter((cell) => fitsCharge(draft, cell))].map((cell) => ({
    words: [cellName(cell)],
    label: cellName(cell),
    effect: () => `${last ? "" : "at best "}${effect(through([...chosen, cell])[0] as Move)()}`,
    cell,
  }));
  return {
    prompt: `Build your charge: pick tile ${chosen.length + 1} of ${CHARGE_TILES}.`,
    steps: firstOfEach(steps),
    highlight: chosen,
  };
}
