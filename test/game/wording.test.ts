import { expect, test } from "vitest";
import { POWERUPS } from "../../src/game/powerups/index.ts";
import { replay } from "../../src/game/record/replay.ts";
import { SETTING_NAMES } from "../../src/game/settings.ts";
import { markdown } from "../../src/language/markup.ts";
import { POWERUP_LOOKS } from "../../src/render/powerups.ts";
import { describeLosses, describeMoves, describeRemix, listRemix } from "../../src/text/events.ts";
import { withKeywords } from "../../src/text/powerups.ts";
import { describeModeration } from "../../src/text/rulings.ts";
import { settingMeaning } from "../../src/text/settings.ts";

const worded = (text) => markdown(text, "en");
const lastEvents = (record) => replay(record).entries.at(-1);
const ROW = ["ana", "bo", "cy", "di", "ed", "fay"].map((id, index) => `${id}: join ${index + 1}`).join("\n");

test("a bolt through many lands gives its total, and its parts add up", () => {
  const events = lastEvents(
    `! rule unlock.bolt 0\n${ROW}\n! put A1 bolt\n! tile J3 bo 1\nana: use bolt F3 right`,
  );
  expect(describeMoves(events, String).map(worded)).toEqual([
    "used a **bolt** from F3 right: took 39 tiles (10 free, 6 from cy, 6 from di, 17 from others), " +
      "hit bo's J3 (defense 1 → 0) and drove 5 booms and 5 freezes back",
  ]);
});

test("a loss gives its totals of tiles and powerups", () => {
  const events = lastEvents(`! rule unlock.nuke 0\n${ROW}\n! put A1 nuke\n! tile I3 ana\nana: use nuke J2`);
  const { lost, out } = describeLosses(events).get("bo");
  expect([worded(lost), out]).toEqual(["9 tiles and 4 powerups", false]);
});

test.each([
  ["cy: join 7", "oined on home block 7", "j"],
  ["ana: pass", "assed", "p"],
  ["ana: claim G3", "laimed G3", "c"],
  ["! tile G3 bo\nana: attack G3", "ook G3 from bo", "t"],
  ["! tile G3 bo 2\nana: attack G3", "it bo's G3 (defense 2 → 1)", "h"],
  ["! tile G3 bo 5\n! put A1 drill\nana: use drill G3", "sed a **drill**: hit bo's G3 (defense 5 → 1)", "u"],
])("%j has a capital only where it starts a line", (lines, rest, first) => {
  const events = lastEvents(`! rule unlock.drill 0\nana: join 1\nbo: join 2\n${lines}`);
  expect(worded(describeRemix(events, String))).toBe(first + rest);
  expect(worded(listRemix(events, String))).toBe(first.toUpperCase() + rest);
});

test("a moderator's entry is a sentence about them, or a line of a list", () => {
  const events = lastEvents(`${ROW}\n! tile G3..H4 bo 2`);
  expect(worded(describeModeration(events, String, "Mo"))).toBe("Mo gave G3..H4 to bo, with 2 defense.");
  expect(worded(describeModeration(events, String))).toBe("Gave G3..H4 to bo, with 2 defense");
});

test("every setting has a meaning of its own", () => {
  const meanings = SETTING_NAMES.map((name) => worded(settingMeaning(name)));
  expect(meanings.filter((meaning) => meaning.includes("undefined"))).toEqual([]);
  expect(new Set(meanings).size).toBe(meanings.length);
});

test("no two powerups look alike", () => {
  for (const key of ["icon", "color", "sign"])
    expect(new Set(POWERUPS.map((kind) => POWERUP_LOOKS[kind][key])).size).toBe(POWERUPS.length);
});

test("a powerup may be typed by the name that is shown", () => {
  expect(withKeywords("use Defense Block F3")).toBe("use block F3");
});
