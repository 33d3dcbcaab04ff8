import { expect, test } from "vitest";
import { forgetInHexbox } from "../../../src/hexbox/forget.ts";
import { hexboxBattles, hexboxDuelists, hexboxLevels } from "../../../src/hexbox/store/schema.ts";
import { transact } from "../../../src/runtime/transaction.ts";
import { battleOn, challenge, duel, labels, levelFile, saved, tableOf } from "./support.ts";

const forget = (table, { id }) => transact(table.app, (tx) => forgetInHexbox(tx, "1", id));
const everything = ({ app: { db } }) =>
  JSON.stringify([hexboxBattles, hexboxDuelists, hexboxLevels].map((one) => db.select().from(one).all()));

test("others' battles go on, on the forgotten member's level or on an earlier one of its name", async () => {
  const [table, ana, bo, cy] = tableOf("Ana", "Bo", "Cy");
  const onBos = await battleOn(bo, duel);
  await bo.run("hexbox remove", { level: "duel" });
  await ana.run("hexbox upload", levelFile(duel));
  const onAnas = await cy.press(await bo.run("hexbox play", { level: "duel", opponent: cy }), "Accept");
  await ana.run("hexbox play");
  await bo.run("hexbox play", { opponent: ana });
  forget(table, ana);
  expect(saved(table)).toHaveLength(2);
  expect(everything(table)).not.toMatch(new RegExp(`"(Ana|${ana.id})"`));
  expect((await bo.press(onBos, "End turn")).text).toContain("Round 2");
  expect((await bo.press(onAnas, "End turn")).text).toContain("**Cy** to play");
});

test("a duel stays the rival's, as a win over nobody by name, until they are forgotten too", async () => {
  const { table, ana, bo, invitation } = await challenge();
  const start = await bo.press(invitation, "Accept");
  forget(table, ana);
  expect(everything(table)).not.toMatch(new RegExp(`"(Ana|${ana.id})"`));
  const over = await bo.press(start, "Refresh");
  expect(over.text).toContain("**Unnamed player** resigned. 🏆 Victory for **Bo**");
  expect(labels(over)).not.toContain("Rematch");
  expect((await bo.pressId("hex-again:1:2")).text).toContain("Your rival has left");
  expect((await bo.run("profile")).text).toContain("1 win, 0 losses");
  forget(table, bo);
  expect(everything(table)).toBe("[[],[],[]]");
});

test("what the member has in another server stays", async () => {
  const [table, ana] = tableOf("Ana");
  await battleOn(table.person("Ana", { id: ana.id, guildId: "2" }), duel);
  const before = everything(table);
  forget(table, ana);
  expect(everything(table)).toBe(before);
});
