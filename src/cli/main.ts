#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, Option } from "commander";
import { COMPUTER_LEVELS, type ComputerLevel } from "../computer/levels/index.ts";
import { UserError } from "../language/user-error.ts";
import { packagePath } from "../runtime/paths.ts";
import { addHexboxCommands } from "./hexbox.ts";
import { addRecordCommands } from "./records.ts";
import { addSimulateCommand } from "./simulate.ts";

// Whoever reads our output may stop early, as `head` does.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? undefined : 1),
);

const { description, version } = JSON.parse(readFileSync(packagePath("package.json"), "utf8")) as Record<
  "description" | "version",
  string
>;
const program = new Command("gridremix")
  .description(`${description}\nWith no command: bot if DISCORD_TOKEN is set, else play.`)
  .version(version)
  .showHelpAfterError("Add --help to see what would work.");

// Heavy modules load inside their actions, so that the light commands start quickly.
program
  .command("bot")
  .description("run on Discord")
  .action(async () => (await import("./run.ts")).runBot());
program
  .command("play")
  .description("play a quick game against the computer, in the terminal")
  .addOption(
    new Option("--level <level>", "how well they play (default: easy, then as last time)").choices(
      COMPUTER_LEVELS,
    ),
  )
  .option("--web", "play in a browser instead, at the address that is printed")
  .option("--port <number>", "the port for --web (default: a free one)")
  .action(async ({ level, web, port }: { level?: ComputerLevel; web?: true; port?: string }) => {
    if (web) return (await import("./web.ts")).playInBrowser(port, level);
    if (port !== undefined) throw new UserError("--port is for the game in a browser. Add --web.");
    return (await import("./run.ts")).runPlay(level);
  });
addRecordCommands(program);
program
  .command("viewer")
  .description("make a replay of a record: one HTML file that works offline")
  .argument("<file>", "a record, or - for standard input")
  .requiredOption("-o, --output <file>", "the HTML file to write")
  .action(async (file: string, { output }: { output: string }) =>
    (await import("./viewer.ts")).viewer(file, output),
  );
addSimulateCommand(program);
addHexboxCommands(program);
program
  .command("backup")
  .description("copy the database, also while the bot runs")
  .argument("<out>", "a new file, or a folder to put gridremix.db in")
  .action(async (out: string) => (await import("./backup.ts")).backup(out));
program
  .command("restore")
  .description("list the backups, or put one in the database's place")
  .argument("[file]", "a backup's name in that list, or any backup file")
  .action(async (file?: string) => (await import("./restore.ts")).restore(file));
program
  .command("delete-server")
  .description("delete all the data of a server that is no longer served")
  .argument("<server-id>", "its id, as doctor lists it")
  .action(async (id: string) => (await import("./delete-server.ts")).deleteServer(id));
program
  .command("forget")
  .description("remove a person's id and names from every server's data, also while the bot runs")
  .argument("<user-id>", "their Discord id")
  .action(async (id: string) => (await import("./forget.ts")).forget(id));
program
  .command("doctor")
  .description("check the settings and the database, and print the invite link")
  .action(async () => (await import("./doctor.ts")).doctor());

try {
  await (process.argv.length > 2 ? program.parseAsync() : (await import("./run.ts")).runDefault());
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
