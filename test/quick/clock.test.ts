import { expect, onTestFinished, test, vi } from "vitest";
import { DAY, HOUR } from "../../src/game/vocabulary.ts";
import { Countdowns } from "../../src/runtime/countdowns.ts";
import { gameInThread } from "../../src/store/seasons.ts";
import { waitFor } from "../support/discord/wait.ts";
import { deadlineOf, goQuick, nextIn, nthMessage, skip, startGame, TURN } from "./support.ts";

const isOver = ({ bot }, thread) => gameInThread(bot.app.db, thread.id).endedAt !== null;

test("a countdown rings on time, whatever the wall clock does", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const ring = vi.fn();
  const countdowns = new Countdowns(ring);
  countdowns.left(1, "turn", 60_000);
  vi.advanceTimersByTime(59_999);
  vi.setSystemTime(Date.now() + DAY);
  expect([countdowns.left(1, "turn", 60_000), ring.mock.calls]).toEqual([1, []]);
  vi.advanceTimersByTime(1);
  expect([countdowns.left(1, "turn", 60_000), ring.mock.calls]).toEqual([0, [[1]]]);
  expect(countdowns.left(1, "next turn", 500)).toBe(500);
});

test("when time is up, the draft is published, and with none the player passes", async () => {
  const live = await goQuick();
  const { thread, next, other, first } = await startGame(live.server, ["Ana", "Bo"]);
  const panel = await next.press(first, "Play");
  await next.press(panel, /^(1 · )?Attack/);
  await skip(live, HOUR - 120_000);
  expect(thread.messages).toHaveLength(1);
  await skip(live, 121_000);
  expect((await nthMessage(thread, 2)).text).toContain(`Out of time, **${next.name}** took 1 tile`);
  await skip(live, HOUR + 1000);
  expect((await nthMessage(thread, 3)).text).toContain(`Out of time, **${other.name}** passed`);
});

test("after two misses a computer has the seat, until its player is back", async () => {
  const live = await goQuick();
  const { thread, people, next: away, other } = await startGame(live.server, ["Ana", "Bo"]);
  const playUntil = async (pattern) => {
    for (let count = thread.messages.length; !pattern.test(thread.messages.at(-1).text); ) {
      if (nextIn(thread.messages.at(-1), people) === away) await skip(live, HOUR + 1000);
      else await other.run("remix", { moves: "pass" });
      await nthMessage(thread, ++count);
    }
  };
  await playUntil(/a computer plays for you/);
  expect(thread.messages.at(-1).pinged).toContain(away.id);
  await playUntil(new RegExp(`The computer for \\*\\*${away.name}`));
  await away.run("play");
  await playUntil(new RegExp(`👉 <@${away.id}>`));
  expect(thread.matching("Out of time")).toHaveLength(2);
});

test("a game that everyone has left closes with no result", async () => {
  const live = await goQuick();
  const { thread, next } = await startGame(live.server, ["Ana"]);
  await skip(live, HOUR + 1000);
  await nthMessage(thread, 2);
  await skip(live, HOUR + 1000);
  expect((await nthMessage(thread, 3)).text).toContain("Nobody is left to play");
  expect((await next.run("leaderboard", { quick: true })).text).toContain("Nobody has finished");
});

test("a restart gives the turn its time again, and its message says so", async () => {
  let ahead = 0;
  const live = await goQuick({ now: () => Date.now() + ahead });
  const { thread, first } = await startGame(live.server, ["Ana", "Bo"]);
  const named = deadlineOf(first);
  await live.stop();
  ahead = 2 * HOUR;
  await live.start();
  await waitFor(() => deadlineOf(first) >= named + 2 * HOUR, "the new time");
  ahead = DAY;
  await skip(live, 0);
  expect(thread.messages).toHaveLength(1);
  await skip(live, HOUR + 1000);
  expect((await nthMessage(thread, 2)).text).toContain("Out of time");
});

test("an archived thread is opened again by the next turn, also after a restart", async () => {
  const live = await goQuick();
  const { thread } = await startGame(live.server, ["Ana", "Bo"]);
  thread.archive();
  await live.restart();
  await skip(live, 0);
  await skip(live, HOUR + 1000);
  expect((await nthMessage(thread, 2)).text).toMatch(TURN);
  expect(thread.archived).toBe(false);
});

test("while its thread is locked, nobody loses a turn", async () => {
  const live = await goQuick();
  const { thread, other } = await startGame(live.server, ["Ana", "Bo"]);
  thread.archive({ locked: true });
  await skip(live, HOUR + 1000);
  await skip(live, 3 * HOUR);
  thread.unlock();
  const second = await nthMessage(thread, 2);
  await skip(live, 0);
  expect([second.pinged, second.files.length, thread.messages.length]).toEqual([[other.id], 1, 2]);
});

test("a thread that takes no post for a day, or is deleted, ends its game", async () => {
  const live = await goQuick();
  const [shut, deleted, unseen] = [
    await startGame(live.server, ["Ana"]),
    await startGame(live.server, ["Bo"]),
    await startGame(live.server, ["Cy"]),
  ].map(({ thread }) => thread);
  deleted.delete();
  await waitFor(() => isOver(live, deleted), "the deleted thread's game to end");
  shut.archive({ locked: true });
  unseen.forget();
  await skip(live, HOUR + 1000);
  expect([isOver(live, unseen), isOver(live, shut)]).toEqual([true, false]);
  await skip(live, DAY);
  expect(isOver(live, shut)).toBe(true);
});
