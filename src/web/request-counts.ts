import type { FastifyRateLimitStore } from "@fastify/rate-limit";
import { LRUCache } from "lru-cache";

/** The plugin's own store reads the wall clock, and would lock people out for as long as that is set back. */
export class RequestCounts implements FastifyRateLimitStore {
  readonly #windows = new LRUCache<string, { current: number; end: number }>({ max: 5000 });

  incr(key: string, done: Parameters<FastifyRateLimitStore["incr"]>[1], timeWindow: number): void {
    const now = performance.now();
    const open = this.#windows.get(key);
    const window = open && now < open.end ? open : { current: 0, end: now + timeWindow };
    this.#windows.set(key, window);
    done(null, { current: ++window.current, ttl: Math.floor(window.end - now) });
  }

  child(): RequestCounts {
    return new RequestCounts();
  }
}
