import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { POWERUPS } from "../../src/game/powerups/index.ts";
import { MODERATOR_VERBS } from "../../src/game/record/read-moderator.ts";
import { readPlayerEntry } from "../../src/game/record/read-moves.ts";
import { replay } from "../../src/game/record/replay.ts";
import { SETTING_NAMES } from "../../src/game/settings.ts";
import { DIRECTIONS, MAX_BLOCKS } from "../../src/game/vocabulary.ts";
import { markdown } from "../../src/language/markup.ts";
import { MAX_TEXT } from "../../src/language/message.ts";
import { boardDrawing } from "../../src/render/board-picture.ts";
import { completeLooks } from "../../src/render/colors.ts";
import packRecord from "../../src/season/pack-record.ts";
import { namesFrom } from "../../src/text/names.ts";
import { explainRefusal } from "../../src/text/refusals.ts";
import { typedTile } from "../../src/typed/words.ts";
import { gridremix } from "../support/cli.ts";
import { goLive } from "../support/live.ts";
import { LARGEST_BOARD, OPENING, repeat, startSeason } from "./support.ts";

const odd = fc.oneof(
  fc.constantFrom(
    "",
    "-1",
    "1e9",
    "9".repeat(400),
    "A0",
    "Z".repeat(400),
    `${"Z".repeat(400)}1`,
    "..",
    ":",
    "٣",
  ),
  fc.constantFrom(
    "__proto__",
    "constructor",
    "toString",
    "title",
    "free",
    "none",
    "all",
    "and",
    "\ud800",
    "\0",
  ),
  fc.string({ unit: "binary", maxLength: 8 }),
);
const mostly = (usual) => fc.oneof({ arbitrary: usual, weight: 6 }, odd);
const among = (words) => mostly(fc.constantFrom(...words));
const joined = (separator, ...parts) => fc.tuple(...parts).map((words) => words.join(separator));
const tile = mostly(joined("", fc.constantFrom(..."ACDFGGHI", "AT", "AU"), fc.nat(8)));
const number = mostly(fc.oneof(fc.nat(6), fc.nat(2_000_000)));
const who = among(["a", "b", "c"]);
const move = fc.oneof(
  joined(" ", among(["claim", "attack", "defend"]), tile),
  joined(" ", among(["buy", "use"]), among(POWERUPS), tile, fc.oneof(fc.constant(""), among(DIRECTIONS))),
  joined(" ", fc.constant("use charge"), tile, tile, tile, tile),
  joined(
    " ",
    among(["join", "pass", "forfeit", "use freeze", "use burst"]),
    fc.oneof(fc.constant(""), number),
  ),
);
const moves = fc.array(move, { minLength: 1, maxLength: 2 }).map((each) => each.join("; "));
const moderation = fc.oneof(
  joined(" ", among(MODERATOR_VERBS), fc.oneof(fc.constant(""), number, who)),
  joined(
    " ",
    fc.constant("rule"),
    among(SETTING_NAMES),
    fc.oneof(number, among(["on", "sat", "Asia/Tokyo"])),
  ),
  joined(" ", fc.constant("tile"), joined("..", tile, tile), who, number),
  joined(" ", fc.constant("put"), tile, among(POWERUPS)),
  joined(" ", fc.constant("points"), who, number),
);
const time = among([
  "9999-12-31T23:59-23:59",
  "0000-01-01T00:00+23:59",
  "2027-02-30T00:00Z",
  "2027-03-28T01:00Z",
]);
const line = fc.oneof(
  joined(": ", who, moves),
  joined(" ", fc.constant("!"), moderation),
  joined(" ", fc.constant("@"), time),
  joined(" ", among(["gridremix", "title", "player a #00ff00"]), number),
);

