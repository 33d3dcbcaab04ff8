import { expect, test } from "vitest";
import { PATIENCE } from "../../src/delivery/outbox.ts";
import { report } from "../../src/game/record/report.ts";
import { DAY, HOUR, MINUTE } from "../../src/game/vocabulary.ts";
import { countWaiting } from "../../src/store/outbox.ts";
import { play } from "../support/play.ts";
import { START, Table } from "../support/table.ts";

const YEAR = 365 * DAY;

const recordOf = async (mod) => String((await mod.run("season export")).files[0].data);

/** Bo leads by a tile, and Ana has queued the two that overtake him, for 8 hours from now. */
async function withQueue(options) {
  const table = new Table();
  const [mod, ana, bo] = await table.season(["Ana", "Bo"], options);
  await mod.edit("rule cooldown 480", "rule bank 1", "rule alternate off", "rule boost.hours 0");
  await bo.remix("claim H1");
  await ana.remix("pass");
  await ana.run("claim", { tile: "G3" });
  await ana.press(await ana.run("claim", { tile: "G4" }), /Queue/);
  return { table, mod, ana, bo };
}

test("a queued remix that was due 64 hours before the end counts, though the bot was down over both", async () => {
  const { table, mod, ana } = await withQueue({ days: 3 });
  await table.restart(5 * DAY);
  expect(await recordOf(mod)).toContain(
    `@ 2027-01-04T20:00:00Z\n${ana.id}: claim G3; claim G4\n@ 2027-01-07T12:00:00Z\n! end`,
  );
  expect(table.matching("**Ana** wins by 1 tile")).toHaveLength(2);
});

test("a season with unlocks and computers has the same record whether the bot was up or down", async () => {
  const records = [];
  for (const isUp of [true, false]) {
    const { table, mod } = await withQueue({ days: 3, features: undefined });
    expect((await mod.run("season bots", { count: 2, level: "hard" })).refused).toBe(false);
    if (isUp) for (let hour = 0; hour < 80; hour++) await table.pass(HOUR);
    else await table.restart(80 * HOUR);
    records.push((await recordOf(mod)).replace(/\d{19}/g, "id"));
  }
  expect(records[0]).toMatch(/^cpu-\d: (?!join)/m);
  expect(records[1]).toBe(records[0]);
});

test("nobody gets in ahead of a remix that came due before the schedule has woken", async () => {
  const { table, bo } = await withQueue();
  table.now += DAY;
  expect((await bo.run("remix", { moves: "claim G3" })).refused).toBe(true);
  expect(table.state.players[0].size).toBe(38);
});

test("a remix that came due in a pause goes out when it ends", async () => {
  const { table, mod, ana } = await withQueue();
  await mod.run("season pause");
  await table.restart(DAY);
  await mod.run("season resume");
  expect(await recordOf(mod)).toContain(`@ 2027-01-05T12:00:00Z\n${ana.id}: claim G3`);
});

test("a pause makes nobody idle, but the days on both sides of it add up", async () => {
  const table = new Table();
  const [mod, ...players] = await table.season();
  for (const player of players) await player.remix("pass");
  await table.pass(2 * DAY);
  await mod.run("season pause");
  await table.pass(10 * DAY);
  await mod.run("season resume");
  await table.pass(DAY - MINUTE);
  expect((await mod.run("season players")).text).not.toContain("💤");
  await table.pass(MINUTE);
  expect((await mod.run("season players")).text).toContain("💤 **Ana**");
});

async function failedPodium() {
  const table = new Table();
  const [mod, ana] = await table.season();
  await ana.remix("claim G1");
  table.beforeSend = ({ text }) => {
    if (/is over|timelapse/.test(text)) throw new Error("Service Unavailable");
  };
  await mod.confirm("season end");
  return { table, mod, ana };
}

async function expectWholeResult({ table, ana }, downtime) {
  table.beforeSend = undefined;
  await table.restart(downtime);
  const [podium] = table.matching("🥇").filter(({ channelId }) => channelId === "10");
  expect(podium.files).toHaveLength(1);
  expect(podium.pings).toContain(ana.id);
  expect(table.matching("The timelapse of")).toMatchObject([{ files: { length: 1 } }]);
  expect(table.matching("is over")).toHaveLength(2);
  expect(table.logged.splice(0).filter(({ level }) => level > 40)).toEqual([]);
}

