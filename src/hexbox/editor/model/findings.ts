import { english } from "../../../language/markup.ts";
import type { Level } from "../../rules/level.ts";
import type { LevelProblem } from "../../rules/level-problems.ts";
import { costProblems } from "../../rules/limits.ts";
import { readLevel } from "../../rules/read-level.ts";
import { problemText } from "../../text/refusals.ts";
import { placed, placedName } from "./board-edits.ts";
import { type Hint, hintsFor } from "./hints.ts";
import { writeLevel } from "./level-file.ts";

export interface Finding extends Hint {
  /** The bot refuses a level with a problem. A hint marks a field that won't do what it seems to. */
  kind: "problem" | "hint";
}

export function findingsOf(level: Level, builtIn: readonly Level[]): Finding[] {
  const checked = readLevel(writeLevel(level));
  const problems = [
    ...(checked.ok ? [] : checked.problems.map((problem) => locate(level, problem))),
    ...costProblems(level).map((problem) => ({
      path: [...problem.path, "id"],
      text: english(problemText(problem, "It")),
    })),
  ];
  return [
    ...problems.map((problem) => ({ ...problem, kind: "problem" as const })),
    ...hintsFor(level, builtIn).map((hint) => ({ ...hint, kind: "hint" as const })),
  ];
}

/** The editor shows no `place` list, so its problems go to the piece's own tab. */
function locate(level: Level, problem: LevelProblem): Hint {
  const { path } = problem;
  if (path[0] !== "place") return { path, text: english(problemText(problem)) };
  const placement = level.place[Number(path[1])];
  if (!placement) {
    const tab = problem.code === "noSide" && problem.side === "enemy" ? "enemies" : "units";
    return { path: [tab], text: english(problemText(problem, "The board")) };
  }
  const { section, id } = placed(placement);
  return {
    path: section === "tags" ? [section, id, "hp"] : [section],
    text: `${placedName(level, placement)} can't share ${placement.at} with what is already there. Take one of them off.`,
  };
}
