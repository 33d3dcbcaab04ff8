import { expect, test } from "vitest";
import { nextLesson } from "../../src/computer/lessons.ts";
import { chooseAtLevel } from "../../src/computer/levels/index.ts";
import { seededRandom, shuffled } from "../../src/computer/random.ts";
import { decide } from "../../src/game/decide.ts";
import { beginDraft, turnsLeft } from "../../src/game/draft.ts";
import { playMoves } from "../../src/game/move.ts";
import { quickOpening } from "../../src/game/quick.ts";
import { comingRound, nextPlayer } from "../../src/game/rounds.ts";
import { findPlayer, NEW_SEASON } from "../../src/game/state.ts";
import { english } from "../../src/language/markup.ts";

function deal(seats, random) {
  const players = Array.from({ length: seats }, (_, seat) => (seat === 0 ? "ana" : `cpu-${seat}`));
  const blocks = shuffled(
    players.map((_, seat) => seat + 1),
    random,
  );
  return quickOpening(players, blocks, 12).reduce(
    (state, entry) => decide(state, entry, 0).state,
    NEW_SEASON,
  );
}

const draftOf = (state, id = "ana") => beginDraft(state, findPlayer(state, id), 0);

/** The state at Ana's next turn. */
function answered(start, moves, random) {
  let { state } = decide(start, { type: "remix", player: "ana", moves }, 0);
  for (let player = nextPlayer(state); player !== "ana"; player = nextPlayer(state)) {
    const choice = chooseAtLevel("easy", state, player, { now: 0, endsAt: null, grants: 1 }, random);
    state = decide(state, { type: "remix", player, moves: choice.moves }, 0).state;
  }
  return state;
}

test.each([2, 4, 6])(
  "at a table of %i, doing as told takes land, builds a tower and fires a powerup",
  (seats) => {
    const random = seededRandom(seats);
    let state = deal(seats, random);
    const verbs = [];
    const said = [];
    while (comingRound(state).number <= 3) {
      let draft = draftOf(state);
      while (turnsLeft(draft) > 0) {
        const { text, move } = nextLesson(state, draft);
        said.push(english(text));
        const played = playMoves(draft, [move]);
        expect(played.blocked).toBeUndefined();
        draft = played.draft;
      }
      expect(english(nextLesson(state, draft).text)).toContain("Publish");
      verbs.push(draft.moves[0].verb);
      state = answered(state, draft.moves, random);
    }
    expect(verbs).toEqual(["attack", "defend", "use"]);
    expect(said.join()).toMatch(/most land wins.*earns a point. You have 25.*Build a tower.*Fire a powerup/);
    expect(english(nextLesson(state, draftOf(state)).text)).toContain("after round 12");
    const later = answered(state, [], random);
    expect(nextLesson(later, draftOf(later))).toBeUndefined();
  },
);

test("nothing is taught out of turn, and a lesson that can't be done gives way to taking land", () => {
  const random = seededRandom(1);
  const first = deal(2, random);
  expect(nextLesson(first, draftOf(first, "cpu-1"))).toBeUndefined();
  const { state } = decide(answered(first, [], random), { type: "points", player: "ana", points: 0 }, 0);
  expect(findPlayer(state, "ana").points).toBe(0);
  expect(nextLesson(state, draftOf(state)).move.verb).toBe("attack");
});

test("an easy computer fights from a level start, so that there is a reply to learn from", () => {
  const random = seededRandom(1);
  expect(findPlayer(answered(deal(2, random), [], random), "ana").size).toBeLessThan(36);
});
