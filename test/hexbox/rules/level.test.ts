import { expect, test } from "vitest";
import { pathText, readLevel } from "../../../src/hexbox/rules/read-level.ts";
import { problemText } from "../../../src/hexbox/text/refusals.ts";
import { english } from "../../../src/language/markup.ts";

const place = [
  { unit: "knight", at: "A1" },
  { enemy: "rat", at: "C1" },
];
const sound = { map: ["0 0 0", "0 # 0"], units: { knight: {} }, enemies: { rat: {} }, place };
const read = (change) => readLevel(JSON.stringify({ ...sound, ...change }));
const problems = (checked) => checked.problems?.map((problem) => english(problemText(problem))).join("\n");
const many = (count) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`t${n}`, {}]));

test("what a level leaves out takes its default", () => {
  expect(read({}).level).toMatchObject({
    rules: { pits: false, minSpeed: 2, highGround: 1, lowGround: 1 },
    units: { knight: { name: "knight", hp: 10, speed: 3, initiative: 0, flying: false, abilities: [] } },
  });
});

test("a byte order mark, CRLF and tile names in lower case change nothing", () => {
  const saved = `\ufeff${JSON.stringify(sound, null, 2).replaceAll("\n", "\r\n").replace("C1", "c1")}`;
  expect(readLevel(saved)).toEqual(read({}));
});

const NAME = "Ana’s “big” keg, // 2";
const written = JSON.stringify({ ...sound, name: NAME, rules: { pits: true } }, null, 2);

