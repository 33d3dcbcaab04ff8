import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { readEnvironment } from "../../src/cli/environment.ts";
import { gridremix } from "../support/cli.ts";
import { temporaryFolder } from "../support/folder.ts";

/** Shaped like a token, and none. */
const TOKEN = ["x".repeat(26), "y".repeat(6), "z".repeat(38)].join(".");
const LINE = `DISCORD_TOKEN=${TOKEN}`;
const appended = (before, line) =>
  Buffer.concat([Buffer.from(before), Buffer.from(`${line}\r\n`, "utf16le")]);

function folderWith(files) {
  const folder = join(temporaryFolder(), "bot");
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

const read = (content, own = {}) => readEnvironment(own, join(folderWith({ ".env": content }), ".env"));

test.each([
  ["below the example's empty line", `DISCORD_TOKEN=\n  \nnot a setting\n${LINE}`],
  ["in curly quotes", `DISCORD_TOKEN=“${TOKEN}”`],
  ["in a placeholder's brackets", `DISCORD_TOKEN=<${TOKEN}>`],
  ["beside invisible marks", `\u200bDISCORD_TOKEN\u00a0=\u200e${TOKEN}\u200b`],
])("a token %s is read, and an empty variable doesn't hide it", (_, content) => {
  expect(read(content, { DISCORD_TOKEN: " " })).toMatchObject({ DISCORD_TOKEN: TOKEN, LOG_LEVEL: "info" });
});

test.each([
  ["with a line appended by PowerShell", appended("LOG_LEVEL=info\n", LINE)],
  ["in Windows-1252", Buffer.from(`${LINE}\nGRIDREMIX_DATA=/srv/café`, "latin1")],
])("a .env %s is refused, and says to save as UTF-8", (_, content) => {
  expect(() => read(content)).toThrow(/\.env isn't UTF-8 text\. Save it as UTF-8\.$/);
});

test("with no token, doctor and both ways to start name the usual causes", () => {
  const cwd = folderWith({ ".env": `"${LINE}"` });
  const causes = expect.stringMatching(/\.env\.txt.*\.env\.example.*UTF-16.*quotes/);
  expect(gridremix(["doctor"], { cwd }).stdout).toEqual(causes);
  expect(gridremix(["bot"], { cwd })).toMatchObject({ status: 1, stderr: causes });
  expect(gridremix([], { cwd }).stdout).toEqual(causes);
});

test.each([
  ['"/srv/my game"', "/srv/my game"],
  ["'/srv/game' # the disk\r", "/srv/game"],
  ["“/srv/game”", "/srv/game"],
  ["/srv/my\\ game #mine", "/srv/my game"],
  ["'/srv/C#/game #1'", "/srv/C#/game #1"],
  ["~/game", "/home/ana/game"],
  ["$HOME/game", "/home/ana/game"],
  ["\u202afile:///srv/my%20game", "/srv/my game"],
  ['""', resolve("data")],
])("the data folder %s is %s, from the file or the environment", (typed, folder) => {
  const own = { HOME: "/home/ana" };
  expect(read(`GRIDREMIX_DATA=${typed}`, own).GRIDREMIX_DATA).toBe(folder);
  expect(read("", { ...own, GRIDREMIX_DATA: typed }).GRIDREMIX_DATA).toBe(folder);
});

test("the optional settings are read as people write them", () => {
  const lines = [
    'GRIDREMIX_SERVERS=["123456789012345678"， "223456789012345678"]',
    "GRIDREMIX_ARCHIVE_MB=2,000 MB",
    "GRIDREMIX_CONTACT='Ana 👩‍🔧 in #help' # shown to players",
    "GRIDREMIX_WEB_PORT='8080'",
    "GRIDREMIX_WEB_HOST=[::1]",
    "GRIDREMIX_WEB_URL=https://example.com/game/",
  ];
  expect(read(lines.join("\n"))).toMatchObject({
    GRIDREMIX_SERVERS: ["123456789012345678", "223456789012345678"],
    GRIDREMIX_ARCHIVE_MB: 2000,
    GRIDREMIX_CONTACT: "Ana 👩‍🔧 in #help",
    GRIDREMIX_WEB_PORT: 8080,
    GRIDREMIX_WEB_HOST: "::1",
    GRIDREMIX_WEB_URL: "https://example.com/game",
  });
});

test.each([
  ["GRIDREMIX_DATA=C:\\game", "is a Windows path"],
  ['GRIDREMIX_DATA="data\\new"', "single quotes"],
  ["GRIDREMIX_DATA=%APPDATA%/game", "%APPDATA%, which isn't set"],
  ["GRIDREMIX_SERVERS=My Server", "Copy Server ID"],
  ["GRIDREMIX_ARCHIVE_MB=2 GB", "whole number of megabytes"],
  ["GRIDREMIX_WEB_PORT=80800", "up to 65535"],
  ["GRIDREMIX_WEB_HOST=http://localhost:8080", "goes in GRIDREMIX_WEB_URL"],
  ["GRIDREMIX_WEB_URL=example.com", "http or https address"],
  ["GRIDREMIX_WEB_URL=https://ana:pw@example.com", "no user name"],
])("%s is refused", (line, cause) => {
  expect(() => read(line)).toThrow(new RegExp(`^${line.split("=")[0]} .*${cause}[^\n]*$`));
});
