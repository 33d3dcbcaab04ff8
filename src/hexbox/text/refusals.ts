import { shorten } from "../../language/strings.ts";
import { count, either, list } from "../../text/format.ts";
import { tileName } from "../rules/hex.ts";
import type { Refusal } from "../rules/legality.ts";
import { brief, type Problem } from "../rules/level-problems.ts";
import { pathText } from "../rules/read-level.ts";

const MAX_PROBLEM = 200;

export function refusalText(refusal: Refusal): string {
  switch (refusal.code) {
    case "over":
      return "The battle is over.";
    case "alreadyMoved":
      return "This unit has already moved. It can still cast, or end its turn.";
    case "alreadyCast":
      return "This unit has already cast. It can still move, or end its turn.";
    case "offBoard":
      return `${tileName(refusal.tile)} is off the board.`;
    case "blocked":
      return `${tileName(refusal.tile)} is blocked.`;
    case "occupied":
      return `${tileName(refusal.tile)} holds a unit or an object. Pick an empty tile.`;
    case "revisited":
      return `A path can't visit ${tileName(refusal.tile)} twice, and its start counts. Leave the start out.`;
    case "noPath":
      return `No path leads to ${tileName(refusal.tile)}.`;
    case "notAdjacent":
      return `${tileName(refusal.tile)} doesn't touch ${tileName(refusal.from)}. Give every step, or only the last tile.`;
    case "cliff":
      return `${tileName(refusal.from)} and ${tileName(refusal.tile)} are 2 or more levels apart. A walker steps 1 level at most.`;
    case "tooFar":
      return `Getting to ${tileName(refusal.tile)} costs ${refusal.cost}, and this unit's speed is ${refusal.speed}.`;
    case "notItsAbility":
      return `This unit has no ability "${brief(refusal.ability)}". It has ${list(refusal.own.map(brief)) || "none"}.`;
    case "outOfRange": {
      const some = either(refusal.aims.slice(0, 8).map(tileName));
      return `${tileName(refusal.tile)} is out of this ability's range. ${some ? `Try ${some}.` : "No tile is in range."}`;
    }
  }
}

/** As in `units.knight.hp must be 1 or more.` */
export function problemText({ path, message }: Problem): string {
  return `${pathText(path) || "The level"} ${message}${message.endsWith("?") ? "" : "."}`;
}

/** One a line; beyond `most`, the rest are counted. */
export function problemsText(problems: readonly Problem[], most: number): string {
  const lines = problems.slice(0, most).map((problem) => shorten(problemText(problem), MAX_PROBLEM));
  if (problems.length > most) lines.push(`And ${count(problems.length - most, "more problem")}.`);
  return lines.join("\n");
}
