import { expect, onTestFinished, test, vi } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/game/vocabulary.ts";
import { startMinutes } from "../../src/schedule/minutes.ts";
import { Table } from "../support/table.ts";

/** Two minutes before New York's clocks go back. */
const BEFORE_THE_CHANGE = Date.parse("2027-11-07T05:58:00Z");

/** The real schedule, on timers that the test moves. `ticksIn` gives how many minutes had a tick. */
function setUp() {
  const table = new Table();
  vi.stubEnv("TZ", "America/New_York");
  vi.useFakeTimers({
    now: BEFORE_THE_CHANGE,
    toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date", "performance"],
  });
  const printed = ["log", "info", "warn", "error"].map((name) =>
    vi.spyOn(console, name).mockImplementation(() => undefined),
  );
  const ticks = new Set();
  vi.spyOn(table.app, "now").mockImplementation(() => {
    ticks.add(Math.floor(Date.now() / MINUTE));
    return Date.now();
  });
  const minutes = startMinutes(table.app);
  onTestFinished(async () => {
    minutes.stop();
    const left = vi.getTimerCount();
    const lines = printed.flatMap((each) => each.mock.calls);
    vi.useRealTimers();
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
    expect([left, lines]).toEqual([0, []]);
  });
  async function ticksIn(count) {
    ticks.clear();
    await vi.advanceTimersByTimeAsync(count * MINUTE);
    return ticks.size;
  }
  return { table, ticksIn };
}

test("the tick comes each minute while the host's clocks go back", async () => {
  const { ticksIn } = setUp();
  expect(await ticksIn(65)).toBe(65);
});

test.each([14 * DAY, 365 * DAY, -HOUR])(
  "after the clock jumps by %i ms the tick goes on, and the log has one line",
  async (jump) => {
    const { table, ticksIn } = setUp();
    vi.setSystemTime(Date.now() + jump);
    expect(await ticksIn(3)).toBe(3);
    expect(table.logged.splice(0)).toMatchObject([{ minutes: jump / MINUTE }]);
  },
);

test("a clock set a year ahead just before the tick costs one tick", async () => {
  const { table } = setUp();
  await vi.advanceTimersByTimeAsync(MINUTE - 1);
  vi.setSystemTime(Date.now() + 365 * DAY);
  const reads = vi.spyOn(Date, "now");
  await vi.advanceTimersByTimeAsync(1);
  expect(reads.mock.calls.length).toBeLessThan(100);
  expect(table.logged.splice(0)).toMatchObject([{ msg: "the machine's clock jumped" }]);
});

test("a tick that fails is logged, and the next one comes", async () => {
  const { table, ticksIn } = setUp();
  table.app.now.mockImplementationOnce(() => {
    throw new Error("a bug");
  });
  await ticksIn(1);
  expect(table.logged.splice(0)).toMatchObject([{ msg: "the minute tick failed" }]);
  expect(await ticksIn(2)).toBe(2);
});
