import { type RateLimitData, type REST, RESTEvents } from "discord.js";

/** Covers the margin that discord.js adds to each wait. */
const SLACK = 1000;

/**
 * discord.js notes when a route's limit ends by the wall clock, so a clock that is set back an hour would stop a
 * channel for that hour. A wait that outlasts all that Discord asked for fails instead, and the retry starts afresh.
 * By then discord.js has set its timer, which nothing awaits: after a step of over 24 days Node warns that it overflows.
 */
export function waitOnlyAsAsked(rest: REST): REST {
  let lastEnd = 0;
  rest.on(RESTEvents.Response, (_, { headers }) => {
    if (headers.get("x-ratelimit-remaining") !== "0") return;
    const seconds = Number(headers.get("x-ratelimit-reset-after")) || 0;
    lastEnd = Math.max(lastEnd, performance.now() + seconds * 1000);
  });
  rest.options.rejectOnRateLimit = ({ timeToReset }: RateLimitData): boolean => {
    const unasked = timeToReset > Math.max(0, lastEnd - performance.now()) + SLACK;
    if (unasked) rest.handlers.clear();
    return unasked;
  };
  return rest;
}
