import { readFileSync } from "node:fs";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/game/vocabulary.ts";
import { hexboxBattles, hexboxDuelists, hexboxLevels } from "../../../src/hexbox/store/schema.ts";
import { packagePath } from "../../../src/runtime/paths.ts";
import { battleOn, challenge, duel, labels, saved, tableOf } from "./support.ts";

const pinged = ({ followUp }) => followUp?.pings ?? [];

test("the other player is pinged as their turn begins, unless they acted a moment ago", async () => {
  const { table, ana, bo, invitation } = await challenge();
  expect(pinged(invitation)).toEqual([bo.id]);
  await table.pass(HOUR);
  const start = await bo.press(invitation, "Accept");
  expect(pinged(start)).toEqual([ana.id]);
  await table.pass(HOUR);
  const half = await ana.press(await ana.pick(start, "B1"), "Move");
  expect(pinged(half)).toEqual([]);
  const second = await ana.press(half, "End turn");
  expect(second.followUp).toMatchObject({
    pings: [bo.id],
    text: `<@${bo.id}>, it's your turn against **Ana** on **Duel**.`,
  });
  await table.pass(MINUTE);
  const opened = await bo.press(second.followUp, "Open the battle");
  expect([opened.text, pinged(opened)]).toEqual([second.text, []]);
  expect(pinged(await bo.press(opened, "End turn"))).toEqual([]);
});

test("a challenge that is delivered twice pings once, and the computer's battles ping nobody", async () => {
  const [table, ana, bo] = tableOf("Ana", "Bo");
  expect(pinged(await ana.run("hexbox play", { opponent: bo }, "42"))).toEqual([bo.id]);
  expect(pinged(await ana.run("hexbox play", { opponent: bo }, "42"))).toEqual([]);
  const start = await battleOn(ana, duel);
  await table.pass(HOUR);
  expect([start.followUp, (await ana.press(start, "End turn")).followUp]).toEqual([undefined, undefined]);
  expect((await ana.run("hexbox play", { opponent: bo, difficulty: "hard" })).text).toContain("Leave out");
});

test("a refusal of a challenge is told to its maker, and one that is taken back pings nobody", async () => {
  const { table, ana, bo, invitation } = await challenge();
  const second = await ana.run("hexbox play", { opponent: bo });
  await table.pass(HOUR);
  expect(pinged(await bo.press(invitation, "Decline"))).toEqual([ana.id]);
  expect(pinged(await ana.press(second, "Decline"))).toEqual([]);
});

test("after three idle days, and no sooner, the side that waits may claim the win", async () => {
  const { table, ana, bo, invitation } = await challenge();
  await table.pass(5 * DAY);
  const start = await bo.press(invitation, "Accept");
  await table.pass(3 * DAY - MINUTE);
  expect(labels(await bo.press(start, "Refresh"))).not.toContain("Claim the win");
  expect((await bo.pressId("hex-claim:1:1")).text).toContain("You can claim the win <t:");
  await table.restart(MINUTE);
  expect((await bo.run("hexbox battles")).text).toContain("**you can claim the win**");
  const idle = await bo.press(start, "Refresh");
  expect((await ana.press(idle, "Claim the win")).text).toContain("It is your turn");
  const over = await bo.press(idle, "Claim the win");
  expect(over.text).toContain("**Ana** made no move for 3 days. 🏆 Victory for **Bo**");
  expect(pinged(over)).toEqual([ana.id]);
});

test("a late move beats a claim, and a duel has no Take back", async () => {
  const { table, ana, bo, invitation } = await challenge();
  const start = await bo.press(invitation, "Accept");
  await table.pass(4 * DAY);
  const idle = await bo.press(start, "Refresh");
  expect(labels(await ana.press(idle, "End turn"))).not.toContain("Take back");
  expect((await bo.press(idle, "Claim the win")).refused).toBe(true);
  for (const id of ["hex-claim:1:2", "hex-take-back:1:2"]) expect((await ana.pressId(id)).refused).toBe(true);
});

