import type { ServerResponse } from "node:http";
import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { MINUTE } from "../game/vocabulary.ts";
import { say, sentences, type Text } from "../language/text.ts";
import { HttpError } from "./http-error.ts";

/** Members and strangers are counted apart in all, so that strangers can never keep members out. */
export const LIMITS = {
  bodyBytes: 1024,
  connections: 8000,
  /** A minute. A long season's history takes a few hundred. */
  requests: { each: 900, inAll: 30_000 },
  /** A minute, for each person. */
  changes: 120,
  /** A stranger is an address, which a whole household or school may share. */
  streams: { person: 8, address: 32, inAll: 2500 },
};

export type Limits = typeof LIMITS;

/** Whom a request counts against. */
export interface Asker {
  sort: "person" | "address";
  id: string;
}

/** One household has a whole /64 of IPv6 addresses. */
export function askerOf(request: FastifyRequest, personId: string | undefined): Asker {
  return personId === undefined
    ? { sort: "address", id: normalizeIP(request.ip) }
    : { sort: "person", id: personId };
}

/** It is opened by POST, since some tunnels hold back the answer to a GET until it ends. */
export const STREAM_PATH = "/api/stream";

export function isChange({ method, routeOptions }: FastifyRequest): boolean {
  return method !== "GET" && method !== "HEAD" && routeOptions.url !== STREAM_PATH;
}

/** Gives the hook that counts each request. The rate-limit plugin must be registered. */
export function limitRequests(
  server: FastifyInstance,
  { requests, changes }: Limits,
  findAsker: (request: FastifyRequest) => Asker,
): (request: FastifyRequest, reply: FastifyReply) => Promise<void> {
  const counter = (max: number, keyOf: (asker: Asker) => string, what: Text) => ({
    what,
    count: server.createRateLimit({
      max,
      timeWindow: MINUTE,
      keyGenerator: (request) => keyOf(findAsker(request)),
    }),
  });
  const own = ({ sort, id }: Asker): string => `${sort} ${id}`;
  const each = counter(requests.each, own, say("web.limit.requests", { most: requests.each }));
  const posts = counter(changes, own, say("web.limit.changes", { most: changes }));
  const inAll = counter(requests.inAll, ({ sort }) => sort, say("web.limit.busy"));
  return async (request, reply) => {
    for (const limit of isChange(request) ? [each, posts, inAll] : [each, inAll]) {
      const result = await limit.count(request);
      if (result.isAllowed || !result.isExceeded) continue;
      reply.header("retry-after", result.ttlInSeconds);
      throw new HttpError(
        429,
        sentences(limit.what, say("web.limit.tryAgain", { seconds: result.ttlInSeconds })),
      );
    }
  };
}

/** Counts open streams. */
export class StreamLimits {
  readonly #limits: Limits["streams"];
  /** By asker, then by page. */
  readonly #open = new Map<string, Map<string, ServerResponse>>();
  readonly #totals = { person: 0, address: 0 };

  constructor({ streams }: Limits) {
    this.#limits = streams;
  }

  /** Throws if there is no room. A page that connects again takes the place of its old stream. */
  take({ sort, id }: Asker, page: string, response: ServerResponse): void {
    const key = `${sort} ${id}`;
    const pages = this.#open.get(key) ?? new Map<string, ServerResponse>();
    const old = pages.get(page);
    if (!old && pages.size >= this.#limits[sort])
      throw new HttpError(429, say("web.limit.ownPages", { most: pages.size }));
    if (!old && this.#totals[sort] >= this.#limits.inAll)
      throw new HttpError(503, say("web.limit.allPages", { most: this.#limits.inAll }));
    old?.destroy();
    this.#open.set(key, pages.set(page, response));
    this.#totals[sort]++;
    response.once("close", () => {
      this.#totals[sort]--;
      if (pages.get(page) === response && pages.delete(page) && pages.size === 0) this.#open.delete(key);
    });
  }
}
