import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { gridremix } from "../support/cli.ts";
import { temporaryFolder } from "../support/folder.ts";

test("with no token it says so and plays in the terminal, by commands and numbered choices, and is saved", () => {
  const cwd = temporaryFolder();
  // The game runs on the real clock, and a Saturday would have a third turn.
  const first = gridremix([], { cwd, input: "/season rule boost.hours 0\n/join 1\n1\n1\n1\n/board\n" });
  expect(first).toMatchObject({ status: 0, stderr: "" });
  expect(first.stdout.split("\n")[0]).toContain("no DISCORD_TOKEN");
  expect(first.stdout).toMatch(/\[1\] Publish.*Published as remix #5.*Remix #8 · Widget/s);
  expect(existsSync(/Saved (.*\.png)/.exec(first.stdout)[1])).toBe(true);

  const second = gridremix(["play"], {
    cwd,
    input: "/history player:player\n/as Zoë Q\n/join 6\n/as player\n/status\n/quit\n/help",
  });
  expect(second.stdout).toMatch(/#5 Player.*Remix #9 · Zoë Q.*Player in Terminal season/s);
  expect(second.stdout).not.toContain("How to play");
});

test("the computers play on while the only person is frozen", () => {
  const { stdout } = gridremix(["play"], {
    input: "/join 1\n/season rule freeze.remixes 10\n/remix use freeze\n/remix pass\n",
  });
  expect(stdout.match(/Published as/g)).toHaveLength(2);
});

test("a choice is picked by its first word, a powerup by its name, and the map is coloured where that is wanted", () => {
  const { stdout } = gridremix(["play", "--level", "hard"], {
    input: "/join 1\n/use defense block Ａ１\npublish\n",
    env: { FORCE_COLOR: "1" },
  });
  expect(stdout).toMatch(/seated 3 hard computer.*Published as remix #5/s);
  expect(stdout).toContain("\x1b[");
});

test("opponents come to the local season whatever its title, and not to one that the person set up", () => {
  const start = (options) => `/season end\n1\n/season start ${options}\n/join 1\n`;
  const play = (options) => gridremix(["play"], { input: start(options) }).stdout;
  expect(play("Cup pace:free players:6 days:0")).toMatch(/You joined.*seated 3/s);
  const own = play("Terminal season pace:free");
  expect(own).toContain("You joined");
  expect(own).not.toContain("seated");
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
    "/join ?": "nobody next door",
  };
  const { stdout, status } = gridremix(["play"], { input: Object.keys(slips).join("\r\n") });
  for (const message of Object.values(slips)) expect(stdout).toContain(message);
  expect(status).toBe(0);
});
