import { expect, test } from "vitest";
import { DAY, HOUR } from "../../src/game/vocabulary.ts";
import { Table } from "../support/table.ts";

const pinging = (table, { id }) => table.posts.filter(({ pings }) => pings?.includes(id));

test("an attacked player gets one ping a remix, saying what was lost", async () => {
  const table = new Table();
  const [mod, ana, bo] = await table.season();
  await mod.edit(`tile G1..H2 ${bo.id}`, `tile G4 ${bo.id} 2`, "put H1 drill");
  await ana.remix("use boom G1; attack G4");
  const pings = pinging(table, bo);
  expect(pings).toHaveLength(1);
  expect(pings[0].channelId).toBe("10");
  expect(pings[0].text).toContain(`<@${bo.id}>, you lost G1, H1, G2 and H2, defense on G4 and a drill.`);
});

test("by default only attacks and an absence ping, and those can be turned off", async () => {
  const table = new Table();
  const [mod, ana, bo] = await table.season();
  await bo.run("settings", { pings: "none" });
  await mod.edit(`tile G1 ${bo.id}`);
  await ana.remix("attack G1");
  await bo.remix("pass");
  await table.pass(3 * DAY);
  expect(table.posts.filter(({ pings }) => pings.length > 0)).toMatchObject([
    { pings: [ana.id], text: expect.stringContaining("you have been away") },
  ]);
});

test("a player who asked is pinged once when they may remix again", async () => {
  const table = new Table();
  const [, ana] = await table.season(["Ana", "Bo"], { pace: "hourly" });
  expect((await ana.run("settings", { pings: "Attacked, may remix again" })).text).toContain(
    "when you are attacked and when you may remix again.",
  );
  for (let remix = 0; remix < 6; remix++) await ana.remix("pass");
  await table.pass(HOUR - 1000);
  expect(pinging(table, ana)).toEqual([]);
  await table.pass(1000);
  await table.pass(3 * HOUR);
  expect(pinging(table, ana)).toMatchObject([{ text: expect.stringContaining("you may remix again") }]);
});

test("the boost pings those who asked, in the board channel", async () => {
  const table = new Table();
  const [, ana] = await table.season();
  await ana.run("settings", { pings: "boost" });
  await table.pass(4 * DAY);
  const posted = table.posts.length;
  await table.pass(DAY);
  expect(table.posts.slice(posted).filter(({ pings }) => pings.length > 0)).toMatchObject([
    { channelId: "10", pings: [ana.id] },
  ]);
});

test("a ping that doesn't exist is named", async () => {
  const table = new Table();
  expect((await table.person("Ana").run("settings", { pings: "boost, gossip" })).text).toContain(
    '"gossip" isn\'t a ping',
  );
});

test("attacks ping at most once an hour, but always a player who is nearly out, or out", async () => {
  const table = new Table();
  const [mod, ana, bo] = await table.season();
  await mod.edit("rule alternate off", "rule rejoin on", `tile G1..G6 ${bo.id}`);
  await ana.remix("attack G1");
  await ana.remix("attack G2");
  expect(pinging(table, bo)).toMatchObject([{ silent: false }]);
  expect(table.matching("Remix #4")).toMatchObject([{ silent: true }]);
  await table.pass(HOUR);
  await ana.remix("attack G3");
  expect(pinging(table, bo)).toHaveLength(2);

  await mod.edit("tile I1..N6 free");
  await ana.remix("attack G4");
  await ana.remix("attack G5");
  expect(pinging(table, bo)).toHaveLength(4);
  const last = pinging(table, bo).at(-1);
  expect(last.text).toMatch(/are out.*start again/);
  expect((await bo.press(last, "Rejoin")).text).toContain("Pick your home");
});

test.each(["attacked，ready", "attacked、 ready", "ATTACKED + ready"])("%s is both pings", async (pings) => {
  const reply = await new Table().person("Ana").run("settings", { pings });
  expect(reply.text).toContain("when you are attacked and when you may remix again");
});

test("settings change by buttons, from /status", async () => {
  const table = new Table();
  const [, ana] = await table.season();
  let panel = await ana.press(await ana.run("status"), "Settings");
  for (const label of ["Attacked ping: on", "Boost ping: off", "Confirm: on"])
    panel = await ana.press(panel, label);
  panel = await ana.pick(panel, panel.menu.choices[3].value);
  expect(panel.text).toMatch(/channel: when the boost starts\..*publishes at once/s);
  expect(panel.text).toContain(table.view().looks.get(ana.id).color);
});
