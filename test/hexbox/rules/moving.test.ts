import { describe, expect, test } from "vitest";
import { activeUnit } from "../../../src/hexbox/rules/battle.ts";
import { readHexTile, tileName } from "../../../src/hexbox/rules/hex.ts";
import { reach } from "../../../src/hexbox/rules/paths.ts";
import { attempt, battleAfter, play, spell } from "../support.ts";

const field = { map: ["0 0 0 0 0", "0 0 0 0 0", "0 0 0 0 0"], place: "knight A1, rat E3" };

function route(level, to) {
  const battle = battleAfter(level);
  return reach(battle, activeUnit(battle)).get(readHexTile(to))?.path.map(tileName);
}

test("of equally cheap paths, the one whose first differing step comes first is taken", () => {
  expect(route(field, "C2")).toEqual(["B1", "C1", "C2"]);
  expect(route({ ...field, place: "knight C3, rat E3" }, "C1")).toEqual(["B2", "C1"]);
});

test("a longer path counts as equal if it costs the same", () => {
  const level = { map: ["0 0 0 0", "0 1 0 0", "# # # 0"], place: "knight C2, rat D3" };
  expect(route(level, "A2")).toEqual(["B2", "A2"]);
  expect(route({ ...level, map: ["0 0 0 0", "0 1 0 0", "0 0 0 0"] }, "A2")).toEqual(["C3", "B3", "A2"]);
});

test("one tile is a destination, even when it is next door", () => {
  expect(
    route({ map: ["0 2 0", "1 0 0"], place: "knight A1, rat C2", units: { knight: { speed: 4 } } }, "B1"),
  ).toEqual(["A2", "B1"]);
});

test.each([
  ["move A1", "can't visit A1 twice"],
  ["move B1 A1 A2", "can't visit A1 twice"],
  ["move B1 A2 B1", "can't visit B1 twice"],
  ["move B1 D1", "D1 doesn't touch B1"],
  ["move E1", "costs 4, and this unit's speed is 3"],
  ["move F1", "off the board"],
  ["move A4", "off the board"],
  ["move E3", "holds a unit"],
])("%s is refused", (action, message) => {
  expect(attempt(field, action).message).toContain(message);
});

test("a walker can't step 2 levels down or pass a friend", () => {
  expect(attempt({ map: "2 0 0 0", place: "knight A1, rat D1" }, "move B1 C1").message).toContain(
    "2 or more levels",
  );
  expect(attempt({ map: "0 0 0 0", place: "knight A1, knight B1, rat D1" }, "move C1").message).toContain(
    "No path",
  );
});

test("a flyer passes over cliffs and bodies, but not over a blocked tile", () => {
  const level = { map: "0 5 0 5", place: "knight A1, rat C1", units: { knight: { flying: true } } };
  expect(play(level, "move D1").active).toBe("D1");
  expect(attempt({ ...level, map: "0 # 0 5" }, "move D1").ok).toBe(false);
});

test("speed changes add up, and expire on `end` only when no tile is in reach", () => {
  const slow = spell({ status: "speed", speedChange: -2 });
  const level = { ...field, rules: { minSpeed: 0 }, abilities: { slow } };
  expect(play(level, "cast slow A1; end").units.A1.speedChange).toBe(-2);
  expect(play(level, "cast slow A1; end; cast slow A1; end").units.A1.speedChange).toBe(-4);
  expect(play(level, "cast slow A1; end; cast slow A1; end; end").units.A1.speedChange).toBe(0);
});

describe("a walk over a trap", () => {
  const over = (snap, more = {}) =>
    play(
      {
        map: "0 0 0 0 0 0",
        place: `knight A1, rat F1, trap B1${more.place ?? ""}`,
        tags: {
          trap: { collectible: true, triggerOnPass: true, onPickup: "snap" },
          gift: { collectible: true },
          wall: { hp: 1 },
        },
        abilities: { snap },
      },
      "move D1",
    );

  test("ends if the walker is stunned, shoved or dead", () => {
    expect(over({ status: "stun" }).active).toBe("B1");
    expect(over({ zones: { push: [[0, 0, "e"]] } }).active).toBe("C1");
    expect(over({ damage: 10 }).result).toBe("lost");
  });

  test("ends before a step that is no longer possible", () => {
    expect(over({ tag: "wall", zones: { tag: [[2, 0]] } }).active).toBe("C1");
    expect(over({ zones: { height: [[1, 0, 2]] } }).active).toBe("B1");
  });

  test("ends where the new heights use its speed up, and picks up what lies there", () => {
    const after = over({ zones: { height: [[1, 0, 1]] } }, { place: ", gift C1" });
    expect([after.active, after.tags]).toEqual(["C1", {}]);
  });

  test("doesn't pick up what the trap puts under it", () => {
    expect(over({ tag: "gift", zones: { tag: [[0, 0]], height: [[1, 0, 2]] } }).tags.B1.id).toBe("gift");
  });
});

test("triggerOnPass does nothing on a tag that is not collectible", () => {
  const level = {
    ...field,
    place: "knight A1, rat E3, moss B1",
    tags: { moss: { triggerOnPass: true, onPickup: "snap" } },
    abilities: { snap: { status: "stun" } },
  };
  expect(play(level, "move C1").active).toBe("C1");
});
