import { afterAll, beforeEach, onTestFinished } from "vitest";
import { english } from "../../src/language/markup.ts";
import { WATCH_HEADER } from "../../src/web/protocol.ts";
import { webFrontEnd } from "../../src/web/server.ts";
import { CHROMIUM, launchChromium, NO_CHROMIUM } from "../hexbox/editor/chromium.ts";
import { waitFor } from "../support/discord/wait.ts";
import { BoardPage } from "./browser.ts";

/** Serves a `Table`'s app on loopback, until the test ends. */
export async function serveTable(table, options = {}) {
  const web = await webFrontEnd({ port: 0, ...options });
  table.app.webUrl = web.url;
  const streams = await web.serve(table.app);
  onTestFinished(() => web.close());
  const site = {
    streams,
    url: web.url,
    /** Where it really is, whatever address it gives players. */
    base: `http://127.0.0.1:${web.port}/`,
    stranger: () => new Client(site),
    async signIn(person, client = new Client(site)) {
      const link = fieldsOf(await person.run("map"));
      client.season = link.get("season");
      await client.post("sign-in", { key: link.get("key") });
      return client;
    },
    async watcher(mod) {
      const watch = fieldsOf(await mod.run("season share")).get("watch");
      return Object.assign(new Client(site), {
        season: table.view(mod.guildId).season.id,
        headers: { [WATCH_HEADER]: watch },
      });
    },
  };
  return site;
}

/** Gives the function that opens a page until the test ends. Without Chromium, the file's tests are skipped. */
export function useBrowser() {
  let browser: ReturnType<typeof launchChromium> | undefined;
  beforeEach(({ skip }) => skip(!CHROMIUM && !process.env.REQUIRE_BROWSER, NO_CHROMIUM));
  afterAll(async () => (await browser)?.close());
  return async (url, screen = "phone", options = {}) => {
    browser ??= launchChromium();
    const board = await BoardPage.open(await browser, url, screen, options);
    onTestFinished(() => board.close());
    return board;
  };
}

export async function linkOf(person, command = "map") {
  return (await person.run(command)).buttons[0].url;
}

/** What the fragment of a reply's link holds. */
export function fieldsOf(reply) {
  return new URLSearchParams(new URL(reply.buttons[0].url).hash.slice(1));
}

/** JSON in which each worded text has become a plain string. */
function readJson(json) {
  return JSON.parse(json, (_, value) => (value?.spans && !value.style ? english(value) : value));
}

/** What the page does, without a browser. */
export class Client {
  cookies = new Map();
  headers = {};

  constructor(site) {
    this.site = site;
  }

  fetch(path, init = {}) {
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    return fetch(`${this.site.base}api/${path}`, {
      ...init,
      headers: { cookie, ...this.headers, ...init.headers },
    });
  }

  /** Gives `{ status, headers }` with the body's fields, or with `body` for a list. */
  async get(path, init = {}) {
    const response = await this.fetch(path, init);
    for (const line of response.headers.getSetCookie()) this.cookies.set(...line.split(";")[0].split("="));
    const body = readJson(await response.text());
    return { status: response.status, headers: response.headers, ...(Array.isArray(body) ? { body } : body) };
  }

  post(path, body, headers = {}) {
    return this.get(path, {
      method: "POST",
      body: typeof body === "string" ? body : JSON.stringify(body),
      headers: { origin: new URL(this.site.url).origin, "content-type": "application/json", ...headers },
    });
  }

  read(path = "news") {
    return this.get(`seasons/${this.season}/${path}`);
  }

  act(action, headers = {}) {
    return this.post(`seasons/${this.season}/actions`, action, headers);
  }

  /** An open page's stream, once its first message is in; or the refusal. */
  async open(page = undefined) {
    const stop = new AbortController();
    const query = new URLSearchParams({ ...(this.season && { season: this.season }), ...(page && { page }) });
    const response = await this.fetch(`stream?${query}`, { method: "POST", signal: stop.signal });
    if (!response.ok) return { status: response.status, ...readJson(await response.text()) };
    const stream = {
      status: 200,
      text: "",
      ended: false,
      get updates() {
        return stream.text
          .split("\n\n")
          .slice(0, -1)
          .map((message) => readJson(message.slice("data: ".length)));
      },
      until: (wanted) => waitFor(() => stream.updates.find(wanted), "an update"),
      end: () => waitFor(() => stream.ended, "the stream's end"),
      close: () => stop.abort(),
    };
    const collect = async () => {
      for await (const text of response.body.pipeThrough(new TextDecoderStream())) stream.text += text;
    };
    const end = () => Object.assign(stream, { ended: true });
    collect().then(end, end);
    await stream.until(() => true);
    return stream;
  }
}
