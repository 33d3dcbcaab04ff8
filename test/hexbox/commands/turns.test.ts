import { expect, test } from "vitest";
import { builtInLevels } from "../../../src/hexbox/built-in-levels.ts";
import { replayBattle } from "../../../src/hexbox/replay.ts";
import { hexboxBattles } from "../../../src/hexbox/store/schema.ts";
import { AROUND, sketch, spell } from "../support.ts";
import { battleOn, challenge, drawnTableOf, duel, labels, saved, tableOf } from "./support.ts";

const actions = async (person, shown) => String((await person.press(shown, "Log")).files[0]?.data ?? "");
const castMenu = ({ menus }) => menus.find(({ placeholder }) => /cast/i.test(placeholder)).choices;

test.each([
  ["B1", "zap at E1", "Move and cast", "move B1\ncast zap E1\n"],
  ["zap at E1", "B1", "Cast and move", "cast zap E1\nmove B1\n"],
])("%s, %s and %s are a whole turn, saved only at the end", async (first, second, confirm, lines) => {
  const { table, ana, bo, invitation } = await challenge();
  const start = await bo.press(invitation, "Accept");
  const before = saved(table);
  const half = await ana.pick(start, first);
  const asking = await ana.pressId(
    half.menus[1].id,
    half.menus[1].choices.find(({ label }) => label.startsWith(second)).value,
  );
  expect(asking.text).toContain("rat (E1) takes 5");
  expect((await ana.press(asking, "Back")).text).toBe(half.text);
  expect(saved(table)).toEqual(before);
  await table.restart();
  const done = await ana.press(asking, confirm);
  expect(done.text).toContain("**Bo** to play");
  expect(await actions(ana, done)).toBe(lines);
});

test("a move that ends the activation offers no cast after it", async () => {
  const [, ana] = tableOf("Ana");
  const level = sketch({
    map: "0 0 0",
    place: "knight A1, mine B1, rat C1",
    tags: { mine: { collectible: true, onPickup: "blast" } },
    abilities: { blast: spell({ damage: 99 }) },
  });
  const asking = await ana.pick(await battleOn(ana, { ...level, name: "Mine" }), "B1");
  expect([asking.menus.length, labels(asking)]).toEqual([1, ["Move", "Back", "Refresh"]]);
});

test("1.0.0's ids still pick, move, cast and end", async () => {
  const [, ana] = tableOf("Ana");
  await battleOn(ana, duel);
  for (const [id, picked] of [
    ["hex-moves:1:0", "B1"],
    ["hex-route:1:0:1:detour"],
    ["hex-abilities:1:0", "ability 0"],
    ["hex-aims:1:0:0", "E1"],
    ["hex-back:1:0"],
    ["hex-move:1:0:1:direct:stay"],
    ["hex-cast:1:1:0:4:end"],
  ])
    expect((await ana.pressId(id, picked)).refused, id).toBe(false);
  expect(await actions(ana, await ana.pressId("hex-refresh:1"))).toMatch(/^move B1\ncast zap E1\n/);
});

test("on Powder Yard's first turn, the Pistol's aim at the Bruiser says so and is last", async () => {
  const [, ana] = tableOf("Ana");
  const start = await ana.run("hexbox play", { level: "powder-yard" });
  expect(castMenu(start).filter(({ label }) => label.startsWith("Pistol"))).toMatchObject([
    { label: "Pistol · no useful aim" },
  ]);
  const aiming = await ana.pick(start, "Pistol");
  expect(aiming.menu.choices.at(-1).label).toBe("B3 · ⚠️ hurts your 🪓 Bruiser");
  expect((await ana.pick(aiming, "B3")).text).toContain("?** ⚠️ hurts your 🪓 Bruiser!");
});

test.each([
  ["a blast", spell({ damage: 1 })],
  ["a stun", spell({ status: "stun" }, { damage: [[0, 0], ...AROUND] })],
  ["a bomb", spell({ tag: "bomb" }, { tag: [[0, 0]] })],
  ["a fire", spell({ tag: "fire" }, { tag: [[0, 0], ...AROUND] })],
])("%s that catches a friend says so, and isn't first, however many foes it catches", async (_, zap) => {
  const [, ana] = tableOf("Ana");
  const level = sketch({
    map: ["0 0 0 0 0 0 0", "0 0 0 0 0 0 0", "0 0 0 0 0 0 0"],
    place: "knight A1, page D2, rat F2, rat F1, rat F3, keg E2",
    units: { knight: { abilities: ["zap"] }, page: {} },
    tags: {
      keg: { hp: 1, onDestroyed: "blast" },
      bomb: { lifetime: 1, onExpired: "blast" },
      fire: { damage: 1 },
    },
    abilities: { zap, blast: { damage: 4, zones: { damage: AROUND } } },
  });
  const start = await battleOn(ana, { ...level, name: "Keg" });
  for (const choices of [castMenu(start), (await ana.pick(start, "zap")).menu.choices]) {
    expect(choices[0].label).not.toContain("⚠️");
    expect(choices.find(({ label }) => label.includes("E2")).label).toContain("⚠️ hurts your page");
  }
});

