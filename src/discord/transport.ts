import { DefaultRestOptions, type RESTOptions, type ResponseLike } from "discord.js";
import PQueue from "p-queue";
import type { Logger } from "pino";

type MakeRequest = RESTOptions["makeRequest"];
type Init = Parameters<MakeRequest>[1];

/** 40 a second, evenly. Discord allows 50, and the rest is for uneven arrival. */
const PACE = { atOnce: 4, gap: 100 };
/** How long Discord may take once it has the whole request. */
const ANSWER_WAIT = 15_000;
/** Bytes a second: 256 kbit/s. An upload is given the time that it would take on this uplink. */
const SLOWEST_UPLINK = 32_000;
/** So that hanging uploads can't lend each other time without end. */
const MOST_SHARES = 8;
const LONGEST_TIMER = 2 ** 31 - 1;

/** Not an `AbortError`, after which discord.js would send it all again three times. */
export class RequestTimeout extends Error {
  readonly code = "ETIMEDOUT";
}

/**
 * How discord.js's requests reach Discord. Its own retries come through here too, so nothing escapes the global limit.
 * Answers to interactions carry no bot token, are outside that limit, and wait for nothing.
 */
export function transport(
  log: Logger,
  isGameThread: (channelId: string) => boolean,
  makeRequest: MakeRequest = DefaultRestOptions.makeRequest,
): Partial<RESTOptions> {
  const queue = new PQueue({ concurrency: PACE.atOnce });
  let pause: NodeJS.Timeout | undefined;
  let uploading = 0;

  async function sendInTime(url: string, init: Init): Promise<ResponseLike> {
    const controller = new AbortController();
    const size = sizeOf(init);
    let timer: NodeJS.Timeout | undefined;
    const giveUp = (): void => controller.abort(new RequestTimeout("Discord didn't answer in time"));
    // Uploads share the uplink, so each second counts for less while there are several.
    const allow = (bytes: number): void => {
      const share = SLOWEST_UPLINK / Math.min(uploading, MOST_SHARES);
      timer = bytes > 0 ? setTimeout(allow, 1000, bytes - share) : setTimeout(giveUp, ANSWER_WAIT);
    };
    uploading += Math.sign(size);
    allow(size);
    try {
      const options = { ...init, signal: controller.signal, headersTimeout: 0, bodyTimeout: ANSWER_WAIT };
      return await makeRequest(url, options);
    } finally {
      clearTimeout(timer);
      uploading -= Math.sign(size);
    }
  }

  /** Each turn holds its place for a timer's length. p-queue's own interval would stop when the clock is set back. */
  function turn(priority: number): Promise<void> {
    return new Promise((begin) => {
      const hold = (): Promise<void> => {
        begin();
        return new Promise((end) => setTimeout(end, PACE.gap));
      };
      void queue.add(hold, { priority });
    });
  }

  /** discord.js never sees a global 429: it would hold up answers too, and then send everything at once. */
  async function sendInTurn(url: string, init: Init): Promise<ResponseLike> {
    for (;;) {
      await turn(priorityOf(url, init, isGameThread));
      const response = await sendInTime(url, init);
      if (!isGlobalLimit(response)) return response;
      const seconds = Math.max(1, Number(response.headers.get("retry-after")) || 0);
      if (!queue.isPaused) log.warn({ seconds }, "Discord's global rate limit was hit, so posts wait");
      queue.pause();
      clearTimeout(pause);
      pause = setTimeout(() => queue.start(), seconds * 1000).unref();
      await response.arrayBuffer();
    }
  }

  return {
    makeRequest: (url, init) =>
      init.headers && "Authorization" in init.headers ? sendInTurn(url, init) : sendInTime(url, init),
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    timeout: LONGEST_TIMER,
  };
}

function sizeOf({ body }: Init): number {
  if (!(body instanceof FormData)) return 0;
  return [...body.values()].reduce((sum, part) => sum + (typeof part === "string" ? 0 : part.size), 0);
}

/** A quick game's turn goes before other posts, those before edits of pinned boards, and those before checks on them. */
function priorityOf(url: string, { method }: Init, isGameThread: (channelId: string) => boolean): number {
  const channelId = /\/channels\/(\d+)\/messages$/.exec(url)?.[1];
  if (channelId && isGameThread(channelId)) return 1;
  if (method === "PATCH") return -1;
  return method === "GET" && /\/messages\/\d+$/.test(url) ? -2 : 0;
}

/** A 429 that names no limit comes from Cloudflare, which has banned the host's address for a while. */
function isGlobalLimit({ status, headers }: ResponseLike): boolean {
  const named = headers.has("x-ratelimit-scope") || headers.has("x-ratelimit-bucket");
  return status === 429 && (headers.has("x-ratelimit-global") || !named);
}
