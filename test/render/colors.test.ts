import {
  clampRgb,
  differenceEuclidean,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  lrgb,
} from "culori";
import { expect, test } from "vitest";
import {
  COLOR_NAMES,
  colorClash,
  completeLooks,
  FREE_LAND,
  inkOn,
  nextColor,
  PALETTE,
  readColor,
  suggestColor,
} from "../../src/render/colors.ts";
import { THEME } from "../../src/render/theme.ts";

const distance = differenceEuclidean("oklab");

test.each([
  ["typical", filterDeficiencyProt(0), 0.11],
  ["protan", filterDeficiencyProt(1), 0.055],
  ["deutan", filterDeficiencyDeuter(1), 0.055],
  ["tritan", filterDeficiencyTrit(1), 0.055],
])("the first 24 colours, free land and the freeze cover stay apart in %s vision", (_, filter, least) => {
  // The simulation's matrices are for linear light, but culori applies them to whatever it is given.
  const seen = [...PALETTE, FREE_LAND, THEME.freeze].map((color) => {
    const { r = 0, g = 0, b = 0 } = lrgb(color) ?? {};
    return clampRgb({ ...filter({ mode: "rgb", r, g, b }), mode: "lrgb" });
  });
  const gaps = seen.flatMap((one, index) => seen.slice(0, index).map((other) => distance(one, other)));
  expect(PALETTE).toHaveLength(24);
  expect(Math.min(...gaps)).toBeGreaterThan(least);
});

test("240 players get 240 colours, the palette's first, and none like free land or the cover", () => {
  const ids = Array.from({ length: 240 }, (_, index) => `p${index}`);
  const colors = [...completeLooks(ids, new Map()).values()].map(({ color }) => color);
  expect(colors.slice(0, 24)).toEqual(PALETTE);
  expect(new Set(colors).size).toBe(240);
  expect(colors.filter((color) => colorClash(color, []))).toEqual([]);
  expect(nextColor(colors.slice(0, 100))).toBe(colors[100]);
});

test("a newcomer's colour steers clear of one that a player chose", () => {
  const looks = completeLooks(["ana", "bo"], new Map([["bo", { name: "Bo", color: "#e04050" }]]));
  expect([...looks]).toEqual([
    ["ana", { name: "ana", color: PALETTE[1] }],
    ["bo", { name: "Bo", color: "#e04050" }],
  ]);
});

test.each([
  ["#303550", { with: "free" }],
  ["#000000", { with: "free" }],
  ["#70e0ff", { with: "freeze" }],
  ["#f80808", { with: 1 }],
  ["#ffd700", undefined],
])("%s clashes with %j, and its suggestion with nothing", (color, clash) => {
  const taken = ["#00aa00", "#ff0000"];
  expect(colorClash(color, taken)).toEqual(clash);
  expect(colorClash(suggestColor(color, taken), taken)).toBeUndefined();
  expect(suggestColor(color, taken) === color).toBe(clash === undefined);
});

test("when every colour clashes, the suggestion is still one that nobody has", () => {
  const ids = Array.from({ length: 240 }, (_, index) => `p${index}`);
  const taken = [...completeLooks(ids, new Map()).values()].map(({ color }) => color);
  expect(taken).not.toContain(suggestColor("#ff0000", taken));
});

test.each([
  ["#FF8800", "#ff8800"],
  ["f80", "#ff8800"],
  [" Hot Pink ", "#ff69b4"],
  ["#ff88", undefined],
  ["transparent", undefined],
  ["constructor", undefined],
  ["", undefined],
])("%j reads as %s", (text, color) => {
  expect(readColor(text)).toBe(color);
});

test("every offered name can be read", () => {
  expect(COLOR_NAMES.filter((name) => !readColor(name))).toEqual([]);
});

test("icons are black on light land and white on dark", () => {
  expect(["#fdd917", "#3d6190"].map(inkOn)).toEqual(["#000000", "#ffffff"]);
});
