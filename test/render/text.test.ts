import { GlobalFonts } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { newPicture } from "../../src/render/canvas.ts";
import { drawText, textWidth, wrapText } from "../../src/render/text.ts";
import { altOf, difference } from "./support.ts";

function written(text: string) {
  const context = newPicture(400, 120);
  drawText(context, text, 50, 60, { size: 24, minSize: 18, maxWidth: 200, bold: true });
  return context.getImageData(0, 0, 400, 120);
}

test.each([
  ["Latin", "A", "é"],
  ["Cyrillic", "Ж", "Д"],
  ["Greek", "Σ", "φ"],
  ["Arabic", "م", "د"],
  ["Hebrew", "ש", "ל"],
  ["Devanagari", "प", "य"],
  ["Bengali", "অ", "ন"],
  ["Tamil", "க", "த"],
  ["Thai", "ส", "ม"],
  ["Chinese", "春", "海"],
  ["Korean", "김", "민"],
  ["simplified Chinese", "张", "龙"],
  ["traditional Chinese", "們", "臺"],
  ["Japanese", "さ", "ク"],
  ["Telugu", "క", "మ"],
  ["fancy letters", "𝓙", "𝕭"],
  ["ornaments", "꧁", "༺"],
  ["emoji", "🦊", "👾"],
])("%s draws as its own glyphs, not blanks or boxes", (_, one, other) => {
  expect(difference(written(one), written(other))).toBeDefined();
  for (const each of [one, other]) expect(difference(written(each), written("?"))).toBeDefined();
});

test.each([
  ["wide letters", "W".repeat(32)],
  ["Chinese", "春".repeat(32)],
  ["joined emoji", "👨‍👩‍👧".repeat(32)],
  ["very wide signs", "﷽".repeat(32)],
  ["stacked accents", `Z${"\u030a\u0325".repeat(60)}o`],
  ["line breaks and overrides", "one\ntwo\u202ethree ".repeat(9)],
])("a name of %s stays in its place", (_, name) => {
  const ink = difference(written(name), written(""));
  expect(ink?.left).toBeGreaterThanOrEqual(46);
  expect(ink?.right).toBeLessThanOrEqual(252);
  expect(ink?.top).toBeGreaterThanOrEqual(30);
  expect(ink?.bottom).toBeLessThanOrEqual(90);
});

test.each(["🏴‍☠️", "🏳️‍🌈", "❤️‍🔥", "🤷🏽‍♂️", "👨‍👩‍👧", "1️⃣"])("%s is drawn as one emoji", (emoji) => {
  const ink = difference(written(emoji), written(""));
  expect(ink.right - ink.left).toBeGreaterThan(15);
  expect(ink.right - ink.left).toBeLessThan(27);
  expect(difference(written(emoji), written([...emoji][0]))).toBeDefined();
});

test.each([
  ["hieroglyphs", "𓆩Ra𓆪", "Ra"],
  ["an unassigned character", "Ra\u0378", "Ra"],
  ["a sequence that the font lacks", "🐦‍🔥 Ra", "Ra"],
  ["nothing else", "𓆩𓆪", "?"],
])("what can't be drawn is left out: %s", (_, name, shown) => {
  expect(difference(written(name), written(shown))).toBeUndefined();
});

test("a right-to-left name stays before the number that follows it", () => {
  const alone = difference(written("דנה"), written(""));
  expect(difference(written("דנה 12"), written("דנה")).left).toBeGreaterThan(alone.right);
});

test("wrapping keeps every word, within the width", () => {
  const context = newPicture(1, 1);
  const text = "Adds 4 defense to one of your tiles, up to 5.";
  for (let maxWidth = 120; maxWidth < 500; maxWidth += 20) {
    const lines = wrapText(context, text, { size: 24, maxWidth });
    expect(lines.join(" ")).toBe(text);
    for (const line of lines) expect(textWidth(context, line, { size: 24 })).toBeLessThanOrEqual(maxWidth);
  }
});

test.each([
  "タイルを守ると、塔が1段高くなります。「ブーム」は隣の領地（2×2）に使えます！",
  "Attention : la tour « haute » tient ! Pourquoi ? Elle a 5 étages.",
])("wrapping leaves no punctuation stranded: %s", (text) => {
  const context = newPicture(1, 1);
  for (let maxWidth = 220; maxWidth < 600; maxWidth += 7) {
    const lines = wrapText(context, text, { size: 24, maxWidth });
    expect(lines.join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
    for (const line of lines) {
      expect(line).not.toMatch(/^[、。」）！ー:»!?]|[「（«]$/);
      expect(textWidth(context, line, { size: 24 })).toBeLessThanOrEqual(maxWidth);
    }
  }
});

test("a script's font is read only when it is first drawn", () => {
  written("Zoé Жанна 🦊");
  expect(GlobalFonts.has("NotoSansKhmer")).toBe(false);
  written("ក");
  expect(GlobalFonts.has("NotoSansKhmer")).toBe(true);
});

test("alt text is cut to Discord's limit between characters", () => {
  expect(altOf({ description: "🦊".repeat(600) })).toBe(`${"🦊".repeat(511)}…`);
});