test("the picture has what the other side just did, with a loss shown where its unit now stands", async () => {
  const [table, ana] = drawnTableOf("Ana");
  const butt = { damage: 2, zones: { cast: [[-1, 0]], damage: [[0, 0]], push: [[0, 0, "w"]] } };
  const level = sketch({ map: "0 0 0 0 0 0", place: "knight A1, rat F1", abilities: { butt } });
  const start = await battleOn(ana, { ...level, name: "Butt" });
  const shown = await ana.press(await ana.pick(start, "B1"), "Move and end turn");
  expect(saved(table)[0].recap).toEqual({
    side: "enemy",
    moves: [
      [5, 2],
      [1, 0],
    ],
    casts: [[2, 1]],
    changes: [{ tile: 0, amount: -2, died: false }],
  });
  table.app.db.update(hexboxBattles).set({ recap: null }).run();
  expect((await ana.press(shown, "Refresh")).files[0].data.equals(shown.files[0].data)).toBe(false);
});

test("Threats tells which moves are out of reach, and changes nothing", async () => {
  const [table, ana] = drawnTableOf("Ana");
  const level = sketch({
    map: "0 0 0 0 0 0 0 0",
    place: "knight A1, rat H1",
    abilities: { bite: { damage: 1, zones: { cast: AROUND, damage: [[0, 0]] } } },
  });
  const start = await battleOn(ana, { ...level, name: "Lane" });
  const shown = await ana.press(start, "Threats");
  expect(shown.menu.choices.map(({ description }) => description)).toEqual([
    "out of reach",
    "out of reach",
    "in reach of 1",
  ]);
  expect(shown.files[0].asText(false).match(/\*\w\d/g)).toEqual(["*D1", "*E1", "*F1", "*G1"]);
  expect((await ana.press(shown, "Hide threats")).files[0].data).toEqual(start.files[0].data);
  expect(saved(table)[0].revision).toBe(0);
});

test("Take back undoes a turn and its answer, even a lost battle, and the log still replays", async () => {
  const [table, ana] = drawnTableOf("Ana");
  const start = await battleOn(ana, duel);
  expect(labels(start)).not.toContain("Take back");
  const second = await ana.press(start, "End turn");
  const log = await actions(ana, second);
  const lost = await ana.press(second, "End turn");
  expect(lost.text).toContain("Victory for **Computer**");
  await table.restart();
  const back = await ana.press(lost, "Take back");
  expect([back.text, back.files[0].data, await actions(ana, back)]).toEqual([
    second.text,
    second.files[0].data,
    log,
  ]);
  expect((await ana.press(lost, "Take back")).refused).toBe(true);
  const first = await ana.press(back, "Take back");
  expect(first.text).toBe(start.text);
  const other = await ana.press(await ana.pick(first, "zap at E1"), "Cast and end turn");
  expect(replayBattle(duel, await actions(ana, other)).battle.bodies).toEqual(saved(table)[0].state.bodies);
});

test("Retry starts the level again at the same difficulty, once however often it is pressed", async () => {
  const [table, ana] = tableOf("Ana");
  const start = await battleOn(ana, duel, { difficulty: "hard" });
  expect(start.text).toContain("**Computer (hard)**");
  const over = await ana.press(await ana.press(start, "Resign"), "Resign");
  expect(labels(over)).toEqual(["Retry", "Guide", "Log", "Describe"]);
  for (const _ of [1, 2]) expect((await ana.press(over, "Retry")).text).toBe(start.text);
  expect(saved(table).map(({ difficulty }) => difficulty)).toEqual(["hard", "hard"]);
});

test("the tutorial is won by taking the hint, and then the first thing that each menu offers", async () => {
  const [, ana] = tableOf("Ana");
  let shown = await ana.run("hexbox play");
  const [hilltop] = /[A-Z]\d/.exec(builtInLevels()[0].level.description);
  const ready = (screen) => castMenu(screen).find(({ label }) => label.includes(" at "));
  for (let turns = 0; turns < 40 && !shown.text.includes("Victory"); turns++) {
    const moves = shown.menus.find(({ placeholder }) => placeholder.startsWith("Move"))?.choices ?? [];
    const climb = shown.text.includes("to play 🏹") && moves.find(({ value }) => value === hilltop);
    const move =
      climb || (!ready(shown) && moves.find(({ description }) => description?.includes("can hit")));
    if (move) shown = await ana.pick(shown, move.value);
    if (ready(shown)) shown = await ana.pick(shown, ready(shown).value);
    shown = await ana.press(shown, /and cast|end turn/i);
  }
  expect(shown.text).toContain("Victory for **Ana**");
});