test.each([
  ["curly quotes round a key", written.replace('"map"', "“map”")],
  ["one curly quote", written.replace('"map"', '"map”').replace('"place"', '“place"')],
  [
    "German and single quotes",
    written.replace('"A1"', "„A1“").replace('"C1"', "'C1'").replace('"map"', "‘map’"),
  ],
  ["keys without quotes", written.replace(/"(\w+)":/g, "$1:")],
  ["trailing commas", written.replace(/(?<=["}\]])\n/g, ",\n")],
  ["comments", `// Ana's "first"\n${written.replace('"map"', '/* it’s flat */ "map"')} // done`],
  ["a code block", `\`\`\`json\n${written}\n\`\`\`\n`],
  ["spaces that don't break or don't show", written.replaceAll("  ", "\u00a0\u200b")],
  ["full-width punctuation", written.replaceAll('": ', '"：').replaceAll(",\n", "，\n")],
  ["True", written.replace("true", "True")],
])("%s: the level is read, and its text is left alone", (_, text) => {
  expect(readLevel(text)).toEqual(read({ name: NAME, rules: { pits: true } }));
});

test("a level that has been read reads the same again", () => {
  const { level } = read({ tags: { moss: {} }, abilities: { nod: {} } });
  expect(readLevel(JSON.stringify(level)).level).toEqual(level);
});

test.each([
  [{ map: undefined }, "map must be a list of rows"],
  [{ map: [] }, "map needs at least one row"],
  [{ map: ["0 0 0", "0 0"] }, "map[1] must have 3 tiles like the first row, not 2"],
  [{ map: ["0 6 0"] }, "map[0] must be heights 0 to 5"],
  [{ map: ["0  0 0"] }, "with one space between"],
  [{ tags: null }, "tags must be an object of ids"],
  [{ units: [] }, "units must be an object of ids"],
  [{ map: ["000"] }, "map[0] must be heights 0 to 5"],
  [{ map: Array(27).fill("0 0 0") }, "map may have at most 26 rows"],
  [{ map: [Array(27).fill(0).join(" ")] }, "map[0] may have at most 26 tiles"],
  [{ hexbox: 2 }, "hexbox must be 1"],
  [{ rules: { minSpeed: -1 } }, "rules.minSpeed must be 0 or more"],
  [{ rules: { pits: "yes" } }, "rules.pits must be true or false"],
  [{ units: { knight: { hp: 0 } } }, "units.knight.hp must be 1 or more"],
  [{ units: { knight: { speed: 1.5 } } }, "units.knight.speed must be a whole number"],
  [{ units: { knight: { color: "url(x)" } } }, "units.knight.color must be a colour"],
  [
    { units: { knight: { abilities: ["bash"] } } },
    'units.knight.abilities[0] names "bash", which is not in "abilities"',
  ],
  [{ units: { knight: { abilities: ["toString"] } } }, 'names "toString"'],
  [{ units: { knight: { sped: 4 } } }, 'units.knight.sped is not a field: did you mean "speed"?'],
  [{ Rules: {} }, 'did you mean "rules"?'],
  [{ tags: { "big rock": {} } }, "tags.big rock is not a usable id"],
  [{ tags: many(201) }, "tags may hold at most 200"],
  [{ tags: { keg: { periodic: { cast: "x" } } } }, 'tags.keg.periodic.cast names "x"'],
  [
    { abilities: { a: { status: "sleep" } } },
    "abilities.a.status must be null or one of: shield, stun, crit, speed",
  ],
  [
    { abilities: { a: { spawn: { unit: "rat" } } } },
    'abilities.a.spawn.unit names "rat", which is not in "units"',
  ],
  [{ abilities: { a: { spawn: {} } } }, 'abilities.a.spawn must be { "unit": id }'],
  [
    { abilities: { a: { zones: { push: [[0, 0, "n"]] } } } },
    "abilities.a.zones.push[0][2] must be a direction",
  ],
  [
    { abilities: { a: { zones: { height: [[0, 0]] } } } },
    "abilities.a.zones.height[0] must be [q, r, amount]",
  ],
  [{ place: place.slice(0, 1) }, "place has no enemy"],
  [{ place: [...place, { at: "B1" }] }, "place[2] must have exactly one of"],
  [{ place: [...place, { enemy: "rat", at: "B2" }] }, "place[2].at is B2, a blocked tile"],
  [
    { place: [...place, { enemy: "rat", at: "D1" }] },
    "place[2].at is D1, off the map: use a tile from A1 to C2",
  ],
  [{ place: [...place, { enemy: "rat", at: "1A" }] }, "place[2].at must be a tile"],
  [
    { tags: { wall: { hp: 1 } }, place: [...place, { tag: "wall", at: "a1" }] },
    "place[2].at is A1, where place[0] already puts a unit or object",
  ],
  [
    { tags: { moss: {} }, place: [...place, { tag: "moss", at: "A1" }, { tag: "moss", at: "A1" }] },
    "place[3].at is A1, where place[2] already puts a plain tag",
  ],
  [{ description: "é".repeat(600_000) }, "The level is larger than the limit of 1 MB"],
])("refusal %#", (change, message) => {
  expect(problems(read(change))).toContain(message);
});

test.each([
  ["", "is empty"],
  ["[]", "must be an object"],
  ["null", "must be an object"],
  ['{\n"map": []\n"place": []}', 'on line 3, a comma is missing before "place"'],
  ['\r\n{\r\n"name": "Keg,\r\n"map": []}', 'on line 3, the closing quote is missing from "Keg,'],
  ['{\n“name”: “Keg,\n"map": []}', "on line 2, the closing quote is missing"],
  ['{\n"map": ["0"\n\n', "on line 2, it stops short"],
  ['{"name": Keg}', "Keg can't be read: text goes in quotes"],
  ["{\n# mine\n}", "on line 2, # can't be read"],
  ['{"name": "C:\\maps"}', "a backslash must be doubled"],
  ["{}\n}", "on line 2, the level has ended"],
  ["// soon", "is empty"],
  ["{\\rtf1\\ansi {}}", "is rich text"],
  ["<!doctype html>", "is a web page"],
  ["“a".repeat(90_000), "is not valid JSON"],
  ["'a".repeat(90_000), "is not valid JSON"],
  ["[".repeat(500_000), "is not valid JSON"],
])("a file that is no level is refused, %#", (text, message) => {
  expect(problems(readLevel(text))).toContain(message);
});

test("a file made of mistakes is refused like any other", () => {
  expect(read({ abilities: { a: { zones: { cast: Array(400_000).fill(0) } } } }).ok).toBe(false);
  expect(read({ place: Array(400_000).fill(0) }).ok).toBe(false);
  expect(read({ map: Array(400_000).fill(0) }).ok).toBe(false);
  expect(read({ tags: { ...Array(90_000).fill(0) } }).ok).toBe(false);
  expect(
    read({ units: { knight: { abilities: Array.from({ length: 130_000 }, (_, n) => n.toString(36)) } } }).ok,
  ).toBe(false);
});

test("every problem is listed", () => {
  expect(read({ rules: { minSpeed: -1, highGround: -1 } }).problems).toHaveLength(2);
});

test("fields that the format lacks are ignored, and listed", () => {
  expect(read({ author: "Ana", units: { knight: { lore: "" } } }).ignored.map(pathText)).toEqual([
    "units.knight.lore",
    "author",
  ]);
});

test("200 definitions, negative initiative, and ids that objects inherit are all allowed", () => {
  const units = { knight: { initiative: -3, abilities: ["constructor"] } };
  expect(
    problems(read({ tags: many(200), abilities: { constructor: { speedChange: -1 } }, units })),
  ).toBeUndefined();
});

test("__proto__ is an id like any other", () => {
  for (const comment of ["", "// read loosely"]) {
    const { level } = readLevel(JSON.stringify(sound).replaceAll("knight", "__proto__") + comment);
    expect(Object.entries(level.units)).toMatchObject([["__proto__", { name: "__proto__", hp: 10 }]]);
  }
});
