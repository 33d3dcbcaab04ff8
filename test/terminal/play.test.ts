import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/runtime/paths.ts";
import { gridremix } from "../support/cli.ts";
import { temporaryFolder } from "../support/folder.ts";

const OWN_SEASON =
  "/season end\n1\n/season start Cup pace:free features:everything players:6 days:0\n/join 1\n";

test("with no token it says so and opens a quick game with its lessons, which is saved", () => {
  const cwd = temporaryFolder();
  const first = gridremix([], { cwd, input: "1\n1\n1\n1\n/board\n" });
  expect(first).toMatchObject({ status: 0, stderr: "" });
  expect(first.stdout.split("\n")[0]).toContain("no DISCORD_TOKEN");
  expect(first.stdout).toMatch(
    /The most land wins.*Type 1 for: Attack.*\[1\] Publish.*You took 3 tiles\.\nPixel.*\nSprocket.*\nWidget.*Build a tower/s,
  );
  expect(existsSync(/Saved (.*\.png)/.exec(first.stdout)[1])).toBe(true);

  const second = gridremix(["play"], { cwd, input: "/history player:player\n/quit\n/help" });
  expect(second.stdout).toMatch(/Build a tower.*#5 Player/s);
  expect(second.stdout).not.toContain("How to play");
});

test("a game ends with a winner, and New game picks the table and the level", () => {
  const cwd = temporaryFolder();
  const { stdout } = gridremix(["play"], { cwd, input: `/new 2 normal\n${"/remix pass\n".repeat(12)}` });
  expect(stdout).toMatch(/You lost [A-L]\d.*Pixel 🤖 wins.*\[1\] New game/s);
  const next = gridremix(["play"], { cwd, input: "1\nhard\n3\n/season export\n" });
  expect(next.stdout).toMatch(/Pixel 🤖 wins.*against hard computers.*You and 5 computers.*most land wins/s);
});

test("a local quick game's status has its round, and no channel or unlock", () => {
  const { stdout } = gridremix(["play"], { input: "/season status\n" });
  expect(stdout).toMatch(/Quick game · Round 1 of 12.*A bolt costs 20/s);
  expect(stdout).not.toMatch(/news are in|Unlocks/);
});

test("--level deals an unplayed game again, and says that it can't change one under way", () => {
  const cwd = temporaryFolder();
  const play = (level, input) => gridremix(["play", "--level", level], { cwd, input }).stdout;
  play("easy", "");
  expect(play("normal", "/remix pass\n")).not.toContain("keeps its computers");
  expect(play("normal", "")).not.toContain("keeps its computers");
  expect(play("hard", "/new\n")).toMatch(/keeps its computers.*against hard ones.*against hard computers/s);
});

test("a long season has rivals from the start, and seats for other people", () => {
  const input = "/new season hard\n/remix claim G3\n/as Zoë Q\n/join\n1\n/as player\n/status\n";
  expect(gridremix(["play"], { input }).stdout).toMatch(
    /seated 3 hard computer.*Published as remix #5.*Remix #8 · Widget.*Zoë Q.*You joined.*Player in Local season/s,
  );
});

test("a season that the person sets up gets no rivals, then or later", () => {
  const cwd = temporaryFolder();
  const stdout = [OWN_SEASON, "/play\n"].map((input) => gridremix(["play"], { cwd, input }).stdout).join();
  expect(stdout).toContain("You joined");
  expect(stdout).not.toContain("seated");
});

function storedBy110(name) {
  const cwd = temporaryFolder();
  mkdirSync(join(cwd, "play"));
  copyFileSync(packagePath(`test/fixtures/releases/1.1.0-local/${name}.db`), join(cwd, "play/gridremix.db"));
  return (input) => gridremix(["play"], { cwd, input, env: { GRIDREMIX_DATA: cwd } }).stdout;
}

test("a season that 1.1.0 stored goes on, with its draft and its rivals, until its player leaves it", () => {
  const play = storedBy110("played");
  expect(play("publish\n")).toMatch(/Claimed A7.*Published as remix #9.*Remix #12 · Widget/s);
  expect(play("/new 4\n")).toContain("You and 3 computers, for 12 rounds");
  expect(play("/board season:Terminal season\n")).toMatch(
    /most land wins.*Terminal season · after remix #12/s,
  );
});

test("one that nobody had joined gets its rivals", () => {
  expect(storedBy110("empty")("1\n")).toMatch(/seated 3.*You joined/s);
});

test("the computers play on while the only person is frozen", () => {
  const { stdout } = gridremix(["play"], {
    input: "/new season\n/season rule freeze.remixes 10\n/remix use freeze\n/remix pass\n",
  });
  expect(stdout.match(/Published as/g)).toHaveLength(2);
});

test("a choice is picked by its first word, a powerup by its name, and the map is coloured where that is wanted", () => {
  const { stdout } = gridremix(["play"], {
    input: "/new season\n/use defense block Ａ１\npublish\n",
    env: { FORCE_COLOR: "1" },
  });
  expect(stdout).toContain("Published as remix #5");
  expect(stdout).toContain("\x1b[");
});

test("a slip gets a message, and play goes on", () => {
  const slips = {
    "/dance": 'no command "/dance"',
    "/season": "After /season comes start",
    "/join first": "takes a whole number",
    "/claim": "tile is needed",
    "/help me": "takes no options",
    99: 'no choice "99"',
    "/season import nowhere.txt": "is still running",
    "/rules chess": "is one of basics",
    "/new 5": "is one of 2, 4, 6 or season",
    "/attack ?": "takes it",
  };
  const { stdout, status } = gridremix(["play"], { input: Object.keys(slips).join("\r\n") });
  for (const message of Object.values(slips)) expect(stdout).toContain(message);
  expect(status).toBe(0);
});
