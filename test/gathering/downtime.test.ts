import { expect, test } from "vitest";
import { DAY, HOUR } from "../../src/game/vocabulary.ts";
import { keptUntil } from "../../src/season/gathering/blocks.ts";
import { idsOf, KICK_OFF, kickedOff, pingsOf } from "./support.ts";

const keptDays = (table) => (keptUntil(table.view().season) - KICK_OFF) / DAY;

test("nobody loses a dealt block, is called away or is listed as idle for days that the bot was down", async () => {
  const { table, mod, people } = await kickedOff(["Ana", "Bo", "Cy"]);
  const [ana, bo, cy] = people;
  await bo.run("play");
  await ana.run("play");
  await ana.remix("pass");
  await table.pass(12 * HOUR);
  await table.restart(3 * DAY);
  expect(idsOf(table.view().dealt)).toEqual([cy.id]);
  expect((await mod.run("season players")).text).toContain("0 never played, 0 away");
  expect(table.matching(/kept for you|been away/)).toEqual([]);

  await table.pass(59 * HOUR);
  expect(pingsOf(table.matching("kept for you"))).toEqual([cy.id]);
  expect([idsOf(table.view().dealt), table.matching("been away")]).toEqual([[cy.id], []]);
  await table.pass(HOUR);
  expect(table.view().dealt).toEqual([]);
  expect(pingsOf(table.matching("been away"))).toContain(ana.id);
  expect((await mod.run("season players")).text).toContain("1 never played, 1 away");
});

test("a quiet spell is no downtime, and downtime in a pause counts once", async () => {
  const { table, mod } = await kickedOff();
  await table.pass(5 * HOUR);
  await table.restart();
  expect(keptDays(table)).toBe(3);
  await mod.run("season pause");
  await table.restart(2 * DAY);
  await mod.run("season resume");
  await table.restart();
  expect(keptDays(table)).toBe(5);
});

test("a start with the clock a year ahead keeps no block for a year", async () => {
  const { table } = await kickedOff(undefined, { days: 0 });
  await table.restart(365 * DAY);
  await table.restart(-365 * DAY);
  expect([keptDays(table), table.view().dealt.length]).toEqual([3, 2]);
});
