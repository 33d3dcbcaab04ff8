import { signal } from "@preact/signals";
import { say, type Text } from "../../../language/text.ts";
import { UserError } from "../../../language/user-error.ts";
import { type ErrorBody, HEARTBEAT, type Update } from "../../protocol.ts";
import { inTurn } from "../rounds/replies.ts";
import { readAddress, writeAddress } from "./address.ts";
import { info, receive, setSource } from "./season.ts";

/** A closed page doesn't try again. */
export const connection = signal<
  { state: "connecting" | "live" | "replay" } | { state: "behind" | "closed"; why: Text }
>({ state: "connecting" });

const UNREACHABLE = say("page.unreachable");
/** These pass: a part was undone while it was asked for, or a limit was reached. */
const [CONFLICT, TOO_MANY] = [409, 429];
const REQUEST_TIMEOUT = 20_000;
const RETRY = { first: 500, longest: 8000 };

/** The bot answered, and said no. */
class ServerRefusal extends UserError {
  readonly isFinal: boolean;

  constructor(text: Text, status: number) {
    super(text);
    this.isFinal = ![CONFLICT, TOO_MANY].includes(status) && status < 500;
  }
}

async function send(
  path: string,
  body?: object,
  signal = AbortSignal.timeout(REQUEST_TIMEOUT),
): Promise<Response> {
  const watch = readAddress("watch");
  const headers = {
    ...(watch && { authorization: `Bearer ${encodeURIComponent(watch)}` }),
    ...(body && { "content-type": "application/json" }),
  };
  const init = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body), signal };
  const response = await fetch(`api/${path}`, init).catch(() => undefined);
  if (response?.ok) return response;
  // A proxy's own error page is no answer from the bot.
  const problem = (await response?.json().catch(() => undefined)) as Partial<ErrorBody> | undefined;
  throw response && problem?.error
    ? new ServerRefusal(problem.error, response.status)
    : new UserError(UNREACHABLE);
}

/** Asks about the season that is open. With a body, it is a change. */
export async function ask<Result>(path: string, body?: object): Promise<Result> {
  return (await send(`seasons/${readAddress("season")}/${path}`, body)).json();
}

/** Lets the bot replace this page's last stream, which it may not know to be dead. */
const PAGE_ID = crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Server-sent events, read by hand: `EventSource` sends no header, and hides why it was refused. */
async function* updates(stop: AbortController): AsyncGenerator<Update | ErrorBody> {
  const query = new URLSearchParams({ page: PAGE_ID });
  const season = readAddress("season");
  if (season) query.set("season", season);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const expectMore = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), 2.5 * HEARTBEAT);
  };
  try {
    expectMore();
    const { body } = await send(`stream?${query}`, undefined, stop.signal);
    const reader = (body as ReadableStream).pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      expectMore();
      const messages = (rest + read.value).split("\n\n");
      rest = messages.pop() ?? "";
      for (const message of messages) yield JSON.parse(message.slice("data: ".length));
    }
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}

/** Resolves after `delay`, or sooner when the page is shown or the network is back. A hidden page waits on. */
async function pause(delay: number): Promise<void> {
  const done = new AbortController();
  await new Promise<void>((resolve) => {
    const wake = (): void => void (document.hidden || resolve());
    setTimeout(wake, delay);
    for (const type of ["visibilitychange", "online"]) addEventListener(type, wake, { signal: done.signal });
  });
  done.abort();
}

/** Follows the season for as long as the bot allows. A hidden page gives up its stream. */
export async function connect(): Promise<void> {
  setSource({ part: (key) => ask(`parts/${key}`), news: () => ask("news"), failure: UNREACHABLE });
  let stop = new AbortController();
  addEventListener("visibilitychange", () => document.hidden && stop.abort());
  addEventListener("offline", () => stop.abort());
  let badLink: ServerRefusal | undefined;
  for (let delay = RETRY.first; ; delay = Math.min(2 * delay, RETRY.longest)) {
    let why: Text = UNREACHABLE;
    try {
      badLink ??= await signIn();
      stop = new AbortController();
      for await (const update of updates(stop)) {
        // Asking again gives the reason its status.
        if ("error" in update) break;
        if (update.info) writeAddress("season", update.info.id);
        for await (const step of inTurn(update)) await receive(step);
        if (connection.value.state !== "live") connection.value = { state: "live" };
        delay = RETRY.first;
      }
    } catch (error) {
      if (error instanceof ServerRefusal && error.isFinal) {
        // A link that is tapped again needn't work, as long as its first use still does.
        connection.value = { state: "closed", why: ((!info.value && badLink) || error).text };
        return;
      }
      if (error instanceof ServerRefusal) why = error.text;
    }
    connection.value = { state: "behind", why };
    await pause(delay * (0.5 + Math.random()));
  }
}

/** Trades the link's secret for a cookie. Gives the refusal, if the link is no good. */
async function signIn(): Promise<ServerRefusal | undefined> {
  const key = readAddress("key");
  if (!key) return undefined;
  const refusal = await send("sign-in", { key }).then(
    () => undefined,
    (error: unknown) => {
      if (error instanceof ServerRefusal && error.isFinal) return error;
      throw error;
    },
  );
  writeAddress("key", undefined);
  return refusal;
}
