import { expect, test } from "vitest";
import { DAY, HOUR } from "../../src/game/vocabulary.ts";
import { Table } from "../support/table.ts";

async function neighbours(options = { pace: "daily" }) {
  const table = new Table();
  const [mod, ana, bo] = await table.season(["Ana", "Bo"], options);
  await mod.edit(`tile G1..H6 ${bo.id}`);
  return { table, mod, ana, bo };
}

const tips = ({ text }) => text.match(/💡.*/g) ?? [];

test("a swapped tile gets a tip, and then a button that defends it", async () => {
  const { table, ana, bo } = await neighbours();
  for (let swap = 0; swap < 4; swap++) {
    await ana.remix("attack G3");
    await bo.remix("attack G3");
    await table.pass(8 * HOUR);
  }
  const panel = await ana.run("play");
  expect(panel.text).toContain("🌱 This week you took 1 tile, and still hold 0.");
  expect(tips(panel)).toEqual([
    "💡 Bo took G3 back from you 4 times this week. Defend it as soon as you take it.",
  ]);
  await ana.run("attack", { tile: "G3" });
  const next = await ana.run("play");
  expect(tips(next)).toEqual([]);
  expect((await ana.press(next, "Defense block on G3 · stops the swapping")).text).toMatch(/2\. .*G3/);
});

test("someone who plays one remix a day is told of the ones that they miss", async () => {
  const { table, ana, bo } = await neighbours();
  for (const column of "ABCD") {
    await ana.remix(`claim ${column}7`);
    await table.pass(DAY);
  }
  await bo.remix("attack F1");
  await table.pass(2 * HOUR);
  const panel = await ana.run("play");
  expect(panel.text).toContain("🌱 This week you took 4 tiles, and still hold 4.\n⚔️ You lost 1 tile to Bo.");
  expect(tips(panel)).toEqual([expect.stringContaining("You played 4 of the 12 remixes you could have.")]);
});

test("a bolt is named as a bolt, and what a queue took is told first", async () => {
  const { table, mod, ana, bo } = await neighbours();
  await mod.edit("rule unlock.bolt 0", "put H1 bolt");
  for (let remix = 0; remix < 3; remix++) await ana.remix("pass");
  await ana.press(await ana.run("claim", { tile: "A7" }), /^Queue/);
  await table.pass(9 * HOUR);
  await bo.remix("use bolt G1 left");
  expect((await ana.run("play")).text).toContain(
    "🌱 Your queued moves took 1 tile.\n⚔️ You lost 6 tiles to Bo. Bo's bolt took 6 of them.",
  );
});

test("a drafted freeze says how long its player can't remix", async () => {
  const { mod, ana } = await neighbours({ pace: "free" });
  await mod.edit("rule freeze.hours 8");
  expect((await ana.run("use", { powerup: "freeze" })).text).toContain("**you can't remix for 8 hours**");
  await mod.edit("rule freeze.hours 0");
  expect((await ana.run("play")).text).toContain("**you can't remix until others have made 3 remixes**");
});
