import { describe, expect, test } from "vitest";
import { attempt, play, spell } from "../support.ts";

const duel = { map: "0 0 0 0 0", place: "knight A1, rat C1" };
const HERE = [[0, 0]];
const guard = spell({ status: "shield" });
const gift = { collectible: true, onPickup: "sting" };
const sting = { damage: 1 };

test("a unit casts only its own abilities, and never at a blocked tile", () => {
  const level = {
    ...duel,
    map: "0 # 0",
    abilities: { hit: spell({}), other: spell({}) },
    units: { knight: { abilities: ["hit"] } },
  };
  expect(attempt(level, "cast other C1").message).toContain("It has hit");
  expect(attempt(level, "cast toString C1").ok).toBe(false);
  expect(attempt(level, "cast hit B1").message).toBe("B1 is blocked.");
});

test("an offset listed twice counts once, as first written", () => {
  const hit = spell(
    { damage: 1 },
    {
      damage: [
        [0, 0],
        [0, 0],
      ],
      height: [
        [0, 0, 1],
        [0, 0, 3],
      ],
      push: [
        [0, 0, "e"],
        [0, 0, "w"],
      ],
    },
  );
  expect(play({ ...duel, abilities: { hit } }, "cast hit C1")).toMatchObject({
    map: ["0 0 1 0 0"],
    units: { D1: { hp: 9 } },
  });
});

test("heights stay within 0 and 5, and nobody falls from a change", () => {
  const quake = spell(
    {},
    {
      height: [
        [0, 0, -9],
        [1, 0, 9],
      ],
    },
  );
  expect(play({ ...duel, map: "0 0 4 0", abilities: { quake } }, "cast quake C1")).toMatchObject({
    map: ["0 0 0 5"],
    units: { C1: { hp: 10 } },
  });
});

test("high ground adds nothing to an ability without damage", () => {
  expect(play({ ...duel, map: "3 0 0", abilities: { nod: spell({}) } }, "cast nod C1").units.C1.hp).toBe(10);
});

test("a crit charge is spent by a damaging cast that hits nobody, and by no other", () => {
  const level = {
    ...duel,
    abilities: { focus: spell({ status: "crit" }), hit: spell({ damage: 1 }), guard },
  };
  expect(play(level, "cast focus A1; end; end; cast hit B1").units.A1.crit).toBe(false);
  expect(play(level, "cast focus A1; end; end; cast guard B1").units.A1.crit).toBe(true);
});

test("a caster that kills itself first still deals its full damage and resolves the rest", () => {
  const nova = spell(
    { damage: 5, tag: "ash", moveCaster: true },
    {
      damage: [
        [-1, 0],
        [1, 0],
      ],
      tag: HERE,
    },
  );
  const level = {
    map: "2 0 0",
    place: "knight A1, rat C1",
    units: { knight: { hp: 1 } },
    tags: { ash: {} },
    abilities: { nova },
  };
  const after = play(level, "cast nova B1");
  expect(after).toMatchObject({ units: { C1: { hp: 4 } }, tags: { B1: { id: "ash" } } });
  expect(Object.keys(after.units)).toEqual(["C1"]);
});

test("a heal neither raises the dead, passes the starting hit points, nor mends an object", () => {
  const mix = spell(
    { damage: 2, heal: 9 },
    {
      damage: [
        [0, 0],
        [1, 0],
        [2, 0],
      ],
    },
  );
  const level = {
    ...duel,
    place: "knight A1, rat C1, bat D1, wall E1",
    enemies: { bat: { hp: 2 } },
    tags: { wall: { hp: 5 } },
    abilities: { mix },
  };
  const after = play(level, "cast mix C1");
  expect([after.units.C1.hp, after.units.D1, after.objects.E1.hp]).toEqual([10, undefined, 3]);
});

test("a status follows a unit that the cast has pushed out of the zone", () => {
  const bash = spell({ status: "stun" }, { damage: HERE, push: [[0, 0, "e"]] });
  expect(play({ ...duel, abilities: { bash } }, "cast bash C1").units.D1.stunned).toBe(true);
});

test("an object is placed before the spawn and the caster's move, and keeps both out", () => {
  const build = spell(
    { tag: "wall", spawn: { unit: "knight" }, moveCaster: true },
    {
      tag: [
        [0, 0],
        [1, 0],
      ],
      spawn: HERE,
    },
  );
  const after = play({ ...duel, tags: { wall: { hp: 1 } }, abilities: { build } }, "cast build B1");
  expect([Object.keys(after.objects), Object.keys(after.units)]).toEqual([["B1"], ["A1", "C1"]]);
});

