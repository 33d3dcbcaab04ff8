import { expect, test } from "vitest";
import { cellName } from "../../src/game/cell.ts";
import { replay } from "../../src/game/record/replay.ts";
import { typedTile } from "../../src/typed/words.ts";
import { play } from "../support/play.ts";

const RECORD =
  "gridremix 1\ntitle Saison d'été\nplayer ana #E6194B Ana López\n\nana: join 1\nana: claim G3; claim H3\n";
const utf16 = Buffer.from(`\ufeff${RECORD}`, "utf16le");

test.each([
  ["UTF-16 without a mark", utf16.subarray(2)],
  ["Windows-1252", Buffer.from(RECORD, "latin1")],
])("a record saved as %s is refused", (_, saved) => {
  expect(replay(saved)).toMatchObject({ line: 1, refusal: { code: "syntax", problem: "encoding" } });
});

test.each([
  ["a byte order mark", Buffer.from(`\ufeff${RECORD}`)],
  ["UTF-16", utf16],
  ["big-endian UTF-16", Buffer.from(utf16).swap16()],
  ["CRLF", RECORD.replaceAll("\n", "\r\n")],
  ["bare carriage returns", RECORD.replaceAll("\n", "\r")],
  [
    "indentation and non-breaking spaces",
    RECORD.replaceAll("\n", "\n\t\u00a0").replaceAll("claim ", "claim\u00a0"),
  ],
  ["words for separators", RECORD.replace("claim G3; claim H3", "CLAIM g3, and then h3")],
])("a record saved with %s reads the same", (_, saved) => {
  const { title, looks, state } = replay(saved);
  expect({ title, looks: [...looks], state }).toEqual({
    title: "Saison d'été",
    looks: [["ana", { name: "Ana López", color: "#e6194b" }]],
    state: play(RECORD),
  });
});

test.each(["G3", "g 3", "G-3", "3G", "3 g", "Ｇ３", " g–3 "])("an option takes %s for G3", (typed) => {
  expect(cellName(typedTile(typed))).toBe("G3");
});

test.each([
  "ana: claim 3G",
  "ana:",
  "ana: join 1 2",
  "ana: pass; claim G3",
  "ana: use freeze G3",
  "ana: use charge G1 G2 G3",
  "ana: use bolt F3 sideways",
  "ana: buy boom",
  "aná: join 1",
  "@ 2027-02-30T00:00Z",
  "@ 2027-01-04T24:00Z",
  "@ 2027-01-04T12:00+25:00",
  "! points ana 1000001",
  "! tile B2..A1 ana",
  "! tile A1 free 1",
  "! tile A1 ana 6",
  "! undo 2",
  "player ana red Ana",
  "title",
  "gridremix 2",
  `# ${"x".repeat(999)}`,
])("%.30s is a syntax error on its line", (line) => {
  expect(replay(`ana: join 1\r\n\r\n${line}`)).toMatchObject({ line: 3, refusal: { code: "syntax" } });
});

test("players may be called what the record's own words are", () => {
  const season = play("title: join 1\nplayer: join 2\n__proto__: join 3\nand: join 4\n! points and 3");
  expect(season.players.map(({ id, points }) => [id, points])).toEqual([
    ["title", 0],
    ["player", 0],
    ["__proto__", 0],
    ["and", 3],
  ]);
});

test("a time's offset and fraction count", () => {
  expect(play("@ 2027-01-04t19:30:05.25+01:30\nana: join 1").latest.at).toBe(
    Date.parse("2027-01-04T18:00:05.250Z"),
  );
});

test("a record takes rule values as people type them", () => {
  const { settings } = play("! rule rejoin Yes\n! rule boost.day Sunday\n! rule timezone europe/berlin");
  expect(settings).toMatchObject({ rejoin: true, "boost.day": "sun", timezone: "Europe/Berlin" });
});
