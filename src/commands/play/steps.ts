import { bestMoves, bestTakes, rankMoves } from "../../computer/ranking.ts";
import type { Shot } from "../../game/aims.ts";
import { frontier, touchesLand } from "../../game/board.ts";
import { type Cell, cellKey, cellName, distance, readCell, step } from "../../game/cell.ts";
import { checkAim } from "../../game/check.ts";
import type { Draft } from "../../game/draft.ts";
import type { Move } from "../../game/entry.ts";
import { hasLegalMove, legalShapesThrough, legalShots } from "../../game/legal.ts";
import { POWERUP_RULES, POWERUPS, type Powerup } from "../../game/powerups/index.ts";
import { aimedAt, reachOf } from "../../game/reach.ts";
import { among } from "../../game/record/read-moves.ts";
import { writeMove, writeTarget } from "../../game/record/write.ts";
import { someShapeOn } from "../../game/shapes.ts";
import { dotted, say, type Text } from "../../language/text.ts";
import { previewMove } from "../../text/moves.ts";
import type { Names } from "../../text/names.ts";
import { targetText } from "../../text/notation.ts";
import { powerupEffect, powerupFacts, powerupLabel } from "../../text/powerups.ts";

/** One way to go on from the words of a move so far. Its effect and cells are worked out only if shown. */
export interface AimStep {
  /** The words that it adds. */
  words: string[];
  label: Text;
  effect(): Text;
  /** Where its number goes on the map. */
  cell?: Cell;
  /** A zone's whole square, or the tiles that a ray would hit, from its start. */
  cells?: Cell[];
}

export interface Steps {
  prompt: Text;
  /** Best first. */
  steps: AimStep[];
  highlight?: Cell[];
}

/** Whether `stepsFrom` can go on from these words. */
export function isPartialMove([verb, word, ...target]: readonly string[]): boolean {
  if (word === undefined) return verb === undefined || ["defend", "buy", "use"].includes(verb);
  const kind = among(POWERUPS, word);
  if (!kind || (verb !== "buy" && verb !== "use")) return false;
  return target.length < (verb === "buy" ? 1 : POWERUP_RULES[kind].aim.words) && target.every(readCell);
}

/** Whatever a legal move can do lies at the end of some path of these steps, and no step is a dead end. */
export function stepsFrom(draft: Draft, path: readonly string[], names: Names): Steps {
  const [verb, word, ...target] = path;
  const kind = among(POWERUPS, word);
  const effect = (move: Move) => (): Text => previewMove(draft, move, names);
  const whole = (move: Move, label: Text = targetText(move)): AimStep => ({
    words: writeMove(move).split(" ").slice(path.length),
    label,
    effect: effect(move),
    cell: "cell" in move ? move.cell : undefined,
  });
  const pick = (prompt: Text, moves: readonly Move[]): Steps => ({
    prompt,
    steps: moves.map((move) => whole(move)),
  });

  if (verb === "defend") return pick(say("play.pick.defend"), bestMoves(draft, { verb }));
  if (verb !== "buy" && verb !== "use") {
    const steps = bestTakes(draft).map((move) =>
      whole(move, say("play.step.take", { verb: move.verb, tile: writeTarget(move) })),
    );
    return { prompt: say("play.pick.take"), steps };
  }
  if (!kind) return kindSteps(draft, verb);
  const powerup = powerupFacts(kind);
  const best = (): Move[] => bestMoves(draft, { verb, kind });
  if (verb === "buy") return pick(say("play.pick.place", powerup), best());

  const { aim } = POWERUP_RULES[kind];
  const chosen = target.flatMap((each) => readCell(each) ?? []);
  const withCells = (move: Move, cell?: Cell): AimStep => ({
    ...whole(move),
    ...(cell && { cell }),
    get cells() {
      return aim.type === "zone" ? aimedAt(move) : reachOf(draft, move);
    },
  });
  switch (aim.type) {
    case "nothing":
    case "tile":
      return pick(say("play.pick.tile", powerup), best());
    case "zone":
      return {
        prompt: say("play.pick.zone", powerup),
        steps: best().map((move) => withCells(move)),
      };
    case "ray": {
      const shots = chosen[0] ? rankMoves(draft, legalShots(draft, kind, chosen[0])) : best();
      const numbered = new Set<number>();
      const steps = shots.map((move) => withCells(move, placeNumber(move as Shot, numbered)));
      return { prompt: say("play.pick.ray", powerup), steps };
    }
    case "shape":
      return shapeSteps(draft, kind, aim.size, chosen, names);
  }
}

function kindSteps(draft: Draft, verb: "buy" | "use"): Steps {
  const { settings } = draft.state;
  const steps = POWERUPS.filter((kind) => hasLegalMove(draft, { verb, kind })).map((kind) => ({
    words: [kind],
    label: dotted(
      powerupLabel(kind),
      verb === "buy" && say("common.points", { count: settings[`price.${kind}`] }),
    ),
    effect: () => powerupEffect(kind, settings),
  }));
  return { prompt: say(`play.pick.${verb}`), steps };
}

/** Just past a shot's start, or on its start where another line's number is in the way. */
function placeNumber({ cell: start, direction }: Shot, numbered: Set<number>): Cell {
  const first = step(start, direction);
  const cell = numbered.has(cellKey(first)) ? start : first;
  numbered.add(cellKey(cell));
  return cell;
}

function shapeSteps(draft: Draft, kind: Powerup, size: number, chosen: Cell[], names: Names): Steps {
  const { board } = draft.state;
  const verb = "use";
  const through = (start: Cell[]): Move[] => rankMoves(draft, legalShapesThrough(draft, kind, start));
  const shapes = chosen.length === 0 ? bestMoves(draft, { verb, kind }) : through(chosen);
  const comesNext = (cell: Cell): boolean =>
    chosen.length === 0
      ? touchesLand(board, cell, draft.player)
      : Math.min(...chosen.map((each) => distance(each, cell))) === 1;
  const fits = (cell: Cell): boolean =>
    someShapeOn(size, cell, (cells) => !checkAim(draft, { verb, kind, cells }));
  const ranked = shapes.flatMap((move) => reachOf(draft, move).filter(comesNext));
  const border = chosen.length === 0 && ranked.length > 0 ? frontier(board, draft.player).filter(fits) : [];
  const cells = new Map([...ranked, ...border].map((cell) => [cellKey(cell), cell]));
  const effectOf = (cell: Cell): Text => {
    const effect = previewMove(draft, through([...chosen, cell])[0] as Move, names);
    return chosen.length === size - 1 ? effect : say("play.step.atBest", { effect });
  };
  return {
    prompt: say("play.pick.shape", { ...powerupFacts(kind), next: chosen.length + 1, size }),
    steps: [...cells.values()].map((cell) => ({
      words: [cellName(cell)],
      label: cellName(cell),
      effect: () => effectOf(cell),
      cell,
    })),
    highlight: chosen,
  };
}
