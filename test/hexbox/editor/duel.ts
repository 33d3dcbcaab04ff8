import { openEditor } from "./driver.ts";

export const DUEL = {
  name: "Duel",
  map: ["0 0 0 0", "0 0 0 0"],
  tags: { keg: { name: "Keg", hp: 2, onDestroyed: "jab" }, moss: { name: "Moss" } },
  abilities: {
    jab: {
      name: "Jab",
      damage: 3,
      zones: {
        cast: [
          [1, 0],
          [-1, 0],
        ],
        damage: [[0, 0]],
      },
    },
  },
  units: { hero: { name: "Hero", abilities: ["jab"] } },
  enemies: { rat: { name: "Rat", hp: 3, abilities: ["jab"] } },
  place: [
    { unit: "hero", at: "A1" },
    { enemy: "rat", at: "D1" },
    { tag: "keg", at: "D2" },
  ],
};

export async function editing(level = DUEL, options = {}) {
  const editor = await openEditor(options);
  await editor.open(level);
  return editor;
}
