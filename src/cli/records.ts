import { basename } from "node:path";
import type { Command } from "commander";
import { evolve } from "../game/evolve.ts";
import { MAX_RECORD_BYTES } from "../game/record/limits.ts";
import { readNumber } from "../game/record/read-moves.ts";
import { type Replay, type ReplayFailure, replay } from "../game/record/replay.ts";
import { report } from "../game/record/report.ts";
import { leaderboard, NEW_SEASON } from "../game/state.ts";
import { count } from "../language/english.ts";
import { english } from "../language/markup.ts";
import { oneLine } from "../language/strings.ts";
import { UserError } from "../language/user-error.ts";
import { ENGLISH } from "../language/wording.ts";
import type { Scene } from "../render/scene.ts";
import { namesFrom, shownName } from "../text/names.ts";
import { explainRefusal } from "../text/refusals.ts";
import { readInput, writeOutput } from "./files.ts";

const BAR_WIDTH = 30;

export function addRecordCommands(program: Command): void {
  program
    .command("replay")
    .description("check records, and print their leaderboards")
    .argument("<file...>", "a record, or - for standard input")
    .option("--json", "print each final state as one line of JSON")
    .action(replayFiles);
  program
    .command("render")
    .description("draw a record's board")
    .argument("<file>", "a record, or - for standard input")
    .requiredOption("-o, --output <file>", "the PNG to write")
    .option("--remix <n>", "the board after this remix (default: the end of the record)")
    .action(render);
  program
    .command("timelapse")
    .description("make an animation of a record")
    .argument("<file>", "a record, or - for standard input")
    .requiredOption("-o, --output <file>", "the GIF to write")
    .action(timelapse);
}

function explain(failure: ReplayFailure): string {
  return english(explainRefusal(failure, failure.state, namesFrom(new Map())));
}

async function replayFiles(paths: string[], { json }: { json?: true }): Promise<void> {
  for (const path of paths) {
    const result = await readInput(path, MAX_RECORD_BYTES).then(replay, (error: UserError) => error);
    if ("entries" in result) {
      console.log(json ? JSON.stringify(report(result.state, result.at)) : table(result, path));
      continue;
    }
    process.exitCode = 1;
    const error =
      result instanceof UserError
        ? { line: 0, code: "unreadable", message: result.message }
        : { line: result.line, code: result.refusal.code, message: explain(result) };
    if (json) console.log(JSON.stringify({ error }));
    else console.error(error.line > 0 ? `${path}:${error.line}: ${error.message}` : error.message);
  }
}

function table({ title, looks, state }: Replay, path: string): string {
  const row = (...cells: (string | number)[]): string =>
    cells.map((cell, index) => String(cell).padStart(index < 3 ? 6 : 0)).join("  ");
  return [
    `${oneLine(title ?? path)}: ${count(state.remix, "remix")}${state.over ? ", over" : ""}`,
    row("Rank", "Size", "Points", "Player"),
    ...leaderboard(state).map(({ id, rank, size, points }) =>
      row(rank, size, points, `${shownName(looks, id)}${size > 0 ? "" : " (out)"}`),
    ),
  ].join("\n");
}

export async function openRecord(path: string): Promise<Scene & Pick<Replay, "entries">> {
  const result = replay(await readInput(path, MAX_RECORD_BYTES));
  if ("refusal" in result) throw new UserError(`${path}:${result.line}: ${explain(result)}`);
  const { completeLooks } = await import("../render/colors.ts");
  const looks = completeLooks(
    result.state.players.map(({ id }) => id),
    result.looks,
  );
  return {
    ...result,
    looks,
    locale: ENGLISH,
    title: result.title ?? (path === "-" ? "gridremix" : basename(path).replace(/\.\w+$/, "")),
  };
}

async function render(path: string, { output, remix }: { output: string; remix?: string }): Promise<void> {
  const season = await openRecord(path);
  let { entries, state } = season;
  if (remix !== undefined) {
    const number = readNumber(remix);
    if (number === undefined || number > state.remix) {
      throw new UserError(
        `--remix takes a number from 0 to ${state.remix}, the last in this record, not "${remix}".`,
      );
    }
    const places = entries.flatMap((events, index) =>
      events.some(({ type }) => type === "published") ? [index] : [],
    );
    entries = entries.slice(0, number > 0 ? (places[number - 1] as number) + 1 : places[0]);
    state = entries.reduce(evolve, NEW_SEASON);
  }
  const { boardPicture } = await import("../render/board-picture.ts");
  await writeOutput(output, (await boardPicture({ ...season, state }, { events: entries.at(-1) })).data);
}

async function timelapse(path: string, { output }: { output: string }): Promise<void> {
  const { title, looks, locale, entries } = await openRecord(path);
  const [{ makeTimelapse }, { DEFAULT_UPLOAD_LIMIT }] = await Promise.all([
    import("../render/timelapse.ts"),
    import("../delivery/channels.ts"),
  ]);
  let shown = -1;
  const onProgress = (fraction: number): void => {
    const filled = Math.floor(fraction * BAR_WIDTH);
    if (filled === shown) return;
    shown = filled;
    process.stderr.write(
      `\r[${"#".repeat(filled).padEnd(BAR_WIDTH)}] ${Math.floor(fraction * 100)}%`.padEnd(BAR_WIDTH + 8),
    );
  };
  const gif = await makeTimelapse({
    title,
    looks,
    locale,
    start: NEW_SEASON,
    entries: () => entries,
    maxBytes: DEFAULT_UPLOAD_LIMIT,
    onProgress,
  });
  onProgress(1);
  process.stderr.write("\n");
  await writeOutput(output, gif.data);
}
