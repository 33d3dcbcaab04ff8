import { expect, onTestFinished, test, vi } from "vitest";
import { markdown } from "../../src/language/markup.ts";
import { Throttle } from "../../src/runtime/throttle.ts";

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
