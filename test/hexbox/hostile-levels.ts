import { hexColumnName } from "../../src/hexbox/rules/hex.ts";
import { spell } from "./support.ts";

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const EVERYWHERE = range(-25, 25).flatMap((q) => range(-25, 25).map((r) => [q, r]));
const TILES = range(1, 26).flatMap((row) => range(0, 25).map((column) => `${hexColumnName(column)}${row}`));
const map = Array(26).fill(Array(26).fill(0).join(" "));

/** Its first round summons a piece with this id on every tile. */
export const swarmOf = (id) => ({
  map,
  units: { knight: {} },
  enemies: { [id]: {}, rat: { initiative: 1 } },
  tags: { nest: { periodic: { every: 1, cast: "hatch" } } },
  abilities: { hatch: { spawn: { enemy: id }, zones: { spawn: EVERYWHERE } } },
  place: [
    { unit: "knight", at: "A1" },
    { enemy: "rat", at: "Z26" },
    { tag: "nest", at: "M13" },
  ],
});

/** Levels within the limits that ask for as much work as they can, for `sketch`. */
export const HOSTILE = {
  "barrels that destroy and rebuild each other": {
    map,
    units: { knight: { hp: 1e15, abilities: [] } },
    enemies: { rat: { hp: 1e15, initiative: 1 } },
    tags: { keg: { hp: 1, onDestroyed: "blast", periodic: { every: 1, cast: "blast" } } },
    abilities: {
      blast: spell({ damage: 1, status: "stun", tag: "keg" }, { damage: EVERYWHERE, tag: EVERYWHERE }),
    },
    place: TILES.map((tile, index) => `${["knight", "rat"][index] ?? "keg"} ${tile}`).join(", "),
  },
  "a full board, stunned for ever": {
    map,
    units: { knight: { abilities: [] } },
    tags: { gong: { periodic: { every: 1, cast: "daze" } } },
    abilities: { daze: spell({ status: "stun" }, { damage: EVERYWHERE }) },
    place: TILES.map((tile, index) => `${index ? "rat" : "knight"} ${tile}, gong ${tile}`).join(", "),
  },
  "a fast army with 200 abilities": {
    map,
    units: { knight: { hp: 1e15, abilities: [] } },
    enemies: { rat: { speed: 1e15, flying: true, initiative: 1 } },
    abilities: Object.fromEntries(
      range(1, 200).map((n) => [
        `a${n}`,
        spell({ damage: 1, spawn: { enemy: "rat" } }, { damage: [[0, 0]], spawn: [[1, 0]] }),
      ]),
    ),
    place: TILES.slice(0, 100)
      .map((tile, index) => `${index ? "rat" : "knight"} ${tile}`)
      .join(", "),
  },
};
