import { expect, test } from "vitest";
import { play, spell } from "../support.ts";

const kit = {
  enemies: { bat: { flying: true }, gnat: { hp: 2 } },
  tags: {
    crate: { hp: 5, pushable: true },
    wall: { hp: 5 },
    keg: { hp: 2, pushable: true, onDestroyed: "spill" },
    oil: {},
    gift: { collectible: true },
  },
  abilities: {
    push: spell({}, { push: [[0, 0, "e"]] }),
    wave: spell(
      {},
      {
        push: [
          [0, 0, "e"],
          [1, 0, "e"],
        ],
      },
    ),
    spill: { tag: "oil", zones: { tag: [[0, 0]] } },
  },
};

/** What is on the board after the knight on A1 pushes B1 east. */
function after(map, place, ability = "push") {
  const { units, objects, tags } = play({ ...kit, map, place: `knight A1, ${place}` }, `cast ${ability} B1`);
  return [...Object.entries(units).slice(1), ...Object.entries(objects), ...Object.entries(tags)]
    .map(([tile, { id, hp, stunned }]) => [id, tile, hp, stunned && "stunned"].filter(Boolean).join(" "))
    .join(", ");
}

test.each([
  ["one level up is no obstacle", "0 0 1", "rat B1", "rat C1 10"],
  ["a cliff stops it, and spares whoever is on top", "0 0 2", "rat B1, rat C1", "rat B1 8, rat C1 10"],
  ["a cliff stops a flyer too", "0 0 2", "bat B1", "bat B1 8"],
  ["two bodies collide", "0 1 0", "rat B1, wall C1", "rat B1 8, wall C1 3"],
  ["a collision that kills makes no room", "0 0 0", "rat B1, gnat C1", "rat B1 8"],
  ["one level down is no fall", "0 1 0", "rat B1", "rat C1 10"],
  ["a flyer takes no fall", "0 5 0", "bat B1", "bat C1 10"],
  ["a fall that kills picks nothing up", "0 2 0 0", "gnat B1, gift C1, rat D1", "rat D1 10, gift C1"],
  ["an object picks nothing up", "0 0 0 0", "crate B1, gift C1, rat D1", "rat D1 10, crate C1 5, gift C1"],
  ["an object breaks where it lands", "0 2 0 0", "keg B1, rat D1", "rat D1 10, oil C1"],
  ["a crush that kills makes room", "0 2 0", "rat B1, gnat C1", "rat C1 8"],
  ["a flyer crushes, unhurt", "0 2 0 1", "bat B1, rat C1", "bat C1 10, rat D1 8 stunned"],
  ["nobody is knocked off the board", "0 2 0", "rat B1, rat C1", "rat B1 8, rat C1 8 stunned"],
  ["nobody is knocked down a cliff", "0 4 2 0", "rat B1, rat C1", "rat B1 8, rat C1 8 stunned"],
  [
    "nobody is knocked into a body",
    "0 2 0 0",
    "rat B1, rat C1, rat D1",
    "rat B1 8, rat C1 8 stunned, rat D1 10",
  ],
  ["a fixed object is not knocked on", "0 2 0 0", "rat B1, wall C1", "rat B1 8, wall C1 3"],
  [
    "a knock and the fall behind it both pick up",
    "0 2 0 0",
    "rat B1, rat C1, gift C1, gift D1",
    "rat C1 8, rat D1 8 stunned",
  ],
  [
    "a fall that finds no room picks nothing up",
    "0 2 0",
    "rat B1, wall C1, gift B1",
    "rat B1 8, wall C1 3, gift B1",
  ],
])("%s", (_, map, place, expected) => {
  expect(after(map, place)).toBe(expected);
});

test("a body is shoved once, though it lands on a later tile of the zone", () => {
  expect(after("0 0 0 0", "rat B1", "wave")).toBe("rat C1 10");
});

test("a body that was knocked on is shoved from where it now stands", () => {
  expect(after("0 2 0 0 0", "rat B1, rat C1", "wave")).toBe("rat C1 8, rat E1 8 stunned");
});

test("a body that an earlier shove killed is not shoved", () => {
  expect(after("0 0 0 0", "rat B1, gnat C1", "wave")).toBe("rat B1 8");
});
