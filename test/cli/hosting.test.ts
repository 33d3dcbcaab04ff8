import { execFile } from "node:child_process";
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { readEnvironment } from "../../src/cli/environment.ts";
import { gridremix } from "../support/cli.ts";
import { temporaryFolder } from "../support/folder.ts";
import { goLive } from "../support/live.ts";
import { PROGRAM } from "../support/program.ts";
import { Table } from "../support/table.ts";

/** Doesn't block, so that a bot or a stand-in in this process goes on. */
function runBeside(args, env) {
  return promisify(execFile)(process.execPath, [PROGRAM, ...args], { cwd: temporaryFolder(), env }).catch(
    (failure) => failure,
  );
}

function environmentFrom(content, own = {}) {
  const path = join(temporaryFolder(), ".env");
  writeFileSync(path, content);
  return readEnvironment(own, path);
}

test("the example settings are the defaults", () => {
  expect(environmentFrom(readFileSync(".env.example"))).toEqual({
    GRIDREMIX_DATA: resolve("data"),
    LOG_LEVEL: "info",
  });
});

test.each([
  "\ufeffDISCORD_TOKEN=a.b-c\r\nLOG_LEVEL=WARN\r\n",
  'export DISCORD_TOKEN = "Bot a.b-c" # mine\n  log_level=warn',
  Buffer.from("\ufeffDISCORD_TOKEN='a.b-c'\r\nLOG_LEVEL=warn\r\n", "utf16le"),
])("a .env is read as people save it (%#)", (content) => {
  expect(environmentFrom(content)).toMatchObject({ DISCORD_TOKEN: "a.b-c", LOG_LEVEL: "warn" });
});

test("the environment wins over the file", () => {
  expect(environmentFrom("LOG_LEVEL=warn", { LOG_LEVEL: "debug" }).LOG_LEVEL).toBe("debug");
});

test.each([
  ["LOG_LEVEL", "loud"],
  ["DISCORD_API_URL", "localhost:8080"],
  ["DISCORD_TOKEN", "“secret value”"],
])("a wrong %s is named, and its value is not repeated", (name, value) => {
  const { status, stderr } = gridremix(["play"], { env: { [name]: value } });
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^${name} .*\n$`));
  expect(stderr).not.toContain(value);
});

test("the bot without a token says where to get one", () => {
  expect(gridremix(["bot"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("discord.com/developers"),
  });
});

test("after an upgrade of Node, doctor and play say to rebuild", () => {
  const otherNode = join(temporaryFolder(), "other-node.cjs");
  writeFileSync(
    otherNode,
    `const { dlopen } = process;
    process.dlopen = (module, path, ...rest) => {
      if (!path.includes("better_sqlite3")) return dlopen(module, path, ...rest);
      throw Object.assign(new Error("was compiled using NODE_MODULE_VERSION 1"), { code: "ERR_DLOPEN_FAILED" });
    };`,
  );
  const env = { NODE_OPTIONS: `--require ${otherNode}` };
  expect(gridremix(["doctor"], { env })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("npm rebuild"),
  });
  expect(gridremix(["play"], { env })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^[^\n]*npm rebuild[^\n]*\n$/),
  });
});

test("a backup made while remixes are published restores to a season that plays on", async () => {
  const table = new Table();
  const [, ...players] = await table.season();
  const out = join(temporaryFolder(), "nightly/backup.db");
  const states = [table.state];
  let done = null;
  runBeside(["backup", out], { GRIDREMIX_DATA: table.folder }).then((result) => {
    done = result;
  });
  for (let turn = 0; !done; turn++) {
    await players[turn % 2].remix("pass");
    states.push(table.state);
  }
  expect(done.stdout).toContain("Backed up");
  expect((await runBeside(["backup", out], { GRIDREMIX_DATA: table.folder })).stderr).toContain(
    "overwrites nothing",
  );

  const folder = temporaryFolder();
  copyFileSync(out, join(folder, "gridremix.db"));
  const restored = new Table({ folder });
  expect(restored.state).toEqual(states[restored.state.remix - 2]);
  const cy = restored.person("Cy");
  expect((await cy.run("join", { block: 3 })).text).toContain("You joined");
  await cy.run("board", { remix: 1 });
  expect(existsSync(join(folder, "archive/1/season-1/remix-00001-entry-3.png"))).toBe(true);
});

test("doctor checks a running bot's token and database, and prints the invite link", async () => {
  const { discord, folder, mod } = await goLive();
  await mod.run("season start", { name: "Winter" });
  const env = { ...discord.env, GRIDREMIX_DATA: folder };
  const healthy = await runBeside(["doctor"], env);
  expect(healthy.code).toBeUndefined();
  expect(healthy.stdout).toMatch(
    new RegExp(`sound, with 1 server.*the token works.*client_id=${discord.bot.id}&`, "s"),
  );

  const damaged = temporaryFolder();
  writeFileSync(join(damaged, "gridremix.db"), "not a database, but long enough to be read as one");
  const ill = await runBeside(["doctor"], { ...env, DISCORD_TOKEN: "wrong", GRIDREMIX_DATA: damaged });
  expect(ill).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/PROBLEM +Database.*damaged.*PROBLEM +Discord: Discord refused/s),
  });
});
