import { expect, test, vi } from "vitest";
import { readCell } from "../../src/game/cell.ts";
import { plain } from "../../src/language/markup.ts";
import { say } from "../../src/language/text.ts";
import { PICTURES } from "../../src/render/pictures.ts";
import { wordGroup } from "../../src/render/post/words.ts";
import { drawText } from "../../src/render/text.ts";
import { textMap } from "../../src/render/text-map.ts";
import { makeTimelapse } from "../../src/render/timelapse.ts";
import { staged } from "./support.ts";

// "ru" is English in Cyrillic letters, so a Latin word in a picture can't have come from the catalog.
vi.mock("../../src/language/catalog.ts", async (original) => {
  const real = await original();
  const { parse, TYPE } = await import("@formatjs/icu-messageformat-parser");
  const { printAST } = await import("@formatjs/icu-messageformat-parser/printer.js");
  const respell = (parts) => {
    for (const part of parts) {
      if (part.type === TYPE.literal) part.value = part.value.replace(/[a-z]/gi, "ж");
      for (const { value } of Object.values(part.options ?? {})) respell(value);
      respell(part.children ?? []);
    }
    return parts;
  };
  const ru = new Proxy(
    { "map.you": "ВЫ", "pictures.standings.player": "ИГРОК", "pictures.post.weakened": "{player} ослаблен" },
    { get: (own, key) => own[key] ?? printAST(respell(parse(real.findMessage("en", key)))) },
  );
  return {
    ...real,
    findMessage: (locale, key) => (locale === "ru" ? ru[key] : real.findMessage(locale, key)),
  };
});
vi.mock("../../src/render/text.ts", { spy: true });

const { scene, steps, film } = staged(`
  ! rule mercy 35
  ! rule cooldown 1
  ! rule bank 9
  ana: join 1
  bo: join 2
  ! tile G1..H6 ana
  ana: attack I3; use freeze`);
const looks = new Map([...scene.looks].map(([id, look], index) => [id, { ...look, name: `Я${index}` }]));
const season = { ...scene, title: "Сезон", looks, remixGap: 3_600_000, viewer: "ana" };
const remixes = [steps.at(-1).events];
const history = [{ remix: 1, sizes: [36] }];
const own = {
  standing: { ...scene.state.players[0], rank: 1 },
  field: 2,
  remixes: 2,
  captured: 1,
  peak: 49,
  rival: { id: "bo", won: 1, lost: 0 },
  awards: ["blow"],
};

test.each([
  ["board", { events: remixes[0] }],
  ["zoom", { focus: [readCell("C3")], lost: [readCell("J3")] }],
  ["post", { remixes }],
  ["leaderboard", history],
  ["podium"],
  ...["basics", "defense", "powerups", "stealing", "freeze", "pace"].map((topic) => ["rules", topic]),
  ["season", own, history],
  ["shop"],
  ["unlock", ["shop", "defense", "nuke"]],
  ["timelapse"],
])("every word of the %s picture is in its reader's language (%#)", async (name, ...details) => {
  const draw = (locale) =>
    name === "timelapse"
      ? makeTimelapse({ ...film, title: season.title, looks, locale })
      : PICTURES[name]({ ...season, locale }, ...details);
  const english = await draw("en");
  vi.mocked(drawText).mockClear();
  const other = await draw("ru");
  const words = [plain(other.description, "ru"), ...vi.mocked(drawText).mock.calls.map(([, text]) => text)];
  expect(words.filter((text) => /[a-z]|[A-Z]{3}/.test(text.replace(/GRIDREMIX|UTC/, "")))).toEqual([]);
  expect(other.data.equals(english.data)).toBe(false);
  expect((await draw("en")).data.equals(english.data)).toBe(true);
});

test("a board takes no cached label or heading from another language", async () => {
  // No other test draws tiles of this size.
  const small = { ...staged("! rule columns 2\n! rule rows 1\nana: join 1").scene, viewer: "ana" };
  await PICTURES.board(small);
  vi.mocked(drawText).mockClear();
  await PICTURES.board({ ...small, locale: "ru" });
  const drawn = vi.mocked(drawText).mock.calls.map(([, text]) => text);
  expect(drawn).toEqual(expect.arrayContaining(["ВЫ", "ИГРОК"]));
});

test("the text map's legend and key are in its reader's language", () => {
  const [legend, key] = textMap({ ...season, locale: "ru" }, { color: false })
    .split("\n")
    .slice(-3);
  expect(legend.slice(" a ".length) + key).toMatch(/^[^a-z]+$/);
});

test("a caption's name stands where its language puts it", () => {
  const named = { text: "Bo", bold: true };
  const text = say("pictures.post.weakened", { opens: false, player: named.text });
  expect(wordGroup(text, "en", {}, named)).toEqual([{ text: "weakened" }, named]);
  expect(wordGroup(text, "ru", {}, named)).toEqual([named, { text: "ослаблен" }]);
});
