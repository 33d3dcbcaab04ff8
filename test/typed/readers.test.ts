import { expect, test } from "vitest";
import { cellName } from "../../src/game/cell.ts";
import { replay } from "../../src/game/record/replay.ts";
import { markdown } from "../../src/language/markup.ts";
import { namesFrom } from "../../src/text/names.ts";
import { findByName, playerNamed } from "../../src/typed/names.ts";
import { PLACES } from "../../src/typed/places.ts";
import { typedLink, typedMoves, typedNumber, typedTile, typedWords } from "../../src/typed/words.ts";
import { suggestTimeZones, typedTimeZone } from "../../src/typed/zone.ts";

function refusalOf(read) {
  try {
    read();
  } catch (error) {
    return markdown(error.text, "en");
  }
}

const looksOf = (names) => new Map(Object.entries(names).map(([id, name]) => [id, { name }]));

test.each([
  "C7",
  "c 7",
  "7C",
  "7-c",
  "C–7",
  "Ｃ７",
  "С7",
  "с7",
  "\u200eC7\u200f",
  "C\u200b7",
  "C٧",
  "C۷",
  "C७",
  "`C7`",
  "“C7”",
  "(C7).",
  "**C7**",
  "C7。",
  "🇨7️⃣",
  "𝐂𝟕",
])("%s is a tile", (typed) => expect(cellName(typedTile(typed))).toBe("C7"));

test.each([
  ["claim Ｇ３，claim 4G.", "claim G3 claim G4"],
  ["claim g 3、h 3；attack Β2", "claim g3 h3 attack B2"],
  ["сlaim G3 & H3 / I3", "claim G3 H3 I3"],
  ["claim G3H3", "claim G3 H3"],
  ["use bolt 7 C up", "use bolt C7 up"],
  ["use bolt C7➡️", "use bolt C7 right"],
  ["use Defense block 3F", "use block F3"],
  ["claim：Ｇ３，attackH3", "claim G3 attack H3"],
  ["claim Ж3", "claim Ж3"],
  ["захват G3", "захват G3"],
])("the moves %s are %s", (typed, moves) => expect(typedMoves(typed)).toBe(moves));

test.each([
  "attacked，ready",
  "attacked、ready。",
  "attacked/ready",
  "attacked، ready",
  "attacked.ready",
  '["attacked", "ready"]',
])("%s is a list", (typed) => expect(typedWords(typed)).toEqual(["attacked", "ready"]));

test("a number may have separators, but no fraction", () => {
  expect(["1,000", "1 000", "１０００", "١٠٠٠", "#1000", "1.000", "1,5", "10,00"].map(typedNumber)).toEqual([
    ...Array(5).fill(1000),
    ...Array(3).fill(undefined),
  ]);
});

test.each([
  "<https://example.com/song>",
  "https://example.com/song by Ana",
  "Listen: https://example.com/song.",
  "(https://example.com/song)",
  "[a song](https://example.com/song)",
  "[a song](<https://example.com/song>)",
  "||https://example.com/song||",
  "**https://example.com/song**",
  "“https://example.com/song”",
  "'https://example.com/song'",
  "\u200eHttps://example.com/song\u200b",
  "https://example.com/song，好听",
  "example.com/song",
])("%s holds a link", (typed) => expect(typedLink(typed).href).toBe("https://example.com/song"));

test("a link keeps its own brackets and last underscore, and other text is no link", () => {
  for (const link of ["https://example.com/Help_(song)", "https://example.com/?v=a-b_"])
    expect(typedLink(`(${link})`).href).toBe(link);
  expect(["song.mp3", "javascript:alert(1)", "ftp://example.com/a", "https://"].map(typedLink)).toEqual(
    Array(4).fill(undefined),
  );
});

test("a name is found as it is typed, and the closest match wins", () => {
  const names = ["Ana's Cup", "Été 🌞", "Große Liga", "Season 1", "season 1", "🌞", "🌙"];
  const find = (typed) => findByName(names, typed, (name) => name);
  for (const typed of ["Ana’s Cup", "anas  cup", '"ANA´S CUP"']) expect(find(typed)).toEqual(["Ana's Cup"]);
  expect(["ete", "GROSSE LIGA", "season 1", "🌙"].flatMap(find)).toEqual([
    "Été 🌞",
    "Große Liga",
    "season 1",
    "🌙",
  ]);
  expect(find("SEASON 1")).toHaveLength(2);
  expect(find("⭐")).toEqual([]);
});

test("two players of one name are asked about, and each can be named", () => {
  const looks = looksOf({ a: "Sam", b: "Sam", "cpu-1": "Pixel 🤖" });
  expect(refusalOf(() => playerNamed(looks, "@Sam"))).toContain(
    "Which do you mean: **Sam** (`a`) or **Sam (2)** (`b`)?",
  );
  expect(["a", "Sam (2)", "pixel", "<@!7>", "Bo"].map((typed) => playerNamed(looks, typed))).toEqual([
    "a",
    "b",
    "cpu-1",
    "7",
    undefined,
  ]);
});

test("names are visible and distinct", () => {
  const looks = looksOf({
    a: "Sam",
    b: "Ѕam\u2060",
    c: "Sam (2)",
    d: "Sam",
    e: "\u3164",
    f: "\u2800\u200d\u0301",
    "1234567890123456789": "1234567890123456789",
  });
  expect([...looks.keys()].map(namesFrom(looks))).toEqual([
    "Sam",
    "Ѕam\u2060 (3)",
    "Sam (2)",
    "Sam (4)",
    "e",
    "f",
    "Player 6789",
  ]);
});

test("right-to-left text is isolated, and its own direction marks are dropped", () => {
  expect(["דנה", "\u202bسارة 2", "דנה takes 3 tiles", "Ana"].map((name) => markdown(name, "en"))).toEqual([
    "\u2068דנה\u2069",
    "\u2068سارة 2\u2069",
    "\u2068דנה\u2069 takes 3 tiles",
    "Ana",
  ]);
});

test.each([
  ["Kyiv", "Europe/Kyiv"],
  ["київ", "Europe/Kyiv"],
  ["EST", "America/New_York"],
  ["Pacific Standard Time", "America/Los_Angeles"],
  ["america / new york", "America/New_York"],
  ["São Paulo", "America/Sao_Paulo"],
  ["Europe/Zürich", "Europe/Zurich"],
  ["Mumbai", "Asia/Kolkata"],
  ["Buenos Aires", "America/Argentina/Buenos_Aires"],
  ["St. John’s", "America/St_Johns"],
  ["Paris, France", "Europe/Paris"],
  ["Japan", "Asia/Tokyo"],
  ["gmt+0", "UTC"],
])("%s is the time zone %s, and is suggested first", (typed, zone) => {
  expect(typedTimeZone(typed)).toBe(zone);
  expect(suggestTimeZones(typed)[0].value).toBe(zone);
});

test.each([
  ["BST", "`Europe/London` or `Asia/Dhaka`"],
  ["Australia", "Which do you mean"],
  ["SST", "isn't a time zone"],
  ["Paris, Texas", "isn't a time zone"],
  ["UTC+2", "is an offset"],
])("the time zone %s is refused", (typed, cause) =>
  expect(refusalOf(() => typedTimeZone(typed))).toContain(cause),
);

test("every place is suggested, and a record still reads an abbreviation as it stands", () => {
  for (const [zone, places] of Object.entries(PLACES))
    expect(suggestTimeZones(places.split(", ").at(-1)).map(({ value }) => value)).toContain(zone);
  expect(replay("! rule timezone BST").state.settings.timezone).toBe("BST");
});
