import { signal } from "@preact/signals";
import { say, type Text } from "../../../language/text.ts";
import { UserError } from "../../../language/user-error.ts";
import { type ErrorBody, HEARTBEAT, type Update, WATCH_HEADER } from "../../protocol.ts";
import { oneByOne } from "../rounds/replies.ts";
import { LOCALE } from "../words.tsx";
import { readAddress, writeAddress } from "./address.ts";
import { info, receive, setSource } from "./season.ts";
import { listenToTabs, PAGE_ID, tellTabs } from "./tabs.ts";

/** A closed page doesn't try again. */
export const connection = signal<
  { state: "connecting" | "live" | "replay" } | { state: "behind" | "closed"; why: Text }
>({ state: "connecting" });

/** Counts the times that the page has caught up after being away. */
export const arrivals = signal(0);

const UNREACHABLE = say("page.unreachable");
/** The link that signed this browser in. It is spent, so it is no secret. */
const SPENT_LINK = "gridremix-link";
/** These pass: a part was undone while it was asked for, or a limit was reached. */
const [CONFLICT, TOO_MANY] = [409, 429];
const REQUEST_TIMEOUT = 20_000;
const RETRY = { first: 500, longest: 8000 };

/** The bot answered, and said no. */
export class ServerRefusal extends UserError {
  readonly isFinal: boolean;

  constructor(text: Text, isFinal: boolean) {
    super(text);
    this.isFinal = isFinal;
  }
}

async function send(
  path: string,
  body?: object,
  signal = AbortSignal.timeout(REQUEST_TIMEOUT),
): Promise<Response> {
  const watch = readAddress("watch");
  const headers = {
    "accept-language": LOCALE,
    ...(watch && { [WATCH_HEADER]: encodeURIComponent(watch) }),
    ...(body && { "content-type": "application/json" }),
  };
  const init = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body), signal };
  const response = await fetch(`api/${path}`, init).catch(() => undefined);
  if (response?.ok) return response;
  // A proxy's own error page is no answer from the bot.
  const problem = (await response?.json().catch(() => undefined)) as Partial<ErrorBody> | undefined;
  throw response && problem?.error
    ? new ServerRefusal(
        problem.error,
        ![CONFLICT, TOO_MANY].includes(response.status) && response.status < 500,
      )
    : new UserError(UNREACHABLE);
}

/** Asks about the season that is open. With a body, it is a change. */
export async function ask<Result>(path: string, body?: object): Promise<Result> {
  return (await send(`seasons/${readAddress("season")}/${path}`, body)).json();
}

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
    tellTabs("opened");
    const { body } = await send(`stream?${query}`, {}, stop.signal);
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
    tellTabs("closed");
    stop.abort();
  }
}

/** Resolves at one of these events or after `delay`, but not while the page is hidden. */
async function waitFor(types: string[], delay?: number): Promise<void> {
  const done = new AbortController();
  await new Promise<void>((resolve) => {
    const wake = (): void => void (document.hidden || resolve());
    if (delay !== undefined) setTimeout(wake, delay);
    for (const type of ["visibilitychange", ...types]) addEventListener(type, wake, { signal: done.signal });
  });
  done.abort();
}

/** Ends the stream. Its reason says what follows. */
let stop = new AbortController();
const [AFRESH, CROWDED_OUT] = ["afresh", "crowded out"];
const awaitingNews: (() => void)[] = [];

/** Resolves once the page has all that the bot knows now, however long the bot is away. */
export function lookAfresh(): Promise<void> {
  stop.abort(AFRESH);
  return new Promise((resolve) => awaitingNews.push(resolve));
}

/** Reads one stream to its end. */
async function follow(stream: AbortController): Promise<void> {
  for await (const update of updates(stream)) {
    if ("error" in update) throw new ServerRefusal(update.error, update.isFinal === true);
    if (update.info) writeAddress("season", update.info.id);
    for await (const step of oneByOne(update)) await receive(step);
    if (stream.signal.aborted) return;
    for (const resolve of awaitingNews.splice(0)) resolve();
    if (connection.value.state === "live") continue;
    connection.value = { state: "live" };
    arrivals.value++;
  }
}

/** Follows the season for as long as the bot allows. A hidden page gives up its stream. */
export async function connect(): Promise<void> {
  setSource({ part: (key) => ask(`parts/${key}`), news: () => ask("news"), failure: UNREACHABLE });
  addEventListener("visibilitychange", () => document.hidden && stop.abort());
  addEventListener("offline", () => stop.abort());
  // Tabs share a cookie, so another's sign-in may have changed whose seat this is.
  listenToTabs({ crowdedOut: () => stop.abort(CROWDED_OUT), signedIn: lookAfresh });
  await waitFor([], 0);
  for (let delay = RETRY.first; ; delay = Math.min(2 * delay, RETRY.longest)) {
    stop = new AbortController();
    const stream = stop;
    const error: unknown = await signIn()
      .then(() => follow(stream))
      .catch((error: unknown) => error);
    const refusal = error instanceof ServerRefusal ? error : undefined;
    if (refusal?.isFinal) {
      connection.value = { state: "closed", why: refusal.text };
      info.value = undefined;
      return;
    }
    if (connection.value.state === "live") delay = RETRY.first;
    if (stream.signal.reason === CROWDED_OUT) {
      connection.value = { state: "behind", why: say("page.crowdedOut") };
      await waitFor(["pointerdown", "keydown", "focus"]);
    } else if (stream.signal.reason !== AFRESH) {
      connection.value = { state: "behind", why: say("page.behind", { why: refusal?.text ?? UNREACHABLE }) };
      await waitFor(["online"], delay * (0.5 + Math.random()));
    }
  }
}

/** Trades the link's secret for a cookie. A link that is no good stays in the address, so it never opens another's seat. */
async function signIn(): Promise<void> {
  const key = readAddress("key");
  if (!key) return;
  // A link that is tapped again needn't work, as long as its first use still does.
  if (key !== localStorage.getItem(SPENT_LINK)) {
    await send("sign-in", { key });
    localStorage.setItem(SPENT_LINK, key);
    tellTabs("signed-in");
  }
  writeAddress("key", undefined);
}
