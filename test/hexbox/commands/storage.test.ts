import { expect, test } from "vitest";
import { DAY } from "../../../src/game/vocabulary.ts";
import { startBattle } from "../../../src/hexbox/rules/play.ts";
import { MAX_ACTION_BYTES } from "../../../src/hexbox/store/battles.ts";
import { saveLevel } from "../../../src/hexbox/store/levels.ts";
import { hexboxActions, hexboxBattleLevels, hexboxBattles } from "../../../src/hexbox/store/schema.ts";
import { swarmOf } from "../hostile-levels.ts";
import { levelOf } from "../support.ts";
import { battleOn, challenge, duel, labels, levelFile, saved, tableOf } from "./support.ts";

const swarm = { ...swarmOf("x".repeat(450_000)), name: "Swarm" };
const storedBytes = ({ app: { db } }) =>
  JSON.stringify([hexboxBattles, hexboxBattleLevels, hexboxActions].map((one) => db.select().from(one).all()))
    .length;

/** Makes the only battle one that 1.0.0 wrote. */
function age({ app: { db } }, { level, ...state }) {
  db.update(hexboxBattles).set({ state, actedAt: null, actionBytes: 0, authorId: null }).run();
  db.update(hexboxBattleLevels).set({ level }).run();
}

test("a level with an overlong id is refused, and one that is stored plays and stays small", async () => {
  const [table, ana, bo] = tableOf("Ana", "Bo");
  expect((await ana.run("hexbox upload", levelFile(swarm))).text).toContain(
    "450,000 characters, and the limit is 100",
  );
  await ana.run("hexbox upload", levelFile(duel));
  const source = JSON.stringify(swarm);
  saveLevel(table.app.db, {
    guildId: "1",
    key: "swarm",
    name: "Swarm",
    authorId: "7",
    authorName: "Old",
    source,
  });
  const start = await bo.press(await ana.run("hexbox play", { level: "swarm", opponent: bo }), "Accept");
  expect((await ana.press(await bo.press(start, "End turn"), "End turn")).text).toContain("Round 2");
  expect(saved(table)[0].state.bodies.filter(Boolean)).toHaveLength(26 * 26);
  expect(storedBytes(table)).toBeLessThan(300_000);
});

test("a battle that 1.0.0 began on such a level goes on, small, with its idle days counted from then", async () => {
  const { table, ana, bo, invitation } = await challenge();
  const start = await bo.press(invitation, "Accept");
  age(table, startBattle(levelOf(swarm)).battle);
  await table.pass(30 * DAY);
  expect((await ana.run("hexbox battles")).text).toContain("Swarm against Bo: their turn");
  const opened = await ana.press(start, "Refresh");
  expect(labels(opened)).not.toContain("Claim the win");
  const next = await bo.press(opened, "End turn");
  expect(next.followUp.pings).toEqual([ana.id]);
  expect((await ana.press(next, "End turn")).text).toContain("Round 2");
  expect(storedBytes(table)).toBeLessThan(300_000);
});

test("a battle goes on when its file of actions is full, and Log says where that stops", async () => {
  const [table, ana] = tableOf("Ana");
  const start = await battleOn(ana, duel);
  const line = "x".repeat(MAX_ACTION_BYTES / 2 - 1);
  for (const _ of [1, 2, 3]) table.app.db.insert(hexboxActions).values({ battleId: 1, line }).run();
  age(table, startBattle(duel).battle);
  const log = await ana.press(await ana.press(start, "End turn"), "Log");
  expect(log.text).toMatch(/Round 2.*limit of 256 KB/s);
  expect(log.files[0].data).toHaveLength(MAX_ACTION_BYTES);
  expect(table.app.db.select().from(hexboxActions).all()).toHaveLength(3);
});

test("past 16 MB a member's oldest battles go, but none of 1.0.0 that is yet to be opened", async () => {
  const [table, ana, bo] = tableOf("Ana", "Bo");
  await battleOn(ana, duel);
  age(table, startBattle(duel).battle);
  for (const person of [bo, ana, ana, ana]) await person.run("hexbox play", { level: "duel" });
  table.app.db
    .update(hexboxBattles)
    .set({ actionBytes: 6 * 2 ** 20 })
    .run();
  await ana.pressId("hex-end:3:0");
  expect(saved(table).map(({ id }) => id)).toEqual([1, 2, 3, 5]);
});

test("the log is stored as facts, and goes on from the sentences that a release stored", async () => {
  const [table, ana] = tableOf("Ana");
  const start = await battleOn(ana, duel);
  table.app.db
    .update(hexboxBattles)
    .set({ log: ["*rat* (E1) moves to D1."] })
    .run();
  const log = await ana.press(await ana.press(start, "End turn"), "Log");
  expect(log.text).toMatch(/^\\\*rat\\\* \(E1\) moves to D1\.\n.*Round 2 begins\./s);
  const [, ...added] = saved(table)[0].log;
  expect(added).toContainEqual([{ type: "round", round: 2 }]);
  expect(JSON.stringify(added)).not.toContain(" ");
});
