import { expect, test } from "vitest";
import { replay } from "../../src/game/record/replay.ts";
import { nextPlayer } from "../../src/game/rounds.ts";
import { findPlayer, isUnplayed } from "../../src/game/state.ts";
import { play } from "../support/play.ts";

const TABLE = `
  ! rule rounds 2
  ! rule columns 2
  ! rule rows 2
  ! rule lane 0
  ! rule expand off
  ana: join 1
  bo: join 2
  cy: join 3`;

test("whoever joins during a round plays from the next", () => {
  const joined = `${TABLE}\nana: pass\ndee: join 4\nbo: pass`;
  expect(play(joined).round).toEqual({ number: 1, waiting: ["cy"] });
  expect(play(`${joined}\ncy: pass\nana: pass`).round).toEqual({ number: 2, waiting: ["bo", "cy", "dee"] });
});

test("whoever goes out loses their place, even if they come back", () => {
  const state = play(`${TABLE}\nana: pass\n! tile G1..L6 free\n! tile G1..L6 bo`);
  expect(state.round.waiting).toEqual(["cy"]);
});

test("the last player's forfeit ends the last round, and the season", () => {
  const state = play(`${TABLE}\nana: pass\nbo: pass\ncy: pass\nana: pass\nbo: pass\ncy: forfeit`);
  expect([state.over, nextPlayer(state)]).toEqual([true, undefined]);
});

test("neither the pace nor a freeze makes anyone wait, and a remix thaws its player", () => {
  const state = play(`${TABLE}
    ! rule cooldown 60
    ! rule freeze.hours 5
    ana: use freeze
    bo: pass
    cy: pass
    ana: pass`);
  expect(findPlayer(state, "ana").frozenUntil).toBeNull();
});

test("a stall lets nobody go out of turn", () => {
  const { refusal } = replay(`${TABLE}\nana: pass\n@ 2030-01-01T00:00Z\ncy: pass`);
  expect(refusal).toEqual({ code: "not-your-turn", next: "bo" });
});

test("an undo takes back the start of a round", () => {
  expect(play(`${TABLE}\nana: pass\n! undo`).round).toEqual({ number: 0, waiting: [] });
});

test("a player who joins again has the starting points", () => {
  const state = play(
    `! rule startPoints 7\n! rule rejoin on\n${TABLE}\n! points bo 1\n! tile G1..L6 free\nbo: join 4`,
  );
  expect(findPlayer(state, "bo").points).toBe(7);
});

test("players who end level after playing share the win, unlike those who never moved", () => {
  const neighbours = "! rule lane 0\n! rule alternate off\nana: join 1\nbo: join 2";
  const swapped = `${neighbours}\nana: attack G1\nbo: attack F2`;
  expect(isUnplayed(play(`${neighbours}\nana: pass`))).toBe(true);
  expect(isUnplayed(play(swapped))).toBe(false);
  expect(isUnplayed(play(`${swapped}\nana: defend A1\nbo: defend L1`))).toBe(false);
  expect(isUnplayed(play(`${TABLE}\nana: pass`))).toBe(false);
});
