import { expect, test } from "vitest";
import { boostWeek } from "../../src/game/boost.ts";
import { beginDraft } from "../../src/game/draft.ts";
import { legalMoves } from "../../src/game/legal.ts";
import { replay } from "../../src/game/record/replay.ts";
import { DEFAULT_SETTINGS } from "../../src/game/settings.ts";
import { findPlayer } from "../../src/game/state.ts";
import { play, tile } from "../support/play.ts";

const TWO = "! rule alternate off\nana: join 1\nbo: join 2\n";

test("a player who froze may still defend and fire a bolt over their own land in that remix", () => {
  const season = play(`${TWO}ana: claim G3; use freeze\nbo: pass`);
  expect(findPlayer(season, "ana").frozenThrough).toBe(6);
  expect(tile(play(`${TWO}ana: claim G1\nana: use freeze; defend G1`), "G1").defense).toBe(1);
});

test("joins count towards a freeze", () => {
  const season = play(`${TWO}ana: use freeze\ncy: join 3\ndi: join 4\ned: join 5\nana: pass`);
  expect(season.remix).toBe(7);
});

test("the only living player waits for a stall, since nobody else can go", () => {
  expect(replay("ana: join 1\nana: pass\nana: pass").refusal.code).toBe("wait-for-others");
  expect(play("ana: join 1\nana: pass\n@ 2000-01-03T12:00Z\nana: pass").remix).toBe(3);
});

test("powerups that one move uproots find new tiles in reading order, and never the same one", () => {
  const season = play(`${TWO}
    ! tile I1..N6 free
    ! tile G1..G4 bo
    ! tile N6 bo
    ! put G1 drill
    ! put G2 boom
    ! put A1 charge
    ana: use charge G1 G2 G3 G4`);
  expect(tile(season, "N6").powerup).toBe("drill");
  expect(tile(season, "G2")).toMatchObject({ owner: "ana", powerup: "boom" });
});

test("a kicked player who was given land, and lost it in play, may rejoin", () => {
  const season = play(`! rule rejoin on\n${TWO}! kick bo\n! tile G1 bo\nana: attack G1\nbo: join 3`);
  expect(findPlayer(season, "bo")).toMatchObject({ size: 36, points: 0 });
});

test("a remix while the cooldown is 0 forgets the pace that was owed", () => {
  const record = `! rule cooldown 60\n${TWO}ana: pass\n! rule cooldown 0\nana: pass\n! rule cooldown 60\nana: pass`;
  expect(play(record).remix).toBe(5);
  expect(replay(`${record}\nana: pass`).refusal.code).toBe("cooldown");
});

test("a lone tile in open land has 19 shapes of charge on each side, less those that cover it, each listed once", () => {
  const season = play("ana: join 1\n! open all\n! tile A1..F6 free\n! tile P15 ana\n! put P15 charge");
  const shapes = legalMoves(beginDraft(season, season.players[0], 0), { verb: "use", kind: "charge" }).map(
    ({ cells }) => JSON.stringify(cells),
  );
  expect(new Set(shapes).size).toBe(shapes.length);
  const covering = (x, y) => shapes.filter((shape) => shape.includes(JSON.stringify({ x, y }))).length;
  // 76 placements cover a tile; 29 of them also cover a given neighbour.
  expect([covering(15, 13), covering(14, 14), covering(16, 14), covering(15, 15)]).toEqual([47, 47, 47, 47]);
});

test("undoing far back gives exactly the earlier season", () => {
  const points = (count) => Array.from({ length: count }, (_, index) => `! points ana ${index}\n`).join("");
  expect(play(`${TWO}${points(900)}${"! undo\n".repeat(777)}`)).toEqual(play(`${TWO}${points(123)}`));
});

test.each([
  ["the first of an hour that happens twice", "Europe/Berlin", 2, "2027-10-31T12:00Z", "2027-10-31T00:00Z"],
  ["the jump over a skipped midnight", "America/Santiago", 0, "2027-09-05T12:00Z", "2027-09-05T04:00Z"],
  [
    "the midnight that clocks going back put off",
    "America/Santiago",
    0,
    "2027-04-04T12:00Z",
    "2027-04-04T04:00Z",
  ],
  ["a zone with a half-hour offset", "Asia/Kolkata", 0, "2027-01-03T12:00Z", "2027-01-02T18:30Z"],
])("a Sunday boost starts at %s", (_, timezone, hour, now, start) => {
  const settings = { ...DEFAULT_SETTINGS, timezone, "boost.day": "sun", "boost.hour": hour };
  expect(boostWeek(settings, Date.parse(now)).start).toBe(Date.parse(start));
});
