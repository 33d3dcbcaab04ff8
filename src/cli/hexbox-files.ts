import { existsSync } from "node:fs";
import { decodeText } from "../game/record/decode.ts";
import { builtInLevels } from "../hexbox/built-in-levels.ts";
import type { LogFact } from "../hexbox/log.ts";
import { textBoard } from "../hexbox/render/text-board.ts";
import { replayBattle } from "../hexbox/replay.ts";
import { type Battle, setUp } from "../hexbox/rules/battle.ts";
import { type Level, MAX_LEVEL_BYTES } from "../hexbox/rules/level.ts";
import { compactBattle } from "../hexbox/rules/limits.ts";
import { pathText, readLevel } from "../hexbox/rules/read-level.ts";
import { battleReport } from "../hexbox/rules/report.ts";
import { battleDescription } from "../hexbox/text/describe.ts";
import { logLineText } from "../hexbox/text/log.ts";
import { problemLines } from "../hexbox/text/refusals.ts";
import { english } from "../language/markup.ts";
import { megabytes } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import { ENGLISH } from "../language/wording.ts";
import { readInput, writeOutput } from "./files.ts";

const MAX_ACTIONS_BYTES = 8 * 2 ** 20;
const MAX_REPORT_BYTES = 16 * 2 ** 20;
const PROBLEMS_SHOWN = 20;

/** A refusal that `--json` prints with the place it is about. */
class InputError extends UserError {
  readonly details: { line: number; message: string } | { path: string; message: string };

  constructor(text: string, details: InputError["details"]) {
    super(text);
    this.details = details;
  }
}

export async function replayBattleFile(
  levelPath: string,
  actionsPath: string,
  { json }: { json?: true },
): Promise<void> {
  try {
    const { battle, log } = await openBattle(levelPath, actionsPath);
    if (json) return console.log(reportText(battle));
    for (const line of log) console.log(english(logLineText(battle.level, line)));
    console.log(textBoard(compactBattle(battle), {}, process.stdout.isTTY));
    console.log(english(battleDescription(battle)));
  } catch (error) {
    if (!json || !(error instanceof UserError)) throw error;
    console.log(
      JSON.stringify({ error: error instanceof InputError ? error.details : { message: error.message } }),
    );
    process.exitCode = 1;
  }
}

/** Each piece repeats its id, so a small level could ask for gigabytes. */
function reportText(battle: Battle): string {
  const size = [...battle.bodies, ...battle.tags].reduce((sum, piece) => sum + (piece?.id.length ?? 0), 0);
  if (size > MAX_REPORT_BYTES)
    throw new UserError(
      `The ids of the pieces on the board come to ${english(megabytes(size))}, and the limit for a report is ${english(megabytes(MAX_REPORT_BYTES))}. Shorten them.`,
    );
  return JSON.stringify(battleReport(battle));
}

export async function render(
  levelPath: string,
  { output, actions }: { output: string; actions?: string },
): Promise<void> {
  const battle = actions ? (await openBattle(levelPath, actions)).battle : setUp(await openLevel(levelPath));
  const { battlePicture } = await import("../hexbox/render/picture.ts");
  await writeOutput(output, (await battlePicture(battle, ENGLISH)).data);
}

async function openBattle(
  levelPath: string,
  actionsPath: string,
): Promise<{ battle: Battle; log: LogFact[][] }> {
  if (levelPath === "-" && actionsPath === "-")
    throw new UserError(
      "Only one of the level and the actions can come from standard input. Put the other in a file.",
    );
  const played = replayBattle(await openLevel(levelPath), await readText(actionsPath, MAX_ACTIONS_BYTES));
  if (played.ok) return played;
  const { line } = played;
  const message = english(played.message);
  throw new InputError(`${actionsPath}:${line}: ${message}`, { line, message });
}

async function openLevel(path: string): Promise<Level> {
  const builtIn =
    path === "-" || existsSync(path) ? undefined : builtInLevels().find(({ key }) => key === path);
  if (builtIn) return builtIn.level;
  const checked = readLevel(await readText(path, MAX_LEVEL_BYTES));
  if (checked.ok) return checked.level;
  const message = english(problemLines(checked.problems, PROBLEMS_SHOWN));
  throw new InputError(
    message.replace(/^/gm, () => `${path}: `),
    { path: pathText(checked.problems[0]?.path ?? []), message },
  );
}

async function readText(path: string, maxBytes: number): Promise<string> {
  const bytes = await readInput(path, maxBytes);
  if (bytes.length > maxBytes)
    throw new UserError(`${path} is larger than the limit of ${english(megabytes(maxBytes))}.`);
  const text = decodeText(bytes);
  if (text === undefined) throw new UserError(`${path} isn't UTF-8 text. Save it as UTF-8.`);
  return text;
}