test("one 503 and a month off cost a result nothing", async () => {
  await expectWholeResult(await failedPodium(), 30 * DAY);
});

test("a result that keeps failing lets later posts by, and still arrives whole", async () => {
  const failed = await failedPodium();
  await failed.table.restartAfterTries(PATIENCE.dropped);
  await failed.table.season([], { name: "Spring" });
  expect(failed.table.matching("Spring")).not.toEqual([]);
  await expectWholeResult(failed, 0);
});

test("a night off costs a remix's post neither picture nor words", async () => {
  const table = new Table();
  const [, ana] = await table.season();
  table.beforeSend = () => Promise.reject(new Error("Service Unavailable"));
  await ana.remix("claim G1");
  table.beforeSend = undefined;
  await table.restart(8 * HOUR);
  expect(table.matching("Claimed")).toMatchObject([{ files: { length: 1 } }]);
  expect(countWaiting(table.app.db)).toBe(0);
  table.logged.length = 0;
});

test("after a year ahead for one tick, one undo gives back the true days and waits", async () => {
  const { table, mod, ana, bo } = await withQueue({ features: undefined });
  const before = report(table.state);
  await table.pass(YEAR);
  expect(table.state.over).toBe(true);
  await table.pass(HOUR - YEAR);
  const question = await mod.run("season undo");
  expect(question.text).toContain("dated in the future");
  await mod.press(question, "Confirm");
  await mod.run("season resume");

  expect(report(table.state)).toEqual(before);
  expect(table.view()).toMatchObject({ now: START + HOUR, season: { endsAt: START + 28 * DAY } });
  expect((await bo.run("remix", { moves: "pass" })).text).toContain(`<t:${(START + 8 * HOUR) / 1000}:`);
  await table.pass(7 * HOUR);
  await ana.remix("claim G5");
  const record = await recordOf(mod);
  expect(record.match(/^@ .*/gm).at(-1)).toBe("@ 2027-01-04T20:00:00Z");
  expect(record).toContain("# Under a wrong clock: ! end");
  expect(play(record)).toEqual(table.state);
  expect((await bo.run("news")).text).not.toContain("Last day");

  table.posts = [];
  while (!table.state.over) await table.pass(4 * HOUR);
  expect(table.matching("Last day!")).toMatchObject([{ at: START + 27 * DAY }]);
  expect(table.matching("Daily digest")).not.toEqual([]);
  expect(table.now).toBe(START + 28 * DAY);
});

test("an undo that reaches past a false end stays in the record", async () => {
  const table = new Table();
  const [mod, ana] = await table.season();
  await ana.remix("claim G1");
  await table.pass(YEAR);
  await table.pass(-YEAR);
  await mod.confirm("season undo", { count: 2 });
  expect(table.state.remix).toBe(2);
  expect(play(await recordOf(mod))).toEqual(table.state);
});

test("with no end date to pass, boosts go on by themselves once the clock is back", async () => {
  const table = new Table();
  await table.season(["Ana", "Bo"], { days: 0 });
  await table.pass(5 * DAY + 7 * DAY);
  await table.pass(-12 * DAY);
  table.posts = [];
  for (let day = 0; day < 14; day++) await table.pass(DAY);
  expect(table.matching("boost is on").map(({ at }) => (at - START) / DAY)).toEqual([5, 12]);
});

test("a clock that is behind makes an undo take no more than was asked, and a pause no days", async () => {
  const table = new Table();
  const [mod, ana, bo] = await table.season();
  await table.pass(DAY);
  await ana.remix("claim G1");
  await bo.remix("claim H2");
  await table.pass(HOUR);
  await mod.run("season pause");
  await table.pass(-2 * HOUR);
  await mod.confirm("season undo");
  await mod.run("season resume");
  expect(table.view()).toMatchObject({ state: { remix: 3 }, season: { endsAt: START + 28 * DAY } });
});
