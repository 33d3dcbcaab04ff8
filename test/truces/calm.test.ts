import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/game/vocabulary.ts";
import { withTrueCalm } from "../../src/season/calm.ts";
import { START, Table } from "../support/table.ts";
import { neighbours, sign } from "./support.ts";

const isCalm = (table) => table.state.settings.calm;
const setCalm = (mod, value) => mod.run("season rule", { name: "calm", value });

test("`fair` has truces and a calm, and `original` has neither", async () => {
  for (const [rules, truce, calm] of [
    ["fair", 72, 48],
    ["original", 0, 0],
  ]) {
    const table = new Table();
    await table.season([], { rules });
    expect(table.state.settings).toMatchObject({ "truce.hours": truce, "calm.hours": calm });
  }
});

test("it is warned of a day before, begins on time, ends truces and shuts the shop", async () => {
  const { table, ana, bo, cy, di } = await neighbours({ days: 14 });
  await table.pass(10 * DAY);
  expect((await ana.run("play")).text).not.toContain("🌙");
  expect((await ana.run("shop")).text).toContain("The calm begins");
  await sign(table, ana, bo);
  await table.pass(DAY);
  expect(table.matching("The calm begins")).toMatchObject([{ pings: [ana.id, bo.id, cy.id, di.id] }]);
  for (const command of ["play", "status"])
    expect((await ana.run(command)).text).toContain("haven't used by then");
  expect((await cy.remix("pass")).text).toContain("haven't used by then");
  await table.pass(DAY - MINUTE);
  expect(isCalm(table)).toBe(false);
  await table.pass(MINUTE);
  expect(table.matching("The calm has begun")).toHaveLength(1);
  expect(table.board.text).toContain("The calm is on");
  await ana.remix("attack G1");
  expect(await ana.run("shop")).toMatchObject({
    text: expect.stringContaining("The calm is on"),
    buttons: [],
  });
  expect((await ana.run("play")).buttons.map(({ label }) => label)).not.toContain("Shop");
});

test("a short season has a shorter one, which computers know, and one with no end has none", async () => {
  const { table, mod } = await neighbours({ days: 7 });
  expect(table.view().calmAt).toBe(START + 6 * DAY);
  expect(withTrueCalm(table.view().season, table.state).settings["calm.hours"]).toBe(24);
  await mod.run("season deadline", { days: 1 });
  expect(table.matching("🌙")).toEqual([]);
  await mod.run("season deadline", { days: 0 });
  await table.pass(30 * DAY);
  expect(table.matching("🌙")).toEqual([]);
});

test("it follows a pause, and a moved deadline in both directions", async () => {
  const { table, mod } = await neighbours({ days: 14 });
  await table.pass(11 * DAY + HOUR);
  await mod.run("season pause");
  await table.pass(5 * DAY);
  await mod.run("season resume");
  expect(isCalm(table)).toBe(false);
  expect(table.matching("The calm begins")).toHaveLength(1);
  await table.pass(23 * HOUR);
  expect(isCalm(table)).toBe(true);
  await mod.run("season deadline", { days: 10 });
  expect(isCalm(table)).toBe(false);
  expect(table.matching("The calm is lifted")).toHaveLength(1);
  await mod.run("season deadline", { days: 1 });
  expect(table.matching("The calm has begun")).toHaveLength(2);
  await mod.run("season deadline", { days: 0 });
  expect(isCalm(table)).toBe(false);
});

test("after downtime it began when it was due, and an undo can't open a gap in it", async () => {
  const { table, mod, ana } = await neighbours({ days: 14 });
  await ana.remix("attack G1");
  await table.restart(13 * DAY);
  const [file] = (await mod.run("season export")).files;
  expect(file.data.toString()).toMatch(/2027-01-16T12:00.*\n! rule calm on/);
  expect(table.matching("The calm begins")).toEqual([]);
  const question = await mod.run("season undo");
  expect(question.text).toMatch(/Undo 2 entries.*calm's own line doesn't count.*The calm is on.*attack G1/s);
  await mod.press(question, "Confirm");
  expect(table.state.remix).toBe(4);
  expect(isCalm(table)).toBe(true);
  expect(table.posts.at(-1).text).toContain("The calm is still due");
});

test("it doesn't fight a moderator, and their calm doesn't reach the next season", async () => {
  const { table, mod } = await neighbours({ days: 14 });
  await setCalm(mod, "on");
  await table.pass(DAY);
  expect(isCalm(table)).toBe(true);
  // Lifting their own early calm leaves the one at the end.
  await setCalm(mod, "off");
  await table.pass(11 * DAY + HOUR);
  expect(isCalm(table)).toBe(true);
  await setCalm(mod, "off");
  await mod.run("season pause");
  await table.pass(DAY);
  await mod.run("season resume");
  await table.pass(HOUR);
  expect(isCalm(table)).toBe(false);
  await setCalm(mod, "on");
  await mod.run("season deadline", { days: 10 });
  expect(isCalm(table)).toBe(true);
  await mod.confirm("season end");
  await mod.run("season again");
  expect(table.state).toMatchObject({ over: false, settings: { calm: false, "calm.hours": 48 } });
});

test("a truce that the calm will cut short is told with that end", async () => {
  const { table, ana, bo } = await neighbours({ days: 14 });
  await table.pass(11 * DAY);
  const end = `<t:${table.view().calmAt / 1000}:R>`;
  expect((await sign(table, ana, bo)).text).toContain(`It ends ${end}`);
  expect(table.matching("signed a truce. It ends")[0].text).toContain(end);
  expect((await ana.run("status")).text).toContain(`truce with **Bo** ends ${end}`);
});
