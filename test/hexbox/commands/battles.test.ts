import { expect, test } from "vitest";
import { builtInLevels } from "../../../src/hexbox/built-in-levels.ts";
import { replayBattle } from "../../../src/hexbox/replay.ts";
import {
  hexboxActions,
  hexboxBattleLevels,
  hexboxBattles,
  hexboxLevels,
} from "../../../src/hexbox/store/schema.ts";
import { deleteGuild } from "../../../src/runtime/servers.ts";
import lines from "../../fixtures/hexbox-winning-lines.json";
import { HOSTILE } from "../hostile-levels.ts";
import { sketch, spell } from "../support.ts";
import {
  battleOn,
  challenge,
  click,
  drawnTableOf,
  duel,
  labels,
  levelFile,
  saved,
  tableOf,
} from "./support.ts";

const [tutorial] = builtInLevels();

test("the tutorial is won by menus and buttons, across a restart, and its log replays", async () => {
  const [table, ana] = tableOf("Ana");
  let shown = await ana.run("hexbox play");
  for (const [index, line] of lines[tutorial.key].split("; ").entries()) {
    if (index === 5) await table.restart();
    shown = await click(ana, shown, line, tutorial.level);
  }
  expect(shown.text).toContain("🏆 Victory for **Ana**");
  expect(labels(shown)).toEqual(["Next level", "Retry", "Guide", "Log", "Describe"]);
  expect(shown.text + shown.files[0].description).not.toMatch(/units win/i);
  expect(shown.files[0].description).toMatch(/^Ana wins/);
  expect((await ana.press(shown, "Next level")).text).toContain("## Powder Yard");
  const { files } = await ana.press(shown, "Log");
  expect(replayBattle(tutorial.level, String(files[0].data)).battle.result).toBe("won");
  expect((await ana.run("hexbox play")).text).toContain("Powder Yard");
  expect((await ana.run("hexbox levels")).text).toContain("First Steps ✓");
});

test("picking says what will happen, and changes nothing", async () => {
  const [table, ana] = tableOf("Ana");
  const start = await battleOn(ana, duel);
  const before = saved(table);
  const aiming = await ana.pick(start, "zap");
  expect(aiming.menu.choices[0]).toEqual({
    label: "E1 · rat, 10 HP",
    value: "E1",
    description: "rat (E1) takes 5.",
  });
  const asking = await ana.pick(aiming, "E1");
  expect(asking.text).toContain("**Cast zap at E1?** rat (E1) takes 5.");
  expect((await ana.press(asking, "Back")).text).toBe(start.text);
  expect(saved(table)).toEqual(before);
});

test("the ability menu says when nobody is in range", async () => {
  const [, ana] = tableOf("Ana");
  expect((await ana.run("hexbox play")).menus[1].choices[0].label).toBe("Sword · nobody in range");
});

test("one press can act and end the turn, and the computer answers in the same message", async () => {
  const [, ana] = tableOf("Ana");
  const shown = await ana.press(await ana.pick(await battleOn(ana, duel), "B1"), "Move and end turn");
  expect(shown.text).toMatch(
    /casts zap at B1\. knight \(B1\) takes 5.*Round 2 begins.*\*\*Ana\*\* to play knight \(B1\): 5 HP/s,
  );
});

test("a move over a trap says so, and can go round it", async () => {
  const [, ana] = tableOf("Ana");
  const trap = { collectible: true, triggerOnPass: true, onPickup: "snap" };
  const level = sketch({
    map: ["0 0 0 0", "0 0 0 0"],
    place: "knight A1, rat D2, trap B1",
    tags: { trap },
    abilities: { snap: { damage: 3 } },
  });
  const direct = await ana.pick(await battleOn(ana, { ...level, name: "Trap" }), "C1");
  expect(direct.text).toContain("takes 3");
  expect((await ana.press(await ana.press(direct, "Go round"), "Move")).text).toContain("knight (C1): 10 HP");
});

test("a repeated press counts once, and Refresh mends the message that missed it", async () => {
  const [table, ana] = tableOf("Ana");
  const start = await battleOn(ana, duel);
  const [first, second] = await Promise.all([ana.press(start, "End turn"), ana.press(start, "End turn")]);
  expect([first.refused, second.refused]).toEqual([false, true]);
  expect(second.text).toContain("moved on");
  expect((await ana.pick(start, "B1")).refused).toBe(true);
  expect((await ana.press(start, "Refresh")).text).toBe(first.text);
  expect(saved(table)[0].state.round).toBe(2);
});

