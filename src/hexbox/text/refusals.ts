import { allOf, commas, megabytes, oneOf, say, type Text } from "../../language/text.ts";
import { HEX_DIRECTIONS, MAX_SIDE, tileName } from "../rules/hex.ts";
import type { BattleRefusal } from "../rules/legality.ts";
import { type FieldFault, MAX_DEFINITIONS, STATUSES } from "../rules/level.ts";
import { brief, type LevelProblem } from "../rules/level-problems.ts";
import { MAX_ID_LENGTH } from "../rules/limits.ts";
import { MAX_HEIGHT } from "../rules/map.ts";
import { pathText } from "../rules/read-level.ts";

const AIMS_SUGGESTED = 8;

export function refusalText(refusal: BattleRefusal): Text {
  switch (refusal.code) {
    case "over":
    case "alreadyMoved":
    case "alreadyCast":
      return say(`hexbox-refusals.${refusal.code}`);
    case "offBoard":
    case "blocked":
    case "occupied":
    case "revisited":
    case "noPath":
      return say(`hexbox-refusals.${refusal.code}`, { tile: tileName(refusal.tile) });
    case "notAdjacent":
    case "cliff":
      return say(`hexbox-refusals.${refusal.code}`, {
        from: tileName(refusal.from),
        tile: tileName(refusal.tile),
      });
    case "tooFar":
      return say("hexbox-refusals.tooFar", {
        tile: tileName(refusal.tile),
        cost: refusal.cost,
        speed: refusal.speed,
      });
    case "notItsAbility":
      return say("hexbox-refusals.notItsAbility", {
        ability: brief(refusal.ability),
        count: refusal.own.length,
        own: allOf(refusal.own.map(brief)),
      });
    case "outOfRange": {
      const aims = refusal.aims.slice(0, AIMS_SUGGESTED).map(tileName);
      return say("hexbox-refusals.outOfRange", {
        tile: tileName(refusal.tile),
        count: aims.length,
        aims: oneOf(aims),
      });
    }
  }
}

/** One a line; beyond `most`, the rest are counted. */
export function problemLines(problems: readonly LevelProblem[], most: number): Text[] {
  const lines = problems.slice(0, most).map((problem) => problemText(problem));
  const count = problems.length - most;
  return count > 0 ? [...lines, say("hexbox-problems.more", { count })] : lines;
}

/** As in `units.knight.hp must be 1 or more.` */
export function problemText(
  problem: LevelProblem,
  field: Text = pathText(problem.path) || say("hexbox-problems.level"),
): Text {
  switch (problem.code) {
    case "file":
      return say(`hexbox-problems.file.${problem.fault}`);
    case "tooLarge":
      return say("hexbox-problems.tooLarge", { most: megabytes(problem.mostBytes) });
    case "syntax":
      return say(`hexbox-problems.syntax.${problem.cause}`, { line: problem.line, found: problem.found });
    case "field":
      return fieldFaultText(problem.fault, field);
    case "slip":
      return say("hexbox-problems.slip", { field, meant: brief(problem.meant) });
    case "unevenRow":
      return say("hexbox-problems.unevenRow", { field, wanted: problem.wanted, width: problem.width });
    case "undefinedId":
      return say("hexbox-problems.undefinedId", { field, id: brief(problem.id), section: problem.section });
    case "offMap":
      return say("hexbox-problems.offMap", { field, at: problem.at, corner: problem.corner });
    case "blockedTile":
      return say("hexbox-problems.blockedTile", { field, at: problem.at });
    case "stacked":
      return say("hexbox-problems.stacked", {
        field,
        at: problem.at,
        earlier: problem.earlier,
        isPlainTag: problem.isPlainTag,
      });
    case "noSide":
      return say("hexbox-problems.noSide", { field, side: problem.side });
    case "longId":
      return say("hexbox-problems.longId", { field, length: problem.length, most: MAX_ID_LENGTH });
  }
}

function fieldFaultText(fault: FieldFault, field: Text): Text {
  switch (fault) {
    case "direction":
      return say("hexbox-problems.field.direction", { field, choices: commas(...HEX_DIRECTIONS) });
    case "status":
      return say("hexbox-problems.field.status", { field, choices: commas(...STATUSES) });
    case "tooManyDefinitions":
      return say("hexbox-problems.field.tooManyDefinitions", { field, most: MAX_DEFINITIONS });
    case "row":
      return say("hexbox-problems.field.row", { field, most: MAX_HEIGHT });
    case "tooWide":
    case "tooTall":
      return say(`hexbox-problems.field.${fault}`, { field, most: MAX_SIDE });
    default:
      return say(`hexbox-problems.field.${fault}`, { field });
  }
}
