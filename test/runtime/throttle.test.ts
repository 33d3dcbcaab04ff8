import { expect, onTestFinished, test, vi } from "vitest";
import { markdown } from "../../src/language/markup.ts";
import { Throttle } from "../../src/runtime/throttle.ts";

test("a clock that is set back throttles nobody, and one set ahead frees nobody", () => {
  vi.useFakeTimers({ now: 1_800_000_000_000 });
  onTestFinished(() => vi.useRealTimers());
  const throttle = new Throttle();
  const look = () => throttle.timed("ana", () => throttle.spend("ana", "picture"));
  look();
  vi.setSystemTime(Date.now() - 3_600_000);
  for (let more = 0; more < 11; more++) look();
  vi.setSystemTime(Date.now() + 7_200_000);
  const inThreeSeconds = ({ text }) =>
    markdown(text, "en").includes(`<t:${Math.floor(Date.now() / 1000) + 3}:`);
  expect(look).toThrow(expect.toSatisfy(inThreeSeconds));
});

test("someone whose requests hold everyone up must rest, and quick requests never count", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const throttle = new Throttle();
  const request = (userId, milliseconds) =>
    throttle.timed(userId, () => vi.advanceTimersByTime(milliseconds));
  for (let press = 0; press < 1000; press++) request("quick", 150);
  for (let press = 0; press < 8; press++) request("slow", 1100);
  const saysWhen = ({ text }) => /Please try again <t:\d+:R>/.test(markdown(text, "en"));
  expect(() => request("slow", 1100)).toThrow(expect.toSatisfy(saysWhen));
  request("quick", 150);
  vi.advanceTimersByTime(5000);
  expect(() => request("slow", 1100)).not.toThrow();
});
