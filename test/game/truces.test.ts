import { expect, test } from "vitest";
import { findDanger } from "../../src/game/danger.ts";
import { readPlayerEntry } from "../../src/game/record/read-moves.ts";
import { replay } from "../../src/game/record/replay.ts";
import { report } from "../../src/game/record/report.ts";
import { play, tile } from "../support/play.ts";

const NEIGHBOURS = `
  ! rule truce.hours 72
  ! rule alternate off
  ! rule unlock.bolt 0
  @ 2027-01-04T00:00Z
  ana: join 1
  bo: join 2
  cy: join 3
  ! tile G1..H6 bo
  ! tile A7..V8 cy`;
const SIGNED = `${NEIGHBOURS}\nana: truce bo`;

function partners(record) {
  const { state, at } = replay(record);
  return Object.fromEntries(report(state, at).players.map(({ id, truce }) => [id, truce]));
}

test("a truce runs out by the record's clock alone", () => {
  expect(partners(`${SIGNED}\n@ 2027-01-06T23:59:59Z`).ana).toBe("bo");
  expect(partners(`${SIGNED}\n@ 2027-01-07T00:00Z`).ana).toBeNull();
});

test("it ends for both when one is out, but not when one takes the lead", () => {
  expect(partners(`${SIGNED}\nbo: forfeit`)).toMatchObject({ ana: null, bo: null });
  expect(partners(`${SIGNED}\n! tile A7..V8 ana`)).toMatchObject({ ana: "bo", bo: "ana" });
});

test("a former partner who goes out doesn't end a later truce", () => {
  const later = `${SIGNED}\n@ 2027-01-08T00:00Z\ndee: join 7\n! tile A7..A8 dee\nana: truce dee\nbo: forfeit`;
  expect(partners(later)).toMatchObject({ ana: "dee", dee: "ana" });
});

test("a bolt stops at a partner's land", () => {
  const state = play(`${NEIGHBOURS}\n! tile G1 free\n! put A1 bolt\nana: truce bo\nana: use bolt F1 right`);
  expect([tile(state, "G1").owner, tile(state, "H1").owner]).toEqual(["ana", "bo"]);
});

test("a partner is no danger", () => {
  const armed = `${NEIGHBOURS}\n! put I1 bolt`;
  const { state, at } = replay(`${armed}\nana: truce bo`);
  expect(findDanger(play(armed), "ana", at)).toMatchObject({ by: "bo" });
  expect(findDanger(state, "ana", at)).toBeUndefined();
});

test.each([
  ["ana: truce ana", "not-enemy"],
  ["ana: truce zed", "not-playing"],
  ["ana: truce", "syntax"],
  ["ana: truce bo; claim G7", "syntax"],
  ["! rule calm on\nana: truce bo", "calm"],
])("%s is refused", (lines, code) => {
  expect(replay(`${NEIGHBOURS}\n${lines}`).refusal.code).toBe(code);
});

test("a player can't sign one by typing it as a remix", () => {
  expect(readPlayerEntry("ana", "truce bo").code).toBe("syntax");
});
