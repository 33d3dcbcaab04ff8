import fc from "fast-check";
import { HEX_DIRECTIONS, hexColumnName } from "../../src/hexbox/rules/hex.ts";
import { STATUSES } from "../../src/hexbox/rules/level.ts";
import { AROUND, levelOf } from "./support.ts";

const small = (max) => fc.nat(max);
const maybe = (...values) => fc.constantFrom(null, ...values);
const link = maybe("a", "b", "c");
const near = fc.constantFrom([0, 0], ...AROUND, [2, 0]);
const zone = (extra) =>
  fc.array(extra ? fc.tuple(near, extra).map((parts) => parts.flat()) : near, { maxLength: 4 });

const tag = (hp) =>
  fc.record({
    hp,
    damage: small(2),
    heal: small(1),
    lifetime: small(3),
    pushable: fc.boolean(),
    collectible: fc.boolean(),
    triggerOnPass: fc.boolean(),
    onDestroyed: link,
    onExpired: link,
    onPickup: link,
    periodic: fc.record({ every: small(3), first: small(2), cast: link }),
  });

const ability = fc.record({
  damage: small(3),
  heal: small(2),
  status: maybe(...STATUSES),
  speedChange: fc.integer({ min: -3, max: 2 }),
  tag: maybe("plain", "object"),
  spawn: maybe(null, null, { unit: "hero" }, { enemy: "foe" }),
  rotatable: fc.boolean(),
  moveCaster: fc.boolean(),
  anyTile: fc.boolean(),
  zones: fc.record({
    cast: zone(),
    damage: zone(),
    tag: zone(),
    spawn: zone(),
    height: zone(fc.integer({ min: -2, max: 2 })),
    push: zone(fc.constantFrom(...HEX_DIRECTIONS)),
  }),
});

const template = fc.record({
  hp: fc.integer({ min: 1, max: 12 }),
  speed: small(4),
  initiative: small(2),
  flying: fc.boolean(),
  abilities: fc.subarray(["a", "b", "c"], { minLength: 1 }),
});

const PIECES = [
  { unit: "hero" },
  { enemy: "foe" },
  { unit: "hero" },
  { enemy: "foe" },
  { tag: "object" },
  { tag: "plain" },
  { tag: "plain" },
];

/** A 5×4 level that mixes every mechanic. */
export const randomLevel = fc
  .record({
    cells: fc.array(fc.constantFrom(0, 0, 0, 1, 1, 2, 3, "#"), { minLength: 20, maxLength: 20 }),
    spots: fc.uniqueArray(small(19), { minLength: PIECES.length, maxLength: PIECES.length }),
    rules: fc.record({ pits: fc.boolean(), minSpeed: small(2) }),
    tags: fc.record({ plain: tag(fc.constant(0)), object: tag(fc.integer({ min: 1, max: 3 })) }),
    abilities: fc.record({ a: ability, b: ability, c: ability }),
    units: fc.record({ hero: template }),
    enemies: fc.record({ foe: template }),
  })
  .map(({ cells, spots, ...rest }) => {
    const open = cells.map((cell, index) => (cell === "#" && spots.includes(index) ? 0 : cell));
    return levelOf({
      ...rest,
      map: [0, 5, 10, 15].map((start) => open.slice(start, start + 5).join(" ")),
      place: spots.map((spot, index) => ({
        ...PIECES[index],
        at: `${hexColumnName(spot % 5)}${Math.floor(spot / 5) + 1}`,
      })),
    });
  });
