import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { render, replayBattleFile } from "../../src/cli/hexbox-files.ts";
import { packagePath } from "../../src/runtime/paths.ts";
import { gridremix } from "../support/cli.ts";
import { temporaryFolder } from "../support/folder.ts";
import { swarmOf } from "./hostile-levels.ts";

const [, example] = /```json\n(.*?)```/s.exec(readFileSync(packagePath("docs/hexbox.md"), "utf8"));

function run(words, input = "") {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, "keg.json"), example);
  return { cwd, ...gridremix(words.split(" "), { cwd, input }) };
}

/** As `hexbox replay` would, without the cost of a process. */
async function replayHere(level, actions, options = { json: true }) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => {
    log.mockRestore();
    process.exitCode = undefined;
  });
  await replayBattleFile(level, fileWith(actions), options);
  return { status: process.exitCode, stdout: log.mock.calls.join("\n") };
}

function fileWith(text) {
  const path = join(temporaryFolder(), "file");
  writeFileSync(path, text);
  return path;
}

test("the manual's example level is won in one cast", () => {
  const { status, stdout } = run("hexbox replay keg.json - --json", "\ufeffcast jab c1\r\n");
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { result: "won", active: null, objects: {} }]);
});

test("a refused action exits with 1 and names its line", async () => {
  const { status, stdout } = await replayHere(fileWith(example), "\nend\nmove B2");
  expect([status, JSON.parse(stdout)]).toEqual([1, { error: { line: 3, message: "B2 is blocked." } }]);
  expect(run("hexbox replay keg.json -", "move B2").stderr).toBe("-:1: B2 is blocked.\n");
});

test("a refused level exits with 1 and names its field", async () => {
  const { status, stdout } = await replayHere(fileWith(example.replace('"hp": 5', '"hp": 0')), "");
  expect([status, JSON.parse(stdout).error.path]).toEqual([1, "enemies.rat.hp"]);
});

test("a report that would run to hundreds of megabytes is refused by its limit", async () => {
  const { stdout } = await replayHere(fileWith(JSON.stringify(swarmOf("x".repeat(450_000)))), "end\nend");
  expect(JSON.parse(stdout).error.message).toContain("the limit for a report is 16 MB");
});

test("without --json, the log and the board are printed as text", async () => {
  expect((await replayHere("first-steps", "move C4", {})).stdout).toMatch(/moves to C4\..*@C4.*\(Kn\)12/s);
});

test("render writes a PNG, and a missing file gets a message", async () => {
  const { cwd } = run("hexbox render keg.json -o out.png");
  expect(readFileSync(join(cwd, "out.png")).toString("latin1", 1, 4)).toBe("PNG");
  await expect(render("none.json", { output: join(cwd, "out.png") })).rejects.toThrow(
    "Can't read none.json: there is no such file.",
  );
});

test("a battle is played at the terminal's prompt", () => {
  const typed = ["/hexbox upload keg.json", "/hexbox play mind the keg", "jab", "C1: keg, 2 HP", "Cast"];
  expect(run("play", `${typed.join("\n")}\n`).stdout).toContain("Victory for");
});
