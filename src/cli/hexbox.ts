import type { Command } from "commander";
import { readEditor } from "../hexbox/editor-file.ts";
import { writeOutput } from "./files.ts";

const LEVEL = "a level file, the name of a built-in level, or - for standard input";

export function addHexboxCommands(program: Command): void {
  const hexbox = program.command("hexbox").description("HEX-BOX, the tactics game");
  hexbox
    .command("replay")
    .description("play a file of actions on a level, and print how the battle stands")
    .argument("<level>", LEVEL)
    .argument("<actions>", "one action a line, or - for standard input")
    .option("--json", "print the state, or the error, as JSON")
    .action(async (level: string, actions: string, options: { json?: true }) =>
      (await import("./hexbox-files.ts")).replayBattleFile(level, actions, options),
    );
  hexbox
    .command("render")
    .description("draw a level")
    .argument("<level>", LEVEL)
    .requiredOption("-o, --output <file>", "the PNG to write")
    .option("--actions <file>", "draw the battle after these actions")
    .action(async (level: string, options: { output: string; actions?: string }) =>
      (await import("./hexbox-files.ts")).render(level, options),
    );
  hexbox
    .command("editor")
    .description("write the level editor: one HTML file that works offline")
    .requiredOption("-o, --output <file>", "the HTML file to write")
    .action(async ({ output }: { output: string }) => writeOutput(output, await readEditor()));
}
