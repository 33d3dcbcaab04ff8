import { describe, expect, test } from "vitest";
import { waitEnds } from "../../src/game/pace.ts";
import { CLOCK_START } from "../../src/game/record/limits.ts";
import { replay } from "../../src/game/record/replay.ts";
import { report } from "../../src/game/record/report.ts";
import { findPlayer } from "../../src/game/state.ts";
import { HOUR } from "../../src/game/vocabulary.ts";
import { play, tile } from "../support/play.ts";

const TWO = "! rule alternate off\n! rule unlock.bolt 0\n! rule unlock.nuke 0\nana: join 1\nbo: join 2\n";
const hour = (hours) => `@ ${new Date(CLOCK_START + hours * HOUR).toISOString()}\n`;

/** Of the last line, when all before it are legal. */
function refusal(record) {
  const result = replay(record);
  if (result.refusal) expect(result.line).toBe(record.split("\n").length);
  return result.refusal;
}

describe("mercy", () => {
  const SMALL = `! rule mercy 18\n${TWO}! tile I1..N6 free\n! tile G1..H6 bo\n`;

  test.each(["attack G3", "use drill G3", "use charge F7 G7 G6 H6"])("refuses %s", (move) => {
    expect(refusal(`${SMALL}! put A1 charge\nana: ${move}`)).toMatchObject({ code: "target-spared" });
  });

  test("keeps an island from a claim", () => {
    expect(refusal(`${SMALL}! tile A7..B7 bo\nana: claim A7`)).toMatchObject({ code: "target-spared" });
  });

  test("leaves a zone or a bolt with nothing to hit", () => {
    expect(refusal(`${SMALL}ana: use boom G3`)).toMatchObject({ code: "not-adjacent" });
    expect(refusal(`${SMALL}! put A1 bolt\nana: use bolt A3 right`)).toMatchObject({ code: "no-target" });
  });

  test("starts within a remix, when the attacker becomes the larger", () => {
    const equal = `! rule mercy 36\n${TWO}! tile G1 bo\n! tile N1 free\n`;
    expect(refusal(`${equal}ana: attack G1; claim G2`)).toBeUndefined();
    expect(refusal(`${equal}ana: claim G2; attack G1`)).toMatchObject({ code: "target-spared" });
  });

  test("doesn't stop a bolt that takes someone below the line on its way", () => {
    const season = play(`! rule mercy 35\n${TWO}! tile G1 ana\n! put A1 bolt\nana: use bolt F6 right`);
    expect(findPlayer(season, "bo").size).toBe(30);
  });

  test("doesn't bind a moderator, and ends when it is turned off", () => {
    expect(tile(play(`${SMALL}! tile G3 ana`), "G3").owner).toBe("ana");
    expect(refusal(`${SMALL}! rule mercy 0\nana: attack G3`)).toBeUndefined();
  });
});

describe("reload", () => {
  const FIRED = `! rule reload 48\n! rule rejoin on\n${TWO}! put A1 bolt\nana: use bolt A6 down\n`;
  const AGAIN = "! put A1 bolt\nana: use bolt B6 down";
  const RELOADING = { code: "reloading", until: CLOCK_START + 48 * HOUR };

  test("keeps the hour that was fixed at firing", () => {
    expect(refusal(`${FIRED}! rule reload 0\n${AGAIN}`)).toEqual(RELOADING);
    expect(refusal(`${FIRED}! rule reload 99\n${hour(48)}${AGAIN}`)).toBeUndefined();
    expect(refusal(`${FIRED.replace("reload 48", "reload 0")}! rule reload 48\n${AGAIN}`)).toBeUndefined();
  });

  test("outlasts a rejoin, and a forfeit that a moderator makes good", () => {
    const rejoined = `${FIRED}! tile A1..F6 free\n! tile A7..A8 free\nana: join 3\n! put Q1 nuke\nana: use nuke W1`;
    expect(refusal(rejoined)).toEqual(RELOADING);
    expect(refusal(`${FIRED}ana: forfeit\n! tile A1..F6 ana\n${AGAIN}`)).toEqual(RELOADING);
  });

  test("is each player's own, and is undone with its remix", () => {
    expect(refusal(`${FIRED}! put I1 bolt\nbo: use bolt I6 down`)).toBeUndefined();
    expect(refusal(`${FIRED}! undo\nana: use bolt B6 down`)).toBeUndefined();
  });
});