describe("a shield", () => {
  const shielded = (abilities, actions, level = duel) =>
    play(
      { ...level, enemies: { rat: { initiative: 1 } }, abilities: { guard, ...abilities } },
      `cast guard C1; end; ${actions}`,
    ).units;

  test("is not spent by a hit that deals nothing", () => {
    expect(shielded({ hit: spell({ damage: 1 }) }, "cast hit C1", { ...duel, map: "0 0 2" }).C1.shield).toBe(
      true,
    );
  });

  test("stops no status", () => {
    expect(shielded({ hit: spell({ damage: 1, status: "stun" }) }, "cast hit C1").C1).toMatchObject({
      hp: 10,
      stunned: true,
    });
  });

  test("that an explosion spends doesn't also block the cast's push", () => {
    const abilities = {
      hit: spell({ damage: 1 }, { damage: HERE, push: [[1, 0, "e"]] }),
      blast: { damage: 3, zones: { damage: [[1, 0]] } },
    };
    const level = {
      ...duel,
      place: "knight A1, keg B1, rat C1",
      tags: { keg: { hp: 1, onDestroyed: "blast" } },
    };
    expect(shielded(abilities, "cast hit B1", level).D1).toMatchObject({ hp: 10, shield: false });
  });

  test("that a crash spends doesn't block the next push of the same cast", () => {
    const wave = spell(
      {},
      {
        push: [
          [0, 0, "e"],
          [1, 0, "e"],
        ],
      },
    );
    const units = shielded({ wave }, "cast wave B1", { ...duel, place: "knight A1, rat C1, knight B1" });
    expect([units.B1.hp, units.D1.hp]).toEqual([8, 10]);
  });

  test("takes a friend's damage and lets its push through, even into a pit", () => {
    const bash = spell({ damage: 1 }, { damage: HERE, push: [[0, 0, "e"]] });
    const level = { map: "0 0 0", place: "knight A1, rat C1, rat B1", rules: { pits: true } };
    expect(shielded({ bash }, "cast bash C1", level).C1).toBeUndefined();
  });
});

describe("a collectible", () => {
  const level = (ability, place = "knight A1, rat C1, gift D1") => ({
    ...duel,
    place,
    tags: { gift },
    abilities: { ability, sting },
  });

  test("goes off for a shove and for an ability's move", () => {
    expect(play(level(spell({}, { push: [[0, 0, "e"]] })), "cast ability C1").units.D1.hp).toBe(9);
    expect(play(level(spell({ moveCaster: true })), "cast ability D1").units.D1.hp).toBe(9);
  });

  test("goes off for a caster that lays it and then lands on it", () => {
    expect(
      play(level(spell({ tag: "gift", moveCaster: true }, { tag: HERE })), "cast ability B1").units.B1.hp,
    ).toBe(9);
  });

  test("stays under a summon, and under a caster that moves to where it stands", () => {
    expect(
      play(level(spell({ spawn: { unit: "knight" } }, { spawn: HERE })), "cast ability D1").tags.D1.id,
    ).toBe("gift");
    expect(
      play(level(spell({ moveCaster: true }), "knight A1, rat C1, gift A1"), "cast ability A1").tags.A1.id,
    ).toBe("gift");
  });

  test("hits its unit once when its own zone covers it too", () => {
    const twice = { ...level(spell({})), abilities: { sting: spell(sting) } };
    expect(play({ ...twice, place: "knight A1, rat C1, gift B1" }, "move B1").units.B1.hp).toBe(9);
  });

  test("follows its unit to where an earlier linked ability has pushed it", () => {
    const chase = {
      map: "0 0 0 0 0 0",
      place: "knight A1, keg B1, rat D1, gift E1, wall C1",
      tags: { gift, wall: { hp: 9 }, keg: { hp: 1, pushable: true, onDestroyed: "gust" } },
      abilities: {
        sting,
        gust: { zones: { push: [[3, 0, "e"]] } },
        wave: spell(
          {},
          {
            push: [
              [0, 0, "e"],
              [2, 0, "e"],
            ],
          },
        ),
      },
    };
    expect(play(chase, "cast wave B1").units.F1.hp).toBe(9);
  });
});

describe("linked abilities", () => {
  test("get no height bonus, move no caster, and are hostile to the side that set them off", () => {
    const blast = {
      damage: 2,
      moveCaster: true,
      rotatable: true,
      zones: { damage: [[1, 0]], push: [[-1, 0, "w"]] },
    };
    const level = {
      map: "0 0 4 0",
      place: "knight B1, keg C1, rat D1",
      tags: { keg: { hp: 1, onDestroyed: "blast" } },
      abilities: { guard, blast, hit: spell({ damage: 5 }) },
    };
    expect(play(level, "cast guard B1; end; end; cast hit C1").units).toMatchObject({
      B1: { shield: false },
      D1: { hp: 8 },
    });
  });

  test("resolve in the order set off, each with all it sets off before the next", () => {
    const paint = (tag, q, more) => ({ tag, ...more, zones: { tag: [[q, 0]], damage: [[2, 0]] } });
    const level = {
      map: "0 0 0 0 0 0",
      place: "knight A1, one B1, two C1, three D1, rat F1",
      tags: {
        one: { hp: 1, onDestroyed: "a" },
        two: { hp: 1, onDestroyed: "b" },
        three: { hp: 1, onDestroyed: "c" },
        red: {},
        green: {},
        blue: {},
      },
      abilities: {
        hit: spell(
          { damage: 1 },
          {
            damage: [
              [0, 0],
              [1, 0],
            ],
          },
        ),
        a: paint("red", 3, { damage: 1 }),
        b: paint("green", 2),
        c: paint("blue", 1),
      },
    };
    expect(play(level, "cast hit B1").tags.E1.id).toBe("green");
  });
});