/** True for a result. A refusal must have words that fit a message. */
function accepts(record) {
  const result = replay(record);
  if (!("refusal" in result)) return true;
  const words = markdown(explainRefusal(result, result.state, namesFrom(new Map())), "en");
  expect(words).not.toMatch(/undefined|NaN|\[object/);
  expect(words.length).toBeGreaterThan(10);
  expect(words.length).toBeLessThan(MAX_TEXT);
  return false;
}

describe("the readers give a result or a refusal, never an exception,", () => {
  test("for lines that are nearly right", () => {
    let accepted = 0;
    const property = fc.property(
      fc.array(line, { minLength: 30, maxLength: 30 }),
      fc.boolean(),
      (lines, begun) => {
        let record = begun ? OPENING : "";
        for (const each of lines) {
          if (!accepts(record + each)) continue;
          record += `${each}\n`;
          accepted++;
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
    expect(accepted).toBeGreaterThan(1000);
  });

  test("for any bytes, and for a record with bytes changed", () => {
    const changed = fc
      .array(fc.tuple(fc.nat(OPENING.length - 1), fc.nat(255)), { maxLength: 4 })
      .map((changes) => Object.assign(Buffer.from(OPENING), Object.fromEntries(changes)));
    const property = fc.property(fc.oneof(fc.uint8Array(), changed), (bytes) => {
      expect(accepts(bytes)).toBeTypeOf("boolean");
    });
    fc.assert(property, { seed: 2, numRuns: 3000 });
  });

  test("for typed moves and tiles", () => {
    const property = fc.property(fc.oneof(moves, tile, fc.string({ unit: "binary" })), (typed) => {
      expect(readPlayerEntry("a", typed)).toBeTypeOf("object");
      expect(typedTile(typed)).toBeTypeOf("object");
    });
    fc.assert(property, { seed: 3, numRuns: 3000 });
  });

  test("for what is typed in Discord", async () => {
    const live = await goLive({ drawn: false });
    const { mod, ana } = await startSeason(live.server);
    const samples = (arbitrary) =>
      fc.sample(arbitrary, { seed: 4, numRuns: 25 }).map((text) => String(text).slice(0, 100) || "?");
    for (const text of samples(moves)) await ana.run("remix", { moves: text });
    for (const text of samples(odd)) await ana.run("claim", { tile: text });
    for (const text of samples(odd)) await ana.autocomplete("use", "target", text, { powerup: "bolt" });
    for (const text of samples(line)) await mod.run("season edit", { line: text });
    expect(live.logged).toEqual([]);
    expect(live.discord.refusals).toEqual([]);
  });
});

test("the largest board can be reset or given away on every line, in a heap of 128 MB", () => {
  const resets = repeat(1500, (each) => `! rule lane ${4 - (each % 2)}`);
  const gifts = repeat(1500, (each) => `! tile A2..IB96 ${"ab"[each % 2]}`);
  const input = `${LARGEST_BOARD}${resets}${OPENING}! open all\n${gifts}`;
  const { stdout } = gridremix(["replay", "-"], { input, env: { NODE_OPTIONS: "--max-old-space-size=128" } });
  expect(stdout).toMatch(/1 +22426 +0 +a\n +2 +6 +0 +b/);
});

test("an import keeps the looks of few of those whose joins were undone", () => {
  const { looks } = packRecord({
    record: Buffer.from(`${repeat(2000, (each) => `p${each}: join 1\n! undo`)}a: join 1`),
    now: Date.now(),
  });
  expect(looks.size).toBeLessThanOrEqual(2 * MAX_BLOCKS);
  expect(looks.has("a")).toBe(true);
});

test("a change to the whole of the largest board is outlined by the row, since by the tile would stall the painter", () => {
  const { state, entries } = replay(`${LARGEST_BOARD}${OPENING}! open all\n! tile A2..IB96 a`);
  const scene = { title: "Large", locale: "en", state, looks: completeLooks(["a", "b"], new Map()) };
  const pieces = (events) => boardDrawing(scene, { events }).pieces.length;
  expect(pieces(entries.at(-1))).toBeLessThanOrEqual(pieces([]) + state.board.height + 2);
  expect(pieces(entries.at(-3))).toBeGreaterThan(pieces([]));
});