test("a command that is delivered twice starts one battle", async () => {
  const [table, ana] = tableOf("Ana");
  await ana.run("hexbox play", {}, "42");
  expect((await ana.run("hexbox play", {}, "42")).refused).toBe(false);
  expect(saved(table)).toHaveLength(1);
});

test("onlookers may only read, and another server can't even do that", async () => {
  const [table, ana, cy] = tableOf("Ana", "Cy");
  const start = await battleOn(ana, duel);
  const screens = [
    start,
    await ana.pick(start, "B1"),
    await ana.pick(await ana.pick(start, "zap"), "E1"),
    await ana.press(start, "Resign"),
  ];
  const before = saved(table);
  const elsewhere = table.person("Ana", { id: ana.id, guildId: "2" });
  for (const { id, label } of screens.flatMap(({ buttons, menus }) => [...buttons, ...menus])) {
    expect((await cy.pressId(id, "B1")).refused).toBe(!["Guide", "Log", "Describe"].includes(label));
    expect((await elsewhere.pressId(id, "B1")).text).toContain("isn't kept in this server");
  }
  expect(saved(table)).toEqual(before);
});

test.each([
  ["hex-move:1:0:4:direct:stay"],
  ["hex-move:1:0:99999:detour:end"],
  ["hex-cast:1:0:7:4:stay"],
  ["hex-cast:1:0:0:700:stay"],
  ["hex-moves:1:0", "Z9"],
  ["hex-moves:1:0", "nonsense"],
  ["hex-abilities:1:0", "zap"],
  ["hex-aims:1:0:0", "F1"],
  ["hex-accept:1:0"],
  ["hex-resign:1:0:enemy"],
  ["hex-end:2:0"],
  ["hex-cast:1:0:0:4:stay:0-4"],
  ["hex-move:1:0:2:direct:stay:direct-1"],
  ["hex-cast:1:0:0:4:stay:direct-999"],
  ["hex-back:1:0:9-1"],
  ["hex-take-back:1:0"],
  ["hex-claim:1:0"],
  ["hex-again:1:0"],
  ["hex-next:1:0"],
  ["hex-battles", "nonsense"],
])("%s with %s, which no message offers, is refused", async (id, picked) => {
  const [table, ana] = tableOf("Ana");
  await battleOn(ana, duel);
  expect((await ana.pressId(id, picked)).refused).toBe(true);
  expect(saved(table)[0].revision).toBe(0);
});

test("only the opponent accepts a challenge, and then each side plays its own units", async () => {
  const { ana, bo, cy, invitation } = await challenge();

  expect((await ana.pressId("hex-end:1:0")).refused).toBe(true);
  expect((await ana.press(invitation, "Accept")).text).toContain("Only **Bo** can accept");
  expect((await cy.press(invitation, "Decline")).refused).toBe(true);
  const start = await bo.press(invitation, "Accept");
  expect((await bo.press(start, "End turn")).text).toContain("It isn't your turn");
  const second = await ana.press(start, "End turn");
  expect(second.text).toContain("**Bo** to play rat");
  expect((await ana.pick(second, "D1")).refused).toBe(true);
  expect((await click(bo, second, "cast zap A1", duel)).text).toContain("knight (A1) takes 5");
});

test("a challenge that is taken back can't be accepted", async () => {
  const { ana, bo, invitation } = await challenge();
  expect((await ana.press(invitation, "Decline")).text).toContain("The challenge is off");
  expect((await bo.press(invitation, "Accept")).refused).toBe(true);
});

test("either side may resign at any time, and confirms it itself", async () => {
  const { ana, bo, invitation } = await challenge();
  const start = await bo.press(invitation, "Accept");
  const asking = await bo.press(start, "Resign");
  expect((await ana.press(asking, "Resign")).refused).toBe(true);
  expect((await bo.press(asking, "Resign")).text).toContain("**Bo** resigned. 🏆 Victory for **Ana**");
  expect((await ana.press(start, "End turn")).text).toContain("This battle is over");
});

test("neither a bot nor yourself can be challenged", async () => {
  const [, ana] = tableOf("Ana");
  expect((await ana.run("hexbox play", { opponent: ana })).text).toContain("both sides");
  expect((await ana.run("hexbox play", { opponent: { id: "9", name: "Bot", bot: true } })).text).toContain(
    "A bot can't",
  );
});

test("a battle outlives a change to its level, and actions that today's rules would refuse", async () => {
  const [table, ana] = drawnTableOf("Ana");
  const shown = await click(ana, await battleOn(ana, duel), "cast zap E1", duel);
  await ana.run("hexbox upload", levelFile({ ...duel, map: ["5 5 5 5 5"] }));
  await ana.run("hexbox remove", { level: "duel" });
  table.app.db.update(hexboxActions).set({ line: "cast gone Z26" }).run();
  await table.restart();
  expect((await ana.press(shown, "Refresh")).files[0].data).toEqual(shown.files[0].data);
  expect((await ana.press(shown, "End turn")).text).toContain("Round 2");
});