describe("freeze.hours", () => {
  const TIMED = "! rule freeze.hours 8\n";
  const FROZEN = `${TIMED}${TWO}! tile G3..H3 ana\nana: use freeze\n`;
  const THAW = CLOCK_START + 8 * HOUR;

  test("holds its player even when everyone is frozen, until the hour", () => {
    const wait = refusal(`${FROZEN}${hour(1)}bo: use freeze\nana: pass`);
    expect(wait).toEqual({ code: "frozen", until: THAW });
    expect(waitEnds(wait)).toBe(THAW);
    expect(refusal(`${FROZEN}${hour(8)}ana: pass`)).toBeUndefined();
  });

  test("lets the bank fill, and a wait for both ends with the later", () => {
    const paced = `! rule cooldown 60\n! rule bank 2\n${TIMED}${TWO}ana: pass\nana: use freeze\n`;
    expect(refusal(`${paced}ana: pass`)).toEqual({ code: "cooldown", until: THAW });
    expect(refusal(`${paced}${hour(8)}ana: pass\nana: pass`)).toBeUndefined();
  });

  test("keeps the sort and length that it began with", () => {
    expect(refusal(`${FROZEN}! rule freeze.hours 0\nbo: attack H3`).code).toBe("target-frozen");
    expect(refusal(`${FROZEN}! rule freeze.hours 99\n${hour(8)}bo: attack H3`)).toBeUndefined();
    const counted = `${TWO}ana: use freeze\n${TIMED}bo: pass\nbo: pass\nbo: pass\nana: pass`;
    expect(refusal(counted)).toBeUndefined();
  });

  test("never thaws sooner than a counted freeze, while it lasts", () => {
    const both = `${TWO}ana: use freeze\n${TIMED}bo: use freeze\n`;
    expect(refusal(`${both}ana: pass`)).toBeUndefined();
    expect(refusal(`${both}${hour(8)}ana: pass`)).toMatchObject({ code: "frozen", through: 6 });
  });

  test("frees the only rival from taking turns, while it lasts", () => {
    const alone = `${FROZEN}! rule alternate on\nbo: pass\n`;
    expect(refusal(`${alone}bo: pass`)).toBeUndefined();
    expect(refusal(`${alone}${hour(8)}bo: pass`).code).toBe("wait-for-others");
  });

  test("is skipped by a zone, and ends a bolt", () => {
    const season = play(`${FROZEN}! tile H3 free\n! put N1 bolt\nbo: use bolt I3 left\nbo: use boom G1`);
    expect([tile(season, "H3").owner, tile(season, "G3").owner]).toEqual(["bo", "ana"]);
    expect(tile(play(`${FROZEN}bo: use boom G2`), "H3").owner).toBe("ana");
  });

  test.each([
    ["going out", "! tile A1..H6 free\n! tile A1 ana"],
    ["a forfeit", "ana: forfeit\n! tile A1 ana"],
    ["an undo", "! undo"],
  ])("is lost by %s", (_, lines) => {
    expect(refusal(`${FROZEN}${lines}\nana: pass`)).toBeUndefined();
  });

  test("is reported by its time, and forgotten at the first remix after it", () => {
    const season = play(FROZEN);
    expect(report(season).players[0]).toMatchObject({
      frozenThrough: null,
      frozenUntil: "2000-01-03T08:00:00.000Z",
    });
    expect(findPlayer(play(`${FROZEN}${hour(8)}bo: pass`), "ana").frozenUntil).toBeNull();
  });
});

test.each(["mercy 1000001", "reload 721", "freeze.hours 169"])("%s is out of range", (rule) => {
  expect(refusal(`! rule ${rule}`).code).toBe("bad-rule");
});
