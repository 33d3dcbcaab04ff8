import { expect, test } from "vitest";
import { replay } from "../../src/game/record/replay.ts";
import { markdown } from "../../src/language/markup.ts";
import { namesFrom } from "../../src/text/names.ts";
import { explainRefusal } from "../../src/text/refusals.ts";
import { fixture } from "../support/play.ts";

const names = namesFrom(new Map([["bo", { name: "Bo" }]]));

function explain(record) {
  const result = replay(record);
  return markdown(explainRefusal(result, result.state, names, "ana"), "en");
}

test.each([
  ["ana: claim H9", "H9 doesn't touch your land. The nearest you can claim are G6 and F7."],
  [
    "ana: claim ZZ3",
    "ZZ3 is off the board, which runs from A1 to AT30. The nearest you can claim are G3 and G2.",
  ],
  ["ana: attack G3", "G3 is free, so claim it instead."],
  ["! tile G3 bo 2\nana: claim G3", "G3 is Bo's, so attack it instead."],
  ["ana: attack J3", "J3 doesn't touch your land. There is no tile you can attack right now."],
  [
    "ana: use boom F3",
    "F3 is already yours, and you can't hit your own land. The nearest you can aim it at are G3 and G2.",
  ],
  ["ana: buy boom A1", "That costs 12 points and you have 0. Each tile you take earns one."],
  ["ana: use nuke G1", "The nuke unlocks at remix #200, and this is #3."],
  ["! rule cooldown 60\nana: pass\nana: pass", "Your next remix is ready <t:946861200:R>."],
  [
    "! rule boost.dya sat",
    'There is no setting called "boost.dya". Did you mean boost.turns, boost.day, boost.hour or boost.hours?',
  ],
  ["cy: join 2", "Home block 2 is no longer sealed. Still open to join: 3, 4, 5, 6, 7, 8, 9 and 15 more."],
])("%s", (lines, sentence) => {
  expect(explain(`ana: join 1\nbo: join 2\n${lines}`)).toBe(sentence);
});

test("every refusal code has a sentence of its own", () => {
  const refused = JSON.parse(fixture("rules-cases.json")).filter((each) => each.expect.error);
  const codesBySentence = new Map();
  for (const { record, expect: wanted } of refused) {
    const sentence = explain(record.join("\n"));
    expect(sentence).toMatch(/^\S.*[.?]$/);
    expect(sentence).not.toMatch(/undefined|null|NaN/);
    expect(codesBySentence.get(sentence) ?? wanted.error.code).toBe(wanted.error.code);
    codesBySentence.set(sentence, wanted.error.code);
  }
  expect(new Set(codesBySentence.values()).size).toBeGreaterThanOrEqual(28);
});

test.each([
  [
    "! rule mercy 40\n! tile G1..H6 ana\nana: attack I3",
    "I3 is Bo's, who is spared: larger players can't hit someone with 40 tiles or fewer. There is no tile you can attack right now.",
  ],
  [
    "! rule freeze.hours 1\n! tile H3 ana\nbo: use freeze\nana: attack I3",
    "I3 is Bo's, whose land is frozen until <t:946861200:f>. There is no tile you can attack right now.",
  ],
  ["! rule freeze.hours 1\nana: use freeze\nana: pass", "You are frozen, and thaw <t:946861200:R>."],
  [
    "! rule reload 1\n! rule unlock.nuke 0\n! put A1 nuke\nana: use nuke G1\nbo: pass\n! put A1 nuke\nana: use nuke G4",
    "You are reloading, and can fire a bolt or a nuke again <t:946861200:R>.",
  ],
  ["ana: use block", "A defense block takes one of your tiles: `use block F3`."],
  ["ana: use charge G1", "A charge takes 4 joined tiles: `use charge C7 C8 C9 D9`."],
  [
    "ana: claim П3",
    `"П3" isn't a tile. Columns are the Latin letters A to Z. Give its column letters, then its row number, as in G3.`,
  ],
  [
    "! kick ana\nana: pass",
    "You have been removed from this season by a moderator, and can play again in the next.",
  ],
  [
    "! tile A1..F6 free\nana: pass",
    "You are out, with no land left. You can follow the season with `/board`, and start again if a moderator turns `rejoin` on.",
  ],
  [
    "! rule rejoin on\n! tile A1..F6 free\nana: pass",
    "You are out, with no land left. Use `/join` to start again on a new home block, with 0 points.",
  ],
])("%s", (lines, sentence) => {
  expect(explain(`ana: join 1\nbo: join 2\n${lines}`)).toBe(sentence);
});

test("a future remix also says roughly when, if that is known", () => {
  const result = replay("ana: join 1\nana: use nuke G1");
  expect(
    markdown(
      explainRefusal(result, result.state, names, "ana", (remix) => remix * 1000),
      "en",
    ),
  ).toBe("The nuke unlocks at remix #200 (roughly <t:200:R>), and this is #2.");
});