test("a removed server's levels and battles go with it", async () => {
  const [table, ana] = tableOf("Ana");
  await ana.press(await battleOn(ana, duel), "End turn");
  deleteGuild(table.app.db, "1");
  const tables = [hexboxLevels, hexboxBattles, hexboxBattleLevels, hexboxActions];
  expect(tables.flatMap((one) => table.app.db.select().from(one).all())).toEqual([]);
});

test("a member's latest 100 battles are kept", async () => {
  const [table, ana, bo] = tableOf("Ana", "Bo");
  await battleOn(bo, duel);
  await ana.run("hexbox play", { level: "duel" });
  const { id: _, ...first } = saved(table)[1];
  for (let copy = 0; copy < 99; copy++)
    table.app.db
      .insert(hexboxBattles)
      .values({ ...first, requestId: `${copy}` })
      .run();
  await ana.run("hexbox play", { level: "duel" });
  expect(saved(table).map(({ id }) => id)).toEqual([
    1,
    ...Array.from({ length: 100 }, (_, index) => index + 3),
  ]);
});

test("a level's text stays text, and fits, however it is written", async () => {
  const [, ana] = tableOf("@everyone *Ana*");
  const name = `@everyone <@1> [x](https://a.example)\n# ${"*_".repeat(5000)}`;
  const level = sketch({
    map: "0 0 0 0 0 0 0 0",
    place: "knight A1, moss B1, rat C1, rat D1, rat E1, rat F1, rat G1, rat H1",
    units: { knight: { name, hp: 999 } },
    enemies: { rat: { name, hp: 999 } },
    tags: { moss: { name, description: name } },
    abilities: {
      zap: spell(
        { name, damage: 1, tag: "moss" },
        { damage: [0, 1, 2, 3, 4].map((q) => [q, 0]), tag: [[0, 0]] },
      ),
    },
  });
  const start = await battleOn(
    ana,
    { ...level, name, description: name },
    { level: "everyone-1-x-https-a-example" },
  );
  const asking = await ana.pick(await ana.pick(start, "ability 0"), "C1");
  const later = await ana.press(asking, "Cast and end turn");
  const again = await ana.pick(await ana.pick(later, "ability 0"), "D1");
  for (const shown of [
    start,
    asking,
    later,
    again,
    await ana.press(later, "Guide"),
    await ana.press(later, "Log"),
  ]) {
    expect(shown.refused).toBe(false);
    expect(shown.text).not.toMatch(/@everyone|(?<!\\)<@|:\/\/|^# |(?<!\\)_/m);
    expect(shown.text.length).toBeLessThan(2000);
  }
  expect(again.text).toContain("at D1?**");
});

test("long menus turn pages, so every tile and ability can be picked", async () => {
  const [, ana] = tableOf("Ana");
  const abilities = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`a${n}`, spell({ damage: 1 })]));
  const level = sketch({
    map: Array(6).fill("0 0 0 0 0 0"),
    place: "knight A1, rat A6",
    units: { knight: { speed: 20 } },
    abilities,
  });
  const start = await battleOn(ana, { ...level, name: "Wide" });
  const turn = (shown, menu) => ana.pressId(shown.menus[menu].id, shown.menus[menu].choices.at(-1).value);
  expect((await ana.pick(await turn(start, 0), "F6")).text).toContain("Move to F6?");
  const aiming = await ana.pick(await turn(start, 1), "a29");
  expect((await ana.pick(await turn(aiming, 0), "F6")).text).toContain("Cast a29 at F6?");
});

test("a computer with too much to do offers Continue", async () => {
  const [table, ana] = tableOf("Ana");
  const shown = await battleOn(ana, { ...sketch(HOSTILE["a fast army with 200 abilities"]), name: "Horde" });
  expect((await ana.pressId(`hex-end:1:${saved(table)[0].revision}`)).text).toContain("**Computer** to play");
  expect((await ana.press(shown, "Continue")).refused).toBe(false);
  expect(saved(table)[0].revision).toBe(2);
});

test.each(builtInLevels())("the guide to $key fits one message", async ({ key }) => {
  const [, ana] = tableOf("Ana");
  expect((await ana.press(await ana.run("hexbox play", { level: key }), "Guide")).text).not.toContain(
    "…and more",
  );
});
