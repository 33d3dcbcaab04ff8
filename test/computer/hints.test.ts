import { expect, test } from "vitest";
import { ideasFor } from "../../src/computer/hints.ts";
import { simulate } from "../../src/computer/simulate.ts";
import { readCell } from "../../src/game/cell.ts";
import { checkMove } from "../../src/game/check.ts";
import { beginDraft, turnsLeft } from "../../src/game/draft.ts";
import { applyMove } from "../../src/game/move.ts";
import { CLOCK_START } from "../../src/game/record/limits.ts";
import { writeMove } from "../../src/game/record/write.ts";
import { findPlayer } from "../../src/game/state.ts";
import { english } from "../../src/language/markup.ts";
import { ideaLabel } from "../../src/text/ideas.ts";
import { play } from "../support/play.ts";

const NO_BOOM = "! put C3 none\n";
const quickMoves = (draft) => ideasFor(draft).map(({ move }) => move);

function hints(lines) {
  const state = play(`! rule alternate off\nana: join 1\nbo: join 2\n${lines}`);
  return quickMoves(beginDraft(state, state.players[0], CLOCK_START)).map(writeMove);
}

test("a boom that takes four tiles comes first, once, and tiles fill the rest", () => {
  expect(hints("").map((move) => move.split(" ")[0])).toEqual(["use", "claim", "claim"]);
  expect(hints("! tile G5..H6 bo")[0]).toBe("use boom G5");
});

test("a powerup is kept when it would do little more than a turn", () => {
  const lines = `${NO_BOOM}! rule unlock.bolt 0\n! put A1 bolt\n! rule bolt.reach 2`;
  expect(hints(lines)[0]).toMatch(/^claim/);
  expect(hints(`${lines}\n! rule bolt.reach 12`)[0]).toMatch(/^use bolt/);
});

test("points are spent on what gives most for them, or saved for a much better kind", () => {
  expect(hints(`${NO_BOOM}! points ana 11`)[0]).toMatch(/^claim/);
  expect(hints(`${NO_BOOM}! points ana 12`)[0]).toBe("buy boom A1");
  const longLine = `${NO_BOOM}! rule unlock.bolt 0\n! open all\n`;
  expect(hints(`${longLine}! points ana 44`)[0]).toMatch(/^claim/);
  expect(hints(`${longLine}! points ana 45`)[0]).toBe("buy bolt A1");
});

test("a kind that must reload is neither bought nor saved for", () => {
  const fired = `${NO_BOOM}! rule unlock.bolt 0\n! rule reload 48\n! open all\n! put A1 bolt\nana: use bolt F1 right\n`;
  expect(hints(`${fired}! points ana 45`)[0]).toMatch(/^buy (?!bolt|nuke)/);
});

test("with no tile to take it offers defense, and never a freeze", () => {
  const state = play("! rule lane 0\nana: join 1\n! points ana 1");
  const moves = quickMoves(beginDraft(state, state.players[0], 0));
  expect(moves.map(({ verb }) => verb)).toEqual(Array(3).fill("defend"));
});

/** Ana has a long border with Bo, who has Cy beyond. */
function labels(lines, { swaps, first = [] } = {}) {
  const state = play(
    `! rule lane 0\nana: join 1\nbo: join 2\ncy: join 3\n${NO_BOOM}! points ana 3\n${lines}`,
  );
  const draft = first.reduce(applyMove, beginDraft(state, state.players[0], CLOCK_START));
  return ideasFor(draft, swaps).map((idea) => english(ideaLabel(draft, idea, String)));
}

test("a wall comes first where it turns a rival away, but not with rounds", () => {
  expect(labels("")[0]).toMatch(/^Defense block on F\d · builds a tower$/);
  expect(labels("! put D4 none")[0]).toMatch(/^Defend F\d · walls off bo$/);
  const state = play(`! rule lane 0\n! rule rounds 12\nana: join 1\nbo: join 2\ncy: join 3\n${NO_BOOM}`);
  const moves = quickMoves(beginDraft(state, state.players[0], 0)).map(writeMove);
  expect(moves.slice(0, 2)).toEqual([expect.stringMatching(/^attack/), expect.stringMatching(/^use block/)]);
});

test("a tile that keeps changing hands is defended first", () => {
  const swaps = [{ cell: readCell("F6"), rival: "bo", times: 3 }];
  expect(labels("! put D4 none", { swaps })[0]).toBe("Defend F6 · stops the swapping");
});

test("each idea is a different one", () => {
  expect(labels("! put D4 none\n! tile G3 bo 3\n! open 7\n! tile A7..F8 cy")).toEqual([
    expect.stringMatching(/^Attack .7 · slows the leader$/),
    "Drill on G3 · breaks bo's tower",
    expect.stringMatching(/^Defend .. · walls off/),
    expect.stringMatching(/^Attack G. · bo left it open$/),
  ]);
});

test("a freeze is offered as a visit's last move, and comes first only if the pace makes one wait anyway", () => {
  const first = [{ verb: "attack", cell: readCell("G1") }];
  const freeze = "Use freeze · safe land, but no remix until it ends";
  const timed = "! rule freeze.hours 8\n";
  expect(labels(timed)).not.toContain(freeze);
  expect(labels(timed, { first }).indexOf(freeze)).toBeGreaterThan(0);
  expect(labels(`${timed}! rule cooldown 480`, { first })[0]).toBe(freeze);
  expect(labels(`${timed}! rule cooldown 480\n! rule bank 3`, { first })).not.toContain(freeze);
});

test("through a season every hint is legal, and following the top one spends points", () => {
  const choose = (state, id, now) => {
    let draft = beginDraft(state, findPlayer(state, id), now);
    while (turnsLeft(draft) > 0) {
      const moves = quickMoves(draft);
      expect(moves.filter((move) => checkMove(draft, move))).toEqual([]);
      draft = applyMove(draft, moves[0]);
    }
    expect(quickMoves(draft)).toEqual([]);
    return draft.moves;
  };
  const habitOf = (index) => (index === 0 ? { choose } : {});
  const { state } = [...simulate({ players: 3, remixes: 150, seed: 1, habitOf })].at(-1);
  expect(state.players[0].size).toBeGreaterThan(36);
  expect(state.players[0].points).toBeLessThan(20);
});