test.each(["ana", "bo"])(
  "a rematch that %s asks for swaps the sides, once the other agrees",
  async (asker) => {
    const { table, ana, bo, cy, invitation } = await challenge();
    const [asking, asked] = asker === "ana" ? [ana, bo] : [bo, ana];
    const over = await bo.press(await bo.press(await bo.press(invitation, "Accept"), "Resign"), "Resign");
    expect((await cy.press(over, "Rematch")).refused).toBe(true);
    const { text, followUp } = await asking.press(over, "Rematch");
    expect([text, followUp.pings]).toEqual([over.text, [asked.id]]);
    expect(followUp.text).toContain("🔵 **Bo** against 🔴 **Ana**");
    expect((await asking.press(followUp, "Accept")).refused).toBe(true);
    expect(pinged(await asking.press(over, "Rematch"))).toEqual([]);
    const begun = await (asker === "ana" ? asked.press(followUp, "Accept") : asked.press(over, "Rematch"));
    expect(begun.text).toContain("**Bo** to play knight");
    expect(saved(table)).toHaveLength(2);
  },
);

test("/hexbox battles lists one's own open battles, those that need one first, and brings one back", async () => {
  const { table, ana, bo, cy, invitation } = await challenge();
  expect((await cy.run("hexbox battles")).text).toContain("no open battle");
  expect((await bo.run("hexbox battles")).text).toContain("Duel against Ana: **you are challenged**");
  const theirs = await ana.press(await bo.press(invitation, "Accept"), "End turn");
  await ana.run("hexbox play", { opponent: cy });
  await ana.run("hexbox play", { level: "sky-bridge" });
  await ana.press(await ana.press(await ana.run("hexbox play"), "Resign"), "Resign");
  expect((await ana.run("hexbox battles")).text.split("\n").slice(1)).toEqual([
    "- Sky Bridge against Computer: **your turn**",
    "- Twin Hills against Cy: not accepted yet",
    "- Duel against Bo: their turn",
  ]);
  const listed = await bo.run("hexbox battles");
  expect((await bo.pick(listed, "Duel against Ana")).followUp.text).toBe(theirs.text);
  expect((await cy.pick(listed, "Duel against Ana")).refused).toBe(true);
  const abroad = table.person("Bo", { id: bo.id, guildId: "2" });
  expect((await abroad.run("hexbox battles")).text).toContain("no open battle");
});

test("players' names are visible, and distinct", async () => {
  const [, sam, twin, blank] = tableOf("Sam", "Sam", "\u3164");
  expect((await sam.run("hexbox play", { opponent: twin })).text).toContain("**Sam** against 🔴 **Sam (2)**");
  expect((await blank.run("hexbox play")).text).toContain(`🔵 **Player ${blank.id.slice(-4)}**`);
});

test("duels take turns on the even levels, and /profile counts them after their battles are gone", async () => {
  const [table, ana, bo] = tableOf("Ana", "Bo");
  expect((await ana.run("profile")).text).not.toContain("HEX-BOX");
  for (const [level, loser] of [
    ["Twin Hills", bo],
    ["Cloud Ring", bo],
    ["Twin Hills", ana],
  ]) {
    const invitation = await ana.run("hexbox play", { opponent: bo });
    expect(invitation.text).toMatch(new RegExp(`${level}.*Three against three`, "s"));
    const asked = await loser.press(await bo.press(invitation, "Accept"), "Resign");
    await loser.press(asked, "Resign");
    expect((await loser.press(asked, "Resign")).refused).toBe(true);
  }
  await bo.press(await ana.run("hexbox play", { opponent: bo }), "Decline");
  await ana.press(await ana.press(await ana.run("hexbox play"), "Resign"), "Resign");

  const counted = table.app.db.select().from(hexboxDuelists).all();
  table.app.db.delete(hexboxDuelists).run();
  table.app.db.run(sql.raw(readFileSync(packagePath("migrations/0007_count_past_duels.sql"), "utf8")));
  expect(table.app.db.select().from(hexboxDuelists).all()).toEqual(expect.arrayContaining(counted));

  table.app.db.delete(hexboxBattles).run();
  expect((await ana.run("profile")).text).toContain("HEX-BOX duels: 2 wins, 1 loss.");
  expect((await ana.run("profile", { player: bo })).text).toContain("HEX-BOX duels: 1 win, 2 losses.");
});

test("a level that was uploaded before its name was built in is still the one that plays", async () => {
  const [table, ana] = tableOf("Ana");
  await battleOn(ana, duel);
  table.app.db.update(hexboxLevels).set({ key: "twin-hills", name: "Twin Hills" }).run();
  expect((await ana.run("hexbox play", { level: "twin-hills" })).text).toContain("to play knight");
});
