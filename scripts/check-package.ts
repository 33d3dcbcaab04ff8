// Installs gridremix outside the checkout, from `npm pack` (or with --git, from this repository's last commit), and uses it.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { packagePath } from "../src/runtime/paths.ts";
import { StandIn } from "../test/support/discord/stand-in.ts";

const folder = mkdtempSync(join(tmpdir(), "gridremix-install-"));
const program = join(folder, "node_modules/.bin/gridremix");
const env = { PATH: process.env.PATH };

function npm(cwd: string, ...args: string[]): string {
  return execFileSync("npm", args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

function gridremix(args: string[], input = ""): string {
  return execFileSync(program, args, { cwd: folder, env, input, encoding: "utf8", stdio: "pipe" });
}

function install(): void {
  const root = packagePath("");
  const tarball = (): string =>
    npm(root, "pack", "--silent", "--pack-destination", folder).trim().split("\n").at(-1) ?? "";
  const source = process.argv.includes("--git") ? `git+${pathToFileURL(root)}` : `./${tarball()}`;
  writeFileSync(
    join(folder, "package.json"),
    JSON.stringify({ private: true, allowScripts: { "better-sqlite3": true } }),
  );
  npm(folder, "install", "--no-audit", "--no-fund", source);
}

function checkCommandLine(): void {
  assert.match(gridremix(["play"], "1\n/remix\n/hexbox play\n"), /Published\. You took 1 tile/);
  const record = gridremix(["simulate", "--players", "4", "--remixes", "40"]);
  gridremix(["render", "-", "-o", "board.png"], record);
  gridremix(["timelapse", "-", "-o", "season.gif"], record);
  gridremix(["viewer", "-", "-o", "replay.html"], record);
  gridremix(["hexbox", "editor", "-o", "editor.html"]);
  for (const file of ["board.png", "season.gif", "replay.html", "editor.html"])
    assert.ok(statSync(join(folder, file)).size > 10_000, file);
  assert.doesNotMatch(gridremix(["doctor"]), /PROBLEM/);
}

async function checkBot(): Promise<void> {
  const discord = await StandIn.start({ ackDeadlineMs: 30_000 });
  const ana = discord.addServer().addMember("Ana", { manager: true });
  const bot = spawn(program, [], {
    cwd: folder,
    env: { ...env, ...discord.env, LOG_LEVEL: "warn" },
    stdio: "inherit",
  });
  const exit = once(bot, "exit");
  try {
    await discord.waitForLogin(() => bot);
    await ana.run("season start", { name: "Winter" });
    await ana.run("join", { block: 1 });
    assert.equal((await ana.channel.waitForMessage("Remix #1")).files.length, 1);
    for (const command of ["timelapse", "music", "hexbox editor", "hexbox play"])
      assert.equal((await ana.run(command)).files.length, 1, command);
    assert.deepEqual(discord.refusals, []);
  } finally {
    bot.kill("SIGTERM");
    await exit;
    await discord.close();
  }
  assert.equal(bot.exitCode, 0);
}

try {
  install();
  checkCommandLine();
  await checkBot();
  console.log("The installed package plays, renders and runs the bot.");
} finally {
  rmSync(folder, { recursive: true, force: true });
}
